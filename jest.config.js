import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';

const { paths } = JSON.parse(readFileSync(new URL('tsconfig.base.json', import.meta.url))).compilerOptions;

export default {
  testMatch: ['**/*.spec.ts'],
  // A *.full.spec.ts needs PostgreSQL, Kafka, Chromium or another installed program.
  testPathIgnorePatterns: ['/node_modules/', '\\.full\\.spec\\.ts$'],
  modulePathIgnorePatterns: ['/\\.next/', '<rootDir>/(dist|data|\\.cache|\\.nx)/'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: Object.fromEntries(
    Object.entries(paths).map(([alias, [file]]) => [`^${alias}$`, `<rootDir>/${file}`]),
  ),
  transform: {
    '\\.ts$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2023',
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true },
        },
      },
    ],
  },
  testTimeout: 120_000,
  // By default jest leaves a core idle, which on two is half. A worker with a PGlite takes about 1 GB.
  maxWorkers: Math.min(availableParallelism(), 4),
  workerIdleMemoryLimit: '2GB',
};
