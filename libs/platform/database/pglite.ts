import { setImmediate as nextTurn } from 'node:timers/promises';
import type { PGlite, Transaction as PGliteTransaction } from '@electric-sql/pglite';
import type { Sql } from 'sql-template-tag';
import type { Database, Transaction } from './database';
import { camelCase } from './naming';

const INT8 = 20;

function adapt(client: Pick<PGliteTransaction, 'query' | 'exec'>): Transaction {
  const tx: Transaction = {
    async query<Row>({ text, values }: Sql): Promise<Row[]> {
      // PGlite answers without ever leaving the microtask queue, so a loop of queries would starve sockets and timers.
      await nextTurn();
      const { fields, rows } = await client.query<unknown[]>(
        text,
        values.map((value) => value ?? null),
        { rowMode: 'array', parsers: { [INT8]: Number } },
      );
      const keys = fields.map(({ name }) => camelCase(name));
      return rows.map((cells) => {
        const row: Record<string, unknown> = {};
        keys.forEach((key, index) => (row[key] = cells[index]));
        return row as Row;
      });
    },
    async script(text: string): Promise<void> {
      await client.exec(text);
    },
    async send(statement: Sql): Promise<void> {
      await tx.query(statement);
    },
  };
  return tx;
}

export function adaptPglite(pglite: PGlite, onClose?: () => void): Database {
  return {
    query: adapt(pglite).query,
    transaction: (work) => pglite.transaction((tx) => work(adapt(tx))),
    async close() {
      // Queued behind whatever is running, so that nothing is cut off.
      await pglite.query('select');
      await pglite.close();
      onClose?.();
    },
  };
}
