import { DAY, refuse, type Refused } from '@throwdown/kernel';
import type { Command } from './commands';
import { correctResult } from './corrections';
import type { Draft } from './draft';
import type { Match } from './match';

const APPEAL_MS = 3 * DAY;

/** Who lost the match by the ruling on its challenge, while that is still the result. */
function loserByRuling({ challenge, outcome, voided }: Match): string | null {
  if (!challenge?.ruling || outcome?.ending !== 'CHALLENGE' || voided) return null;
  const loserId = challenge.ruling.stands ? challenge.challengerId : challenge.challengedId;
  return loserId === outcome.winnerId ? null : loserId;
}

/** The end of the time for an appeal. Null if there is nothing to appeal against. A referee's ruling is final. */
export function appealDeadline(match: Match): number | null {
  const open = loserByRuling(match) !== null && match.challenge?.ruling?.basis !== 'REFEREE' && !match.appeal;
  return open && match.endedAt !== null ? match.endedAt + APPEAL_MS : null;
}

/** Why this player cannot appeal now, if they cannot. */
export function barToAppeal(match: Match, playerId: string, now: number): Refused | null {
  if (!match.seats.has(playerId)) return refuse('NOT_IN_MATCH', 'That player is not in this match.');
  if (match.appeal) return refuse('ALREADY_APPEALED', 'This ruling has already been appealed.');
  const deadline = appealDeadline(match);
  if (deadline === null) {
    return refuse(
      'NOTHING_TO_APPEAL',
      'Only a ruling on a challenge can be appealed, and not one that a referee made.',
    );
  }
  if (loserByRuling(match) !== playerId) return refuse('NOT_YOUR_MOVE', 'Only the loser can appeal.');
  return now > deadline ? refuse('TOO_LATE', 'An appeal must come within 3 days of the ruling.') : null;
}

export function appeal(draft: Draft, { playerId, reasonId }: Command<'Appeal'>): Refused | void {
  return (
    barToAppeal(draft.match, playerId, draft.now) ?? draft.emit('RulingAppealed', { playerId, reasonId })
  );
}

export function decideAppeal(draft: Draft, { overturn, author }: Command<'DecideAppeal'>): Refused | void {
  const { appeal: heard, outcome } = draft.match;
  if (heard?.status !== 'OPEN' || !outcome) return refuse('NO_APPEAL', 'No appeal is waiting in this match.');
  draft.emit('AppealDecided', { overturned: overturn, author });
  if (!overturn) return;
  const result = { scores: outcome.scores, ending: 'CHALLENGE', winnerId: heard.playerId } as const;
  return correctResult(draft, { type: 'CorrectResult', result, author });
}
