// Whose matches a list holds. Each scope has a list for each game, status and rating, so that any filter is a few whole lists.
import { type Sql, sql } from '@throwdown/database';
import { games } from '@throwdown/games';
import type { GameId } from '@throwdown/kernel';

export const LEAGUE_SCOPE = 'all';

export const playerScope = (playerId: string): string => `of ${playerId}`;

/** Only games for two have these: a game of 10,000 has 50 million pairs. */
export const pairScope = (playerIds: readonly string[]): string =>
  `between ${playerIds.toSorted().join(' ')}`;

export const scopeOfPlayer = (playerId: Sql): Sql => sql`('of ' || ${playerId})`;

export function scopeOfPair(a: Sql, b: Sql): Sql {
  const both = sql`${a} collate "C", ${b} collate "C"`;
  return sql`('between ' || least(${both}) || ' ' || greatest(${both}))`;
}

export const isDuel = (game: GameId): boolean => games[game].players.max === 2;

/** Who a player is now, by the merges that the lists have seen. */
export function listedAs(leagueId: Sql, playerId: Sql): Sql {
  return sql`coalesce((select player_id from match_merges where league_id = ${leagueId} and duplicate_id = ${playerId}), ${playerId})`;
}

/** A scope's lists, each with its total. `offset 0` keeps it a look-up by key, whatever the planner guesses. */
export function listsOf(leagueId: Sql, scope: Sql): Sql {
  return sql`lateral (select * from match_totals where league_id = ${leagueId} and scope = ${scope} offset 0)`;
}

/** The rows of the list `t`, or those of the same kind in another scope. */
export function inList(scope = sql`t.scope`): Sql {
  return sql`(league_id, scope, game, status, rated) = (t.league_id, ${scope}, t.game, t.status, t.rated)`;
}
