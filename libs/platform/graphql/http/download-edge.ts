import {
  applyDecorators,
  type ArgumentsHost,
  Catch,
  createParamDecorator,
  Get,
  UseFilters,
} from '@nestjs/common';
import { type RequestHandler, type Response, Router } from 'express';
import { GraphQLError } from 'graphql';
import type { Context } from '../context';
import { Forbidden, NotFound } from '../errors';
import type { Gate } from '../gate';
import { DOWNLOAD_COST, LIMITS } from '../limits/limits';
import { allowAnyOrigin } from './http-edge';

/** A download's path ends in the type of its file. The portal's pages have no extension. */
const DOWNLOADS =
  /(?:\.csv|\.ics|\.ndjson|\.throwdown|^\/leagues\/[^/]+\/logo\.png|^\/account\/data\.json)\/?$/i;

function refuse(response: Response, error: GraphQLError): void {
  const { retryAfter } = error.extensions;
  if (retryAfter) response.set('retry-after', String(retryAfter));
  const status = retryAfter ? 429 : error instanceof NotFound ? 404 : error instanceof Forbidden ? 403 : 400;
  response.status(status).type('text/plain').send(`${error.message}\n`);
}

@Catch(GraphQLError)
class Refusals {
  catch(error: GraphQLError, host: ArgumentsHost): void {
    refuse(host.switchToHttp().getResponse(), error);
  }
}

/** A controller's route to a file. What `context.require` or `badInput` throws in it is answered in plain text. */
export function Download(path: string): MethodDecorator {
  if (!DOWNLOADS.test(path)) throw new Error(`${path} is not the path of a download.`);
  return applyDecorators(Get(path), UseFilters(Refusals));
}

/** Gives a download the `Context` of whoever is asking. */
export const Reader = createParamDecorator(
  (_, host): Context => host.switchToHttp().getResponse<Response>().locals['context'],
);

function admit(gate: Gate): RequestHandler {
  return async (request, response, next) => {
    const { socket } = request;
    const sentBefore = socket.bytesWritten;
    try {
      const { key } = request.query;
      const context = await gate.admit(request, {
        cost: DOWNLOAD_COST.base,
        authorization: typeof key === 'string' ? `Bearer ${key}` : undefined,
        forCalendar: /\.ics\/?$/i.test(request.path),
      });
      const allowance = await gate.allowances(context);
      response.once('close', () => {
        const points = (socket.bytesWritten - sentBefore) / DOWNLOAD_COST.bytesPerPoint;
        allowance?.spend(Math.min(points, LIMITS.cost));
      });
      await context.catchUp();
      response.locals['context'] = context;
    } catch (error) {
      if (!(error instanceof GraphQLError)) throw error;
      return refuse(response, error);
    }
    // Who may have a file depends on who asks, and a league may be unlisted.
    response.set({
      'x-content-type-options': 'nosniff',
      'cache-control': 'private',
      'x-robots-tag': 'noindex',
    });
    next();
  };
}

/** What a download passes before its controller: any origin may read it, and it spends from the caller's rate. */
export function downloadEdge(gate: Gate): RequestHandler {
  return Router().all(DOWNLOADS, allowAnyOrigin, admit(gate));
}
