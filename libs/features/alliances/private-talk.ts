import { LEAGUE_IN_KEY } from '@throwdown/access';
import { sql } from '@throwdown/database';
import { lookup } from '@throwdown/runtime';

/**
 * Whether a game has a team or a private message yet. As it starts, all its players ask for theirs at once, and this
 * one shared statement answers for them all. Never show it: even that much is private.
 */
export const HasPrivateTalk = lookup(
  LEAGUE_IN_KEY,
  async ({ db }, games: readonly { leagueId: string; matchId: string }[]): Promise<boolean[]> => {
    const rows = await db.query<{ id: string }>(sql`
      select game.id from unnest(${games.map(({ matchId }) => matchId)}::text[]) as game (id)
      where exists (select from teams where match_id = game.id)
        or exists (select from messages where match_id = game.id and recipient_id is not null)`);
    return games.map(({ matchId }) => rows.some(({ id }) => id === matchId));
  },
);
