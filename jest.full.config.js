import config from './jest.config.js';

// Run by `npm run test:full`, which starts what these specs need.
export default {
  ...config,
  testMatch: [
    '**/*.full.spec.ts',
    // These run on PGlite under `npm test`, and here again on PostgreSQL.
    '**/libs/platform/{database,event-log,consumers}/*.spec.ts',
    '**/apps/api-e2e/platform/{backup,relay}.spec.ts',
    '**/apps/api-e2e/matches/{lists,play,time}.spec.ts',
    '**/apps/api-e2e/{ratings/ratings,alliances/privacy,seasons/stored-standings}.spec.ts',
  ],
  testPathIgnorePatterns: ['/node_modules/', '/data-folder\\.spec\\.ts$'],
  testTimeout: 240_000,
  testEnvironmentOptions: { closingLimitMs: 30_000 },
};
