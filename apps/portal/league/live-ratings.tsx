'use client';

import type { ReactNode } from 'react';
import { useLive } from '@/api/use-live';
import {
  RatingsLiveSubscription,
  type Game,
  type LeagueFragment,
  type RatingsPageFragment,
} from '@/generated/graphql';
import { GAMES } from '@/ui/games';
import { Link } from '@/ui/link';
import { Empty } from '@/ui/page';
import { Pager } from '@/ui/pager';
import { RatingsTable } from './ratings-table';

interface RatingsProps {
  league: LeagueFragment;
  game: Game;
  asOf: string | undefined;
  search: Record<string, string | undefined>;
  rendered: RatingsPageFragment['ratings'];
}

export function LiveRatings({ league, game, asOf, search, rendered }: RatingsProps): ReactNode {
  const { id: leagueId, slug } = league;
  const variables = asOf ? null : { leagueId, game, after: search.after };
  const ratings = useLive(
    RatingsLiveSubscription,
    variables,
    rendered,
    (pushed) => pushed.ratingsUpdated.ratings,
  );
  const path = `/leagues/${slug}/ratings`;
  const { name } = GAMES[game];
  return (
    <div className="stack">
      {ratings.nodes.length > 0 ? (
        <RatingsTable league={league} game={game} ratings={ratings.nodes} />
      ) : (
        <Empty title={`Nobody is rated in ${name} ${asOf ? 'by that day' : 'yet'}`}>
          One rated match puts you on this table. <Link href={`/leagues/${slug}/play`}>Play one</Link>.
        </Empty>
      )}
      <Pager path={path} search={{ ...search, game: GAMES[game].slug }} pageInfo={ratings.pageInfo} />
    </div>
  );
}
