import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { found, query, siteUrl } from '@/api/server';
import { SeatBots } from '@/bots/seat-bots';
import {
  OfferAcceptMutation,
  OfferCancelMutation,
  OfferDeclineMutation,
  OfferPageQuery,
  OfferStartMutation,
  type OfferFragment,
} from '@/generated/graphql';
import { LeagueBar } from '@/league/league-bar';
import { LiveOffer } from '@/play/live-offer';
import { Seats } from '@/play/seats';
import { CLOSURES, offerName, offerTerms } from '@/play/wording';
import { SignInLink } from '@/shell/sign-in-link';
import { ActionButton } from '@/ui/action-button';
import type { RouteProps } from '@/ui/address';
import { ConfirmButton } from '@/ui/confirm-button';
import { CopyField } from '@/ui/copy-field';
import { count } from '@/ui/format';
import { GAMES } from '@/ui/games';
import { Link } from '@/ui/link';
import { Notice, PageHead, Section } from '@/ui/page';
import { QrCode } from '@/ui/qr-code';

export { generateMetadata } from '@/play/load';

function Actions({ offer }: { offer: OfferFragment }): ReactNode {
  const { opponent, viewerCanJoin, viewerHasJoined, viewerCanManage } = offer;
  const input = { offerId: offer.id };
  return (
    <>
      {viewerCanJoin && (
        <ActionButton mutation={OfferAcceptMutation} input={input} look="primary">
          {opponent ? 'Accept and play' : 'Take a seat'}
        </ActionButton>
      )}
      {viewerCanManage && offer.seats.totalCount >= 2 && (
        <ActionButton mutation={OfferStartMutation} input={input} look="primary">
          Start with {count(offer.seats.totalCount, 'player')}
        </ActionButton>
      )}
      <SeatBots offer={offer} />
      {(opponent ? viewerCanJoin : viewerHasJoined) && (
        <ActionButton mutation={OfferDeclineMutation} input={input} look="quiet">
          {opponent ? 'Decline' : 'Give up my seat'}
        </ActionButton>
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

function whatNext({ opponent, game, viewerCanJoin }: OfferFragment): string {
  if (opponent)
    return viewerCanJoin ? 'Play begins as soon as you accept.' : 'Play begins when the offer is accepted.';
  return GAMES[game].twoPlayers
    ? 'Play begins when both seats are taken.'
    : 'Play begins when the host starts the game.';
}

async function Share({ offer }: { offer: OfferFragment }): Promise<ReactNode> {
  const url = await siteUrl(`/offers/${offer.id}`);
  const screen = `/screen/offers/${offer.id}`;
  return (
    <Section title={offer.opponent ? 'Pass it on' : 'Fill the room'}>
      <div className="share">
        <div className="stack">
          <CopyField label="Link to this game" value={url} />
          {!offer.opponent && (
            <div className="row">
              <Link className="button quiet small" href={screen}>
                Big screen
              </Link>
              {offer.league.inviteCode && (
                <Link className="button quiet small" href={`${screen}?invite=yes`}>
                  Big screen that invites newcomers
                </Link>
              )}
            </div>
          )}
        </div>
        <QrCode url={url} />
      </div>
    </Section>
  );
}

export default async function OfferPage({ params }: RouteProps<'id'>): Promise<ReactNode> {
  const { viewer, matchOffer } = await query(OfferPageQuery, { id: (await params).id });
  const offer = found(matchOffer);
  const { id, league, status } = offer;
  if (status === 'STARTED') redirect(`/matches/${id}`);
  const game = GAMES[offer.game];

  return (
    <>
      <LeagueBar slug={league.slug} />
      <PageHead kicker={game.name} title={<bdi>{offerName(offer)}</bdi>} deck={offerTerms(offer)} />
      {status === 'OPEN' ? (
        <div className="halves">
          <LiveOffer offerId={id} />
          <Section title="At the table" aside={<Link href={`/rules#${game.slug}`}>How to play</Link>}>
            <Seats offer={offer} />
            <p className="soft">{whatNext(offer)} This page will take you there.</p>
            <div className="row">
              {viewer ? <Actions offer={offer} /> : <SignInLink className="button primary" />}
            </div>
            {viewer && !league.viewerPlayer && !offer.viewerCanManage && (
              <Notice>
                Only the league’s players can take a seat. <Link href="/join">Join with its invite code</Link>
                .
              </Notice>
            )}
          </Section>
          <Share offer={offer} />
        </div>
      ) : (
        <Notice>
          {CLOSURES[status]} <Link href={`/leagues/${league.slug}/play`}>Start another</Link>.
        </Notice>
      )}
    </>
  );
}
