import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { collectDefaultMetrics, Histogram, Registry } from 'prom-client';

const PROBE_LIMIT_MS = 2000;

/** What a process needs in order to be of use, by name. Each rejects when that thing is not there. */
export type Probes = Readonly<Record<string, () => Promise<unknown>>>;

/** Rejects if the work has not finished soon. A database that hangs is no better than one that is down. */
export function promptly<T>(work: Promise<T>): Promise<T> {
  const late = sleep(PROBE_LIMIT_MS, undefined, { ref: false }).then(() =>
    Promise.reject(new Error('No answer.')),
  );
  return Promise.race([work, late]);
}

/** One process's /healthz, /readyz and /metrics. */
export class Monitor {
  readonly registry = new Registry();
  private readonly durations = new Histogram({
    name: 'throwdown_http_request_duration_seconds',
    help: 'Time to answer a request.',
    labelNames: ['route', 'status'],
    buckets: [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10],
    registers: [this.registry],
  });
  private scrape?: Promise<string>;

  constructor(private readonly probes: Probes) {
    // At its default of 10 ms, watching the event loop is most of what an idle site does.
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 100 });
  }

  /** Middleware: answers its own three routes, and times the rest. */
  readonly handle = (request: IncomingMessage, response: ServerResponse, next: () => void): void => {
    const path = request.url?.split('?', 1)[0];
    const send = (status: number, body: string, type = 'application/json'): void => {
      response.writeHead(status, { 'content-type': type, 'cache-control': 'no-store' }).end(body);
    };
    if (path === '/healthz') return send(200, JSON.stringify({ status: 'ok' }));
    if (path === '/readyz') {
      return void this.failing().then((failing) =>
        failing.length === 0
          ? send(200, JSON.stringify({ status: 'ok' }))
          : send(503, JSON.stringify({ status: 'unavailable', failing })),
      );
    }
    if (path === '/metrics') {
      // Scrapes that overlap share one look at the database.
      this.scrape ??= this.registry.metrics().finally(() => (this.scrape = undefined));
      return void this.scrape.then(
        (text) => send(200, text, this.registry.contentType),
        () => send(500, JSON.stringify({ status: 'error' })),
      );
    }
    // Paths hold ids and secret links, so they are never labels.
    const end = this.durations.startTimer({ route: path === '/graphql' ? 'graphql' : 'other' });
    response.once('finish', () => end({ status: response.statusCode }));
    next();
  };

  private async failing(): Promise<string[]> {
    const results = await Promise.allSettled(Object.values(this.probes).map((probe) => promptly(probe())));
    return Object.keys(this.probes).filter((_, index) => results[index]?.status === 'rejected');
  }
}
