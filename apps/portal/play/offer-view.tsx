'use client';

import { InviteCodeForm } from '@/account/invite-code-form';
import type { ReactNode } from 'react';
import { SeatBots } from '@/bots/seat-bots';
import {
  OfferCancelMutation,
  OfferDeclineMutation,
  OfferStartMutation,
  type OfferFragment,
} from '@/generated/graphql';
import { PushOffer } from '@/notifications/push-offer';
import { SignInLink } from '@/shell/sign-in-link';
import { ActionButton } from '@/ui/forms/action-button';
import { ConfirmButton } from '@/ui/forms/confirm-button';
import { ErrorList } from '@/ui/forms/form';
import { count } from '@/ui/format';
import { GAMES } from '@/ui/games';
import { Link } from '@/ui/link';
import { LivePage } from '@/ui/live-page';
import { Notice, PageHead, Section } from '@/ui/page';
import { useHydrated } from '@/ui/time';
import { OfferRules } from './offer-rules';
import { NAMES_SHOWN, Seats } from './seats';
import { StartedGame } from './started-game';
import { useLiveOffer } from './use-live-offer';
import { type OwnSeat, useOwnSeat } from './use-own-seat';
import { CLOSURES, offerName, offerTerms } from './wording';

function Actions({
  offer,
  seat,
  botIds,
}: {
  offer: OfferFragment;
  seat: OwnSeat;
  botIds: string[];
}): ReactNode {
  const { opponent, viewerCanManage } = offer;
  const hydrated = useHydrated();
  const input = { offerId: offer.id };
  return (
    <>
      {seat.canJoin && (
        <button type="button" className="button primary" disabled={!hydrated} onClick={seat.take}>
          {opponent ? 'Accept and play' : 'Take a seat'}
        </button>
      )}
      {/* It takes the button's place, so that a double tap does not give the seat up again. */}
      {seat.joined && !viewerCanManage && <p role="status">You have a seat.</p>}
      {viewerCanManage && offer.seats.totalCount >= 2 && (
        <ActionButton mutation={OfferStartMutation} input={input} look="primary">
          Start with {count(offer.seats.totalCount, 'player')}
        </ActionButton>
      )}
      <SeatBots offer={offer} botIds={botIds} />
      {opponent && seat.canJoin && (
        <ActionButton mutation={OfferDeclineMutation} input={input} look="quiet">
          Decline
        </ActionButton>
      )}
      {!opponent && seat.joined && (
        <button type="button" className="button quiet" disabled={!hydrated} onClick={seat.giveUp}>
          Give up my seat
        </button>
      )}
      {viewerCanManage && (
        <ConfirmButton
          mutation={OfferCancelMutation}
          input={input}
          look="quiet"
          title="Call it off?"
          description="Its link stops working, and nobody’s rating changes."
          confirm="Call off the game"
        >
          Call off
        </ConfirmButton>
      )}
    </>
  );
}

/** Says what a seat takes before anyone fills in a form. Each way in leads back to this page. */
function Outsider({ offer, signedIn }: { offer: OfferFragment; signedIn: boolean }): ReactNode {
  const { league, opponent } = offer;
  return (
    <>
      {!signedIn && (
        <div className="row">
          <SignInLink className="button primary" />
          <span className="small soft">
            {opponent ? 'if you are ' : 'if you already play in '}
            <bdi>{(opponent ?? league).name}</bdi>
          </span>
        </div>
      )}
      {!opponent && (
        <>
          <p>
            New to <bdi>{league.name}</bdi>? To take a seat you need its invite code, which its organizer has.
            Enter it, and you will be brought back here.
          </p>
          <InviteCodeForm next={`/offers/${offer.id}`} />
        </>
      )}
    </>
  );
}

function whatNext({ opponent, game }: OfferFragment, canJoin: boolean): string {
  if (opponent)
    return canJoin ? 'Play begins as soon as you accept.' : 'Play begins when the offer is accepted.';
  return GAMES[game].twoPlayers
    ? 'Play begins when both seats are taken.'
    : 'Play begins when the host starts the game.';
}

interface OfferViewProps {
  offer: OfferFragment;
  signedIn: boolean;
  botIds: string[];
  /** The site's public address. */
  site: string;
  /** The ways to pass it on. */
  children: ReactNode;
}

/** The page of a game that is waiting for players, which becomes the page of its match. */
export function OfferView({ signedIn, botIds, site, children, ...props }: OfferViewProps): ReactNode {
  const { offer, match } = useLiveOffer(
    props.offer,
    NAMES_SHOWN[props.offer.viewerCanManage ? 'wall' : 'phone'],
  );
  const { league, status } = offer;
  const seat = useOwnSeat(props.offer);
  if (match) return <StartedGame match={match} offer={props.offer} joined={seat.joined} site={site} />;
  const game = GAMES[offer.game];
  return (
    <LivePage value>
      <PageHead kicker={game.name} title={<bdi>{offerName(offer)}</bdi>} deck={offerTerms(offer)} />
      {status === 'OPEN' || status === 'STARTED' ? (
        <div className="halves">
          <Section title="At the table">
            <p className="soft">{whatNext(offer, seat.canJoin)} This page will take you there.</p>
            {league.viewerPlayer || offer.viewerCanManage ? (
              <div className="row">
                <Actions offer={offer} seat={seat} botIds={botIds} />
              </div>
            ) : (
              <Outsider offer={offer} signedIn={signedIn} />
            )}
            <ErrorList errors={seat.errors} />
            {(seat.joined || (offer.opponent && offer.viewerCanManage)) && (
              <PushOffer>Be told when play begins</PushOffer>
            )}
            {/* Last, so that names coming and going never move a button from under a thumb. */}
            <Seats offer={offer} joined={seat.joined} />
          </Section>
          <div className="page">
            <OfferRules offer={offer} />
            {children}
          </div>
        </div>
      ) : (
        <Notice>
          {CLOSURES[status]} <Link href={`/leagues/${league.slug}/play`}>Start another</Link>.
        </Notice>
      )}
    </LivePage>
  );
}
