import { type RequestHandler, Router } from 'express';
import { GraphQLError } from 'graphql';
import { refuseDownload } from './download';
import type { Gate } from './gate';
import { allowAnyOrigin } from './http-edge';
import { DOWNLOAD_COST, LIMITS } from './limits';

/** Every download is a file of the thing that it is about. The portal's pages under the same paths have no extension. */
const DOWNLOADS = /^\/(leagues|seasons|stages|players|matches)\/[^/]+\/[^/]+\.(csv|ics|ndjson)\/?$/i;

function meter(gate: Gate): RequestHandler {
  return async (request, response, next) => {
    const { socket } = request;
    const sentBefore = socket.bytesWritten;
    try {
      const context = await gate.admit(request, { cost: DOWNLOAD_COST.base });
      const allowance = await gate.allowances(context);
      response.once('close', () => {
        const points = (socket.bytesWritten - sentBefore) / DOWNLOAD_COST.bytesPerPoint;
        allowance?.spend(Math.min(points, LIMITS.cost));
      });
      await context.catchUp();
    } catch (error) {
      if (!(error instanceof GraphQLError)) throw error;
      response.set('retry-after', String(error.extensions['retryAfter']));
      return refuseDownload(response, 429, error.message);
    }
    response.set('x-content-type-options', 'nosniff');
    next();
  };
}

/** What a download passes before its controller: any origin may read it, and it spends from the caller's rate. */
export function downloadEdge(gate: Gate): RequestHandler {
  return Router().all(DOWNLOADS, allowAnyOrigin, meter(gate));
}
