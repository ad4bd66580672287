import { randomInt } from 'node:crypto';
import type { RequestListener, ServerResponse } from 'node:http';

export interface PageLimits {
  /** Each render takes memory, and puts its queries in front of any throw that comes after them. */
  readonly atOnce: number;
  readonly waiting: number;
  readonly waitMs: number;
  /** After this long, a render that is stuck, or whose visitor does not read it, stops keeping others out. */
  readonly turnMs: number;
}

const PAGE_LIMITS: PageLimits = { atOnce: 4, waiting: 1000, waitMs: 15_000, turnMs: 3000 };

function refuse(response: ServerResponse): void {
  // A crowd that was refused together must not come back together.
  const seconds = randomInt(3, 10);
  response
    .writeHead(503, {
      'content-type': 'text/html; charset=utf-8',
      'cache-control': 'no-store',
      'retry-after': String(seconds),
    })
    .end(
      `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">` +
        `<meta name="color-scheme" content="light dark"><meta http-equiv="refresh" content="${seconds}">` +
        `<title>Busy · Throwdown</title><main style="font-family: system-ui; margin: 2rem">` +
        `<h1>The site is busy</h1><p>This page will try again by itself in a few seconds.</p></main></html>`,
    );
}

/** Lets a few pages render at a time. The rest wait their turn, within bounds, and past those are told to try again. */
export function admitPages(render: RequestListener, limits = PAGE_LIMITS): RequestListener {
  const waiting = new Set<() => void>();
  const rendering = new Set<ServerResponse>();

  function admit(): void {
    for (const start of waiting) {
      if (rendering.size >= limits.atOnce) return;
      start();
    }
  }

  return (request, response) => {
    if (waiting.size >= limits.waiting) return refuse(response);
    let timer = setTimeout(() => {
      leave();
      refuse(response);
    }, limits.waitMs);

    function start(): void {
      waiting.delete(start);
      rendering.add(response);
      clearTimeout(timer);
      timer = setTimeout(leave, limits.turnMs);
      render(request, response);
    }

    function leave(): void {
      clearTimeout(timer);
      waiting.delete(start);
      rendering.delete(response);
      admit();
    }

    response.once('close', leave);
    waiting.add(start);
    admit();
  };
}
