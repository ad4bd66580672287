import { writeSync } from 'node:fs';

/** Time is counted in looks, so that a machine's sleep or a change of its clock is not taken for a hang. */
const LOOKS = 12;

/**
 * Ends the process if the database has had work for `limitMs` and has neither answered nor written anything. `progress`
 * gives null while it has no work, and otherwise a number that changes with either. Returns the way to stop watching.
 */
export function endIfHung(progress: () => number | null, limitMs: number): () => void {
  let last: number | null = null;
  let unchanged = 0;
  const timer = setInterval(() => {
    const current = progress();
    unchanged = current !== null && current === last ? unchanged + 1 : 0;
    last = current;
    if (unchanged < LOOKS) return;
    try {
      const reason = `it has not answered for ${limitMs / 1000} seconds.`;
      writeSync(process.stderr.fd, `throwdown: The embedded database has stopped: ${reason}\n`);
    } finally {
      // An exit would wait for the thread, which may be stuck in a call to a dead disk.
      process.kill(process.pid, 'SIGKILL');
    }
  }, limitMs / LOOKS).unref();
  return () => clearInterval(timer);
}
