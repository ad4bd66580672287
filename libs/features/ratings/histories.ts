import { LEAGUE_IN_ANSWER, LEAGUE_IN_KEY } from '@throwdown/access';
import { countEach, selectEach, sql } from '@throwdown/database';
import type { Page } from '@throwdown/graphql';
import type { GameId } from '@throwdown/kernel';
import { lookup } from '@throwdown/runtime';
import { type Ladder, type PointRow, ratingPoints } from './rows';

export interface History {
  readonly playerId: string;
  readonly game: GameId;
  /** No point is later than this. */
  readonly until: number;
}

export const END_OF_TIME = Number.MAX_SAFE_INTEGER;

type HistoryPage = History &
  Page<readonly [at: number, position: number]> & { readonly newestFirst: boolean };

/** A cursor is the client's to send, so it may hold any number at all. */
function whole(number: number): number {
  return Math.max(-END_OF_TIME, Math.min(Math.trunc(number), END_OF_TIME));
}

const points = sql`
  select * from ${ratingPoints} p
  where player_id = k.filter->>'playerId' and game = k.filter->>'game' and at <= (k.filter->>'until')::bigint`;
const cursor = sql`((k.filter->>'at')::bigint, (k.filter->>'position')::bigint)`;
const [backwards, size] = [sql`(k.filter->>'newestFirst')::boolean`, sql`(k.filter->>'limit')::int`];

const historyPage = sql`
  (${points} and not ${backwards} and (at, position) > ${cursor} order by at, position limit ${size})
  union all
  (${points} and ${backwards} and (at, position) < ${cursor} order by at desc, position desc limit ${size})`;

export const HistoryPages = lookup(LEAGUE_IN_ANSWER, ({ db }, keys: readonly HistoryPage[]) => {
  const wanted = keys.map(({ after, ...key }) => {
    const [at = 0, position = 0] = after?.map(whole) ?? [key.newestFirst ? END_OF_TIME : -END_OF_TIME];
    return { ...key, at, position };
  });
  return selectEach<PointRow>(db, wanted, historyPage);
});

export const HistoryCounts = lookup(LEAGUE_IN_KEY, async ({ db }, keys: readonly (History & Ladder)[]) => {
  const latest = await selectEach<PointRow>(db, keys, sql`${points} order by at desc, position desc limit 1`);
  return latest.map(([point]) => point?.played ?? 0);
});

type MatchPage = { readonly matchId: string } & Page<readonly [negatedChange: number, playerId: string]>;

const ofMatch = sql`from ${ratingPoints} p where match_id = k.filter->>'matchId'`;

const changesPage = sql`
  select * ${ofMatch} and (k.filter->>'after' is null
    or (-change, player_id) > ((k.filter#>>'{after,0}')::float8, k.filter#>>'{after,1}'))
  order by change desc, player_id limit (k.filter->>'limit')::int`;

export const MatchChangePages = lookup(LEAGUE_IN_ANSWER, ({ db }, keys: readonly MatchPage[]) =>
  selectEach<PointRow>(db, keys, changesPage),
);

export const MatchChangeCounts = lookup(
  LEAGUE_IN_KEY,
  ({ db }, keys: readonly { leagueId: string; matchId: string }[]) => countEach(db, keys, ofMatch),
);

const ofPlayerInMatch = sql`select * ${ofMatch} and player_id = k.filter->>'playerId'`;

export const MatchChanges = lookup(
  LEAGUE_IN_ANSWER,
  async ({ db }, keys: readonly { matchId: string; playerId: string }[]) =>
    (await selectEach<PointRow>(db, keys, ofPlayerInMatch)).map(([point]) => point ?? null),
);
