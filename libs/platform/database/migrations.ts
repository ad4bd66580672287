import { StartupError } from '@throwdown/settings';
import sql from 'sql-template-tag';
import type { Database, Queryable, Transaction } from './database';
import { currentRole, explainRefusedRole } from './postgres-diagnosis';

/** The name of the advisory lock that is held while tables are upgraded. */
export const MIGRATION_LOCK = 'throwdown migrations';

/** One owner's tables. Step n brings them to version n, so a released step is never edited, only followed. */
export interface Migrations {
  readonly name: string;
  readonly steps: readonly string[];
}

/** The version that each owner's tables are at. Empty for a new database. */
export async function storedVersions(db: Queryable): Promise<Map<string, number>> {
  const [table] = await db.query<{ found: boolean }>(
    sql`select to_regclass('migrations') is not null as found`,
  );
  const rows = table?.found
    ? await db.query<{ name: string; version: number }>(sql`select * from migrations`)
    : [];
  return new Map(rows.map(({ name, version }) => [name, version]));
}

export function refuseNewer(stored: ReadonlyMap<string, number>, known: readonly Migrations[]): void {
  for (const [name, version] of stored) {
    if (version > (known.find((each) => each.name === name)?.steps.length ?? 0)) {
      throw new StartupError(
        `This data is from a newer Throwdown (${name}, version ${version}). Upgrade to open it.`,
      );
    }
  }
}

export function needsUpgrade(stored: ReadonlyMap<string, number>, known: readonly Migrations[]): boolean {
  return known.some(({ name, steps }) => steps.length > (stored.get(name) ?? 0));
}

/** Applies every missing step or none. Processes that start together take turns. */
export function migrate(db: Database, all: readonly Migrations[]): Promise<void> {
  return db.transaction((tx) => applyMigrations(tx, all));
}

export async function applyMigrations(tx: Transaction, all: readonly Migrations[]): Promise<void> {
  // A transaction that has failed answers no more questions.
  const role = await currentRole(tx);
  try {
    await applyMissing(tx, all);
  } catch (cause) {
    const explanation = explainRefusedRole(cause, role);
    throw explanation === null ? cause : new StartupError(explanation, { cause });
  }
}

async function applyMissing(tx: Transaction, all: readonly Migrations[]): Promise<void> {
  await tx.script(`
    select pg_advisory_xact_lock(hashtext('${MIGRATION_LOCK}'));
    create table if not exists migrations (name text primary key, version int not null)`);
  const stored = await storedVersions(tx);
  refuseNewer(stored, all);
  for (const { name, steps } of all) {
    const missing = steps.slice(stored.get(name) ?? 0);
    if (missing.length === 0) continue;
    for (const step of missing) await tx.script(step);
    await tx.query(sql`
      insert into migrations values (${name}, ${steps.length})
      on conflict (name) do update set version = excluded.version`);
  }
}
