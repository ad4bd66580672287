import { createRequire } from 'node:module';
import { Command } from 'commander';
import { commands } from './commands';

const { version } = createRequire(import.meta.url)('throwdown/package.json') as { version: string };

export function createProgram(): Command {
  const program = new Command('throwdown')
    .description('A league platform for Word RPS and Diplomatic RPS.')
    .version(version)
    .configureHelp({ showGlobalOptions: true });
  for (const define of commands) define(program);
  return program;
}
