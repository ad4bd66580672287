import { writeSync } from 'node:fs';
import { Worker, type WorkerOptions } from 'node:worker_threads';

export * from './pace';

/**
 * Starts the module `name`, which lies beside the caller's `moduleUrl`, on a thread of its own.
 * It must be an entry point in tools/build/bundle.js.
 */
export function startThread(moduleUrl: string, name: string, options: WorkerOptions = {}): Worker {
  if (!moduleUrl.endsWith('.ts')) return new Worker(new URL(`./${name}.js`, moduleUrl), options);
  // In a checkout the source runs as it is, and a thread does not inherit the TypeScript loader.
  const entry = JSON.stringify(new URL(`./${name}.ts`, moduleUrl).href);
  const script = `import('tsx/esm/api').then(({ register }) => { register(); return import(${entry}); })`;
  return new Worker(script, { ...options, eval: true, execArgv: [] });
}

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
