import type { Metadata } from 'next';
import { found, query } from '@/api/server';
import {
  SeasonQuery,
  RoundFixturesQuery,
  type RoundFixturesFragment,
  type SeasonFragment,
  type StageFragment,
} from '@/generated/graphql';
import { previewOf } from '@/share/preview';
import type { RouteProps } from '@/ui/address';
import { describePage } from '@/ui/metadata';
import { type Extent, pageOf } from './fixtures/round-extent';
import { seasonReport } from './wording';

/** The season, if it is one of the league in the address. */
export async function loadSeason({ slug, id }: { slug: string; id: string }): Promise<SeasonFragment> {
  const { season } = await query(SeasonQuery, { id });
  return found(season?.league.slug === slug ? season : null);
}

export function stageOf(season: SeasonFragment, stageId: string): StageFragment {
  return found(season.stages.find(({ id }) => id === stageId));
}

/** A page of a round's fixtures, or its first few. */
export async function loadRound(
  id: string,
  number: number,
  extent: Extent,
): Promise<RoundFixturesFragment | null> {
  return (await query(RoundFixturesQuery, { id, number, ...pageOf(extent) })).stage?.round ?? null;
}

/** A `generateMetadata` for a page of a season. */
export function seasonMetadata(page?: string): (props: RouteProps<'slug' | 'id'>) => Promise<Metadata> {
  return async ({ params }) => {
    const season = await loadSeason(await params);
    const title = [page, season.name, season.league.name].filter(Boolean).join(' · ');
    return describePage(
      title,
      seasonReport(season),
      await previewOf(season.league.slug, 'season', season.id),
    );
  };
}
