import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';

export function backup(program: Command): void {
  program
    .command('backup')
    .summary('write all of the site to one file')
    .description('Writes all of the site at DATA_DIR or DATABASE_URL to one file. The site may be live.')
    .argument('<file>', 'where to write it')
    .option('--force', 'replace the file if there is one')
    .action(async (file: string, { force }: { force?: boolean }) => {
      if (existsSync(file) && !force)
        throw new Error(`${file} already exists. Name another, or add --force.`);
      await (await import('../tasks')).runTask({ name: 'backup', file: resolve(file) });
    });
}
