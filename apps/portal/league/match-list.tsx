'use client';

import type { ReactNode } from 'react';
import { useLive } from '@/api/use-live';
import { MatchesLiveSubscription, type LeagueFragment, type MatchesPageFragment } from '@/generated/graphql';
import { MatchCards } from '@/match/match-card';
import { withSearch } from '@/ui/address';
import { Download } from '@/ui/download';
import { count } from '@/ui/format';
import { GAME_LIST, GAMES } from '@/ui/games';
import { Link } from '@/ui/link';
import { Empty, PageHead, Tabs } from '@/ui/page';
import { Pager } from '@/ui/pager';
import { matchFilter, SHOWS } from './match-filter';

interface ListProps {
  league: LeagueFragment;
  search: Record<string, string | undefined>;
  rendered: MatchesPageFragment;
}

export function MatchList({ league: { slug, timeZone }, search, rendered }: ListProps): ReactNode {
  const filter = matchFilter(slug, search);
  const { game, status, after } = filter;
  const { matches, resultsCsvUrl, throwsCsvUrl } = useLive(
    MatchesLiveSubscription,
    after ? null : filter,
    rendered,
    (pushed) => pushed.leagueUpdated.league,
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
        <div className="row">
          <Download url={resultsCsvUrl}>All results, CSV</Download>
          <Download url={throwsCsvUrl}>All throws, CSV</Download>
        </div>
      </div>
    </>
  );
}
