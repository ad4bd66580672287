type Cleanup = () => unknown;

/**
 * Runs a script that starts things, and exits with the status it gives. Whether it ends, fails or is
 * interrupted, what it passed to `atExit` is undone first, last thing first.
 */
export async function runScript(
  script: (atExit: (cleanup: Cleanup) => void) => Promise<number>,
): Promise<never> {
  const cleanups: Cleanup[] = [];
  const interrupted = new Promise<number>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve(130));
  });
  const status = await Promise.race([script((cleanup) => cleanups.push(cleanup)), interrupted]).catch(
    (error: Error) => {
      console.error(error.message);
      return 1;
    },
  );
  for (let cleanup; (cleanup = cleanups.pop());) await cleanup();
  process.exit(status);
}
