// A removed player keeps their name and results. Their account is set aside, so that all that goes by it stops at once.
import { accessTopic } from '@throwdown/access';
import { sql } from '@throwdown/database';
import type { Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse } from '@throwdown/kernel';
import { command, evenIfArchived } from '@throwdown/runtime';
import { endClaimLinks } from '../claims/claims';
import { recordInLeague } from '../events';
import { ofPlayer, withPlayer } from '../player-commands';
import { findPlayerOfAccount, type Player } from '../players';
import { ban } from './bans';
import { organizersOf } from './organizers';
import { setScorekeeper } from './scorekeepers';

export const RemovePlayer = command(
  'ORGANIZER',
  evenIfArchived(ofPlayer),
  (platform, { playerId, ban: bans }: Schema.PlayerRemoveInput, caller) =>
    withPlayer(platform, playerId, caller, async (unit, player) => {
      if ((await organizersOf(unit, [unit.leagueId])).some((organizer) => organizer.playerId === playerId))
        return refuse('STILL_ORGANIZER', `${player.name} is an organizer. Take that role away first.`);
      const accountId = player.accountId ?? player.removedAccountId;
      if (bans && accountId !== null) await ban(unit, accountId, playerId);
      if (player.removedAt !== null) return ok({ playerId });

      await setScorekeeper(unit, player, false, caller.accountId);
      await endClaimLinks(unit, [playerId]);
      await unit.query(sql`
        update players set removed_at = ${new Date(unit.now)}, removed_account_id = account_id, account_id = null
        where id = ${playerId}`);
      await recordInLeague(unit, [
        { type: 'PlayerRemoved', data: { playerId, byAccountId: caller.accountId } },
      ]);
      unit.signal(accessTopic(unit.leagueId));
      return ok({ playerId });
    }),
);

/** Gives a removed player their account back, unless it has become another player's meanwhile, and lifts their ban. */
export async function restorePlayer(unit: Unit, player: Player, byAccountId: string | null): Promise<void> {
  if (player.removedAt === null) return;
  const taken = await findPlayerOfAccount(unit, unit.leagueId, player.removedAccountId);
  await unit.query(sql`
    update players set removed_at = null, removed_account_id = null, account_id = ${taken ? null : player.removedAccountId}
    where id = ${player.id}`);
  await unit.query(sql`delete from bans where league_id = ${unit.leagueId} and player_id = ${player.id}`);
  await recordInLeague(unit, [{ type: 'PlayerRestored', data: { playerId: player.id, byAccountId } }]);
}

export const RestorePlayer = command(
  'ORGANIZER',
  evenIfArchived(ofPlayer),
  (platform, { playerId }: Schema.PlayerInput, caller) =>
    withPlayer(platform, playerId, caller, async (unit, player) => {
      await restorePlayer(unit, player, caller.accountId);
      return ok({ playerId });
    }),
);
