import { ok, refuse, type Result } from '@throwdown/kernel';

export const HANDS = ['ROCK', 'PAPER', 'SCISSORS'] as const;
export type Hand = (typeof HANDS)[number];

const BEATEN_BY: Readonly<Record<string, Hand>> = { ROCK: 'SCISSORS', PAPER: 'ROCK', SCISSORS: 'PAPER' };

export function beats(hand: string, other: string): boolean {
  return BEATEN_BY[hand] === other;
}

export function readHand(typed: string): Result<Hand> {
  const text = typed.trim().toUpperCase();
  const hand = HANDS.find((name) => text === name || text === name[0]);
  return hand
    ? ok(hand)
    : refuse('INVALID_CHOICE', 'Throw ROCK, PAPER or SCISSORS (or R, P or S).', 'choice');
}
