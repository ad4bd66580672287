import { beats, type Hand, HANDS } from '@throwdown/game-basics';

/** The throws that are out, given how many players made each. */
export function losingHands(tally: Readonly<Partial<Record<string, number>>>): Hand[] {
  const count = (hand: Hand): number => tally[hand] ?? 0;
  const present = HANDS.filter((hand) => count(hand) > 0);
  if (present.length < 3) return present.filter((hand) => present.some((other) => beats(other, hand)));

  const fewest = Math.min(...present.map(count));
  const smallest = present.filter((hand) => count(hand) === fewest);
  return smallest.length === 3 ? [] : smallest;
}
