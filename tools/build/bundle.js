// Bundles the `throwdown` program into a flat dist/. It is flat so that `new URL('./assets/x', import.meta.url)`
// finds dist/assets from every chunk, and likewise each .graphql file.
import { cpSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { build } from 'esbuild';
import { register } from 'tsx/esm/api';

rmSync('dist', { recursive: true, force: true });

await build({
  entryPoints: {
    throwdown: 'apps/cli/main.ts',
    'bot-thread': 'libs/features/bots/bot-thread.ts',
    'race-thread': 'libs/features/race/race-thread.ts',
    'portal-thread': 'apps/cli/portal/portal-thread.ts',
    'database-thread': 'libs/platform/database/embedded/database-thread.ts',
  },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
  keepNames: true,
  sourcemap: true,
  sourcesContent: false,
  logLevel: 'warning',
});

await build({
  entryPoints: ['apps/explorer/main.tsx'],
  outdir: 'dist/explorer',
  bundle: true,
  splitting: true,
  minify: true,
  format: 'esm',
  logLevel: 'warning',
});

register();
const { emptyDatabaseZip } = await import('../../libs/platform/database/embedded/empty-database.ts');
cpSync(await emptyDatabaseZip(), 'dist/empty-database.zip');

for (const path of readdirSync('libs', { recursive: true })) {
  const folder = basename(dirname(path)) === 'assets' ? 'dist/assets' : path.endsWith('.graphql') && 'dist';
  if (!folder) continue;
  const target = join(folder, basename(path));
  if (existsSync(target)) throw new Error(`Two libraries have a file called ${basename(path)}: rename one.`);
  cpSync(join('libs', path), target, { recursive: true });
}
