import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { SeasonsQuery } from '@/generated/graphql';
import { loadPastSeasons, PastSeasons } from '@/imports/past-seasons';
import { leagueMetadata, loadLeague } from '@/league/load';
import { seasonPath } from '@/season/paths';
import { SeasonList } from '@/season/season-list';
import { readSearch, type RouteProps } from '@/ui/address';
import { Download } from '@/ui/download';
import { Link } from '@/ui/link';
import { Empty, PageHead, Section } from '@/ui/page';
import { Pager } from '@/ui/pager';

export const generateMetadata = leagueMetadata('Seasons', 'Every season, with its tables and its champion.');

export default async function SeasonsPage(props: RouteProps<'slug'>): Promise<ReactNode> {
  const { slug, viewerIsOrganizer } = await loadLeague((await props.params).slug);
  const search = await readSearch(props);
  const { seasons } = found((await query(SeasonsQuery, { slug, after: search.after })).league);
  const past = seasons.pageInfo.hasNextPage ? [] : await loadPastSeasons(slug);
  const home = `/leagues/${slug}`;
  return (
    <>
      <PageHead kicker="Roll of honour" title="Seasons">
        <Link className="button quiet" href={`${home}/hall-of-fame`}>
          Hall of fame
        </Link>
        {viewerIsOrganizer && (
          <Link className="button primary" href={`${home}/organize/seasons/new`}>
            Set up a season
          </Link>
        )}
        {viewerIsOrganizer && (
          <Link className="button" href={`${home}/organize/tournaments/new`}>
            Run a tournament
          </Link>
        )}
      </PageHead>
      <div className="columns">
        <div className="stack">
          {seasons.nodes.length > 0 ? (
            <SeasonList seasons={seasons.nodes} pathOf={(id) => seasonPath(slug, id)} />
          ) : (
            <Empty title="No season yet">
              Until an organizer sets one up, <Link href={`${home}/ratings`}>the ratings</Link> say who leads.
            </Empty>
          )}
          <Pager path={`${home}/seasons`} search={search} pageInfo={seasons.pageInfo} />
          {past.length > 0 && (
            <Section title="Earlier champions">
              <PastSeasons slug={slug} seasons={past} />
            </Section>
          )}
        </div>
        <Section title="On the record">
          <p className="prose">
            Every correction, forfeit and withdrawal is in the public{' '}
            <Link href={`${home}/audit`}>audit trail</Link>, with its author and reason.
          </p>
          {seasons.nodes.length > 0 && (
            <div className="row">
              <Download url={`${home}/fixtures.csv`}>All fixtures, CSV</Download>
            </div>
          )}
        </Section>
      </div>
    </>
  );
}
