#!/usr/bin/env node
import { describeFailure } from './failure';
import { createProgram } from './program';

// Express, GraphQL and React are slower without it.
Object.assign(process.env, { NODE_ENV: process.env.NODE_ENV ?? 'production' });

// `throwdown score ... | head` closes the pipe early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await createProgram().parseAsync();
} catch (error) {
  // Whatever had started before the failure must not keep the process alive.
  process.stderr.write(`throwdown: ${describeFailure(error)}\n`, () => process.exit(1));
}
