// Matches between engines, on the graph of words and without the referee, since neither side bluffs.
import { pickWeighted, type Random } from '@throwdown/random';
import { after, type Edge, MOST_NEED, type Mix, type Position, START } from '@throwdown/word-strategies';

export interface Round {
  /** The first player's chance before the round, as they judge it. */
  readonly chance: number;
  readonly mine: Edge;
  readonly theirs: Edge;
}

export interface Played {
  readonly won: boolean;
  readonly steps: readonly { readonly position: Position; readonly chance: number }[];
}

export const drawFrom = (mix: Mix, random: Random): Edge => pickWeighted(mix, ({ odds }) => odds, random);

export function mirrored({ mine, theirs, myNeed, theirNeed }: Position): Position {
  return { mine: theirs, theirs: mine, myNeed: theirNeed, theirNeed: myNeed };
}

/** First to 5. */
export function playOut(playRound: (position: Position) => Round): Played {
  const steps = [];
  let position: Position = { mine: START, theirs: START, myNeed: MOST_NEED, theirNeed: MOST_NEED };
  while (position.myNeed > 0 && position.theirNeed > 0) {
    const { chance, mine, theirs } = playRound(position);
    steps.push({ position, chance });
    position = after(position, mine, theirs);
  }
  return { won: position.myNeed === 0, steps };
}
