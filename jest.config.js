import { availableParallelism } from 'node:os';

export default {
  testMatch: ['**/*.spec.ts'],
  // A *.full.spec.ts needs PostgreSQL, Kafka, Chromium or another installed program.
  testPathIgnorePatterns: ['/node_modules/', '\\.full\\.spec\\.ts$'],
  modulePathIgnorePatterns: ['/\\.next/', '<rootDir>/(dist|data|\\.cache|\\.nx)/'],
  testRunner: './tools/workspace/jest-runner.js',
  testSequencer: './tools/workspace/longest-first.js',
  transform: {},
  testEnvironmentOptions: { closingLimitMs: 2000 },
  testTimeout: 120_000,
  // By default jest leaves a core idle, which on two is half. A worker with a PGlite takes about 1 GB.
  maxWorkers: Math.min(availableParallelism(), 4),
  workerIdleMemoryLimit: '2GB',
  // A worker of that size can take more than Jest's half second just to free its memory, and was then killed
  // as if it had leaked. The runner fails any file that does leak.
  workerGracefulExitTimeout: 10_000,
};
