import type { Metadata } from 'next';
import { found, query } from '@/api/server';
import { OfferPageQuery } from '@/generated/graphql';
import type { RouteProps } from '@/ui/address';
import { GAMES } from '@/ui/games';
import { describePage } from '@/ui/metadata';
import { offerName, offerTerms } from './wording';

export async function generateMetadata({ params }: RouteProps<'id'>): Promise<Metadata> {
  const offer = found((await query(OfferPageQuery, { id: (await params).id })).matchOffer);
  return describePage(
    `${offerName(offer)} · ${offer.league.name}`,
    `${GAMES[offer.game].name} · ${offerTerms(offer)}`,
  );
}
