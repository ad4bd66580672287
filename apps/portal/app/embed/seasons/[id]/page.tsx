import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { SeasonEmbedQuery } from '@/generated/graphql';
import { SeasonEmbed } from '@/season/embed';
import type { RouteProps } from '@/ui/address';
import { privatePage } from '@/ui/metadata';

export const metadata = privatePage('Standings');

export default async function EmbeddedSeason({ params }: RouteProps<'id'>): Promise<ReactNode> {
  const { id } = await params;
  return <SeasonEmbed rendered={found((await query(SeasonEmbedQuery, { id })).season)} />;
}
