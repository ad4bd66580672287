import type { Outcome } from '@throwdown/kernel';
import type { MatchResult } from './events';

/** What a match comes to in a table. Null while it is on. */
export function resultOf({
  outcome,
  voided,
  eliminations = [],
}: {
  outcome: Outcome | null;
  voided: boolean;
  eliminations?: Iterable<readonly [playerId: string, { readonly round: number }]>;
}): MatchResult | null {
  if (voided) return { kind: 'VOID', winnerId: null, scores: {}, forfeit: false };
  if (!outcome) return null;
  const { ending, winnerId, target } = outcome;
  const forfeit = ending === 'FORFEIT' || ending === 'DOUBLE_FORFEIT';
  const scoreOf = ({ playerId, points }: Outcome['scores'][number]): number => {
    // Conceding last call leaves the score as it was played. Giving up before that is as good as a forfeit.
    const leaderIsHome = outcome.scores.some(
      (score) => score.playerId === winnerId && score.points >= (target ?? 0),
    );
    const played = !forfeit && ending !== 'CHALLENGE' && (ending !== 'CONCESSION' || leaderIsHome);
    return played ? points : playerId === winnerId ? (target ?? 0) : 0;
  };
  const outIn = Array.from(eliminations, ([playerId, { round }]) => [playerId, round] as const);
  return {
    kind: winnerId !== null ? 'WON' : ending === 'DOUBLE_FORFEIT' ? 'BOTH_LOST' : 'DRAWN',
    winnerId,
    scores: Object.fromEntries(outcome.scores.map((score) => [score.playerId, scoreOf(score)])),
    forfeit,
    ...(outIn.length > 0 && { outIn: Object.fromEntries(outIn) }),
  };
}
