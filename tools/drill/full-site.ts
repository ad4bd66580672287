import { type Database, openPostgres, raw, sql } from '@throwdown/database';
import {
  type Machine,
  metric,
  privateKafka,
  privatePostgres,
  type Process,
  type Service,
  SilentProxy,
} from '@throwdown/stack';
import { Cluster } from './cluster';
import { Site, type SiteParts } from './site';

/** Each worker signs in to PostgreSQL under its own name, so that the drill can see whose a lock is. */
export const workerRole = (index: number): string => `worker_${index}`;

/** Two api processes and two workers, on PostgreSQL and Kafka. */
export class FullSite extends Site {
  private constructor(
    parts: SiteParts,
    readonly postgres: Service,
    readonly cluster: Cluster,
    readonly db: Database,
    /** Between the site's processes and PostgreSQL. The drill's own connections go around it. */
    readonly databaseLink: SilentProxy,
  ) {
    super(parts);
  }

  static async start(machine: Machine, brokers: 1 | 3, signal: AbortSignal): Promise<FullSite> {
    const [postgres, kafka] = await Promise.all([
      privatePostgres(machine.path('')),
      privateKafka(machine.path(''), brokers),
    ]);
    signal.throwIfAborted();
    await Promise.all([postgres.service, ...kafka.services].map((service) => machine.adopt(service)));

    const db = openPostgres(postgres.url);
    const cluster = new Cluster(kafka);
    const link = await SilentProxy.before(Number(new URL(postgres.url).port));
    const DATABASE_URL = Object.assign(new URL(postgres.url), { port: String(link.port) }).href;
    const settings = { ...cluster.settings, DATABASE_URL };
    const startWorker = async (index: number): Promise<Process> => {
      const url = Object.assign(new URL(DATABASE_URL), { username: workerRole(index) });
      await db.query(raw(`create role ${url.username} superuser login password '${url.password}'`));
      return machine.start('worker', { ...settings, DATABASE_URL: url.href });
    };
    const [apis, workers] = await Promise.all([
      Promise.all([machine.start('api', settings), machine.start('api', settings)]),
      Promise.all([startWorker(0), startWorker(1)]),
    ]);
    const parts = { name: 'full', machine, settings, apis, workers, signal };
    return new FullSite(parts, postgres.service, cluster, db, link);
  }

  /** Waits until events come through Kafka again. Without it the site would still work, from the log. */
  async kafkaDelivers(): Promise<void> {
    const { workers } = this.parts;
    const total = async (name: string): Promise<number> =>
      (await Promise.all(workers.map((worker) => metric(worker, name)))).reduce((a, b) => a + b);
    await this.waitFor('every broker and worker to be back in Kafka', async () => {
      if ((await total('throwdown_kafka_up')) !== workers.length)
        throw new Error('A worker says that it is down.');
      return this.cluster.isWhole(workers.length);
    });
    let before: number | undefined;
    await this.waitFor('an event from Kafka', async () => {
      const received = await total('throwdown_kafka_received_events_total');
      return received > (before ??= received);
    });
  }

  protected override async symptoms(): Promise<string[]> {
    const sessions = await this.db
      .query<{ line: string }>(
        sql`
        select concat_ws(' | ', pid, usename, state, wait_event, now() - state_change, pg_blocking_pids(pid),
          left(regexp_replace(query, '\\s+', ' ', 'g'), 100)) as line
        from pg_stat_activity where xact_start < now() - interval '10 seconds'`,
      )
      .catch((error: unknown) => [{ line: String(error) }]);
    return [...(await super.symptoms()), 'Long transactions:', ...sessions.map(({ line }) => `  ${line}`)];
  }
}
