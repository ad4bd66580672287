import { randomUUID } from 'node:crypto';
import { Pace } from '@throwdown/threads';
import type { Logger } from 'pino';
import postgres from 'postgres';
import sql, { type Sql } from 'sql-template-tag';
import type { Channel, Database, Transaction } from './database';
import { camelCase } from './naming';
import { endSessionsNamed, endStalledSessions, isBusy } from './postgres-probe';
import { SilenceWatch } from './postgres-watch';

const CHANNEL = 'throwdown';
const PING_CHANNEL = 'throwdown_ping';
const INT8 = 20;

// A frozen process must not keep a league's lock from the others. PgBouncer refuses this as a start-up parameter.
const BEGIN = sql`begin; set local idle_in_transaction_session_timeout = '30s'`;

const OPTIONS: postgres.Options<Record<string, postgres.PostgresType>> = {
  onnotice: false,
  // Seconds between tries to reconnect. The driver's own grow to 20, long after the server is back.
  backoff: (retries) => Math.min(0.05 * 2 ** retries, 1),
  transform: { column: { from: camelCase }, undefined: null },
  types: { int8: { to: INT8, from: [INT8], serialize: String, parse: Number } },
  connection: { application_name: 'throwdown' },
};

type Pending = postgres.PendingQuery<postgres.Row[]>;
type Rows = postgres.RowList<postgres.Row[]>;

export interface PostgresOptions {
  readonly logger?: Logger | undefined;
  /** The unit of the limits on silence. Only a spec needs another. */
  readonly tickMs?: number;
}

function prepared(client: Pick<postgres.Sql, 'unsafe'>, { text, values }: Sql): Pending {
  return client.unsafe(text, values as never[], { prepare: true });
}

/** The driver marks a statement as active once it is the one that its connection waits for. */
function isSent(statement: Pending): boolean {
  return 'active' in statement && statement.active === true;
}

function answerTo(watch: SilenceWatch, statement: Pending): Promise<Rows> {
  return watch.over(statement.execute(), () => isSent(statement));
}

/** The driver's own transactions spend a round trip each on BEGIN and COMMIT. Here they go with their neighbours. */
async function transact<T>(
  connection: postgres.ReservedSql,
  watch: SilenceWatch,
  work: (tx: Transaction) => Promise<T>,
): Promise<T> {
  const waiting: Sql[] = [];
  async function run(statement: Sql): Promise<Rows> {
    if (waiting.length === 0) return answerTo(watch, prepared(connection, statement));
    const all = [...waiting.splice(0), statement].map((each) => prepared(connection, each));
    return (await watch.over(connection.batch(all), () => all.some(isSent))).at(-1) as Rows;
  }
  const pace = new Pace();
  const tx: Transaction = {
    query: async <Row>(statement: Sql) => Array.from(await run(statement)) as Row[],
    async script(text) {
      const last = waiting.pop();
      if (last) await run(last);
      await answerTo(watch, connection.unsafe(text));
    },
    send: async (statement) => void waiting.push(statement),
    sendSlice: async (statements) => void waiting.push(...statements),
    giveWay: () => pace.giveWay(),
  };

  try {
    const [, value] = await Promise.all([run(BEGIN), work(tx)]);
    // After an error that `work` caught, PostgreSQL answers COMMIT by rolling back.
    if ((await run(sql`commit`)).command !== 'COMMIT') throw new Error('The transaction was rolled back.');
    return value;
  } catch (error) {
    // It fails only if the connection is lost, which rolls back too.
    await answerTo(watch, connection.unsafe('rollback')).catch(() => undefined);
    throw error;
  } finally {
    connection.release();
  }
}

/** Its sessions bear a name of their own, by which they can be ended once it has been given up. */
function newPool(url: string): [pool: postgres.Sql, name: string] {
  const name = `throwdown ${randomUUID()}`;
  return [postgres(url, { ...OPTIONS, connection: { application_name: name } }), name];
}

export function openPostgres(url: string, { logger, tickMs = 1000 }: PostgresOptions = {}): Database {
  let [pool, name] = newPool(url);
  /** The names of pools whose sessions the server may still be keeping, with their locks. */
  const abandoned = new Set<string>();
  const listeners: Parameters<Channel['listen']>[] = [];
  /** Those who were listening on connections that have been dropped. */
  let cutOff: typeof listeners = [];
  let pinging = false;
  const newProbe = (): postgres.Sql => postgres(url, { ...OPTIONS, max: 1, fetch_types: false });

  async function ping(): Promise<void> {
    const [current, waiting] = [pool, cutOff];
    pinging = true;
    try {
      for (; waiting[0]; waiting.shift()) await current.listen(CHANNEL, ...waiting[0]);
      await (await current.listen(PING_CHANNEL, () => undefined)).unlisten();
    } finally {
      if (current === pool) pinging = false;
    }
  }

  function reconnect(): void {
    void pool.end({ timeout: 0 });
    abandoned.add(name);
    [pool, name] = newPool(url);
    [cutOff, pinging] = [[...listeners], false];
  }

  async function endAbandoned(): Promise<void> {
    const names = [...abandoned];
    await endSessionsNamed(newProbe(), names);
    for (const each of names) abandoned.delete(each);
  }

  const watch = new SilenceWatch(
    {
      isBusy: (forMs) => isBusy(newProbe(), forMs),
      endStalled: (forMs) => endStalledSessions(newProbe(), forMs),
      ping: () => (listeners.length > 0 && !pinging ? ping() : undefined),
      reconnect,
      endAbandoned,
    },
    tickMs,
    logger,
  );
  return {
    query: async <Row>(statement: Sql) =>
      Array.from(await answerTo(watch, prepared(pool, statement))) as Row[],
    transaction: async (work) => transact(await pool.reserve(), watch, work),
    channel: {
      async send(payload) {
        await answerTo(watch, prepared(pool, sql`select pg_notify(${CHANNEL}, ${payload})`));
      },
      async listen(...listener) {
        await watch.over(pool.listen(CHANNEL, ...listener));
        listeners.push(listener);
      },
    },
    close() {
      watch.stop();
      return pool.end({ timeout: 5 });
    },
  };
}
