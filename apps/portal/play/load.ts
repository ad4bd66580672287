import { loadLeague } from '@/league/load';
import type { Metadata } from 'next';
import { found, query } from '@/api/server';
import { type OfferFragment, OfferPageQuery } from '@/generated/graphql';
import type { RouteProps } from '@/ui/address';
import { GAMES } from '@/ui/games';
import { describePage, indexedIfPublic } from '@/ui/metadata';
import { NAMES_SHOWN } from './seats';
import { offerName, offerTerms } from './wording';

export async function loadOffer(
  { params }: RouteProps<'id'>,
  names = NAMES_SHOWN.phone,
): Promise<{ offer: OfferFragment; signedIn: boolean }> {
  const { viewer, matchOffer } = await query(OfferPageQuery, { id: (await params).id, names });
  return { offer: found(matchOffer), signedIn: viewer !== null };
}

export async function generateMetadata(props: RouteProps<'id'>): Promise<Metadata> {
  const { offer } = await loadOffer(props);
  return {
    ...describePage(
      `${offerName(offer)} · ${offer.league.name}`,
      `${GAMES[offer.game].name} · ${offerTerms(offer)}`,
    ),
    ...indexedIfPublic(await loadLeague(offer.league.slug)),
  };
}
