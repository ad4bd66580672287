import postgres from 'postgres';
import type { Sql } from 'sql-template-tag';
import type { Database, Transaction } from './database';
import { camelCase } from './naming';

const CHANNEL = 'throwdown';
const INT8 = 20;

function adapt(client: Pick<postgres.Sql, 'unsafe'>): Transaction {
  return {
    async query<Row>({ text, values }: Sql): Promise<Row[]> {
      return Array.from(await client.unsafe(text, values as never[], { prepare: true })) as Row[];
    },
    async script(text: string): Promise<void> {
      await client.unsafe(text);
    },
  };
}

export function openPostgres(url: string): Database {
  const pool = postgres(url, {
    onnotice: false,
    transform: { column: { from: camelCase }, undefined: null },
    types: { int8: { to: INT8, from: [INT8], serialize: String, parse: Number } },
    // A frozen process must not keep a league's lock from the others.
    connection: { application_name: 'throwdown', idle_in_transaction_session_timeout: 30_000 },
  });
  return {
    query: adapt(pool).query,
    async transaction<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
      // Boxed, because the driver would await the members of an array.
      return (await pool.begin(async (tx) => ({ value: await work(adapt(tx)) }))).value;
    },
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
