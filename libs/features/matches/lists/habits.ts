import { beats, HANDS } from '@throwdown/game-basics';
import type { Game } from '@throwdown/kernel';

/** A player's throws in one match, and in a game for two the opponent's, each as its first character. */
interface ThrowHistory {
  readonly throws: string;
  readonly against: string | null;
}

const STEPS = ['repeated', 'movedUp', 'movedDown'] as const;
const ROUNDS = ['afterAny', 'afterWin', 'afterLoss', 'afterTie'] as const;

type FollowUp = Record<(typeof STEPS)[number], number>;

type ChoiceCounts = readonly { readonly choice: string; readonly count: number }[];

export interface Habits
  extends Record<'hands' | 'openings' | 'choices', ChoiceCounts>, Record<(typeof ROUNDS)[number], FollowUp> {
  readonly throwCount: number;
}

/** Counts that add up over matches: of each step after each kind of round, of each opening, and of each choice. */
export type Tally = readonly number[];

const OPENINGS = ROUNDS.length * STEPS.length;
const CHOICES = OPENINGS + HANDS.length;

function placeOf(round: (typeof ROUNDS)[number], step: keyof FollowUp): number {
  return ROUNDS.indexOf(round) * STEPS.length + STEPS.indexOf(step);
}

function stepOf(last: string, next: string): keyof FollowUp {
  if (next === last) return 'repeated';
  return beats(next, last) ? 'movedUp' : 'movedDown';
}

function roundOf(hand: string, other: string): 'afterWin' | 'afterLoss' | 'afterTie' {
  if (hand === other) return 'afterTie';
  return beats(hand, other) ? 'afterWin' : 'afterLoss';
}

export function tallyOf(game: Game, history: ThrowHistory): Tally {
  const choicesIn = (initials: string): string[] =>
    [...initials].flatMap((initial) => game.choices.find((choice) => choice[0] === initial) ?? []);
  const choices = choicesIn(history.throws);
  const [hands, against] = [choices.map(game.handOf), choicesIn(history.against ?? '').map(game.handOf)];

  const tally = new Array<number>(CHOICES + game.choices.length).fill(0);
  const count = (place: number): void => void (tally[place] = (tally[place] ?? 0) + 1);
  for (const choice of choices) count(CHOICES + game.choices.indexOf(choice));
  hands.forEach((hand, round) => {
    const [next, other] = [hands[round + 1], against[round]];
    if (round === 0) count(OPENINGS + HANDS.findIndex((each) => each === hand));
    if (next) count(placeOf('afterAny', stepOf(hand, next)));
    if (next && other) count(placeOf(roundOf(hand, other), stepOf(hand, next)));
  });
  return tally;
}

export function habitsOf(game: Game, tallies: readonly Tally[]): Habits {
  const total = (place: number): number => tallies.reduce((sum, tally) => sum + (tally[place] ?? 0), 0);
  const sumOf = (counts: ChoiceCounts): number => counts.reduce((sum, { count }) => sum + count, 0);
  const after = (round: (typeof ROUNDS)[number]): FollowUp => ({
    repeated: total(placeOf(round, 'repeated')),
    movedUp: total(placeOf(round, 'movedUp')),
    movedDown: total(placeOf(round, 'movedDown')),
  });
  const choices = game.choices.map((choice, index) => ({ choice, count: total(CHOICES + index) }));
  return {
    afterAny: after('afterAny'),
    afterWin: after('afterWin'),
    afterLoss: after('afterLoss'),
    afterTie: after('afterTie'),
    throwCount: sumOf(choices),
    hands: HANDS.map((hand) => ({
      choice: hand,
      count: sumOf(choices.filter(({ choice }) => game.handOf(choice) === hand)),
    })),
    openings: HANDS.map((choice, index) => ({ choice, count: total(OPENINGS + index) })),
    choices: choices.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count),
  };
}
