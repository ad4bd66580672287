import { createClient } from 'graphql-ws/client';
import { backOff, SESSION_CHANGED, setConnectionLost } from './connection';

const PING_MS = 10_000;
const PONG_MS = 6_000;

let pongTimer: ReturnType<typeof setTimeout> | undefined;
let subscriptions = 0;
let renewing = false;

const client = createClient({
  url: `${location.origin.replace(/^http/, 'ws')}/graphql`,
  lazyCloseTimeout: 10_000,
  keepAlive: PING_MS,
  retryAttempts: Infinity,
  shouldRetry: () => true,
  retryWait: backOff,
  on: {
    connected: () => {
      renewing = false;
      setConnectionLost(false);
    },
    closed: () => {
      clearTimeout(pongTimer);
      setConnectionLost(subscriptions > 0 && !renewing);
      renewing = false;
    },
    // A phone that changes network leaves a socket that looks open and is not.
    ping: (received) => {
      if (!received) pongTimer = setTimeout(() => client.terminate(), PONG_MS);
    },
    pong: (received) => {
      if (received) clearTimeout(pongTimer);
    },
  },
});

addEventListener('offline', () => client.terminate());
// A socket stays whoever opened it, and a page's own part would go on coming for them.
addEventListener(SESSION_CHANGED, () => {
  renewing = true;
  client.terminate();
});

/** Subscribes until the returned function is called, starting again whenever the server ends it. */
export function subscribe(query: string, variables: unknown, onData: (data: unknown) => void): () => void {
  let wanted = true;
  let failures = 0;
  let stop = start();
  subscriptions += 1;

  function start(): () => void {
    return client.subscribe(
      { query, variables: variables as Record<string, unknown> },
      {
        next: ({ data }) => {
          if (!data) return;
          failures = 0;
          onData(data);
        },
        error: () => void restart(),
        complete: () => void restart(),
      },
    );
  }

  async function restart(): Promise<void> {
    await backOff(failures++);
    if (wanted) stop = start();
  }

  return () => {
    wanted = false;
    subscriptions -= 1;
    stop();
    if (subscriptions === 0) setConnectionLost(false);
  };
}
