import postgres from 'postgres';
import sql, { type Sql } from 'sql-template-tag';
import type { Database, Transaction } from './database';
import { camelCase } from './naming';

const CHANNEL = 'throwdown';
const INT8 = 20;

type Client = Pick<postgres.Sql, 'unsafe'>;

function prepared(client: Client, { text, values }: Sql): postgres.PendingQuery<postgres.Row[]> {
  return client.unsafe(text, values as never[], { prepare: true });
}

/** The driver's own transactions spend a round trip each on BEGIN and COMMIT. Here they go with their neighbours. */
async function transact<T>(
  connection: postgres.ReservedSql,
  work: (tx: Transaction) => Promise<T>,
): Promise<T> {
  const waiting: Sql[] = [];
  async function run(statement: Sql): Promise<postgres.RowList<postgres.Row[]>> {
    if (waiting.length === 0) return prepared(connection, statement);
    const all = [...waiting.splice(0), statement].map((each) => prepared(connection, each));
    return (await connection.batch(all)).at(-1) as postgres.RowList<postgres.Row[]>;
  }
  const tx: Transaction = {
    query: async <Row>(statement: Sql) => Array.from(await run(statement)) as Row[],
    async script(text) {
      const last = waiting.pop();
      if (last) await run(last);
      await connection.unsafe(text);
    },
    send: async (statement) => void waiting.push(statement),
  };

  try {
    const [, value] = await Promise.all([prepared(connection, sql`begin`).execute(), work(tx)]);
    // After an error that `work` caught, PostgreSQL answers COMMIT by rolling back.
    if ((await run(sql`commit`)).command !== 'COMMIT') throw new Error('The transaction was rolled back.');
    return value;
  } catch (error) {
    // It fails only if the connection is lost, which rolls back too.
    await connection.unsafe('rollback').catch(() => undefined);
    throw error;
  } finally {
    connection.release();
  }
}

export function openPostgres(url: string): Database {
  const pool = postgres(url, {
    onnotice: false,
    // Seconds between tries to reconnect. The driver's own grow to 20, long after the server is back.
    backoff: (retries) => Math.min(0.05 * 2 ** retries, 1),
    transform: { column: { from: camelCase }, undefined: null },
    types: { int8: { to: INT8, from: [INT8], serialize: String, parse: Number } },
    // A frozen process must not keep a league's lock from the others.
    connection: { application_name: 'throwdown', idle_in_transaction_session_timeout: 30_000 },
  });
  return {
    query: async <Row>(statement: Sql) => Array.from(await prepared(pool, statement)) as Row[],
    transaction: async (work) => transact(await pool.reserve(), work),
    channel: {
      async send(payload) {
        await pool.notify(CHANNEL, payload);
      },
      async listen(onMessage, onConnect) {
        await pool.listen(CHANNEL, onMessage, onConnect);
      },
    },
    close: () => pool.end({ timeout: 5 }),
  };
}
