import type { SeasonFigures, TableRow } from './season-check';

/** Asks a site for all pages of `it { rows }`. Null if it has no such thing. */
export type ReadTable = <Row, More extends object>(
  query: string,
  variables: object,
) => Promise<(More & { rows: Row[] }) | null>;

interface ShownRow {
  player: { id: string };
  rank: number;
  points: number;
}

const ROWS = `rows: standings(first: 1000, after: $after) {
  nodes { player { id } rank points }
  pageInfo { hasNextPage endCursor }
}`;
const STAGE = `query ($id: ID!, $after: String) { it: stage(id: $id) { ${ROWS} } }`;
const SEASON = `query ($id: ID!, $after: String) { it: season(id: $id) { champions { id } ${ROWS} } }`;

const describe = (row: TableRow | undefined): string =>
  row ? `player ${row.playerId} at rank ${row.rank} with ${row.points} points` : 'nobody';

function compareTable(
  name: string,
  worked: readonly TableRow[],
  rows: readonly ShownRow[] = [],
): string | null {
  const shown = rows.map(({ player, rank, points }) => ({ playerId: player.id, rank, points }));
  for (let place = 0; place < Math.max(worked.length, shown.length); place++) {
    const [given, told] = [describe(worked[place]), describe(shown[place])];
    if (given !== told)
      return `In row ${place + 1} of ${name}, the events give ${given}, and the site shows ${told}.`;
  }
  return null;
}

/** The first table or title that a site shows otherwise than its events give it. */
export async function compareSeasons(
  read: ReadTable,
  seasons: readonly SeasonFigures[],
): Promise<string | null> {
  for (const { seasonId, championIds, standings, stages } of seasons) {
    for (const { stageId, standings } of stages) {
      const shown = await read<ShownRow, object>(STAGE, { id: stageId });
      const problem = compareTable(`stage ${stageId}`, standings, shown?.rows);
      if (problem) return problem;
    }
    const shown = await read<ShownRow, { champions: { id: string }[] }>(SEASON, { id: seasonId });
    const problem = compareTable(`season ${seasonId}`, standings, shown?.rows);
    if (problem) return problem;
    const [given, told] = [championIds, shown?.champions.map(({ id }) => id) ?? []].map(
      (ids) => ids.join(', ') || 'nobody',
    );
    if (given !== told)
      return `The events give the title of season ${seasonId} to ${given}, and the site to ${told}.`;
  }
  return null;
}
