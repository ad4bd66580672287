import { ScreenLink } from '@/league/screen-link';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { query, siteUrl } from '@/api/server';
import { LeagueBotsQuery, type OfferFragment } from '@/generated/graphql';
import { WalkIns } from '@/league/invite';
import { LeagueBar } from '@/league/league-bar';
import { loadOffer } from '@/play/load';
import { OfferView } from '@/play/offer-view';
import type { RouteProps } from '@/ui/address';
import { CopyField } from '@/ui/forms/copy-field';
import { Link } from '@/ui/link';
import { Section } from '@/ui/page';
import { QrCode } from '@/ui/qr-code';

export { generateMetadata } from '@/play/load';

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
          {!offer.opponent && offer.league.inviteCode && <WalkIns slug={offer.league.slug} />}
          {!offer.opponent && <ScreenLink slug={offer.league.slug} path={screen} />}
        </div>
        <QrCode url={url} />
      </div>
    </Section>
  );
}

/** The league's house bots, with whom the host of an open game can fill seats. */
async function botIdsFor({ viewerCanManage, opponent, league }: OfferFragment): Promise<string[]> {
  if (!viewerCanManage || opponent) return [];
  const bots = (await query(LeagueBotsQuery, { slug: league.slug })).league?.players.nodes ?? [];
  return bots.flatMap(({ id, houseBot }) => (houseBot ? id : []));
}

export default async function OfferPage(props: RouteProps<'id'>): Promise<ReactNode> {
  const { offer, signedIn } = await loadOffer(props);
  if (offer.status === 'STARTED') redirect(`/matches/${offer.id}`);
  return (
    <>
      <LeagueBar slug={offer.league.slug} />
      <OfferView
        key={offer.id}
        offer={offer}
        signedIn={signedIn}
        botIds={await botIdsFor(offer)}
        site={await siteUrl()}
      >
        <Share offer={offer} />
      </OfferView>
    </>
  );
}
