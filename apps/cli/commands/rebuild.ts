import type { Command } from 'commander';

export function rebuild(program: Command): void {
  program
    .command('rebuild')
    .summary('make ratings, standings and other read tables again from the log')
    .description(
      'Makes read tables again from the log, a league at a time. The site may be live: readers see the old rows until the new are whole. No mail is sent again.',
    )
    .argument('[projections...]', 'only these projections')
    .option('--league <slug>', 'only this league')
    .action(async (projections: string[], { league }: { league?: string }) =>
      (await import('../tasks')).runTask({ name: 'rebuild', projections, league }),
    );
}
