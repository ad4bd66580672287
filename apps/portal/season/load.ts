import type { Metadata } from 'next';
import { found, query } from '@/api/server';
import {
  SeasonQuery,
  StageRoundsQuery,
  type RoundTimesFragment,
  type SeasonFragment,
  type StageFragment,
} from '@/generated/graphql';
import type { RouteProps } from '@/ui/address';
import { describePage } from '@/ui/metadata';
import { seasonReport } from './wording';

/** The season, if it is one of the league in the address. */
export async function loadSeason({ slug, id }: { slug?: string; id: string }): Promise<SeasonFragment> {
  const { season } = await query(SeasonQuery, { id });
  return found(slug === undefined || season?.league.slug === slug ? season : null);
}

export function stageOf(season: SeasonFragment, stageId: string): StageFragment {
  return found(season.stages.find(({ id }) => id === stageId));
}

export async function loadRounds(stageId: string): Promise<RoundTimesFragment[]> {
  return found((await query(StageRoundsQuery, { id: stageId })).stage).rounds.nodes;
}

/** A `generateMetadata` for a page of a season. */
export function seasonMetadata(page?: string): (props: RouteProps<'slug' | 'id'>) => Promise<Metadata> {
  return async ({ params }) => {
    const season = await loadSeason(await params);
    const title = [page, season.name, season.league.name].filter(Boolean).join(' · ');
    return describePage(title, seasonReport(season));
  };
}
