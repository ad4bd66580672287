import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { MatchesPageQuery } from '@/generated/graphql';
import { leagueMetadata, loadLeague } from '@/league/load';
import { matchFilter } from '@/league/match-filter';
import { MatchList } from '@/league/match-list';
import { readSearch, type RouteProps } from '@/ui/address';

export const generateMetadata = leagueMetadata(
  'Matches',
  'Every match, live or finished, to replay round by round.',
);

export default async function MatchesPage(props: RouteProps<'slug'>): Promise<ReactNode> {
  const league = await loadLeague((await props.params).slug);
  const search = await readSearch(props);
  const rendered = found((await query(MatchesPageQuery, matchFilter(league.slug, search))).league);
  return <MatchList league={league} search={search} rendered={rendered} />;
}
