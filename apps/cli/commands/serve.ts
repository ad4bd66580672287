import { type Command, Option } from 'commander';
import type { ServeOptions } from '../processes';

export function serve(program: Command): void {
  program
    .command('serve')
    .summary('run the whole site on one port')
    .description(
      'Runs the whole site on HOST and PORT (127.0.0.1:3000). Its data is in DATA_DIR (./data) unless DATABASE_URL names a PostgreSQL. Events go through Kafka if KAFKA_BROKERS is set.',
    )
    .option('--demo', 'if the site has never had a league, make a demo league')
    .option('--no-portal', 'serve the API without the web pages')
    .addOption(new Option('--dev', 'in a checkout, compile the portal as it is edited').hideHelp())
    .action(async (options: ServeOptions) => (await import('../processes')).runEverything(options));
}
