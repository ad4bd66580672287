import type { ReactNode } from 'react';
import { LeagueFacts } from '@/admin/league-facts';
import { LeagueTools } from '@/admin/league-tools';
import { forAdministrators } from '@/admin/load';
import { query } from '@/api/server';
import { AdminLeaguesQuery } from '@/generated/graphql';
import { SearchBox } from '@/league/search-box';
import { readSearch, type RouteProps, withSearch } from '@/ui/address';
import { count } from '@/ui/format';
import { Link } from '@/ui/link';
import { privatePage } from '@/ui/metadata';
import { Empty, PageHead, Tabs } from '@/ui/page';
import { Pager } from '@/ui/pager';

export const metadata = privatePage('All leagues');

const PATH = '/admin/leagues';
const VIEWS = [
  ['All', undefined],
  ['Hidden', 'HIDDEN'],
  ['Archived', 'ARCHIVED'],
  ['Deleted', 'DELETED'],
] as const;

export default async function LeaguesPage(props: RouteProps): Promise<ReactNode> {
  const search = await readSearch(props);
  const { q, organizer, after } = search;
  const state = VIEWS.find(([, each]) => each === search.show)?.[1];
  const { administration, viewer } = await query(AdminLeaguesQuery, {
    search: q,
    state,
    organizerId: organizer,
    after,
  });
  const { leagues } = await forAdministrators(administration);
  return (
    <div className="stack measure">
      <PageHead
        kicker="Administration"
        title="Leagues"
        deck={count(leagues.totalCount, 'league') + (organizer ? ' of one organizer' : '')}
      />
      <SearchBox action={PATH} label="Find a league" value={q} keep={{ show: state }} />
      <Tabs
        label="Which leagues"
        tabs={VIEWS.map(([label, show]) => ({
          href: withSearch(PATH, { q, organizer, show }),
          label,
          current: show === state,
        }))}
      />
      {leagues.nodes.length === 0 && (
        <Empty title="No league is like that">
          <Link href={PATH}>See them all</Link>.
        </Empty>
      )}
      <ul className="list">
        {leagues.nodes.map((league) => (
          <li key={league.id} className="stack-s">
            <LeagueFacts league={league} />
            <div className="row">
              <LeagueTools league={league} viewerId={viewer?.id} />
            </div>
          </li>
        ))}
      </ul>
      <Pager path={PATH} search={search} pageInfo={leagues.pageInfo} />
    </div>
  );
}
