import type { Command } from 'commander';

export function restore(program: Command): void {
  program
    .command('restore')
    .summary('make a site from a backup')
    .description(
      'Restores a backup into a new DATA_DIR, or an empty database at DATABASE_URL, whichever of the two it came from.',
    )
    .argument('<file>', 'a file written by "throwdown backup"')
    .action(async (file: string) => (await import('../restore')).restoreSite(file));
}
