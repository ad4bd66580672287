import { LEAGUE_IN_ANSWER } from '@throwdown/access';
import type { Snapshot } from '@throwdown/event-log';
import type { Match, MatchState } from '@throwdown/referee';
import { lookup } from '@throwdown/runtime';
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
export const Matches = lookup(LEAGUE_IN_ANSWER, async ({ log }, ids: readonly string[]) =>
  (await log.load(matchStream, ids)).map(loaded),
);
