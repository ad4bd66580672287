// An Nx plugin that gives each project its targets. A project gets a target only if it has files for it to check.
import { posix } from 'node:path';

const inWorkspace = (...paths) => paths.map((path) => `{workspaceRoot}/${path}`);

const lint = {
  command: 'eslint --max-warnings 0 {projectRoot}',
  cache: true,
  inputs: ['default', '^source', ...inWorkspace('eslint.config.js', 'tsconfig.json')],
};
const typecheck = {
  command: 'node tools/workspace/typecheck.js {projectRoot}',
  cache: true,
  inputs: ['source', '^source', ...inWorkspace('tsconfig.json', 'tools/workspace/typecheck.js')],
};
const test = {
  command: 'jest --roots {projectRoot}',
  cache: true,
  inputs: [
    'default',
    '^source',
    'readBySpecs',
    ...inWorkspace('jest.config.js', 'tools/workspace/jest-runner.js'),
    { runtime: 'node --version' },
  ],
};
// Not cached, since it also depends on the PostgreSQL, Java and Chromium that are installed.
const testFull = { command: 'npm run test:full -- --roots {projectRoot}' };

function targetsFor(files) {
  const has = (pattern) => files.some((file) => pattern.test(file));
  return {
    lint,
    ...(has(/^(?!.*\/fixtures\/).*(?<!\.spec)\.tsx?$/) && { typecheck }),
    ...(has(/(?<!\.full)\.spec\.ts$/) && { test }),
    ...(has(/\.full\.spec\.ts$/) && { 'test-full': testFull }),
  };
}

export const createNodes = [
  '**/{project.json,*.ts,*.tsx}',
  (files) =>
    files
      .filter((file) => posix.basename(file) === 'project.json')
      .map((file) => {
        const root = posix.dirname(file);
        const targets = targetsFor(files.filter((each) => each.startsWith(`${root}/`)));
        return [file, { projects: { [root]: { targets } } }];
      }),
];
