import { type Database, raw, storedVersions, type Transaction } from '@throwdown/database';
import { StartupError } from '@throwdown/settings';
import { listSequences, listTables, PORTABLE_SESSION, quoted, type Table } from './catalog';
import { type BackupSummary, FORMAT, writeBackupFile } from './file';

const ROWS_PER_FETCH = 2000;

const line = (value: object): string => `${JSON.stringify(value)}\n`;

/** Writes all of a site to one file, as it stood at one instant. It takes the tables as it finds them, of any release. */
export function backUp(db: Database, path: string, now = Date.now()): Promise<BackupSummary> {
  return db.transaction(async (tx) => {
    await tx.script(`set transaction isolation level repeatable read, read only; ${PORTABLE_SESSION}`);
    const versions = await storedVersions(tx);
    if (versions.size === 0) throw new StartupError('There is no site in this database to back up.');
    const header = { createdAt: new Date(now).toISOString(), migrations: Object.fromEntries(versions) };
    let rows = 0;

    async function* lines(): AsyncGenerator<string> {
      yield line({ ...FORMAT, ...header });
      for (const table of await listTables(tx)) {
        yield line({ table: table.name, columns: table.columns.map(({ name }) => name) });
        for await (const batch of rowsOf(tx, table)) {
          rows += batch.length;
          yield `${batch.join('\n')}\n`;
        }
      }
      yield* (await listSequences(tx)).map(line);
    }
    await writeBackupFile(path, lines());
    return { ...header, rows };
  });
}

async function* rowsOf(tx: Transaction, { name, columns }: Table): AsyncGenerator<string[]> {
  const values = columns.map((column) => `${quoted(column.name)}::text`).join(', ');
  await tx.script(
    `declare dump no scroll cursor for select to_json(array[${values}])::text as line from ${quoted(name)}`,
  );
  for (;;) {
    const batch = await tx.query<{ line: string }>(raw(`fetch ${ROWS_PER_FETCH} from dump`));
    if (batch.length === 0) break;
    yield batch.map((row) => row.line);
  }
  await tx.script('close dump');
}
