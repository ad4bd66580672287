import { LEAGUE_IN_KEY } from '@throwdown/access';
import { insertRows, sql } from '@throwdown/database';
import type { Context, Schema } from '@throwdown/graphql';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { currentPlayers, idsOfPlayer, ofPlayer, withPlayer } from '@throwdown/leagues';
import { command, lookup } from '@throwdown/runtime';
import { checkRate } from '../acting';
import { LIMITS } from '../limits';

/** Whom an account has muted in a league, with the id under which each is shown. */
export const Mutes = lookup(
  LEAGUE_IN_KEY,
  ({ db }, keys: readonly { accountId: string; leagueId: string }[]) =>
    Promise.all(
      keys.map(({ accountId, leagueId }) =>
        db.query<{ id: string; shownId: string }>(sql`
        select distinct self.id, p.id as shown_id
        from mutes join ${currentPlayers} p on p.asked_id = mutes.player_id, lateral ${idsOfPlayer(sql`p.id`)} self
        where mutes.account_id = ${accountId} and mutes.league_id = ${leagueId}`),
      ),
    ),
);

export async function viewerMutes(
  context: Context,
  leagueId: string,
): Promise<{ id: string; shownId: string }[]> {
  const { accountId, scopes } = await context.caller();
  return accountId !== null && scopes.includes('PLAY') ? context.load(Mutes, { accountId, leagueId }) : [];
}

export const MutePlayer = command(
  'PLAYER',
  ofPlayer,
  (platform, { playerId, muted }: Schema.PlayerMuteInput, caller) =>
    withPlayer(platform, playerId, caller, async (unit): Promise<Result<{ playerId: string }>> => {
      const { accountId, leagueId } = caller;
      const throttled = await checkRate(platform, unit, accountId, 'acts');
      if (throttled) return throttled;
      if (caller.playerId === playerId) return refuse('SAME_PLAYER', 'You cannot mute yourself.', 'playerId');
      const mine = sql`account_id = ${accountId} and league_id = ${leagueId}`;
      await unit.query(
        sql`delete from mutes where ${mine} and player_id in ${idsOfPlayer(sql`${playerId}`)}`,
      );
      if (!muted) return ok({ playerId });
      if ((await unit.query(sql`select from mutes where ${mine}`)).length >= LIMITS.mutes) {
        return refuse('LIMIT_REACHED', `You can mute ${LIMITS.mutes} players in a league.`);
      }
      await unit.query(insertRows('mutes', [{ accountId, leagueId, playerId }]));
      return ok({ playerId });
    }),
);
