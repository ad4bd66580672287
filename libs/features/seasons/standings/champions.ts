import type { Placing } from '@throwdown/competition';
import type { Lookup } from '@throwdown/runtime';
import { crowned } from '../season/season';
import type { SeasonView } from '../season/season-queries';
import { type Rows, SeasonStandings, type Slice, StageStandings } from './queries';

type ReadTable = (table: Lookup<Slice, Rows<Placing>>, slice: Slice) => Promise<Rows<Placing> | undefined>;

const PLACES = 3;
const MOST_SHARING = 4;

/** The champions, with the first rows of the table that decided them. */
async function topOf(
  season: SeasonView,
  read: ReadTable,
  limit: number,
): Promise<{ championIds: readonly string[]; rows: readonly Placing[] }> {
  const { id, leagueId, closedAt, decidingStageId } = season;
  if (closedAt === null) return { championIds: [], rows: [] };
  const table = decidingStageId === null ? SeasonStandings : StageStandings;
  const { championIds = [], rows = [] } =
    (await read(table, { id: decidingStageId ?? id, leagueId, limit })) ?? {};
  return { championIds: crowned(season, championIds), rows };
}

/** Nobody until the season is closed, and several if the title is shared. */
export async function championIdsOf(season: SeasonView, read: ReadTable): Promise<readonly string[]> {
  return (await topOf(season, read, 0)).championIds;
}

/** The champions, and then the next two places of the table that decided them. A place that a crowd shares is no honour. */
export async function podiumOf(
  season: SeasonView,
  read: ReadTable,
): Promise<{ playerId: string; place: number }[]> {
  const { championIds, rows } = await topOf(season, read, PLACES + MOST_SHARING);
  const champions = championIds.map((playerId) => ({ playerId, place: 1 }));
  if (champions.length === 0 || champions.length >= PLACES) return champions;
  const others = rows.filter(({ playerId }) => !championIds.includes(playerId));
  const placed = others.flatMap(({ playerId, rank }) => {
    const place = 1 + champions.length + others.findIndex((other) => other.rank === rank);
    const sharing = others.filter((other) => other.rank === rank).length;
    return place <= PLACES && sharing <= MOST_SHARING ? { playerId, place } : [];
  });
  return [...champions, ...placed];
}
