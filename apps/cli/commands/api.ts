import type { Command } from 'commander';
import type { DemoOption } from '../processes';

export function api(program: Command): void {
  program
    .command('api')
    .summary('run the GraphQL API alone')
    .description(
      'Runs the GraphQL API on HOST and PORT (3000), on the PostgreSQL at DATABASE_URL. Pages are passed on to the portal at PORTAL_URL, so this is the one address that users need.',
    )
    .option('--demo', 'if the site has no league yet, make a demo league')
    .action(async (options: DemoOption) => (await import('../processes')).runApi(options));
}
