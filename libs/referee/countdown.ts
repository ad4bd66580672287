import { DAY, MINUTE, refuse, type Refused } from '@throwdown/kernel';
import type { Command } from './commands';
import { instant } from './deadlines';
import type { Draft } from './draft';
import { currentRound, type Match } from './match';

/** As long as this match's rounds usually take, so that a game played over days cannot be snatched in a minute. */
function countdownMs({ rounds, startedAt }: Match): number {
  const lengths = rounds
    .toArray()
    .map(({ closedAt }, index, all) => closedAt - (all[index - 1]?.closedAt ?? startedAt))
    .sort((a, b) => a - b);
  const median = lengths[Math.floor((lengths.length - 1) / 2)] ?? 0;
  return Math.min(DAY, Math.max(MINUTE, median));
}

/** Gives a deadline to one wait of a match that has no clock. A wait that has a deadline keeps it. */
export function countDown(draft: Draft, { round, byAccountId }: Command<'CountDown'>): Refused | void {
  const { match, now } = draft;
  if (match.terms.timing) return refuse('HAS_CLOCK', 'This match has a clock, which moves it on by itself.');
  const open = currentRound(match);
  if (round !== open) return refuse('WRONG_ROUND', `The match is in round ${open}.`, 'round');
  if (match.deadline !== null) return;
  const until = instant(now + countdownMs(match));
  draft.emit('CountdownStarted', { round, until, byAccountId });
  draft.emit('DeadlineSet', { deadline: until, cause: 'SCHEDULE', author: null });
}
