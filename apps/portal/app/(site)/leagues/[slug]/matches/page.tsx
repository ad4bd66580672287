import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { MatchesPageQuery, type MatchStatus } from '@/generated/graphql';
import { leagueMetadata, loadLeague } from '@/league/load';
import { MatchCards } from '@/match/match-card';
import { readSearch, withSearch, type RouteProps } from '@/ui/address';
import { Download } from '@/ui/download';
import { count } from '@/ui/format';
import { GAME_LIST, gameOfSlug, GAMES } from '@/ui/games';
import { Link } from '@/ui/link';
import { Empty, PageHead, Tabs } from '@/ui/page';
import { Pager } from '@/ui/pager';

export const generateMetadata = leagueMetadata(
  'Matches',
  'Every match, live or finished, to replay round by round.',
);

const SHOWS: { show?: string; label: string; status?: MatchStatus }[] = [
  { label: 'All' },
  { show: 'live', label: 'On now', status: 'IN_PLAY' },
  { show: 'results', label: 'Results', status: 'FINISHED' },
];

export default async function MatchesPage(props: RouteProps<'slug'>): Promise<ReactNode> {
  const { slug, timeZone } = await loadLeague((await props.params).slug);
  const search = await readSearch(props);
  const game = gameOfSlug(search.game);
  const status = SHOWS.find(({ show }) => show === search.show)?.status;
  const { matches, resultsCsvUrl } = found(
    (await query(MatchesPageQuery, { slug, game, status, after: search.after })).league,
  );
  const path = `/leagues/${slug}/matches`;

  return (
    <>
      <PageHead kicker={count(matches.totalCount, 'match', 'matches')} title="Matches">
        <Tabs
          label="State"
          tabs={SHOWS.map((each) => ({
            href: withSearch(path, { game: search.game, show: each.show }),
            label: each.label,
            current: each.status === status,
          }))}
        />
        <Tabs
          label="Game"
          tabs={[undefined, ...GAME_LIST].map((each) => ({
            href: withSearch(path, { game: each && GAMES[each].slug, show: search.show }),
            label: each ? GAMES[each].short : 'Any game',
            current: each === game,
          }))}
        />
      </PageHead>
      {matches.nodes.length > 0 ? (
        <MatchCards matches={matches.nodes} zone={timeZone} />
      ) : (
        <Empty title="No matches here">
          {(game ?? status) && 'Try another filter. '}
          <Link href={`/leagues/${slug}/play`}>Start a match</Link>.
        </Empty>
      )}
      <div className="row spread">
        <Pager path={path} search={search} pageInfo={matches.pageInfo} />
        <Download url={resultsCsvUrl}>All results, CSV</Download>
      </div>
    </>
  );
}
