import config from './jest.config.js';

// Run by `npm run test:full`, which starts what these specs need.
export default {
  ...config,
  testMatch: ['**/*.full.spec.ts'],
  testPathIgnorePatterns: ['/node_modules/'],
  testTimeout: 240_000,
};
