import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { found, query, siteUrl } from '@/api/server';
import { DeskQuery } from '@/generated/graphql';
import { Invite } from '@/league/invite';
import { loadOrganizedLeague } from '@/league/load';
import { Desk } from '@/organize/desk';
import type { RouteProps } from '@/ui/address';
import { privatePage } from '@/ui/metadata';

export const metadata = privatePage('Organizer’s desk');

export default async function DeskPage({ params }: RouteProps<'slug'>): Promise<ReactNode> {
  const league = await loadOrganizedLeague((await params).slug);
  if (league.archivedAt) redirect(`/leagues/${league.slug}/organize/settings`);
  const { inviteCode, ...desk } = found((await query(DeskQuery, { slug: league.slug })).league);
  return (
    <Desk
      league={league}
      rendered={desk}
      site={await siteUrl()}
      invite={inviteCode && <Invite league={league} inviteCode={inviteCode} />}
    />
  );
}
