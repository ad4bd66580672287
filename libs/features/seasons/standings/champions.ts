import type { Placing } from '@throwdown/competition';
import type { Lookup } from '@throwdown/runtime';
import { crowned } from '../season/season';
import type { SeasonView } from '../season/season-queries';
import { type Rows, SeasonStandings, type Slice, StageStandings } from './queries';

type ReadTable = (table: Lookup<Slice, Rows<Placing>>, slice: Slice) => Promise<Rows<Placing> | undefined>;

const PLACES = 3;
const MOST_SHARING = 4;

/** Nobody until the season is closed, and several if the title is shared. */
export async function championIdsOf(season: SeasonView, read: ReadTable): Promise<readonly string[]> {
  const { id, leagueId, closedAt, decidingStageId } = season;
  if (closedAt === null) return [];
  const table = decidingStageId === null ? SeasonStandings : StageStandings;
  const { championIds = [] } = (await read(table, { id: decidingStageId ?? id, leagueId, limit: 0 })) ?? {};
  return crowned(season, championIds);
}

/** The champions, and then the next two places of the table that decided them. A place that a crowd shares is no honour. */
export async function podiumOf(
  season: SeasonView,
  read: ReadTable,
): Promise<{ playerId: string; place: number }[]> {
  const { id, leagueId, decidingStageId } = season;
  const championIds = await championIdsOf(season, read);
  const champions = championIds.map((playerId) => ({ playerId, place: 1 }));
  if (champions.length === 0 || champions.length >= PLACES) return champions;
  const table = decidingStageId === null ? SeasonStandings : StageStandings;
  const { rows = [] } =
    (await read(table, { id: decidingStageId ?? id, leagueId, limit: PLACES + MOST_SHARING })) ?? {};
  const others = rows.filter(({ playerId }) => !championIds.includes(playerId));
  const placed = others.flatMap(({ playerId, rank }) => {
    const place = 1 + champions.length + others.findIndex((other) => other.rank === rank);
    const sharing = others.filter((other) => other.rank === rank).length;
    return place <= PLACES && sharing <= MOST_SHARING ? { playerId, place } : [];
  });
  return [...champions, ...placed];
}
