import { accessTopic } from '@throwdown/access';
import { sql } from '@throwdown/database';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse } from '@throwdown/kernel';
import { command, evenIfArchived } from '@throwdown/runtime';
import { endClaimLinks } from '../claims/claims';
import { recordInLeague } from '../events';
import { whenErased } from '../hooks';
import { eraseAuthor } from '../members/authors';
import { ban } from '../members/bans';
import { organizersOf } from '../members/organizers';
import { setScorekeeper } from '../members/scorekeepers';
import { ofPlayer, withPlayer } from '../player-commands';
import { ERASED_NAME, formerIdsOf } from '../players';
import { erasureTopic } from './topic';

/** Removes the name, address and account of a player and of all who were merged into them, and what they wrote. */
export const ErasePlayer = command(
  'OWNER',
  evenIfArchived(ofPlayer),
  (platform, { playerId, ban: bans }: Schema.PlayerEraseInput, caller) =>
    withPlayer(platform, playerId, caller, async (unit, player) => {
      const accountId = player.accountId ?? player.removedAccountId;
      if ((await organizersOf(unit, [unit.leagueId])).some((organizer) => organizer.playerId === playerId)) {
        return refuse(
          'STILL_ORGANIZER',
          `${player.name} must step down first: organizers are listed by name.`,
        );
      }
      if (bans && caller.isOrganizer && accountId !== null) await ban(unit, accountId, playerId);
      await setScorekeeper(unit, player, false, caller.accountId);
      const playerIds = [playerId, ...(await formerIdsOf(unit, [playerId])).flat()];
      for (const forget of whenErased.listeners(platform)) await forget(unit, { playerIds, accountId });
      if (accountId !== null) await eraseAuthor(unit, accountId);
      await endClaimLinks(unit, playerIds);
      await unit.query(sql`
      update players set name = ${ERASED_NAME}, name_key = '', given_key = '', email = null, account_id = null,
        removed_account_id = null, erased = true
      where id = any(${playerIds}::text[])`);
      const by = caller.isOrganizer && { byAccountId: caller.accountId };
      await recordInLeague(unit, [{ type: 'PlayerErased', data: { playerId, ...by } }]);
      unit.signal(erasureTopic(unit.leagueId));
      unit.signal(accessTopic(unit.leagueId));
      return ok({ playerId });
    }),
);
