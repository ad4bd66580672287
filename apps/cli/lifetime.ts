import type { Logger } from 'pino';

const SHUTDOWN_LIMIT_MS = 25_000;

export type AtExit = (stop: () => unknown) => void;

/** The address at which a process answers, and what else whoever started it should know. */
export interface Started {
  readonly url: string;
  readonly hints?: readonly string[];
}

/**
 * Starts a process's parts and runs until SIGINT or SIGTERM. What `start` passed to `atExit` is then stopped,
 * last thing first, as it is if starting fails.
 */
export async function runUntilStopped(
  name: string,
  logger: Logger,
  start: (atExit: AtExit) => Promise<Started>,
): Promise<never> {
  const stops: (() => unknown)[] = [];
  // One Ctrl-C arrives twice under npm, so a second signal does not hurry anything.
  const signalled = new Promise<string>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve(signal));
  });
  void signalled.then(() =>
    setTimeout(() => {
      logger.error('Gave up waiting for a clean stop');
      process.exit(1);
    }, SHUTDOWN_LIMIT_MS),
  );

  try {
    const { url, hints = [] } = await start((stop) => stops.push(stop));
    const ready = `${name} is ready at ${url}`;
    if (process.stdout.isTTY) console.log(`\n${[ready, ...hints].join('\n')}\nCtrl-C stops it.\n`);
    else {
      for (const hint of hints) logger.info(hint);
      logger.info({ url }, ready);
    }
    logger.info({ signal: await signalled }, 'Stopping');
  } finally {
    for (const stop of stops.reverse()) await stop();
  }
  logger.info('Stopped');
  process.exit(0);
}
