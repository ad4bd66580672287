import type { Card, Line } from './card';

export const TIE_BREAKS = [
  'HEAD_TO_HEAD',
  'HEAD_TO_HEAD_DIFFERENCE',
  'SCORE_DIFFERENCE',
  'BUCHHOLZ',
  'SONNEBORN_BERGER',
  'WINS',
  'ROUNDS_SURVIVED',
  'SEED',
] as const;

export type TieBreak = (typeof TIE_BREAKS)[number];

export interface Addend {
  readonly round: number;
  readonly opponentId: string | undefined;
  readonly value: number;
}

/** A tie-break's arithmetic for one player. */
export interface Working {
  readonly tieBreak: TieBreak;
  readonly value: number;
  readonly addends: readonly Addend[];
}

export interface Field {
  /** What each player is worth as an opponent. */
  readonly strengths: ReadonlyMap<string, number>;
  /** How many players each is seeded above. */
  readonly seededAbove: ReadonlyMap<string, number>;
  /** The players who are being separated. */
  readonly tied: ReadonlySet<string>;
}

/** What a line adds to a tie-break, if it counts at all. */
type Term = (line: Line, card: Card, field: Field) => number | undefined;

const difference: Term = ({ scoreFor, scoreAgainst }) =>
  scoreFor === undefined || scoreAgainst === undefined ? undefined : scoreFor - scoreAgainst;

function amongTied(term: Term): Term {
  return (line, card, field) =>
    line.opponentId !== undefined && field.tied.has(line.opponentId) ? term(line, card, field) : undefined;
}

/** FIDE, 2023: a round that was not played counts as a game against someone with the player's own score. */
function opposition(line: Line, card: Card, field: Field): number {
  if (line.unplayed || line.opponentId === undefined) return card.points.valueOf();
  return field.strengths.get(line.opponentId) ?? 0;
}

const TERMS: Record<Exclude<TieBreak, 'SEED'>, Term> = {
  HEAD_TO_HEAD: amongTied((line) => line.points),
  HEAD_TO_HEAD_DIFFERENCE: amongTied(difference),
  SCORE_DIFFERENCE: difference,
  BUCHHOLZ: opposition,
  SONNEBORN_BERGER: (line, card, field) => line.points * opposition(line, card, field),
  WINS: (line) => (line.outcome === 'WIN' ? 1 : undefined),
  ROUNDS_SURVIVED: (line) => line.roundsSurvived,
};

export function isAmongTied(tieBreak: TieBreak): boolean {
  return tieBreak === 'HEAD_TO_HEAD' || tieBreak === 'HEAD_TO_HEAD_DIFFERENCE';
}

/** FIDE, 2023: to opponents, the rounds that a player missed and never came back from count as draws. */
export function strengthOf({ points, lines }: Card): number {
  const missedAtTheEnd = lines.length - 1 - lines.findLastIndex((line) => line.outcome !== 'ABSENT');
  return points.valueOf() + missedAtTheEnd / 2;
}

export function work(tieBreak: TieBreak, card: Card, field: Field): Working {
  if (tieBreak === 'SEED') return { tieBreak, value: field.seededAbove.get(card.playerId) ?? 0, addends: [] };
  const addends: Addend[] = [];
  for (const line of card.lines) {
    const value = TERMS[tieBreak](line, card, field);
    if (value === undefined) continue;
    addends.push({ round: line.round, opponentId: line.unplayed ? undefined : line.opponentId, value });
  }
  return { tieBreak, value: addends.reduce((sum, { value }) => sum + value, 0), addends };
}
