// The lists that `match_listings` does not keep: by change, from the oldest, and of a stage. They come from `match_list`.
import { LEAGUE_IN_ANSWER, LEAGUE_IN_KEY } from '@throwdown/access';
import { countEach, findEach, join, raw, selectEach, type Sql, sql } from '@throwdown/database';
import type { RecordedEvent } from '@throwdown/event-log';
import type { Maybe, Page, Schema } from '@throwdown/graphql';
import { lookup } from '@throwdown/runtime';
import type { MatchFilter } from './lists';
import { listedAs, scopeOfPlayer } from './scopes';

export interface Sieve extends MatchFilter {
  readonly updatedSince?: Maybe<number>;
  /** Only matches that were started for a part of one of these, whose id is theirs, a dash and more. */
  readonly within?: readonly string[];
}

interface Sifted {
  readonly matchId: string;
  readonly key: number;
  readonly position: number;
}

const ORDERS: Record<Schema.MatchOrder, { column: string; ascending?: true }> = {
  LATEST_STARTED: { column: 'started_at' },
  EARLIEST_STARTED: { column: 'started_at', ascending: true },
  LATEST_ENDED: { column: 'ended_at' },
  LATEST_UPDATED: { column: 'updated_position' },
  EARLIEST_UPDATED: { column: 'updated_position', ascending: true },
};

const text = (name: string): Sql => raw(`(k.filter->>'${name}')`);
const instant = (ms: Sql): Sql =>
  sql`('epoch'::timestamptz + least(greatest(${ms}::numeric, -1e14), 1e15)::bigint * interval '1 millisecond')`;
const league = text('leagueId');
const seated = (name: string): Sql => sql`match_id in (
  select match_id from match_listings where league_id = ${league} and scope = ${scopeOfPlayer(listedAs(league, text(name)))})`;

const CONDITIONS = {
  game: sql`game = ${text('game')}`,
  status: sql`status = ${text('status')}`,
  rated: sql`rated = ${text('rated')}::boolean`,
  since: sql`started_at >= ${instant(text('since'))}`,
  before: sql`started_at < ${instant(text('before'))}`,
  updatedSince: sql`updated_at >= ${instant(text('updatedSince'))}`,
  playerId: seated('playerId'),
  opponentId: seated('opponentId'),
  within: sql`match_id = any(array(
    select part.match_id from jsonb_array_elements_text(k.filter->'within') as whole (id), lateral (
      select match_id from match_list where origin_id > whole.id || '-' and origin_id < whole.id || '.' offset 0) part))`,
} satisfies Partial<Record<keyof Sieve, Sql>>;

const orderOf = ({ orderBy = 'LATEST_STARTED' }: Sieve): (typeof ORDERS)[Schema.MatchOrder] =>
  ORDERS[orderBy];

export const isByChange = (sieve: Sieve): boolean => orderOf(sieve).column === 'updated_position';

export function needsSifting(sieve: Sieve): boolean {
  return (
    sieve.within !== undefined ||
    sieve.updatedSince != null ||
    isByChange(sieve) ||
    'ascending' in orderOf(sieve)
  );
}

function fromOf(sieve: Sieve): Sql {
  const given = Object.entries(CONDITIONS).flatMap(([name, condition]) =>
    sieve[name as keyof Sieve] == null ? [] : [condition],
  );
  const ordered = raw(`${orderOf(sieve).column} is not null`);
  return sql`from match_list where ${join([sql`league_id = ${league}`, ordered, ...given], ' and ')}`;
}

function pageSql(sieve: Sieve & Page): Sql {
  const { ascending } = orderOf(sieve);
  const [column, way, past] = [
    raw(orderOf(sieve).column),
    raw(ascending ? 'asc' : 'desc'),
    raw(ascending ? '>' : '<'),
  ];
  const whole = (index: number): Sql =>
    raw(`least(greatest((k.filter#>>'{after,${index}}')::numeric, -1e15), 1e15)::bigint`);
  const [key, from] = isByChange(sieve)
    ? [column, whole(1)]
    : [sql`round(date_part('epoch', ${column}) * 1000)`, instant(whole(1))];
  return sql`
    select match_id, ${key} as key, position ${fromOf(sieve)}
      and ${sieve.after ? sql`(${column}, position) ${past} (${from}, ${whole(2)})` : sql`true`}
    order by ${column} ${way}, position ${way} limit ${text('limit')}::int`;
}

/** Each statement has only the conditions that are asked for, so that it can use an index. Keys that ask alike share one. */
async function byStatement<Key extends object, Value>(
  keys: readonly Key[],
  statementOf: (key: Key) => Sql,
  run: (keys: Key[], statement: Sql) => Promise<Value[]>,
): Promise<Value[]> {
  const groups = new Map<string, { statement: Sql; keys: Key[] }>();
  for (const key of keys) {
    const statement = statementOf(key);
    const group = groups.get(statement.text) ?? { statement, keys: [] };
    groups.set(statement.text, group);
    group.keys.push(key);
  }
  const values = new Map<Key, Value | undefined>();
  for (const group of groups.values()) {
    const found = await run(group.keys, group.statement);
    group.keys.forEach((key, index) => values.set(key, found[index]));
  }
  return keys.map((key) => values.get(key) as Value);
}

export const SiftedPages = lookup(LEAGUE_IN_KEY, ({ db }, keys: readonly (Sieve & Page)[]) =>
  byStatement(keys, pageSql, (alike, statement) => selectEach<Sifted>(db, alike, statement)),
);

export const SiftedCounts = lookup(LEAGUE_IN_KEY, ({ db }, keys: readonly Sieve[]) =>
  byStatement(keys, fromOf, (alike, from) => countEach(db, alike, from)),
);

/** For a change that is in no event of the matches' own, such as a merge of one of their players. */
export function markUpdated(matchIds: readonly string[], { recordedAt, position }: RecordedEvent): Sql {
  return sql`
    update match_list set updated_at = ${new Date(recordedAt)}, updated_position = ${position}
    where match_id = any(${matchIds}::text[]) and updated_position < ${position}`;
}

export const ListedUpdates = lookup(LEAGUE_IN_ANSWER, ({ db }, matchIds: readonly string[]) =>
  findEach<{ matchId: string; leagueId: string; updatedAt: Date | null }>(
    db,
    sql`select match_id, league_id, updated_at from match_list`,
    'matchId',
    matchIds,
  ),
);
