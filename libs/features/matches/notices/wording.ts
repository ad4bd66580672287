import type { Loader } from '@throwdown/notifications';
import { anteChangeOf, type Match, opponentOf, resultOf, seatViewOf } from '@throwdown/referee';
import type { Turn } from './turns';
import type { SeenMatch } from './view';

export function headlineOf({ round, wait }: Turn): string {
  if (wait === 'THROW') return `Round ${round} is open`;
  if (wait === 'READY') return 'You have a match to play';
  if (wait === 'VERDICT') return 'The verdict on the sentence goes against you';
  return wait === 'ANSWER' ? 'You have been challenged' : 'It is last call';
}

export function reminderOf({ round, wait }: Turn): string {
  if (wait === 'READY') return 'Reminder: you have yet to play';
  return wait === 'THROW' ? `Reminder: you have not thrown in round ${round}` : 'Reminder: it is your move';
}

function rulingOf({ challenge }: Match): string | null {
  if (!challenge?.ruling) return null;
  const { word, stands } = challenge.ruling;
  if (word === null) return 'The challenge was not answered in time, so it succeeded.';
  const quoted = `“${word.replaceAll('_', ' ').trim()}”`;
  return stands
    ? `${quoted} stands, so the challenge failed.`
    : `${quoted} does not stand, so the challenge succeeded.`;
}

/** The score is given only where it decided the match. */
function explanationOf(match: Match, seatId: string): string | null {
  const { ending, rated } = match.outcome ?? {};
  const change = anteChangeOf(match, seatId);
  if (change) return rated ? `This game changes your rating by ${change.toFraction()}.` : null;
  if (ending === 'CHALLENGE') return rulingOf(match);
  if (ending !== 'PLAYED_OUT' && ending !== 'ROUND_LIMIT') return null;
  const score = [seatId, opponentOf(match, seatId) ?? ''].map((id) => seatViewOf(match, id).points ?? 0);
  return `The match ended at ${score.join('–')}.`;
}

export async function endingOf(
  loader: Loader,
  { match, seatId }: SeenMatch,
): Promise<{ headline: string; explanation: string | null }> {
  const { winnerId = null, ending: how } = match.outcome ?? {};
  const noWinner = how === 'DOUBLE_FORFEIT' ? 'Both players forfeited' : 'It is a draw';
  const winner = resultOf(match, seatId) === 'WIN' ? 'You' : winnerId && (await loader.nameOf(winnerId));
  const by =
    how === 'CHALLENGE' || how === 'FORFEIT' || how === 'CONCESSION' ? ` by ${how.toLowerCase()}` : '';
  return { headline: winner ? `${winner} won${by}` : noWinner, explanation: explanationOf(match, seatId) };
}
