import type { ReactNode } from 'react';
import { signedIn } from '@/account/load';
import { Reminders } from '@/account/reminders';
import { query } from '@/api/server';
import { DeskCountsQuery, MovesPageQuery } from '@/generated/graphql';
import { YourMoves } from '@/moves/your-moves';
import { readSearch, type RouteProps } from '@/ui/address';
import { privatePage } from '@/ui/metadata';

export const metadata = privatePage('Your move');

export default async function MovesPage(props: RouteProps): Promise<ReactNode> {
  const search = await readSearch(props);
  const viewer = await signedIn((await query(MovesPageQuery, { after: search.after })).viewer);
  const organized = viewer.leagues.nodes.filter(({ viewerIsOrganizer }) => viewerIsOrganizer);
  const answers = await Promise.all(organized.map(({ slug }) => query(DeskCountsQuery, { slug })));
  const desks = answers.flatMap(({ league }) => league ?? []);
  return (
    <>
      <Reminders />
      <YourMoves rendered={viewer} desks={desks} search={search} />
    </>
  );
}
