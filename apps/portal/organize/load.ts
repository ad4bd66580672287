import { found, query } from '@/api/server';
import { FindPlayersQuery, type SeasonFragment } from '@/generated/graphql';
import { loadOrganizedLeague } from '@/league/load';
import type { FoundPlayers } from '@/player/player-picker';
import { loadSeason } from '@/season/load';

export async function loadOrganizedSeason(params: { slug: string; id: string }): Promise<SeasonFragment> {
  await loadOrganizedLeague(params.slug);
  return loadSeason(params);
}

/** What a PlayerPicker starts with. */
export async function loadPickable(slug: string): Promise<FoundPlayers> {
  return found((await query(FindPlayersQuery, { slug })).league).players;
}
