import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { OpenGamesQuery } from '@/generated/graphql';
import { LiveOffers } from './offer-cards';

export async function OpenOffers({ slug }: { slug: string }): Promise<ReactNode> {
  const { viewer, league } = await query(OpenGamesQuery, { slug });
  return <LiveOffers slug={slug} league={found(league)} own={viewer} />;
}
