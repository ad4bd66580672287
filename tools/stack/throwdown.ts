import type { Environment } from '@throwdown/settings';
import { inCheckout } from './checkout';
import { Service } from './service';

/** The built program. */
export const THROWDOWN = inCheckout('dist/throwdown.js');

export interface ProcessDefinition {
  readonly args: readonly string[];
  /** Its whole environment, with HOST if that is not loopback, and PORT. */
  readonly env: Environment;
  readonly logFile?: string;
  readonly program?: string;
}

/** Where this machine reaches a process that has these settings. */
export function urlOf({ HOST, PORT }: Environment): string {
  const host = !HOST || HOST === '0.0.0.0' ? '127.0.0.1' : HOST === '::' ? '::1' : HOST;
  return `http://${host.includes(':') ? `[${host}]` : host}:${PORT}`;
}

/** `throwdown serve`, `api`, `worker` or `portal`, which has started once /readyz says so. */
export function throwdownService({ args, env, logFile, program = THROWDOWN }: ProcessDefinition): Service {
  return new Service({
    name: `throwdown ${args[0]}`,
    command: [process.execPath, program, ...args],
    options: { env: { NODE_ENV: 'production', ...env } },
    logFile,
    ready: () =>
      fetch(`${urlOf(env)}/readyz`, { signal: AbortSignal.timeout(5000) }).then(
        ({ ok }) => ok,
        () => false,
      ),
  });
}
