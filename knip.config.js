// `npm run dead-code`. Knip finds the other entry points in package.json's scripts and in each project.json.
export default {
  entry: [
    'apps/cli/portal/portal-thread.ts',
    'apps/explorer/main.tsx',
    'apps/portal/public/service-worker.js',
    'libs/features/bots/bot-thread.ts',
    'libs/features/race/race-thread.ts',
    'libs/platform/database/embedded/database-thread.ts',
    'tools/bench/scenarios/{api-with-nothing,bare-broadcast}.ts',
    'tools/drill/rehearsals/slow-clock.js',
    'tools/workspace/typecheck.js',
  ],
  project: ['{apps,libs,tools}/**/*.{js,ts,tsx}'],
  paths: { '@/*': ['apps/portal/*'] },
  next: {
    config: 'apps/portal/next.config.js',
    entry: [
      'apps/portal/app/**/{page,layout,route,error,global-error,not-found,loading,manifest,robots}.{ts,tsx}',
      'apps/portal/proxy.ts',
    ],
  },
  jest: { config: 'jest*.config.js' },
  ignoreExportsUsedInFile: { interface: true, type: true },
  ignoreIssues: { '**/*.generated.ts': ['types'] },
  ignoreBinaries: ['dpkg-query', 'openssl'],
  ignoreDependencies: [
    // @nestjs/apollo loads it by name.
    '@as-integrations/express5',
    // The code generator's own dependencies, held at versions that run on Node 20.
    '@graphql-codegen/plugin-helpers',
    '@graphql-codegen/schema-ast',
    '@graphql-codegen/visitor-plugin-common',
    '@graphql-tools/relay-operation-optimizer',
  ],
};
