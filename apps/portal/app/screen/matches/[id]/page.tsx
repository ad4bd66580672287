import type { ReactNode } from 'react';
import { siteUrl } from '@/api/server';
import { loadMatch } from '@/match/load';
import { asOnlooker } from '@/match/onlooker';
import { readSearch, type RouteProps } from '@/ui/address';
import { MatchWall } from '../../live-walls';

export { generateMetadata } from '@/match/load';

export default async function MatchScreen(props: RouteProps<'id'>): Promise<ReactNode> {
  const { match } = await loadMatch(props);
  // Whoever is signed in at the projector may be playing: the wall is given only what a spectator sees.
  const forTheRoom = { ...match, talk: null };
  return (
    <MatchWall
      key={match.id}
      match={asOnlooker(forTheRoom)}
      site={await siteUrl()}
      search={await readSearch(props)}
    />
  );
}
