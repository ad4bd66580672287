import type { Command } from 'commander';

export function worker(program: Command): void {
  program
    .command('worker')
    .summary('run projections, deadlines and the Kafka relay alone')
    .description(
      'Runs projections, reactors, deadlines and, if KAFKA_BROKERS is set, the relay to Kafka, on the PostgreSQL at DATABASE_URL. PORT (3001) has only /healthz, /readyz and /metrics.',
    )
    .action(async () => (await import('../processes')).runWorker());
}
