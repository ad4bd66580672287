import type { ReactNode } from 'react';
import { signedIn } from '@/account/load';
import { query } from '@/api/server';
import { MovesPageQuery } from '@/generated/graphql';
import { YourMoves } from '@/moves/your-moves';
import { readSearch, type RouteProps } from '@/ui/address';
import { privatePage } from '@/ui/metadata';

export const metadata = privatePage('Your move');

export default async function MovesPage(props: RouteProps): Promise<ReactNode> {
  const search = await readSearch(props);
  const viewer = signedIn((await query(MovesPageQuery, { after: search.after })).viewer, '/moves');
  return <YourMoves rendered={viewer} search={search} />;
}
