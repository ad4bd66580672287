import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { OverallQuery } from '@/generated/graphql';
import { Embed } from '@/season/embed';
import { loadSeason } from '@/season/load';
import { OverallTable } from '@/season/overall-table';
import { seasonPath } from '@/season/paths';
import type { RouteProps } from '@/ui/address';
import { privatePage } from '@/ui/metadata';

export const metadata = privatePage('Standings');

export default async function EmbeddedSeason({ params }: RouteProps<'id'>): Promise<ReactNode> {
  const { id, name, league, stages } = await loadSeason(await params);
  const { standings } = found((await query(OverallQuery, { id, first: 128 })).season);
  return (
    <Embed slug={league.slug} kicker={league.name} title={name} path={seasonPath(league.slug, id)}>
      <OverallTable league={null} stages={stages} rows={standings.nodes} />
    </Embed>
  );
}
