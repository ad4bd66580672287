import { found, query } from '@/api/server';
import { LeagueQuery } from '@/generated/graphql';
import { withSearch } from '@/ui/address';
import type { CARDS } from './cards';

export type PreviewKind = keyof typeof CARDS;

/** The address of the picture that is drawn for something in a league, unless only members may see the league. */
export async function previewOf(
  slug: string,
  kind: PreviewKind,
  id: string,
  game?: string,
): Promise<string | undefined> {
  const { visibility, hidden, position } = found((await query(LeagueQuery, { slug })).league);
  if (visibility === 'PRIVATE' || hidden) return undefined;
  // Chat services keep a picture for as long as its address is the same.
  return withSearch(`/previews/${kind}/${id}`, { game, v: position });
}
