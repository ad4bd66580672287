import type { SeasonFigures, Tables } from './season-check';

/** Asks a site for all pages of `it { rows }`. Null if it has no such thing. */
export type ReadTable = <Row, More extends object>(
  query: string,
  variables: object,
) => Promise<(More & { rows: Row[] }) | null>;

interface Figures {
  rank: number;
  points: number;
}

type ShownRow = Figures & { player: { id: string } };

interface Shown {
  champions?: { id: string }[];
  squadStandings?: (Figures & { squad: { id: string } })[];
}

const ROWS = `rows: standings(first: 1000, after: $after) {
  nodes { player { id } rank points }
  pageInfo { hasNextPage endCursor }
}`;
const SQUADS = 'squadStandings { squad { id } rank points }';

const describe = (who: string, { rank, points }: Figures): string =>
  `${who} at rank ${rank} with ${points} points`;

function compareRows(
  name: string,
  worked: readonly string[] = [],
  shown: readonly string[] = [],
): string | null {
  for (let place = 0; place < Math.max(worked.length, shown.length); place++) {
    const [given = 'nobody', told = 'nobody'] = [worked[place], shown[place]];
    if (given !== told)
      return `In row ${place + 1} of ${name}, the events give ${given}, and the site shows ${told}.`;
  }
  return null;
}

/** A site of a release that had no squads is never asked for them. */
async function compareTables(
  read: ReadTable,
  kind: 'stage' | 'season',
  id: string,
  { standings, squads }: Tables,
): Promise<{ shown: Shown | null; problem: string | null }> {
  const more = `${kind === 'season' ? 'champions { id }' : ''} ${squads ? SQUADS : ''}`;
  const query = `query ($id: ID!, $after: String) { it: ${kind}(id: $id) { ${more} ${ROWS} } }`;
  const shown = await read<ShownRow, Shown>(query, { id });
  const problem =
    compareRows(
      `${kind} ${id}`,
      standings.map((row) => describe(`player ${row.playerId}`, row)),
      shown?.rows.map((row) => describe(`player ${row.player.id}`, row)),
    ) ??
    compareRows(
      `the squad table of ${kind} ${id}`,
      squads?.map((row) => describe(`squad ${row.squadId}`, row)),
      shown?.squadStandings?.map((row) => describe(`squad ${row.squad.id}`, row)),
    );
  return { shown, problem };
}

/** The first table or title that a site shows otherwise than its events give it. */
export async function compareSeasons(
  read: ReadTable,
  seasons: readonly SeasonFigures[],
): Promise<string | null> {
  for (const season of seasons) {
    const { seasonId, championIds, stages } = season;
    for (const stage of stages) {
      const { problem } = await compareTables(read, 'stage', stage.stageId, stage);
      if (problem) return problem;
    }
    const { shown, problem } = await compareTables(read, 'season', seasonId, season);
    if (problem) return problem;
    const [given, told] = [championIds, shown?.champions?.map(({ id }) => id) ?? []].map(
      (ids) => ids.join(', ') || 'nobody',
    );
    if (given !== told)
      return `The events give the title of season ${seasonId} to ${given}, and the site to ${told}.`;
  }
  return null;
}
