import { type Database, sql } from '@throwdown/database';
import { type MatchEvent, unwrap } from '@throwdown/kernel';
import { type MatchAction, matchDecider, type MatchState } from '@throwdown/referee';
import type { Lab } from '../lab';
import { check, timed } from '../measure';
import { loadPeer } from '../peers/load';

// The best of sizes from 100 to 5,000.
const PULLING = { batchSize: 1000, pullingFrequencyInMs: 0 };

interface Store {
  readonly schema: { migrate(): Promise<void> };
  close(): Promise<void>;
}

type Handle = (
  store: Store,
  id: string,
  decide: (state: MatchState) => readonly object[],
) => Promise<unknown>;

interface Core {
  CommandHandler(options: object): Handle;
}

interface Consumer {
  start(): Promise<void>;
  close(): Promise<void>;
}

interface OnPostgres {
  getPostgreSQLEventStore(url: string): Store;
  rebuildPostgreSQLProjections(options: object): Consumer;
  postgreSQLEventStoreConsumer(options: object): Consumer;
  storeProcessorCheckpoint(execute: unknown, options: object): Promise<{ success: boolean }>;
}

/** Emmett keeps an event's type, data and metadata, so the secret and the time go in the last. */
type Stored = MatchEvent & { readonly metadata: { secret?: object; at: number } };

/** The Emmett event store, in the database of the site that it is measured against. */
export class Emmett {
  /** The last command of each stream. Commands that raced would conflict, and sleep before they were tried again. */
  private readonly queues = new Map<string, Promise<unknown>>();

  private constructor(
    private readonly url: string,
    private readonly onPostgres: OnPostgres,
    private readonly store: Store,
    private readonly handle: Handle,
  ) {}

  static async open(lab: Lab, url: string): Promise<Emmett> {
    const core = await loadPeer<Core>('@event-driven-io/emmett');
    const onPostgres = await loadPeer<OnPostgres>('@event-driven-io/emmett-postgresql');
    const store = onPostgres.getPostgreSQLEventStore(url);
    lab.afterwards(() => store.close());
    await store.schema.migrate();
    const handle = core.CommandHandler({
      initialState: () => matchDecider.initial,
      evolve: (state: MatchState, { type, data, metadata: { secret, at } }: Stored) =>
        matchDecider.evolve(state, { type, data, secret } as MatchEvent, at),
    });
    return new Emmett(url, onPostgres, store, handle);
  }

  /** Has our referee decide, on the state that Emmett loads, once the match's earlier commands are done. */
  async decide(matchId: string, action: MatchAction): Promise<void> {
    const run = (): Promise<unknown> => {
      const now = Date.now();
      return this.handle(this.store, `match-${matchId}`, (state) =>
        unwrap(matchDecider.decide({ ...action, now }, state)).map(({ type, data, secret }) => ({
          type,
          data,
          metadata: { secret, at: now },
        })),
      );
    };
    const done = this.queues.get(matchId)?.then(run) ?? run();
    this.queues.set(matchId, done);
    await done;
  }

  /** Gives it every event of our log, and the index that its consumer's query needs but its schema lacks. */
  async copyLog(db: Database): Promise<void> {
    await db.query(sql`
      insert into emt_messages (stream_id, stream_position, transaction_id, message_schema_version, message_id,
        message_type, message_data, message_metadata)
      select stream_type || '-' || stream_id, version, pg_current_xact_id(), '1', gen_random_uuid(),
        type, data::jsonb, '{}'
      from events order by league_id, position`);
    await db.query(sql`create index on emt_messages (transaction_id, global_position)`);
  }

  /**
   * Counts the whole log in memory with one checkpoint a batch, and gives events a second. Emmett's own processors
   * store one after every event, so this is a processor of ours, on its consumer and its checkpoints.
   */
  async countInBatches(events: number): Promise<number> {
    const processorId = `batches-${performance.now()}`;
    let [count, checkpoint]: [number, bigint | null] = [0, null];
    const processor = {
      isActive: true,
      start: async () => 'BEGINNING',
      close: async () => undefined,
      handle: async (
        batch: readonly { metadata: { globalPosition: bigint } }[],
        { connection }: { connection: { pool: { execute: unknown } } },
      ) => {
        const newCheckpoint = batch.at(-1)?.metadata.globalPosition ?? null;
        const stored = await this.onPostgres.storeProcessorCheckpoint(connection.pool.execute, {
          processorId,
          newCheckpoint,
          lastProcessedCheckpoint: checkpoint,
        });
        checkpoint = newCheckpoint;
        if (stored.success) count += batch.length;
      },
    };
    const consumer = this.onPostgres.postgreSQLEventStoreConsumer({
      connectionString: this.url,
      pulling: PULLING,
      stopWhen: { noMessagesLeft: true },
      processors: [processor],
    });
    const ms = await timed(() => consumer.start());
    await consumer.close();
    check(count === events, `Emmett's consumer to count ${events} events, not ${count}`);
    return (count / ms) * 1000;
  }

  /** Rebuilds a projection that only counts in memory, for so long or to the end, and gives events a second. */
  async countPerSecond(types: readonly string[], seconds: number): Promise<number> {
    const end = performance.now() + seconds * 1000;
    let count = 0;
    const consumer = this.onPostgres.rebuildPostgreSQLProjections({
      connectionString: this.url,
      pulling: PULLING,
      projection: {
        name: `count-${end}`,
        canHandle: types,
        handle: (events: readonly object[]) => void (count += events.length),
      },
      stopAfter: () => performance.now() > end,
    });
    const ms = await timed(() => consumer.start());
    await consumer.close();
    check(count > 0, "Emmett's consumer to count events");
    return (count / ms) * 1000;
  }
}
