import { type Database, sql } from '@throwdown/database';
import { type MatchEvent, unwrap } from '@throwdown/kernel';
import { type MatchAction, matchDecider, type MatchState } from '@throwdown/referee';
import type { Lab } from './lab';
import { check, timed } from './measure';
import { loadPeer } from './peers/load';

// The best of sizes from 100 to 5,000.
const CONSUMER_BATCH = 1000;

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
  isExpectedVersionConflictError(error: unknown): boolean;
}

interface OnPostgres {
  getPostgreSQLEventStore(url: string): Store;
  rebuildPostgreSQLProjections(options: object): { start(): Promise<void>; close(): Promise<void> };
}

/** Emmett keeps an event's type, data and metadata, so the secret and the time go in the last. */
type Stored = MatchEvent & { readonly metadata: { secret?: object; at: number } };

/** The Emmett event store, in the database of the site that it is measured against. */
export class Emmett {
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
      // Its own pauses between tries. By default it gives up after three, and that would lose throws.
      retry: {
        retries: 100,
        minTimeout: 100,
        factor: 1.5,
        maxTimeout: 1000,
        shouldRetryError: core.isExpectedVersionConflictError,
      },
    });
    return new Emmett(url, onPostgres, store, handle);
  }

  /** Has our referee decide, on the state that Emmett loads. */
  async decide(matchId: string, action: MatchAction): Promise<void> {
    const now = Date.now();
    await this.handle(this.store, `match-${matchId}`, (state) =>
      unwrap(matchDecider.decide({ ...action, now }, state)).map(({ type, data, secret }) => ({
        type,
        data,
        metadata: { secret, at: now },
      })),
    );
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

  /** Rebuilds a projection that only counts in memory, for so long or to the end, and gives events a second. */
  async countPerSecond(types: readonly string[], seconds: number): Promise<number> {
    const end = performance.now() + seconds * 1000;
    let count = 0;
    const consumer = this.onPostgres.rebuildPostgreSQLProjections({
      connectionString: this.url,
      pulling: { batchSize: CONSUMER_BATCH, pullingFrequencyInMs: 0 },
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
