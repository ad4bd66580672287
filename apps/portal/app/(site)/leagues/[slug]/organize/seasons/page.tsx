import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { SeasonsQuery } from '@/generated/graphql';
import { loadOrganizedLeague } from '@/league/load';
import { managePath } from '@/season/paths';
import { SeasonList } from '@/season/season-list';
import { readSearch, type RouteProps } from '@/ui/address';
import { Link } from '@/ui/link';
import { privatePage } from '@/ui/metadata';
import { Empty, PageHead } from '@/ui/page';
import { Pager } from '@/ui/pager';

export const metadata = privatePage('Manage seasons');

export default async function ManageSeasons(props: RouteProps<'slug'>): Promise<ReactNode> {
  const { slug } = await loadOrganizedLeague((await props.params).slug);
  const search = await readSearch(props);
  const { seasons } = found(
    (await query(SeasonsQuery, { slug, after: search.after, includeHidden: true })).league,
  );
  const path = `/leagues/${slug}/organize/seasons`;
  return (
    <>
      <PageHead title="Your seasons" deck="Open one to change its stages, close it, or copy it for the next.">
        <Link className="button primary" href={`${path}/new`}>
          Set up a season
        </Link>
        <Link className="button" href={`/leagues/${slug}/organize/tournaments/new`}>
          Run a tournament
        </Link>
      </PageHead>
      {seasons.nodes.length > 0 ? (
        <SeasonList seasons={seasons.nodes} pathOf={(id) => managePath(slug, id)} />
      ) : (
        <Empty title="No season yet">
          <Link href={`${path}/new`}>Start from a template</Link>, and see the calendar before anything is
          saved.
        </Empty>
      )}
      <Pager path={path} search={search} pageInfo={seasons.pageInfo} />
    </>
  );
}
