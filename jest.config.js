import { readFileSync } from 'node:fs';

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
  workerIdleMemoryLimit: '2GB',
};
