import type { Settings } from '@throwdown/settings';
import { type Logger, pino } from 'pino';

// A database error carries its statement's parameters and quotes rows, and either may hold a sealed throw.
const PRIVATE = ['parameters', 'params', 'args', 'detail', 'where'].map((field) => `err.${field}`);

/** Lines of JSON on stdout, each naming the kind of process that wrote it. */
export function createLogger({ LOG_LEVEL }: Settings, name?: string): Logger {
  return pino({
    name,
    level: LOG_LEVEL,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    redact: { paths: PRIVATE, remove: true },
  });
}
