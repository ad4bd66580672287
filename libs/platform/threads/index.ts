import { writeSync } from 'node:fs';
import type { Worker } from 'node:worker_threads';

export * from './on-demand';
export * from './pace';
export * from './start';

/**
 * Ends the process, saying why, if a thread that it cannot do without fails, ends or posts its parent a complaint.
 * Carrying on would hang every request that needs it. Call what this returns before ending the thread on purpose.
 */
export function dieWith(thread: Worker, name: string): () => void {
  function die(reason: string): never {
    writeSync(process.stderr.fd, `throwdown: ${name} has stopped: ${reason}\n`);
    process.exit(1);
  }
  const ended = (): never => die('its thread ended.');
  thread
    .on('message', die)
    .on('exit', ended)
    .on('error', (error) => die(String(error.stack ?? error)));
  return () => void thread.off('exit', ended);
}
