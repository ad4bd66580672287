import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { defineConfig } from 'eslint/config';
import { buildSchema } from 'graphql';
import { readFileSync } from 'node:fs';
import ts from 'typescript-eslint';

// Imports run one way: each layer may use itself and the layers after it.
const layers = ['e2e', 'tool', 'app', 'feature', 'platform', 'pure', 'kernel'].map((name) => `layer:${name}`);
const impure = ['@nestjs/*', 'postgres', '@electric-sql/*', 'kafkajs', 'graphql', 'express'];

const depConstraints = [
  ...layers.map((sourceTag, index) => ({ sourceTag, onlyDependOnLibsWithTags: layers.slice(index) })),
  { sourceTag: 'layer:pure', bannedExternalImports: impure },
  { sourceTag: 'layer:kernel', bannedExternalImports: impure },
  // The portal knows the GraphQL schema and nothing else.
  { sourceTag: 'layer:portal', onlyDependOnLibsWithTags: [] },
];

// A format may be named, to set up a stage, but not tested for. The schema lists the names.
const schema = buildSchema(readFileSync(new URL('schema.graphql', import.meta.url), 'utf8'));
const formatName = `/^(${schema
  .getType('StageFormat')
  .getValues()
  .map(({ name }) => name)
  .join('|')})$/`;
const formatTests = {
  selector: [
    `:matches(BinaryExpression, SwitchCase, CallExpression[callee.property.name=/^(includes|has)$/]) > Literal[value=${formatName}]`,
    `:matches(MemberExpression, NewExpression) > ArrayExpression > Literal[value=${formatName}]`,
    `Property[key.name=${formatName}]`,
  ].join(),
  message: 'Ask the format instead of testing its name: see docs/formats.md.',
};

export default defineConfig(
  {
    ignores: [
      'dist/',
      'data/',
      '.cache/',
      '.nx/',
      '**/.next/',
      '**/generated/',
      '**/*.generated.ts',
      '**/next-env.d.ts',
    ],
  },
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ['**/*.js'],
    languageOptions: { globals: { console: 'readonly', process: 'readonly', URL: 'readonly' } },
  },
  {
    files: ['**/*.ts', '**/*.tsx'],
    ignores: ['**/*.spec.ts', '**/fixtures/**'],
    plugins: { '@nx': nx },
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@nx/enforce-module-boundaries': [
        'error',
        { depConstraints, checkDynamicDependenciesExceptions: ['@throwdown/*'] },
      ],
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      eqeqeq: ['error', 'always', { null: 'ignore' }],
    },
  },
  {
    files: ['**/*.ts', '**/*.tsx'],
    ignores: [
      '**/*.spec.ts',
      '**/fixtures/**',
      'libs/competition/formats/formats.ts',
      'apps/portal/season/formats.ts',
    ],
    rules: { 'no-restricted-syntax': ['error', formatTests] },
  },
);
