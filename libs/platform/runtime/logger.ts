import type { Settings } from '@throwdown/settings';
import { type Logger, type LoggerOptions, pino } from 'pino';
import { build as forPeople } from 'pino-pretty';

// A database error carries its statement's parameters and quotes rows, and either may hold a sealed throw.
const PRIVATE = ['parameters', 'params', 'args', 'detail', 'where'].map((field) => `err.${field}`);

/** Lines of JSON on stdout, each naming the kind of process that wrote it. A terminal gets plain lines. */
export function createLogger({ LOG_LEVEL }: Settings, name?: string): Logger {
  const options: LoggerOptions = {
    name,
    level: LOG_LEVEL,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    redact: { paths: PRIVATE, remove: true },
  };
  if (!process.stdout.isTTY) return pino(options);
  return pino(options, forPeople({ sync: true, ignore: 'pid,hostname,name', translateTime: 'SYS:HH:MM:ss' }));
}
