import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { StageEmbedQuery, StageZoneQuery } from '@/generated/graphql';
import { endOfDay } from '@/season/days';
import { StageEmbed } from '@/season/embed';
import { readSearch, type RouteProps } from '@/ui/address';
import { privatePage } from '@/ui/metadata';

export const metadata = privatePage('Standings');

export default async function EmbeddedStage(props: RouteProps<'id'>): Promise<ReactNode> {
  const [{ id }, { on, view, chances }] = await Promise.all([props.params, readSearch(props)]);
  const asOf = on && endOfDay(on, found((await query(StageZoneQuery, { id })).stage).season.league.timeZone);
  const rendered = found((await query(StageEmbedQuery, { id, asOf: asOf || undefined })).stage);
  return (
    <StageEmbed
      rendered={rendered}
      day={on}
      tabular={view === 'table' || Boolean(on)}
      asOf={asOf}
      chances={chances === '1'}
    />
  );
}
