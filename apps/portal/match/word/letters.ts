import type { Hand } from '@/ui/hand';

/** The alphabet of Word RPS, as its keyboard lays it out. */
export const LETTER_ROWS: [Hand, string][] = [
  ['ROCK', 'ABCDEFGHI'],
  ['SCISSORS', 'JKLMNOPQR'],
  ['PAPER', 'STUVWXYZ_'],
];
