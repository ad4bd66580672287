import { found, query } from '@/api/server';
import { CandidatesQuery, EntrantsQuery, type PlayerNameFragment } from '@/generated/graphql';
import type { Candidate } from './seeding';

/** Every player of the league. */
export async function loadCandidates(slug: string, after?: string | null): Promise<Candidate[]> {
  const { nodes, pageInfo } = found((await query(CandidatesQuery, { slug, after })).league).players;
  return pageInfo.hasNextPage ? [...nodes, ...(await loadCandidates(slug, pageInfo.endCursor))] : nodes;
}

/** Every entrant of the stage, in seed order. */
export async function loadEntrants(id: string, after?: string | null): Promise<PlayerNameFragment[]> {
  const { nodes, pageInfo } = found((await query(EntrantsQuery, { id, first: 1000, after })).stage).entrants;
  const players = nodes.map(({ player }) => player);
  return pageInfo.hasNextPage ? [...players, ...(await loadEntrants(id, pageInfo.endCursor))] : players;
}
