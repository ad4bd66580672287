import { Worker, type WorkerOptions } from 'node:worker_threads';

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
