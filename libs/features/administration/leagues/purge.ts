// Removes a deleted league's rows. The database is asked which tables may have any, so that none can be forgotten.
import { listTables, quoted } from '@throwdown/backup';
import { type Chore, projectionLock } from '@throwdown/consumers';
import { type Queryable, raw, type Sql, sql } from '@throwdown/database';
import { markPurged } from '@throwdown/event-log';
import { HOUR } from '@throwdown/kernel';
import { currentPlayers, leagueRecords } from '@throwdown/leagues';
import type { Platform } from '@throwdown/runtime';

/** On PGlite every league waits for a statement. */
const ROWS_AT_ONCE = 1000;
/** Its row is what tells a late message from the start of a new league. */
const KEPT = 'league_heads';
/** Without their checkpoints, consumers look at the head, and write nothing more. */
const FIRST = 'checkpoints';
/** While this row is there, a purge that was cut short is taken up again. */
const LAST = 'leagues';

interface Reference {
  readonly child: string;
  readonly column: string;
  readonly parent: string;
  readonly key: string;
}

interface Step {
  readonly table: string;
  readonly rowsOf: (leagueId: string) => Sql;
  /** Its rows refer to each other, so they go in one statement. */
  readonly whole: boolean;
}

const named = (identifier: string): Sql => raw(quoted(identifier));

function listReferences(db: Queryable): Promise<Reference[]> {
  return db.query(sql`
    select child.relname::text as child, parent.relname::text as parent,
      (select attname::text from pg_attribute where attrelid = conrelid and attnum = conkey[1]) as column,
      (select attname::text from pg_attribute where attrelid = confrelid and attnum = confkey[1]) as key
    from pg_constraint join pg_class child on child.oid = conrelid join pg_class parent on parent.oid = confrelid
    where contype = 'f' and connamespace = (select oid from pg_namespace where nspname = current_schema())
    order by conname`);
}

/**
 * The tables that hold a league's rows, each before those that its rows are found by or refer to. A row is a league's
 * by its `league_id`, or else by its `player_id`, or else by a foreign key to a row that is.
 */
export async function purgeOrder(db: Queryable): Promise<Step[]> {
  const tables = (await listTables(db)).filter(({ name }) => name !== KEPT);
  const references = await listReferences(db);
  const having = (column: string): string[] =>
    tables.filter(({ columns }) => columns.some(({ name }) => name === column)).map(({ name }) => name);

  const finders = new Map<string, Step['rowsOf']>([[LAST, (id) => sql`id = ${id}`]]);
  for (const table of having('league_id')) finders.set(table, (id) => sql`league_id = ${id}`);
  const byPlayer = having('player_id').filter((table) => !finders.has(table));
  for (const table of byPlayer)
    finders.set(
      table,
      (id) => sql`player_id in (select asked_id from ${currentPlayers} p where league_id = ${id})`,
    );
  // A map's iterator also comes to what is added on the way.
  for (const [table, rowsOf] of finders) {
    for (const { child, column, key } of references.filter(({ parent }) => parent === table)) {
      if (!finders.has(child))
        finders.set(
          child,
          (id) => sql`${named(column)} in (select ${named(key)} from ${named(table)} where ${rowsOf(id)})`,
        );
    }
  }

  const steps: Step[] = [];
  const seen = new Set<string>();
  function add(table: string): void {
    const rowsOf = finders.get(table);
    if (!rowsOf || seen.has(table)) return;
    seen.add(table);
    const children = references.filter(({ parent }) => parent === table).map(({ child }) => child);
    children.forEach(add);
    steps.push({ table, rowsOf, whole: children.includes(table) });
  }
  [FIRST, ...byPlayer, ...[...finders.keys()].filter((table) => table !== LAST), LAST].forEach(add);
  return steps;
}

async function purge({ db, logger }: Platform, leagueId: string): Promise<void> {
  if (!(await markPurged(db, leagueId))) return;
  for (const { table, rowsOf, whole } of await purgeOrder(db)) {
    const some = sql`
      delete from ${named(table)} where ctid = any(array(
        select ctid from ${named(table)} where ${rowsOf(leagueId)} limit ${whole ? null : ROWS_AT_ONCE}::int)) returning 1`;
    for (let more = true; more;) {
      more = await db.transaction(async (tx) => {
        await tx.query(sql`select ${projectionLock(leagueId)}`);
        return (await tx.query(some)).length > 0;
      });
    }
  }
  logger.info({ leagueId }, 'A deleted league was purged');
}

export function purgeChore(platform: Platform): Chore {
  const { db, clock } = platform;
  return {
    name: 'purge deleted leagues',
    everyMs: HOUR,
    async run() {
      const due = await db.query<{ id: string }>(
        sql`select id from ${leagueRecords} l where purge_at <= ${new Date(clock.now())} order by purge_at`,
      );
      for (const { id } of due) await purge(platform, id);
    },
  };
}
