import type { ReactNode } from 'react';
import { usePushed } from '@/api/use-pushed';
import { RematchSubscription, type MatchFragment } from '@/generated/graphql';
import { withSearch } from '@/ui/address';
import { isolate } from '@/ui/format';
import { GAMES } from '@/ui/games';
import { Link } from '@/ui/link';

/** For either player of a match of two that is over: the way to offer another, or to the one that is offered. */
export function Rematch({ match }: { match: MatchFragment }): ReactNode {
  const { viewerSeat: own, league, seats } = match;
  const open = match.finished && own && !league.isPractice && match.playerCount === 2;
  const opponent = open && seats.nodes.find(({ player }) => player.id !== own.player.id)?.player;
  const offer = usePushed(RematchSubscription, opponent ? { matchId: match.id } : null)?.rematchUpdated
    .rematch;
  if (!opponent) return null;
  const terms = { opponent: opponent.id, game: GAMES[match.game].slug };
  return offer ? (
    <Link className="button primary" href={`/offers/${offer.id}`}>
      {offer.host?.id === opponent.id
        ? `${isolate(opponent.name)} offers a rematch`
        : 'Your offer of a rematch'}
    </Link>
  ) : (
    <Link className="button primary" href={withSearch(`/leagues/${league.slug}/play`, terms)}>
      Offer a rematch
    </Link>
  );
}
