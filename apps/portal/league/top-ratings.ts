import { found, query } from '@/api/server';
import { TopRatingsQuery, type Game, type RatingRowFragment } from '@/generated/graphql';
import { GAME_LIST } from '@/ui/games';

export interface TopRatings {
  game: Game;
  nodes: RatingRowFragment[];
  totalCount: number;
}

/** The head of each game's table, for the games that have one. */
export async function loadTopRatings(slug: string): Promise<TopRatings[]> {
  const tables = await Promise.all(
    GAME_LIST.map(async (game) => ({
      game,
      ...found((await query(TopRatingsQuery, { slug, game })).league).ratings,
    })),
  );
  return tables.filter((table) => table.totalCount > 0);
}
