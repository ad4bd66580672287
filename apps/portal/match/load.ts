import { loadLeague } from '@/league/load';
import type { Metadata } from 'next';
import { found, query } from '@/api/server';
import { MatchPageQuery } from '@/generated/graphql';
import { previewOf } from '@/share/preview';
import { readSearch, type RouteProps } from '@/ui/address';
import { describePage, indexedIfPublic } from '@/ui/metadata';
import { gridOf } from './grid-tools';
import { matchName, report, tabTitle } from './wording';

type MatchPage = MatchPageQuery & { match: NonNullable<MatchPageQuery['match']> };

export async function loadMatch(props: RouteProps<'id'>): Promise<MatchPage> {
  const page = await query(MatchPageQuery, {
    id: (await props.params).id,
    ...gridOf(await readSearch(props)),
  });
  return { ...page, match: found(page.match) };
}

export async function generateMetadata(props: RouteProps<'id'>): Promise<Metadata> {
  const { match } = await loadMatch(props);
  return {
    ...describePage(
      `${matchName(match)} · ${match.league.name}`,
      report(match),
      await previewOf(match.league.slug, 'match', match.id),
    ),
    ...indexedIfPublic(await loadLeague(match.league.slug)),
    title: tabTitle(match),
  };
}
