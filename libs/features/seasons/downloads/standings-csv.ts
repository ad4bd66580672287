import type { OverallStanding, Standing, StandingDetails, TieBreak } from '@throwdown/competition';
import { toCsv } from '@throwdown/sheets';
import type { StageView } from '../stage/stage-queries';

export type Names = ReadonlyMap<string, string>;

const TIE_BREAK_HEADINGS: Readonly<Record<TieBreak, string>> = {
  HEAD_TO_HEAD: 'Points among the tied',
  HEAD_TO_HEAD_DIFFERENCE: 'Score difference among the tied',
  SCORE_DIFFERENCE: 'Score difference',
  BUCHHOLZ: 'Buchholz',
  SONNEBORN_BERGER: 'Sonneborn-Berger',
  WINS: 'Wins',
  ROUNDS_SURVIVED: 'Rounds survived',
  SEED: 'Seeded above',
};

const HEADINGS = ['Rank', 'Player', 'Points', 'Played', 'Won', 'Drawn', 'Lost', 'For', 'Against'];

export function stageCsv(
  { tieBreaks }: StageView,
  standings: readonly Standing[],
  details: readonly StandingDetails[],
  names: Names,
): string {
  const rows = standings.map((row, index) => {
    const workings = details[index]?.tieBreaks ?? [];
    return [
      row.rank,
      names.get(row.playerId) ?? '',
      ...[row.points, row.played, row.wins, row.draws, row.losses, row.scoreFor, row.scoreAgainst],
      ...tieBreaks.map(
        (tieBreak) => workings.find((working) => working.tieBreak === tieBreak)?.value ?? null,
      ),
      row.status.toLowerCase(),
      row.playerId,
    ];
  });
  return toCsv([
    [...HEADINGS, ...tieBreaks.map((tieBreak) => TIE_BREAK_HEADINGS[tieBreak]), 'Status', 'Player id'],
    ...rows,
  ]);
}

/** One column for each stage, with what it gave. */
export function seasonCsv(
  stages: readonly StageView[],
  standings: readonly OverallStanding[],
  names: Names,
): string {
  const rows = standings.map(({ rank, playerId, points, shares }) => [
    rank,
    names.get(playerId) ?? '',
    points,
    ...stages.map(({ id }) => shares.find(({ stageId }) => stageId === id)?.points ?? null),
    playerId,
  ]);
  return toCsv([['Rank', 'Player', 'Points', ...stages.map(({ name }) => name), 'Player id'], ...rows]);
}
