import { formatOf } from '../formats/formats';
import type { StageCard } from './card';
import { cardAfter, cardsOf } from './cards';
import { type OverallRow, overallTable, type RankedStage } from './overall';
import type { Sheet } from './sheet';
import { isSeated } from '../stage/stage';
import { rankTable, type Row } from './table';

export interface StageTable {
  readonly rows: readonly Row<StageCard>[];
  /** The last opened round in which something has been played. */
  readonly latestRound: number;
  rankAfter(round: number, playerId: string): number;
}

// A sheet is shared by all readers until the stage changes, and so is its table.
const tables = new WeakMap<Sheet, StageTable>();

export function tableOf(sheet: Sheet): StageTable {
  const table = tables.get(sheet) ?? workOut(sheet);
  tables.set(sheet, table);
  return table;
}

function workOut({ stage, games }: Sheet): StageTable {
  const { tieBreaks } = stage.setUp;
  const cards = cardsOf(stage, games);
  const history = new Map<number, Map<string, number>>();
  const ranksAfter = (round: number): Map<string, number> => {
    const rows = rankTable(
      cards.map((card) => cardAfter(stage, card, round)),
      tieBreaks,
    );
    return new Map(rows.map(({ card, rank }) => [card.playerId, rank]));
  };
  return {
    rows: rankTable(cards, tieBreaks),
    latestRound: cards
      .flatMap(({ lines }) => lines)
      .reduce(
        (last, { round, fixtureId }) =>
          fixtureId && round <= stage.rounds.size ? Math.max(last, round) : last,
        0,
      ),
    rankAfter(round, playerId) {
      const ranks = history.get(round) ?? ranksAfter(round);
      history.set(round, ranks);
      return ranks.get(playerId) ?? cards.length;
    },
  };
}

const overalls = new WeakMap<Sheet, { sheets: readonly Sheet[]; rows: readonly OverallRow[] }>();

export function overallOf(sheets: readonly Sheet[]): readonly OverallRow[] {
  const [first] = sheets;
  if (!first) return [];
  const known = overalls.get(first);
  if (known?.sheets.length === sheets.length && known.sheets.every((sheet, at) => sheet === sheets[at]))
    return known.rows;
  const rows = addUp(sheets, ranksNow);
  overalls.set(first, { sheets, rows });
  return rows;
}

type Ranks = RankedStage['rows'];

function ranksNow(sheet: Sheet): Ranks {
  return tableOf(sheet).rows.map(({ card, rank }) => ({ playerId: card.playerId, rank }));
}

/** A stage counts from the moment it starts. */
function addUp(sheets: readonly Sheet[], ranksOf: (sheet: Sheet) => Ranks): OverallRow[] {
  return overallTable(
    sheets
      .filter(({ stage }) => stage.status !== 'DRAFT')
      .map((sheet) => ({ stageId: sheet.stage.id, weight: sheet.stage.setUp.weight, rows: ranksOf(sheet) })),
  );
}

/** The last round of a stage that movement in the overall table is measured from. */
function baseRound(sheet: Sheet): number {
  const { latestRound } = tableOf(sheet);
  return sheet.stage.status === 'FINISHED' ? latestRound : Math.max(0, latestRound - 1);
}

const earlierRanks = new WeakMap<readonly OverallRow[], ReadonlyMap<string, number>>();

/** Overall ranks without the latest round of each stage that is under way. Empty if that leaves nothing played. */
export function overallRanksBefore(sheets: readonly Sheet[]): ReadonlyMap<string, number> {
  const now = overallOf(sheets);
  const known = earlierRanks.get(now);
  if (known) return known;
  const ranksThen = (sheet: Sheet): Ranks => {
    if (sheet.stage.status === 'FINISHED') return ranksNow(sheet);
    const [table, round] = [tableOf(sheet), baseRound(sheet)];
    return table.rows.map(({ card: { playerId } }) => ({ playerId, rank: table.rankAfter(round, playerId) }));
  };
  const rows = sheets.some((sheet) => baseRound(sheet) > 0) ? addUp(sheets, ranksThen) : [];
  const ranks = new Map(rows.map(({ playerId, rank }) => [playerId, rank]));
  earlierRanks.set(now, ranks);
  return ranks;
}

export function championsOf(sheets: readonly Sheet[], decidingStageId: string | null): string[] {
  const deciding = sheets.find(({ stage }) => stage.id === decidingStageId);
  if (!deciding) return overallOf(sheets).flatMap(({ rank, playerId }) => (rank === 1 ? playerId : []));
  return (
    formatOf(deciding.stage).champions?.(deciding.stage) ??
    tableOf(deciding).rows.flatMap(({ rank, card }) => (rank === 1 ? card.playerId : []))
  );
}

/** Those who have not left a stage, best first. Players who share a rank come in seed order. */
export function finishersOf(sheet: Sheet): StageCard[] {
  return tableOf(sheet).rows.flatMap(({ card }) => (isSeated(card.entrant) ? card : []));
}

/** All the winners, then all the runners-up, and so on; among those, the most points for each round played first. */
export function qualifiersOf(sheets: readonly Sheet[], count: number): string[] {
  const candidates = sheets.flatMap((sheet) =>
    finishersOf(sheet).map(({ playerId, points, lines }, place) => ({
      playerId,
      place,
      average: points.div(Math.max(1, lines.length)),
    })),
  );
  candidates.sort((a, b) => a.place - b.place || b.average.compare(a.average));
  return [...new Set(candidates.map(({ playerId }) => playerId))].slice(0, count);
}
