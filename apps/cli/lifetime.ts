import type { Logger } from 'pino';

const SHUTDOWN_LIMIT_MS = 25_000;

export type AtExit = (stop: () => unknown) => void;

/**
 * Starts a process's parts and runs until SIGINT or SIGTERM. What `start` passed to `atExit` is then stopped,
 * last thing first, as it is if starting fails. `start` gives the address at which the process answers.
 */
export async function runUntilStopped(
  name: string,
  logger: Logger,
  start: (atExit: AtExit) => Promise<string>,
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
    const url = await start((stop) => stops.push(stop));
    if (process.stdout.isTTY) console.log(`\n${name} is ready at ${url}\nCtrl-C stops it.\n`);
    else logger.info({ url }, `${name} is ready at ${url}`);
    logger.info({ signal: await signalled }, 'Stopping');
  } finally {
    for (const stop of stops.reverse()) await stop();
  }
  logger.info('Stopped');
  process.exit(0);
}
