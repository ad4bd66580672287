import { type IncomingMessage, request, type RequestOptions } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { check } from '../measure';

/** One request. It costs much less than `fetch`, which matters since the load shares the machine with the server. */
export async function exchange(
  url: URL,
  options: RequestOptions,
  body?: string,
): Promise<{ status: number | undefined; text(): string }> {
  const response = await new Promise<IncomingMessage>(function send(resolve, reject) {
    const sent = request(url, options, resolve).on('error', (error: NodeJS.ErrnoException) =>
      // The server closed an idle connection just as it was used. A browser too sends the request again.
      sent.reusedSocket && error.code === 'ECONNRESET' ? send(resolve, reject) : reject(error),
    );
    sent.end(body);
  });
  const bytes = await buffer(response);
  const zipped = response.headers['content-encoding'] === 'gzip';
  return { status: response.statusCode, text: () => (zipped ? gunzipSync(bytes) : bytes).toString() };
}

/** A page, compressed as for a browser. It must hold the `expected` text. */
export async function loadPage(url: URL, expected: string, options: RequestOptions): Promise<string> {
  const headers = { ...options.headers, accept: 'text/html', 'accept-encoding': 'gzip' };
  const { status, text } = await exchange(url, { ...options, headers });
  const body = text();
  check(status === 200, `${url.pathname} to have status 200, not ${status}`);
  check(body.includes(expected), `${expected} in ${url.pathname}`);
  return body;
}
