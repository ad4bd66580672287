import { countRows, type Queryable, type Sql, sql } from '@throwdown/database';
import { type Connection, type Page, type PageArgs, readPage, toConnection } from '@throwdown/graphql';

export const readRankedPage = (args: PageArgs): Page => readPage(args, 'number', 'string');

/** For a `rank` that puts the latest of a time first. */
export const newestFirst = (time: Sql): Sql => sql`-round(date_part('epoch', ${time}) * 1000)`;

/** A page of the rows that a statement selects, in the order of their columns `rank`, a number, and `id`. */
export async function pageFrom<Row extends { readonly id: string }>(
  db: Queryable,
  select: Sql,
  page: Page,
): Promise<Connection<Row>> {
  const { after, limit } = page;
  const rows = await db.query<Row & { rank: number }>(sql`
    select * from (${select}) listed
    ${after ? sql`where (rank::float8, id collate "C") > (${after[0]}::float8, ${after[1]})` : sql``}
    order by rank, id collate "C" limit ${limit}::int`);
  return toConnection(
    rows,
    page,
    ({ rank, id }) => [rank, id],
    () => countRows(db, sql`from (${select}) listed`),
  );
}

/** Whether a text has the search in it, in any case. */
export const mentions = (text: Sql, search: string): Sql =>
  sql`strpos(lower(${text}), lower(${search.trim()})) > 0`;
