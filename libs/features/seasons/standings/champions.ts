import type { Placing } from '@throwdown/competition';
import type { Lookup } from '@throwdown/runtime';
import { crowned } from '../season/season';
import type { SeasonView } from '../season/season-queries';
import { type Rows, SeasonStandings, type Slice, StageStandings } from './queries';

type ReadTable = (table: Lookup<Slice, Rows<Placing>>, slice: Slice) => Promise<Rows<Placing> | undefined>;

/** Nobody until the season is closed, and several if the title is shared. */
export async function championIdsOf(season: SeasonView, read: ReadTable): Promise<readonly string[]> {
  const { id, leagueId, closedAt, decidingStageId } = season;
  if (closedAt === null) return [];
  const table = decidingStageId === null ? SeasonStandings : StageStandings;
  const { championIds = [] } = (await read(table, { id: decidingStageId ?? id, leagueId, limit: 0 })) ?? {};
  return crowned(season, championIds);
}
