import { type Queryable, sql } from '@throwdown/database';

export interface Table {
  readonly name: string;
  /** Those that hold values of their own: a generated column is worked out again. */
  readonly columns: readonly { readonly name: string; readonly type: string }[];
}

/** Values travel as text, so both ends must write and read them alike. A long backup is not an idle session. */
export const PORTABLE_SESSION = `
  set local datestyle = 'ISO, YMD'; set local timezone = 'UTC'; set local intervalstyle = 'postgres';
  set local extra_float_digits = 1; set local bytea_output = 'hex';
  set local idle_in_transaction_session_timeout = 0; set local statement_timeout = 0`;

export function quoted(identifier: string): string {
  return `"${identifier.replaceAll('"', '""')}"`;
}

/** Every table of the site, asked of the database itself so that no feature's can be forgotten. */
export function listTables(db: Queryable): Promise<Table[]> {
  return db.query<Table>(sql`
    select relname::text as name, (
      select coalesce(json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum), '[]')
      from pg_attribute where attrelid = c.oid and attnum > 0 and not attisdropped and attgenerated = ''
    ) as columns
    from pg_class c
    where relkind = 'r' and relnamespace = (select oid from pg_namespace where nspname = current_schema())
      -- Hosted services put the tables of their extensions beside ours.
      and not exists (select from pg_depend where classid = 'pg_class'::regclass and objid = c.oid and deptype = 'e')
    order by relname`);
}

export function listSequences(db: Queryable): Promise<{ sequence: string; value: string }[]> {
  return db.query(sql`
    select sequencename::text as sequence, last_value::text as value from pg_sequences
    where schemaname = current_schema() and last_value is not null order by 1`);
}

export function listForeignKeys(
  db: Queryable,
): Promise<{ owner: string; name: string; definition: string }[]> {
  return db.query(sql`
    select conrelid::regclass::text as owner, conname::text as name, pg_get_constraintdef(oid) as definition
    from pg_constraint
    where contype = 'f' and connamespace = (select oid from pg_namespace where nspname = current_schema())`);
}
