import type { ReactNode } from 'react';

export const HANDS = ['ROCK', 'PAPER', 'SCISSORS'] as const;
export type Hand = (typeof HANDS)[number];

export const HAND_NAMES: Record<Hand, string> = { ROCK: 'Rock', PAPER: 'Paper', SCISSORS: 'Scissors' };

/** The hand that a choice plays as: itself, or in Word RPS that of the letter's third of the alphabet. */
export function handOf(choice: string): Hand {
  const hand = HANDS.find((each) => each === choice);
  if (hand) return hand;
  if (choice <= 'I') return 'ROCK';
  return choice <= 'R' ? 'SCISSORS' : 'PAPER';
}

/** A choice as it is read aloud: "Rock", "J", "space". */
export function choiceName(choice: string | null): string {
  if (choice === null) return 'nothing';
  if (choice === '_') return 'space';
  return choice.length === 1 ? choice : HAND_NAMES[handOf(choice)];
}

const SHAPES: Record<Hand, ReactNode> = {
  ROCK: (
    <path d="m8.5 3 8.3 1-2.6 6-8.3.7L4.2 7zM18 5l4.5 7.5-2.7 7.6-4.3-9.3zM3.4 8.3 5 12l9.2-.6 4.3 9.6H6l-4.5-6.5z" />
  ),
  PAPER: (
    <path fillRule="evenodd" d="M4 1.5h10v6h6v15H4zM15.5 1.5 20 6h-4.5zM7 11v1.8h10V11zm0 4.5v1.8h10v-1.8z" />
  ),
  SCISSORS: (
    <g fill="none" stroke="currentColor" strokeLinecap="round">
      <path strokeWidth="3" d="m6 2.5 9.3 13M18 2.5l-9.3 13" />
      <circle strokeWidth="2.4" cx="6.2" cy="18.5" r="3.3" />
      <circle strokeWidth="2.4" cx="17.8" cy="18.5" r="3.3" />
    </g>
  ),
};

/** The shape and colour of a hand. Decorative unless it is `labelled`. */
export function HandIcon({ hand, labelled = false }: { hand: Hand; labelled?: boolean }): ReactNode {
  const naming = labelled ? { role: 'img', 'aria-label': HAND_NAMES[hand] } : { 'aria-hidden': true };
  return (
    <svg className="hand" data-hand={hand} viewBox="0 0 24 24" fill="currentColor" {...naming}>
      {SHAPES[hand]}
    </svg>
  );
}
