import type { Caller } from '@throwdown/access';
import { setAlarm } from '@throwdown/consumers';
import type { Unit, Written } from '@throwdown/event-log';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { type GridResult, type Match, type MatchAction, matchDecider } from '@throwdown/referee';
import type { Platform } from '@throwdown/runtime';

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

/** Runs a unit of work in a match's league. */
export async function inLeagueOf<Value extends object>(
  { log }: Platform,
  matchId: string,
  caller: Caller,
  work: (unit: Unit) => Promise<Result<Value>>,
): Promise<Written<Value>> {
  const leagueId = await log.leagueOf(matchStream, matchId);
  return leagueId === null ? NO_SUCH_MATCH : log.append(leagueId, caller, work);
}
