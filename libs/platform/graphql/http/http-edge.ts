import { type ErrorRequestHandler, json, type RequestHandler } from 'express';
import { explorer } from './explorer';
import { LIMITS } from '../limits/limits';

/** Any origin may call the API. It is never sent the cookie's answer, since credentials are not allowed. */
export const allowAnyOrigin: RequestHandler = (request, response, next) => {
  response.setHeader('access-control-allow-origin', '*');
  response.setHeader(
    'access-control-expose-headers',
    'content-disposition, etag, retry-after, throwdown-position',
  );
  response.setHeader('cache-control', 'no-store');
  if (request.method !== 'OPTIONS') return next();
  response
    .status(204)
    .set({
      'access-control-allow-methods': 'GET, POST',
      'access-control-allow-headers':
        'authorization, content-type, if-none-match, throwdown-position, apollo-require-preflight',
      'access-control-max-age': '86400',
    })
    .end();
};

const explainBadBody: ErrorRequestHandler = (error: { status?: number }, _request, response, next) => {
  if (error.status === undefined || error.status >= 500) return next(error);
  const [message, code] =
    error.status === 413
      ? [
          `A request can have at most ${LIMITS.bodyMegabytes} MB, and a record or roster in it 5 MB.`,
          'BODY_TOO_LARGE',
        ]
      : ['The body is not JSON in UTF-8.', 'BAD_REQUEST'];
  response.status(error.status).json({ errors: [{ message, extensions: { code } }] });
};

/** What a request to /graphql passes before Apollo. */
export function httpEdge(): (RequestHandler | ErrorRequestHandler)[] {
  return [allowAnyOrigin, explorer(), json({ limit: `${LIMITS.bodyMegabytes}mb` }), explainBadBody];
}
