// The API referees. These few rules are here only to explain its results: in a replay, and in the words of a reveal.
import { HAND_NAMES, HANDS, handOf, type Hand } from '../ui/hand';

const BEATS: Record<Hand, Hand> = { ROCK: 'SCISSORS', SCISSORS: 'PAPER', PAPER: 'ROCK' };

const VERBS: Record<Hand, string> = { ROCK: 'blunts', SCISSORS: 'cut', PAPER: 'covers' };

type Choice = string | null | undefined;

export function beats(choice: Choice, other: Choice): boolean {
  return choice != null && other != null && BEATS[handOf(choice)] === handOf(other);
}

/** "Paper covers rock". */
export function victory(hand: Hand): string {
  return `${HAND_NAMES[hand]} ${VERBS[hand]} ${BEATS[hand].toLowerCase()}`;
}

export function pointsAfter(round: number, own: Choice[], other: Choice[]): number {
  return own.slice(0, round).filter((choice, index) => beats(choice, other[index])).length;
}

export type Camps = Record<Hand, number>;

export function campsOf(tally: { choice: string; count: number }[]): Camps {
  const camps = { ROCK: 0, PAPER: 0, SCISSORS: 0 };
  for (const { choice, count } of tally) camps[handOf(choice)] += count;
  return camps;
}

/** Which camps a Diplomatic round put out, and why. */
export function verdictOn(camps: Camps): { out: Hand[]; why: string } {
  const present = HANDS.filter((hand) => camps[hand] > 0);
  if (present.length === 0) return { out: [], why: 'Nobody threw, so the round is played again.' };
  if (present.length === 1) return { out: [], why: 'All throws were alike, so none loses.' };
  const winner = present.length === 2 && present.find((hand) => present.includes(BEATS[hand]));
  if (winner) return { out: [BEATS[winner]], why: `${victory(winner)}, whatever the counts.` };
  const fewest = Math.min(...Object.values(camps));
  const out = present.filter((hand) => camps[hand] === fewest);
  if (out.length === 3) return { out: [], why: 'The three camps were equal, so none loses.' };
  const names = out.map((hand, index) => (index ? hand.toLowerCase() : HAND_NAMES[hand])).join(' and ');
  return { out, why: `${names} ${out.length === 1 ? 'was the smallest camp' : 'tied for fewest'}.` };
}
