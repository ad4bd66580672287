import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { SeasonPageQuery } from '@/generated/graphql';
import { AsOf, NoSuchDay } from '@/league/as-of';
import { endOfDay } from '@/season/days';
import { loadSeason, seasonMetadata } from '@/season/load';
import { SeasonOverview } from '@/season/overview';
import { seasonPath } from '@/season/paths';
import { TakeAway } from '@/season/take-away';
import { isShownAsTournament, tournamentPath } from '@/tournament/paths';
import { readSearch, type RouteProps } from '@/ui/address';

export const generateMetadata = seasonMetadata();

export default async function SeasonPage(props: RouteProps<'slug' | 'id'>): Promise<ReactNode> {
  const season = await loadSeason(await props.params);
  const { id, league } = season;
  if (isShownAsTournament(season)) redirect(tournamentPath(league.slug, id));
  const search = await readSearch(props);
  const asOf = endOfDay(search.on, league.timeZone);
  const rendered = found((await query(SeasonPageQuery, { id, asOf, after: search.after })).season);
  const path = seasonPath(league.slug, id);
  return (
    <SeasonOverview league={league} rendered={rendered} search={search} asOf={asOf}>
      <NoSuchDay day={search.on} asOf={asOf} />
      <AsOf path={path} day={asOf && search.on} timeZone={league.timeZone} />
      <TakeAway
        csvUrl={season.standingsCsvUrl}
        asOf={asOf}
        day={search.on}
        slug={(await props.params).slug}
        embedPath={`/embed/seasons/${id}`}
        rows={rendered.standings.totalCount}
      />
    </SeasonOverview>
  );
}
