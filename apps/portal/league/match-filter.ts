import type { MatchesPageQueryVariables, MatchStatus } from '@/generated/graphql';
import { gameOfSlug } from '@/ui/games';

export const SHOWS: { show?: string; label: string; status?: MatchStatus }[] = [
  { label: 'All' },
  { show: 'live', label: 'Unfinished', status: 'IN_PLAY' },
  { show: 'results', label: 'Results', status: 'FINISHED' },
];

/** The matches that a page's query string asks for. */
export function matchFilter(
  slug: string,
  search: Record<string, string | undefined>,
): MatchesPageQueryVariables {
  const status = SHOWS.find(({ show }) => show === search.show)?.status;
  return { slug, game: gameOfSlug(search.game), status, after: search.after };
}
