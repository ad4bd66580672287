// Bundles the `throwdown` program into a flat dist/. It is flat so that `new URL('./assets/x', import.meta.url)`
// finds dist/assets from every chunk.
import { cpSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';

rmSync('dist', { recursive: true, force: true });

await build({
  entryPoints: { throwdown: 'apps/cli/main.ts', 'bot-thread': 'libs/features/bots/bot-thread.ts' },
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

const assetFolders = readdirSync('libs', { recursive: true }).filter((path) => basename(path) === 'assets');
for (const folder of assetFolders) {
  for (const name of readdirSync(join('libs', folder))) {
    const target = join('dist/assets', name);
    if (existsSync(target)) throw new Error(`Two libraries have an asset called ${name}: rename one.`);
    cpSync(join('libs', folder, name), target, { recursive: true });
  }
}
