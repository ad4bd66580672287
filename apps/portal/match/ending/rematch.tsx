import type { ReactNode } from 'react';
import { usePushed } from '@/api/use-pushed';
import { MatchRematchMutation, RematchSubscription, type MatchFragment } from '@/generated/graphql';
import { ActionButton } from '@/ui/forms/action-button';
import { isolate } from '@/ui/format';
import { Link } from '@/ui/link';

/** For a player whose match is over: one tap offers it again, or takes up that offer. */
export function Rematch({ match }: { match: MatchFragment }): ReactNode {
  const ownId = match.viewerSeat?.player.id;
  const input = { matchId: match.id };
  const wanted =
    match.finished && ownId !== undefined && !match.league.isPractice && !match.league.archivedAt;
  const pushed = usePushed(RematchSubscription, wanted ? input : null)?.rematchUpdated;
  if (!wanted || !pushed) return null;
  const opponent = pushed.seats.nodes.find(({ player }) => player.id !== ownId)?.player;
  // With no account they could not accept.
  if (match.playerCount === 2 && !opponent?.claimed && opponent?.kind !== 'BOT') return null;

  const offer = pushed.rematch;
  const own = offer?.host?.id === ownId;
  const offered = `${isolate(offer?.host?.name ?? '')} offers a rematch`;
  // A friendly that was made by hand may be on other terms, which they should read first.
  if (offer && (own || offer.rematchOf?.id !== match.id)) {
    return (
      <Link className="button primary" href={`/offers/${offer.id}`}>
        {own ? 'Your offer of a rematch' : offered}
      </Link>
    );
  }
  return (
    <div className="stack-s">
      <ActionButton
        mutation={MatchRematchMutation}
        input={input}
        look="primary"
        onDone={(made) => `/offers/${made.offer?.id}`}
      >
        {offer ? 'Accept the rematch' : 'Offer a rematch'}
      </ActionButton>
      <p className="small soft" role="status">
        {offer ? `${offered}, on the same terms.` : 'On the same terms.'}
      </p>
    </div>
  );
}
