import { LEAGUE_IN_KEY } from '@throwdown/access';
import { type Queryable, sql } from '@throwdown/database';
import type { Of, Schema } from '@throwdown/graphql';
import { lookup } from '@throwdown/runtime';
import { LRUCache } from 'lru-cache';
import { type Bests, bestsOf, type Mark } from './bests';
import type { History } from './histories';
import type { Ladder } from './rows';

type RatedRecord = Of<'RatedRecord'> & Mark;

const KINDS: readonly Schema.RatedRecordKind[] = [
  'LONGEST_STREAK',
  'CURRENT_STREAK',
  'HIGHEST_RATING',
  'BIGGEST_GAIN',
  'MOST_WINS',
  'MOST_PLAYED',
];

export const Streaks = lookup(LEAGUE_IN_KEY, async ({ db }, keys: readonly (History & Ladder)[]) => {
  const tables = new Map<string, Promise<Map<string, Bests>>>();
  return Promise.all(
    keys.map(async ({ playerId, game, until }) => {
      const table = `${game} ${until}`;
      if (!tables.has(table)) {
        const playerIds = keys
          .filter((key) => key.game === game && key.until === until)
          .map((key) => key.playerId);
        tables.set(table, bestsOf(db, game, playerIds, until));
      }
      const marks = (await tables.get(table))?.get(playerId)?.marks;
      return { current: marks?.CURRENT_STREAK?.value ?? 0, longest: marks?.LONGEST_STREAK?.value ?? 0 };
    }),
  );
});

async function findRecords(db: Queryable, { leagueId, game }: Ladder): Promise<RatedRecord[]> {
  const rated = await db.query<{ playerId: string }>(
    sql`select player_id from ratings where league_id = ${leagueId} and game = ${game}`,
  );
  const bests = [
    ...(await bestsOf(
      db,
      game,
      rated.map(({ playerId }) => playerId),
    )),
  ];
  return KINDS.flatMap((kind) => {
    const least = kind.endsWith('_STREAK') ? 2 : 0;
    const claims = bests.flatMap(([playerId, { marks }]) => {
      const mark = marks[kind];
      return mark && mark.value >= least ? { ...mark, kind, playerId } : [];
    });
    return claims
      .sort((a, b) => b.value - a.value || a.at - b.at || (a.playerId < b.playerId ? -1 : 1))
      .slice(0, 1);
  });
}

const known = new LRUCache<string, RatedRecord[], { db: Queryable; ladder: Ladder }>({
  max: 500,
  ignoreFetchAbort: true,
  fetchMethod: (_key, _stale, { context: { db, ladder } }) => findRecords(db, ladder),
});

/** It looks at every player of the game, so it is worked out once for each `revision` of the league's ratings. */
export const RatedRecords = lookup(
  LEAGUE_IN_KEY,
  ({ db }, keys: readonly (Ladder & { revision: number })[]) =>
    Promise.all(
      keys.map(({ revision, ...ladder }) =>
        known.forceFetch(`${ladder.leagueId} ${ladder.game} ${revision}`, { context: { db, ladder } }),
      ),
    ),
);
