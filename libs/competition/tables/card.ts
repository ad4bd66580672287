import Fraction from 'fraction.js';

/** One round of one player. */
export interface Line {
  readonly round: number;
  /** STILL_IN is for a game of many players that has not ended. */
  readonly outcome: 'WIN' | 'DRAW' | 'LOSS' | 'BYE' | 'ABSENT' | 'STILL_IN';
  readonly points: number;
  readonly opponentId?: string;
  readonly scoreFor?: number;
  readonly scoreAgainst?: number;
  /** In a Swiss, a forfeit says nothing about the opponent's strength. */
  readonly unplayed?: boolean;
  readonly roundsSurvived?: number;
}

/** All that a table needs to know about one player. */
export interface Card<L extends Line = Line> {
  readonly playerId: string;
  readonly points: Fraction;
  /** In round order. */
  readonly lines: readonly L[];
  /** Their results left the table when they withdrew, so they rank last. */
  readonly struckOut?: boolean;
}

/** The sum of whole and half points. */
export function pointsOf(lines: readonly Line[]): Fraction {
  return new Fraction(2 * lines.reduce((sum, line) => sum + line.points, 0), 2);
}
