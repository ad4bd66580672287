import { beats, HANDS } from '@throwdown/game-basics';
import type { Game } from '@throwdown/kernel';

/** A player's throws in one match, and in a game for two the opponent's, each as its first character. */
export interface ThrowHistory {
  readonly throws: string;
  readonly against: string | null;
}

type FollowUp = Record<'repeated' | 'movedUp' | 'movedDown', number>;

type ChoiceCounts = readonly { readonly choice: string; readonly count: number }[];

export interface Habits
  extends
    Record<'hands' | 'openings' | 'choices', ChoiceCounts>,
    Record<'afterAny' | 'afterWin' | 'afterLoss' | 'afterTie', FollowUp> {
  readonly throwCount: number;
}

function countsOf(options: readonly string[], made: readonly (string | undefined)[]): ChoiceCounts {
  const counts = new Map<string | undefined, number>();
  for (const choice of made) counts.set(choice, (counts.get(choice) ?? 0) + 1);
  return options.map((choice) => ({ choice, count: counts.get(choice) ?? 0 }));
}

function stepOf(last: string, next: string): keyof FollowUp {
  if (next === last) return 'repeated';
  return beats(next, last) ? 'movedUp' : 'movedDown';
}

function roundOf(hand: string, other: string): 'afterWin' | 'afterLoss' | 'afterTie' {
  if (hand === other) return 'afterTie';
  return beats(hand, other) ? 'afterWin' : 'afterLoss';
}

export function habitsOf(game: Game, histories: readonly ThrowHistory[]): Habits {
  const byInitial = new Map(game.choices.map((choice) => [choice[0], choice]));
  const choicesIn = (initials: string): string[] =>
    [...initials].flatMap((each) => byInitial.get(each) ?? []);
  const matches = histories.map(({ throws, against }) => {
    const choices = choicesIn(throws);
    return { choices, hands: choices.map(game.handOf), against: choicesIn(against ?? '').map(game.handOf) };
  });

  const none = (): FollowUp => ({ repeated: 0, movedUp: 0, movedDown: 0 });
  const after = { afterAny: none(), afterWin: none(), afterLoss: none(), afterTie: none() };
  for (const { hands, against } of matches) {
    hands.forEach((hand, round) => {
      const [next, other] = [hands[round + 1], against[round]];
      if (next) after.afterAny[stepOf(hand, next)]++;
      if (next && other) after[roundOf(hand, other)][stepOf(hand, next)]++;
    });
  }

  const choices = matches.flatMap((match) => match.choices);
  const openings = matches.map(({ hands }) => hands[0]);
  return {
    ...after,
    throwCount: choices.length,
    hands: countsOf(HANDS, choices.map(game.handOf)),
    openings: countsOf(HANDS, openings),
    choices: countsOf(game.choices, choices)
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.count - a.count),
  };
}
