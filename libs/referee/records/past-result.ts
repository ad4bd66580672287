import { DUEL_ROUND_LIMIT } from '@throwdown/game-basics';
import { type Author, ok, type Result } from '@throwdown/kernel';
import type { StatedResult } from '../commands';
import { type DatedEvent, Draft } from '../draft';
import { begin } from '../evolve';
import { recordResult } from '../officiate';
import { checkSetup, type MatchSetup } from '../setup';

interface PastMatch extends Pick<MatchSetup, 'matchId' | 'game' | 'rated'> {
  readonly result: StatedResult;
  readonly author: Author;
  readonly at: number;
}

/** All the events of a match of which only the result is known. It was played to the winner's points. */
export function refereeResult({ result, author, at, ...match }: PastMatch): Result<DatedEvent[]> {
  const best = Math.max(...result.scores.map(({ points }) => points));
  const reached = result.ending === 'PLAYED_OUT' && result.winnerId != null && best > 0;
  const settings = reached ? { target: Math.min(best, DUEL_ROUND_LIMIT) } : {};
  const playerIds = result.scores.map(({ playerId }) => playerId);
  const terms = checkSetup({ ...match, playerIds, settings, mode: 'RESULT_ONLY' }, at);
  if (!terms.ok) return terms;
  const draft = new Draft(begin(terms.value, at), at);
  const refusal = recordResult(draft, { type: 'RecordResult', result, author });
  return refusal ?? ok([{ type: 'MatchStarted', data: terms.value }, ...draft.events]);
}
