import { isDeepStrictEqual } from 'node:util';
import { formatOf } from '../formats/formats';
import type { StageCard } from './stage-card';
import { cardAfter, cardsOf } from './cards';
import { type Ranked, rulingOn } from './dead-heats';
import { groupsOf } from './groups';
import { type OverallRow, overallTable } from './overall';
import type { StageResults } from './results';
import { isSeated, type Stage } from '../stage/stage';
import { rankTable, type Row } from './table';

export interface StageTable {
  readonly stage: Stage;
  readonly rows: readonly Row<StageCard>[];
  /** The last opened round in which something has been played. */
  readonly latestRound: number;
  /** A round is ranked when it is first asked for. */
  ranksAfter(round: number): Ranks;
}

/** By player id. */
type Ranks = ReadonlyMap<string, number>;

/** Given an `earlier` table of the same stage, it does not rank again the rounds that have not changed since. */
export function tableOf({ stage, games }: StageResults, earlier?: StageTable): StageTable {
  const { tieBreaks } = stage.setUp;
  const cards = cardsOf(stage, games);
  const history = earlier ? unchangedHistory(earlier, stage, cards) : [];
  const rows = inSettledOrder(stage, rankTable(cards, tieBreaks));
  const rankRound = (round: number): Ranks => {
    const then = cards.map((card) => cardAfter(stage, card, round));
    return ranksOf(then.every((card, at) => ranksAlike(card, cards[at])) ? rows : rankTable(then, tieBreaks));
  };
  return {
    stage,
    rows,
    latestRound: cards
      .flatMap(({ lines }) => lines)
      .reduce(
        (last, { round, fixtureId }) =>
          fixtureId && round <= stage.rounds.size ? Math.max(last, round) : last,
        0,
      ),
    ranksAfter: (round) => (history[round] ??= rankRound(round)),
  };
}

/** An organizer's ruling orders players who are level. It changes no rank, and so no points in the overall table. */
function inSettledOrder(stage: Stage, rows: Row<StageCard>[]): Row<StageCard>[] {
  if (stage.settledTies.length === 0) return rows;
  return groupsOf(rows, (a, b) => a.rank - b.rank).flatMap((group) => {
    const order = rulingOn(
      stage,
      group.flatMap(({ card }) => (isSeated(card.entrant) ? card.playerId : [])),
    );
    const placeOf = ({ card }: Row<StageCard>): number =>
      order?.includes(card.playerId) ? order.indexOf(card.playerId) : rows.length;
    return group.sort((a, b) => placeOf(a) - placeOf(b));
  });
}

function ranksOf(rows: StageTable['rows']): Ranks {
  return new Map(rows.map(({ card, rank }) => [card.playerId, rank]));
}

/** The ranks after each round, from round 0, for as long as every card is the same as in the earlier table. */
function unchangedHistory(earlier: StageTable, stage: Stage, cards: readonly StageCard[]): Ranks[] {
  if (earlier.stage.setUp !== stage.setUp || earlier.rows.length !== cards.length) return [];
  const oldCards = new Map(earlier.rows.map(({ card }) => [card.playerId, card]));
  let round = earlier.latestRound;
  for (const card of cards) {
    const old = oldCards.get(card.playerId);
    if (!old) return [];
    if (ranksAlike(old, card)) continue;
    while (round >= 0 && !ranksAlike(cardAfter(stage, old, round), cardAfter(stage, card, round))) round--;
  }
  return Array.from({ length: round + 1 }, (_, index) => earlier.ranksAfter(index));
}

function ranksAlike(a: StageCard, b: StageCard | undefined): boolean {
  return (
    a.playerId === b?.playerId &&
    a.struckOut === b.struckOut &&
    a.points.equals(b.points) &&
    isDeepStrictEqual(a.lines, b.lines)
  );
}

/** A stage counts from the moment it starts. */
export function overallOf(
  tables: readonly StageTable[],
  ranksIn = (table: StageTable): Ranks => ranksOf(table.rows),
): OverallRow[] {
  return overallTable(
    tables
      .filter(({ stage }) => stage.status !== 'DRAFT')
      .map((table) => ({
        stageId: table.stage.id,
        weight: table.stage.setUp.weight,
        rows: Array.from(ranksIn(table), ([playerId, rank]) => ({ playerId, rank })),
      })),
  );
}

/** The last round of a stage that movement in the overall table is measured from. */
function baseRound({ stage, latestRound }: StageTable): number {
  return stage.status === 'FINISHED' ? latestRound : Math.max(0, latestRound - 1);
}

/** Overall ranks without the latest round of each stage that is under way. Empty if that leaves nothing played. */
export function overallRanksBefore(tables: readonly StageTable[]): Ranks {
  const ranksThen = (table: StageTable): Ranks =>
    table.stage.status === 'FINISHED' ? ranksOf(table.rows) : table.ranksAfter(baseRound(table));
  const rows = tables.some((table) => baseRound(table) > 0) ? overallOf(tables, ranksThen) : [];
  return new Map(rows.map(({ playerId, rank }) => [playerId, rank]));
}

/** Players who are level only because nothing has been played share no title. `overall` saves ranking it again. */
export function championsOf(
  tables: readonly StageTable[],
  decidingStageId: string | null,
  overall?: readonly Ranked[],
): string[] {
  const deciding = tables.find(({ stage }) => stage.id === decidingStageId);
  const named = deciding && formatOf(deciding.stage).champions?.(deciding.stage);
  if (named) return named;
  const ids = deciding
    ? deciding.rows.filter(isFirst).map(({ card }) => card.playerId)
    : (overall ?? overallOf(tables)).filter(isFirst).map(({ playerId }) => playerId);
  return ids.length > 1 && !(deciding ? [deciding] : tables).some(hasResult) ? [] : ids;
}

function hasResult({ rows }: StageTable): boolean {
  return rows.some(({ card }) => card.lines.some(({ outcome }) => ['WIN', 'DRAW', 'LOSS'].includes(outcome)));
}

function isFirst({ rank }: { readonly rank: number }): boolean {
  return rank === 1;
}

/** Those who have not left a stage, best first. Players who share a rank come as an organizer settled, or by seed. */
export function finishersOf({ rows }: StageTable): (StageCard & { readonly rank: number })[] {
  return rows.flatMap(({ card, rank }) => (isSeated(card.entrant) ? { ...card, rank } : []));
}
