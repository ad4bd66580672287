import type { ListedEntrant } from '../stage/stage';
import type { StageCard, StageLine } from './stage-card';
import type { Share } from './overall';
import type { Row } from './table';
import { overallOf, overallRanksBefore, type StageTable } from './tables';
import type { TieBreak, Working } from './tie-breaks';

const FORM_LENGTH = 5;

/** What the rows of stages and seasons have in common. They are plain JSON, so they can be stored. */
export interface Placing {
  readonly playerId: string;
  /** Its index in the table, which unlike its rank is never shared. */
  readonly place: number;
  readonly rank: number;
  readonly points: number;
  readonly movement: number;
}

export interface Standing extends Placing {
  readonly stageId: string;
  readonly status: ListedEntrant['status'];
  readonly exactPoints: string;
  readonly played: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly scoreFor: number;
  readonly scoreAgainst: number;
  readonly decidedBy: TieBreak | undefined;
  readonly form: readonly Result['outcome'][];
  /** Their rank after each round, from round 1. */
  readonly ranks: readonly number[];
  /** Not part of its JSON: the details are many times larger, and stay the same when a row only changes place. */
  readonly details?: () => StandingDetails;
}

/** A round that has been settled for a player. */
interface Result extends Pick<StageLine, 'round' | 'points'> {
  readonly outcome: Exclude<StageLine['outcome'], 'ABSENT' | 'STILL_IN'>;
  readonly opponentId: string | undefined;
  readonly scoreFor: number | undefined;
  readonly scoreAgainst: number | undefined;
  readonly fixtureId: string | undefined;
}

export interface StandingDetails {
  readonly results: readonly Result[];
  readonly tieBreaks: readonly Working[];
}

export interface OverallStanding extends Placing {
  readonly shares: readonly (Omit<Share, 'points'> & { readonly points: number })[];
}

/** The rows of a stage's table. Earlier rounds are ranked only if `movement` or `ranks` is read. */
export function standingsOf(table: StageTable): Standing[] {
  return table.rows.map((row, place) => {
    const results = row.card.lines.flatMap(resultOf);
    return {
      ...tallyOf(table, row, place, results),
      get movement() {
        return movementOf(table, row);
      },
      get ranks() {
        return rankHistoryOf(table, row);
      },
      details: () => ({ results, tieBreaks: row.workings() }),
    };
  });
}

/** One row with nothing left to work out. Without getters, it is several times quicker to make and to serialize. */
export function wholeStandingOf(
  table: StageTable,
  row: Row<StageCard>,
  place: number,
): { standing: Standing; details: StandingDetails } {
  const results = row.card.lines.flatMap(resultOf);
  const history = { movement: movementOf(table, row), ranks: rankHistoryOf(table, row) };
  return {
    standing: Object.assign(tallyOf(table, row, place, results), history),
    details: { results, tieBreaks: row.workings() },
  };
}

function tallyOf(
  { stage }: StageTable,
  { rank, card, decidedBy }: Row<StageCard>,
  place: number,
  results: readonly Result[],
): Omit<Standing, 'movement' | 'ranks'> {
  return {
    stageId: stage.id,
    playerId: card.playerId,
    place,
    rank,
    status: card.entrant.status,
    points: card.points.valueOf(),
    exactPoints: card.points.toFraction(),
    played: sum(results, ({ outcome }) => outcome !== 'BYE'),
    wins: sum(results, ({ outcome }) => outcome === 'WIN'),
    draws: sum(results, ({ outcome }) => outcome === 'DRAW'),
    losses: sum(results, ({ outcome }) => outcome === 'LOSS'),
    scoreFor: sum(results, ({ scoreFor }) => scoreFor),
    scoreAgainst: sum(results, ({ scoreAgainst }) => scoreAgainst),
    decidedBy,
    form: results.slice(-FORM_LENGTH).map(({ outcome }) => outcome),
  };
}

function sum(results: readonly Result[], term: (result: Result) => number | boolean | undefined): number {
  return results.reduce((total, result) => total + Number(term(result) ?? 0), 0);
}

function rankAfter(table: StageTable, { card, rank }: Row, round: number): number {
  return table.ranksAfter(round).get(card.playerId) ?? rank;
}

function movementOf(table: StageTable, row: Row): number {
  return table.latestRound < 2 ? 0 : rankAfter(table, row, table.latestRound - 1) - row.rank;
}

function rankHistoryOf(table: StageTable, row: Row): number[] {
  const ranks: number[] = [];
  for (let round = 1; round <= table.latestRound; round++) ranks.push(rankAfter(table, row, round));
  return ranks;
}

function resultOf({
  round,
  outcome,
  points,
  opponentId,
  scoreFor,
  scoreAgainst,
  fixtureId,
}: StageLine): Result | [] {
  if (outcome === 'ABSENT' || outcome === 'STILL_IN') return [];
  return { round, outcome, points, opponentId, scoreFor, scoreAgainst, fixtureId };
}

/** The rows of a season's table. */
export function overallStandingsOf(tables: readonly StageTable[]): OverallStanding[] {
  const before = overallRanksBefore(tables);
  return overallOf(tables).map(({ playerId, rank, points, shares }, place) => ({
    playerId,
    place,
    rank,
    points: points.valueOf(),
    movement: (before.get(playerId) ?? rank) - rank,
    shares: shares.map((share) => ({ ...share, points: share.points.valueOf() })),
  }));
}
