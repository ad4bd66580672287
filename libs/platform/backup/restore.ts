import {
  applyMigrations,
  type Database,
  type Migrations,
  raw,
  refuseNewer,
  sql,
  type Transaction,
} from '@throwdown/database';
import { type Feature, migrationsOf } from '@throwdown/runtime';
import { StartupError } from '@throwdown/settings';
import { listForeignKeys, listTables, PORTABLE_SESSION, quoted, type Table } from './catalog';
import { type BackupSummary, checkBackup } from './file';

const CHARACTERS_PER_INSERT = 2 ** 20;

export interface RestorePlan {
  readonly migrations: readonly Migrations[];
  /** Run in the restore's transaction, once the tables are those of this release. */
  readonly afterwards: readonly ((tx: Transaction) => Promise<void>)[];
}

export function restorePlanOf(features: readonly Feature[]): RestorePlan {
  return {
    migrations: migrationsOf(features),
    afterwards: features.flatMap(({ afterRestore }) => afterRestore ?? []),
  };
}

/** Restores a backup into an empty database, wholly or not at all. The database is opened only for a sound file. */
export async function restore(
  path: string,
  openDatabase: () => Promise<Database>,
  { migrations, afterwards }: RestorePlan,
): Promise<BackupSummary> {
  const summary = await checkBackup(path);
  const versions = new Map(Object.entries(summary.migrations));
  refuseNewer(versions, migrations);

  const db = await openDatabase();
  try {
    await db.transaction(async (tx) => {
      await tx.script(PORTABLE_SESSION);
      if ((await listTables(tx)).length > 0) {
        throw new StartupError(
          'The database is not empty. Restore into a new DATA_DIR, or a new database at DATABASE_URL.',
        );
      }
      // The rows go into the tables of their own release, and are then upgraded as any site's are.
      await applyMigrations(
        tx,
        migrations.map(({ name, steps }) => ({ name, steps: steps.slice(0, versions.get(name) ?? 0) })),
      );
      await withoutRules(tx, (tables) => load(tx, path, tables));
      await applyMigrations(tx, migrations);
      await renewEpoch(tx);
      for (const act of afterwards) await act(tx);
      await tx.script((await listTables(tx)).map(({ name }) => `analyze ${quoted(name)}`).join(';'));
    });
    return summary;
  } finally {
    await db.close();
  }
}

/** Empties the tables of what migrations put there, and lets `fill` fill them in any order. Keys are checked after. */
async function withoutRules(
  tx: Transaction,
  fill: (tables: readonly Table[]) => Promise<void>,
): Promise<void> {
  const tables = await listTables(tx);
  const names = tables.map(({ name }) => quoted(name));
  const keys = await listForeignKeys(tx);
  await tx.script(
    [
      ...keys.map(({ owner, name }) => `alter table ${owner} drop constraint ${quoted(name)}`),
      ...names.map((name) => `alter table ${name} disable trigger user; delete from ${name}`),
    ].join(';'),
  );
  await fill(tables);
  await tx.script(
    [
      ...names.map((name) => `alter table ${name} enable trigger user`),
      ...keys.map(
        ({ owner, name, definition }) => `alter table ${owner} add constraint ${quoted(name)} ${definition}`,
      ),
    ].join(';'),
  );
}

async function load(tx: Transaction, path: string, tables: readonly Table[]): Promise<void> {
  let insert = '';
  let rows: string[] = [];
  let size = 0;
  const flush = async (): Promise<void> => {
    if (rows.length === 0) return;
    await tx.query(
      sql`${raw(insert)} from jsonb_array_elements(${`[${rows.join()}]`}::text::jsonb) as cells`,
    );
    [rows, size] = [[], 0];
  };
  await checkBackup(path, async (entry) => {
    if (typeof entry === 'string') {
      rows.push(entry);
      if ((size += entry.length) >= CHARACTERS_PER_INSERT) await flush();
      return;
    }
    await flush();
    if ('table' in entry) insert = insertInto(tables, entry.table, entry.columns);
    else
      await tx.query(
        sql`select setval(${quoted(entry.sequence)}::text::regclass, ${entry.value}::text::bigint)`,
      );
  });
  await flush();
}

/** Only names that the database itself has given reach the statement. */
function insertInto(tables: readonly Table[], name: string, columnNames: readonly string[]): string {
  const table = tables.find((each) => each.name === name);
  const values = columnNames.map((columnName, index) => {
    const column = table?.columns.find((each) => each.name === columnName);
    if (!column)
      throw new StartupError(
        `The backup has ${name}.${columnName}, which is not Throwdown's. Nothing was restored.`,
      );
    return `(cells ->> ${index})::${column.type}`;
  });
  return `insert into ${quoted(name)} (${columnNames.map(quoted).join()}) overriding system value select ${values.join()}`;
}

/**
 * Kafka and clients may hold positions from after the backup, which will now be given to other events.
 * The consumers' checkpoints were saved together with their rows, so those alone carry over.
 */
async function renewEpoch(tx: Transaction): Promise<void> {
  await tx.script(`
    with old as (select epoch from log_epoch),
    renewed as (update log_epoch set epoch = left(md5(gen_random_uuid()::text), 12) returning epoch),
    carried as (update checkpoints c set epoch = renewed.epoch from old, renewed where c.epoch = old.epoch)
    update reactors r set epoch = renewed.epoch from old, renewed where r.epoch = old.epoch`);
}
