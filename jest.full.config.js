import config from './jest.config.js';

// Run by `npm run test:full`, which starts what these specs need.
export default {
  ...config,
  testMatch: [
    '**/*.full.spec.ts',
    // These run on PGlite under `npm test`, and here again on PostgreSQL.
    '**/libs/platform/{database,event-log,consumers,backup,kafka}/*.spec.ts',
    '**/libs/features/matches/{lists,time}.spec.ts',
    '**/libs/features/{matches/play,ratings/ratings,alliances/privacy}.spec.ts',
  ],
  testPathIgnorePatterns: ['/node_modules/', '/data-folder\\.spec\\.ts$'],
  testSequencer: './tools/stack/longest-first.js',
  testTimeout: 240_000,
};
