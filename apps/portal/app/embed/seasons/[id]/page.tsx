import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { SeasonEmbedQuery, SeasonZoneQuery } from '@/generated/graphql';
import { endOfDay } from '@/season/days';
import { SeasonEmbed } from '@/season/embed';
import { readSearch, type RouteProps } from '@/ui/address';
import { privatePage } from '@/ui/metadata';

export const metadata = privatePage('Standings');

export default async function EmbeddedSeason(props: RouteProps<'id'>): Promise<ReactNode> {
  const [{ id }, { on, chances }] = await Promise.all([props.params, readSearch(props)]);
  const asOf = on && endOfDay(on, found((await query(SeasonZoneQuery, { id })).season).league.timeZone);
  const rendered = found((await query(SeasonEmbedQuery, { id, asOf: asOf || undefined })).season);
  return <SeasonEmbed rendered={rendered} day={on} asOf={asOf} chances={chances === '1'} />;
}
