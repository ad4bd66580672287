import { inGroups, inOrder, sql } from '@throwdown/database';
import type { Snapshot } from '@throwdown/event-log';
import type { Match, MatchState } from '@throwdown/referee';
import { undeclaredQuery as query } from '@throwdown/runtime';
import { type Official, officialsOf } from './officiating/authority';
import { matchStream } from './stream';

/** What resolvers of the GraphQL `Match` are given. `state` holds sealed throws: show them only through `throwOf`. */
export interface LoadedMatch {
  readonly id: string;
  readonly leagueId: string;
  readonly version: number;
  readonly state: Match;
}

function loaded(snapshot: Snapshot<MatchState> | null): LoadedMatch | null {
  if (!snapshot?.state) return null;
  const { leagueId, version, state } = snapshot;
  return { id: state.terms.matchId, leagueId, version, state };
}

/** Matches as the log has them now, whatever the state of the worker. */
export const Matches = query(async ({ log }, ids: readonly string[]): Promise<(LoadedMatch | null)[]> => {
  return (await log.load(matchStream, ids)).map(loaded);
});

export const MatchTitles = query(async ({ db }, ids: readonly string[]): Promise<(string | null)[]> => {
  const rows = await db.query<{ matchId: string; title: string }>(
    sql`select match_id, title from match_titles where match_id = any(${ids}::text[])`,
  );
  return inOrder(ids, rows, ({ matchId }) => matchId).map((row) => row?.title ?? null);
});

export const Officials = query(async ({ db }, leagueIds: readonly string[]): Promise<Official[][]> => {
  return inGroups(leagueIds, await officialsOf(db, leagueIds), ({ leagueId }) => leagueId);
});
