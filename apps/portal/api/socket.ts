import type { GraphQLFormattedError } from 'graphql';
import { type Client, createClient } from 'graphql-ws/client';
import { backOff, SESSION_CHANGED, setConnectionLost } from './connection';
import { asLink } from './request';

const PING_MS = 10_000;
const PONG_MS = 6_000;

interface Socket {
  readonly client: Client;
  subscriptions: number;
  lost: boolean;
}

/** The session's socket, under null, and one for each mailed link that the tab has opened. */
const sockets = new Map<string | null, Socket>();

function setLost(socket: Socket, lost: boolean): void {
  socket.lost = lost;
  setConnectionLost([...sockets.values()].some((each) => each.lost));
}

function open(link: string | null): Socket {
  let pongTimer: ReturnType<typeof setTimeout> | undefined;
  let renewing = false;
  const client = createClient({
    url: `${location.origin.replace(/^http/, 'ws')}/graphql`,
    connectionParams: asLink(link),
    lazyCloseTimeout: 10_000,
    keepAlive: PING_MS,
    retryAttempts: Infinity,
    shouldRetry: () => true,
    retryWait: backOff,
    on: {
      connected: () => {
        renewing = false;
        setLost(socket, false);
      },
      closed: () => {
        clearTimeout(pongTimer);
        setLost(socket, socket.subscriptions > 0 && !renewing);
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
  const socket: Socket = { client, subscriptions: 0, lost: false };
  sockets.set(link, socket);

  addEventListener('offline', () => client.terminate());
  // A socket stays whoever opened it, and a page's own part would go on coming for them.
  addEventListener(SESSION_CHANGED, () => {
    renewing = true;
    client.terminate();
  });
  return socket;
}

/**
 * Subscribes until the returned function is called, starting again whenever the server ends it. `onGone` is called if
 * what it has been following no longer exists for this reader.
 */
export function subscribe(
  query: string,
  variables: unknown,
  onData: (data: unknown) => void,
  link: string | null,
  onGone?: () => void,
): () => void {
  const socket = sockets.get(link) ?? open(link);
  let wanted = true;
  let failures = 0;
  let following = false;
  let stop = start();
  socket.subscriptions += 1;

  function start(): () => void {
    return socket.client.subscribe(
      { query, variables: variables as Record<string, unknown> },
      {
        next: ({ data, errors }) => {
          // Stopping completes it, and so it is asked again after a pause.
          if (!data && errors?.[0]?.extensions?.['code'] === 'THROTTLED') return stop();
          if (!data) return noteRefusal(errors);
          failures = 0;
          following = true;
          onData(data);
        },
        error: (errors) => {
          if (Array.isArray(errors)) noteRefusal(errors);
          void restart();
        },
        complete: () => void restart(),
      },
    );
  }

  function noteRefusal(errors: readonly GraphQLFormattedError[] = []): void {
    if (!following || errors[0]?.extensions?.['code'] !== 'BAD_USER_INPUT') return;
    following = false;
    onGone?.();
  }

  async function restart(): Promise<void> {
    await backOff(failures++);
    if (wanted) stop = start();
  }

  return () => {
    wanted = false;
    socket.subscriptions -= 1;
    stop();
    if (socket.subscriptions === 0) setLost(socket, false);
  };
}
