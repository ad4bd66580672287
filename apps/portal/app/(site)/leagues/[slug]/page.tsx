import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Report } from '@/admin/report';
import { query } from '@/api/server';
import { LeagueHomeOwnQuery, OwnPlacesQuery } from '@/generated/graphql';
import { Home } from '@/league/home';
import { Invite } from '@/league/invite';
import { isSignedIn, loadLeague } from '@/league/load';
import { loadHome } from '@/league/load-home';
import { previewOf } from '@/share/preview';
import type { RouteProps } from '@/ui/address';
import { describePage } from '@/ui/metadata';

export async function generateMetadata({ params }: RouteProps<'slug'>): Promise<Metadata> {
  const { name, slug } = await loadLeague((await params).slug);
  return describePage(
    name,
    `What is on now in ${name}, the tables and the latest results.`,
    await previewOf(slug, 'league', slug),
  );
}

export default async function LeagueHome({ params }: RouteProps<'slug'>): Promise<ReactNode> {
  const league = await loadLeague((await params).slug);
  const { slug, viewerPlayer, viewerIsOrganizer } = league;
  const [home, own, places] = await Promise.all([
    loadHome(slug),
    viewerPlayer || viewerIsOrganizer ? query(LeagueHomeOwnQuery, { slug, leagueId: league.id }) : null,
    viewerPlayer && query(OwnPlacesQuery, { slug, playerId: viewerPlayer.id }),
  ]);
  const inviteCode = !league.archivedAt && home.results.totalCount === 0 && own?.league?.inviteCode;
  return (
    <>
      <Home
        league={league}
        rendered={home}
        own={own?.viewer ?? null}
        places={places?.league ?? null}
        invite={inviteCode && <Invite league={league} inviteCode={inviteCode} />}
      />
      {!league.isPractice && !viewerIsOrganizer && (
        <Report leagueId={league.id} signedIn={await isSignedIn(slug)} />
      )}
    </>
  );
}
