import type { ReactNode } from 'react';
import { siteUrl } from '@/api/server';
import { LiveBoard } from '@/match/live-board';
import { loadMatch } from '@/match/load';
import { matchName, report } from '@/match/wording';
import type { RouteProps } from '@/ui/address';
import { GAMES } from '@/ui/games';
import { Wall } from '../../wall';

export { generateMetadata } from '@/match/load';

export default async function MatchScreen(props: RouteProps<'id'>): Promise<ReactNode> {
  const match = await loadMatch(props);
  // Whoever is signed in at the projector may be playing: the wall shows what a spectator sees.
  const forTheRoom = { ...match, viewerSeat: null, viewerStakes: null };
  return (
    <Wall
      kicker={`${match.league.name} · ${GAMES[match.game].name}`}
      title={match.finished ? report(match) : matchName(match)}
      url={await siteUrl(`/matches/${match.id}`)}
      invitation="Scan to follow it on your phone"
    >
      <LiveBoard match={forTheRoom} />
    </Wall>
  );
}
