import type { Context } from '@throwdown/graphql';
import { Players, type Player } from '@throwdown/leagues';
import { LeagueSeasons, SeasonStages, type SeasonView, type StageView } from '@throwdown/seasons';

/** A league's stages by id, oldest first. */
export type LeagueStages = ReadonlyMap<string, { readonly season: SeasonView; readonly stage: StageView }>;

export async function loadStages({ load }: Context, leagueId: string): Promise<LeagueStages> {
  const seasons = (await load(LeagueSeasons, leagueId)).toReversed();
  const stages = await Promise.all(
    seasons.map(async (season) => (await load(SeasonStages, season.id)).map((stage) => ({ season, stage }))),
  );
  return new Map(stages.flat().map((each) => [each.stage.id, each]));
}

/** A season or a stage is renamed with no event. */
export function namesIn(stages: LeagueStages): string[] {
  return [...stages.values()].flatMap(({ season, stage }) => [season.name, stage.name]);
}

/** Who each id is today, so that every file names a merged player alike. */
export async function loadPlayers(
  { load }: Context,
  ids: Iterable<string>,
): Promise<Map<string | null | undefined, Player | null>> {
  return new Map(
    await Promise.all([...new Set(ids)].map(async (id) => [id, await load(Players, id)] as const)),
  );
}
