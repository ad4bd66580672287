import type { Command } from 'commander';

export function portal(program: Command): void {
  program
    .command('portal')
    .summary('run the web pages alone')
    .description(
      'Renders the web pages on HOST and PORT (3002), from the GraphQL endpoint at API_URL. Users reach it through an api process, whose PORTAL_URL names it.',
    )
    .action(async () => (await import('../processes')).runPortal());
}
