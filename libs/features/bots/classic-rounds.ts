import { handOf, type PlayedRound } from '@throwdown/classic-strategies';
import { choicesOf, type Match, opponentOf } from '@throwdown/referee';

/** The closed rounds of a classic match, from one player's seat. */
export function classicRounds(match: Match, playerId: string): PlayedRound[] {
  const theirs = choicesOf(match, opponentOf(match, playerId) ?? '');
  return choicesOf(match, playerId).flatMap((choice, round) => {
    const [player, opponent] = [choice, theirs[round]].map((each) => handOf(each?.charAt(0) ?? ''));
    return player === undefined || opponent === undefined ? [] : [{ player, opponent }];
  });
}
