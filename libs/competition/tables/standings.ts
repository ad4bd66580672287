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
  return table.rows.map((row, place) => standingOf(table, row, place));
}

function standingOf(table: StageTable, row: Row<StageCard>, place: number): Standing {
  const { rank, card, decidedBy } = row;
  const { playerId, points } = card;
  const results = card.lines.flatMap(resultOf);
  const sum = (term: (result: Result) => number | boolean | undefined): number =>
    results.reduce((total, result) => total + Number(term(result) ?? 0), 0);
  const rankAfter = (round: number): number => table.ranksAfter(round).get(playerId) ?? rank;
  return {
    stageId: table.stage.id,
    playerId,
    place,
    rank,
    status: card.entrant.status,
    points: points.valueOf(),
    exactPoints: points.toFraction(),
    played: sum(({ outcome }) => outcome !== 'BYE'),
    wins: sum(({ outcome }) => outcome === 'WIN'),
    draws: sum(({ outcome }) => outcome === 'DRAW'),
    losses: sum(({ outcome }) => outcome === 'LOSS'),
    scoreFor: sum(({ scoreFor }) => scoreFor),
    scoreAgainst: sum(({ scoreAgainst }) => scoreAgainst),
    decidedBy,
    form: results.slice(-FORM_LENGTH).map(({ outcome }) => outcome),
    get movement() {
      return table.latestRound < 2 ? 0 : rankAfter(table.latestRound - 1) - rank;
    },
    get ranks() {
      return Array.from({ length: table.latestRound }, (_, index) => rankAfter(index + 1));
    },
    details: () => ({ results, tieBreaks: row.workings() }),
  };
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
