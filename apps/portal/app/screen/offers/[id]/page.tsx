import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { siteUrl } from '@/api/server';
import { loadOffer } from '@/play/load';
import { NAMES_SHOWN } from '@/play/seats';
import { readSearch, withSearch, type RouteProps } from '@/ui/address';
import { OfferWall } from '../../live-walls';

export { generateMetadata } from '@/play/load';

export default async function OfferScreen(props: RouteProps<'id'>): Promise<ReactNode> {
  const { offer } = await loadOffer(props, NAMES_SHOWN.wall);
  const { id, league, status } = offer;
  const { invite, key } = await readSearch(props);
  if (status === 'STARTED') redirect(withSearch(`/screen/matches/${id}`, { key }));
  // The invite code lets anyone into the league, so it goes on the wall only when an organizer asks.
  const inviteCode = invite && league.inviteCode;
  const path = inviteCode ? withSearch(`/join/${inviteCode}`, { next: `/offers/${id}` }) : `/offers/${id}`;
  return <OfferWall key={id} offer={offer} site={await siteUrl()} path={path} />;
}
