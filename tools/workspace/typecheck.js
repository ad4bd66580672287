// Type-checks the source of one project. Most have no tsconfig.json, so it narrows the workspace's to their folder.
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';

const root = process.argv[2];
const config = `.cache/tsconfig.${root.replaceAll('/', '.')}.json`;

mkdirSync('.cache', { recursive: true });
writeFileSync(config, JSON.stringify({ extends: '../tsconfig.json', include: [`../${root}`] }));
process.exit(spawnSync('tsc', ['-p', config], { shell: true, stdio: 'inherit' }).status ?? 1);
