import { setAlarm } from '@throwdown/consumers';
import type { Unit } from '@throwdown/event-log';
import { ok, refuse } from '@throwdown/kernel';
import { type GridResult, type Match, type MatchAction, matchDecider } from '@throwdown/referee';
import type { LeagueFinder } from '@throwdown/runtime';

export const matchStream = { type: 'match', ...matchDecider };

export const DEADLINE_ALARM = 'match deadline';

export const NO_SUCH_MATCH = refuse('NOT_FOUND', 'There is no such match.', 'matchId');

export interface MatchRef {
  readonly matchId: string;
}

/** Gives the referee any command, and keeps the match's alarm in step. It does not check who is asking. */
export async function decideMatch(
  unit: Unit,
  matchId: string,
  action: MatchAction,
): Promise<GridResult<Match>> {
  const before = await unit.load(matchStream, matchId);
  const decided = await unit.decide(matchStream, matchId, Object.assign({}, action, { now: unit.now }));
  if (!decided.ok) return decided;
  const match = decided.value.state;
  if (!match) return NO_SUCH_MATCH;
  if (match.deadline !== (before?.deadline ?? null)) {
    await setAlarm(unit, DEADLINE_ALARM, matchId, match.deadline);
  }
  return ok(match);
}

/** For a command on a match. A match in the cache costs no statement. */
export const ofMatch: LeagueFinder<MatchRef> = {
  missing: NO_SUCH_MATCH,
  find: ({ log }, { matchId }) => log.leagueOf(matchStream, matchId),
};
