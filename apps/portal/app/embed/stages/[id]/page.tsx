import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { StageEmbedQuery } from '@/generated/graphql';
import { StageEmbed } from '@/season/embed';
import type { RouteProps } from '@/ui/address';
import { privatePage } from '@/ui/metadata';

export const metadata = privatePage('Standings');

export default async function EmbeddedStage({ params }: RouteProps<'id'>): Promise<ReactNode> {
  const { id } = await params;
  return <StageEmbed rendered={found((await query(StageEmbedQuery, { id })).stage)} />;
}
