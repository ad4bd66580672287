import { setAlarm } from '@throwdown/consumers';
import type { Unit } from '@throwdown/event-log';
import { ok, refuse } from '@throwdown/kernel';
import {
  type GridResult,
  isOver,
  type Match,
  type MatchAction,
  matchDecider,
  waitOf,
} from '@throwdown/referee';
import type { LeagueFinder } from '@throwdown/runtime';

export const matchStream = { type: 'match', ...matchDecider };

export const DEADLINE_ALARM = 'match deadline';

export const NO_SUCH_MATCH = refuse('NOT_FOUND', 'There is no such match.', 'matchId');

export interface MatchRef {
  readonly matchId: string;
}

/** Besides its stream's own topic, which hears of everything, each change to a match signals one of these. */
export const matchTopics = {
  everyone: (matchId: string): string => `advance/${matchId}`,
  seat: (matchId: string, seatId: string): string => `seat/${matchId}:${seatId}`,
};

function topicOf(matchId: string, action: MatchAction, before: Match | null, after: Match): string {
  const sameRound = before?.rounds === after.rounds && before.deadline === after.deadline && !isOver(after);
  return sameRound &&
    (action.type === 'Throw' || action.type === 'Concede') &&
    waitOf(after)?.kind === 'THROW'
    ? matchTopics.seat(matchId, action.playerId)
    : matchTopics.everyone(matchId);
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
  if (match !== before) unit.signal(topicOf(matchId, action, before, match));
  return ok(match);
}

/** For a command on a match. A match in the cache costs no statement. */
export const ofMatch: LeagueFinder<MatchRef> = {
  missing: NO_SUCH_MATCH,
  async find({ log }, { matchId }) {
    const leagueId = await log.leagueOf(matchStream, matchId);
    return leagueId === null ? null : { leagueId, matchId };
  },
};
