import { LEAGUE_IN_ANSWER } from '@throwdown/access';
import { query } from '@throwdown/runtime';
import { findLeagueByInvite } from '../leagues';
import { findPlayerByClaim } from '../players';

/** What an invite code or a claim link's token leads to. */
export const InvitationByCode = query(LEAGUE_IN_ANSWER, async ({ db }, code: string) => {
  const league = await findLeagueByInvite(db, code);
  if (league) return { leagueId: league.id, playerId: null };
  const player = await findPlayerByClaim(db, code);
  return player && { leagueId: player.leagueId, playerId: player.id };
});
