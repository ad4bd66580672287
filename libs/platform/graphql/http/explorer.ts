import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { type RequestHandler, Router, static as serveFiles } from 'express';

const FOLDER = join(
  dirname(createRequire(import.meta.url).resolve('throwdown/package.json')),
  'dist/explorer',
);

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Throwdown API explorer</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/graphql/explorer/main.css">
<script type="module" src="/graphql/explorer/main.js"></script>
<noscript>The explorer needs JavaScript. The API itself takes POST requests at this address.</noscript>
<div id="explorer"></div>
</html>
`;

const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; font-src data:; img-src data:; frame-ancestors 'none'";

/** Gives a browser that opens /graphql the explorer, whose files are all served from here. */
export function explorer(): RequestHandler {
  return Router()
    .use(
      '/explorer',
      serveFiles(FOLDER, { setHeaders: (response) => response.set('cache-control', 'no-cache') }),
    )
    .get('/', (request, response, next) => {
      const wantsPage = !('query' in request.query) && request.accepts('json', 'html') === 'html';
      if (wantsPage) response.set('content-security-policy', POLICY).type('html').send(PAGE);
      else next();
    });
}
