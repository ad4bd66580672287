import { pick, type Random } from '@throwdown/random';

/** Rock, paper and scissors, numbered so that each is beaten by the next. */
export type Hand = 0 | 1 | 2;
export const HANDS = [0, 1, 2] as const;
export const LETTERS = ['R', 'P', 'S'] as const;

/** A number for each hand: counts, chances or scores. */
export type Triple = [number, number, number];
export type Odds = Readonly<Triple>;

export const EVEN: Odds = [1 / 3, 1 / 3, 1 / 3];
export const CERTAIN: readonly [Odds, Odds, Odds] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
const ALL_BUT: readonly [Odds, Odds, Odds] = [
  [0, 0.5, 0.5],
  [0.5, 0, 0.5],
  [0.5, 0.5, 0],
];

export function handOf(letter: string): Hand | undefined {
  return HANDS.find((hand) => LETTERS[hand] === letter);
}

/** The hand so many steps on, where one step is "what beats it". */
export function turn(hand: number, steps: number): Hand {
  return ((hand + (steps % 3) + 3) % 3) as Hand;
}

export function turned(odds: Odds, steps: Hand): Odds {
  if (steps === 0) return odds;
  return steps === 1 ? [odds[2], odds[0], odds[1]] : [odds[1], odds[2], odds[0]];
}

/** 1 for a win, 0 for a tie, -1 for a loss. */
export function payoff(mine: Hand, theirs: Hand): number {
  return ((mine - theirs + 4) % 3) - 1;
}

/** What each hand is worth against an opponent who throws with these odds. */
export function payoffs(odds: Odds): Triple {
  return [odds[2] - odds[1], odds[0] - odds[2], odds[1] - odds[0]];
}

/** All the weight on the largest, shared if there is a tie. */
export function peak([rock, paper, scissors]: Odds): Odds {
  if (rock === paper) return rock === scissors ? EVEN : rock > scissors ? ALL_BUT[2] : CERTAIN[2];
  const [leader, trailer, most]: [Hand, Hand, number] = rock > paper ? [0, 1, rock] : [1, 0, paper];
  return most === scissors ? ALL_BUT[trailer] : CERTAIN[most > scissors ? leader : 2];
}

/** Counts as odds, after adding `prior` to each. */
export function oddsFrom(counts: Odds, prior: number): Odds {
  const total = counts[0] + counts[1] + counts[2] + 3 * prior;
  if (total === 0) return EVEN;
  return [(counts[0] + prior) / total, (counts[1] + prior) / total, (counts[2] + prior) / total];
}

/** Counts a hand, after fading what was counted before. */
export function tally(counts: Triple, hand: Hand, decay: number): void {
  counts[0] *= decay;
  counts[1] *= decay;
  counts[2] *= decay;
  counts[hand] += 1;
}

export function draw(odds: Odds, random: Random): Hand {
  const drawn = random() * (odds[0] + odds[1] + odds[2]);
  return drawn < odds[0] ? 0 : drawn < odds[0] + odds[1] ? 1 : 2;
}

export function anyHand(random: Random): Hand {
  return pick(HANDS, random);
}
