import { handOf, type PlayedRound } from '@throwdown/classic-strategies';
import { choicesOf, type Match } from '@throwdown/referee';

export function opponentOf({ terms }: Match, playerId: string): string {
  return terms.playerIds.find((id) => id !== playerId) ?? '';
}

/** The closed rounds of a classic match, from one player's seat. */
export function classicRounds(match: Match, playerId: string): PlayedRound[] {
  const theirs = choicesOf(match, opponentOf(match, playerId));
  return choicesOf(match, playerId).flatMap((choice, round) => {
    const [player, opponent] = [choice, theirs[round]].map((each) => handOf(each?.charAt(0) ?? ''));
    return player === undefined || opponent === undefined ? [] : [{ player, opponent }];
  });
}
