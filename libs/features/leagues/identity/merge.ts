import { accessTopic } from '@throwdown/access';
import { sql } from '@throwdown/database';
import type { Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse } from '@throwdown/kernel';
import { command } from '@throwdown/runtime';
import { endClaimLinks } from '../claims/claims';
import { hasFullAccount } from '../members/walk-ins';
import { recordInLeague } from '../events';
import { beforeMerge } from '../hooks';
import { setScorekeeper } from '../members/scorekeepers';
import { ofPlayer, withPlayer } from '../player-commands';
import { findPlayers, type Player, wasRemoved } from '../players';

export const MergePlayers = command(
  'ORGANIZER',
  ofPlayer,
  (platform, { playerId, duplicateId }: Schema.PlayersMergeInput, caller) =>
    withPlayer(platform, playerId, caller, async (unit, player) => {
      const [duplicate] = await findPlayers(unit, [duplicateId]);
      if (duplicate?.leagueId !== unit.leagueId || duplicate.erased || duplicate.mergedInto !== null) {
        return refuse('NOT_FOUND', 'The league has no such player.', 'duplicateId');
      }
      if (duplicateId === playerId)
        return refuse('SAME_PLAYER', 'Choose two different players.', 'duplicateId');
      const removed = [player, duplicate].find(({ removedAt }) => removedAt !== null);
      if (removed) return wasRemoved(removed);
      const notAPerson = [player, duplicate].find(({ kind }) => kind !== 'PERSON');
      if (notAPerson) return refuse('NOT_A_PERSON', `${notAPerson.name} is not a person.`);
      const objection = await beforeMerge.ask(platform, unit, player, duplicate);
      if (objection) return objection;
      await mergePlayers(unit, player, duplicate, caller.accountId);
      return ok({ playerId });
    }),
);

/** The player takes the duplicate's account and address where it has none. A full account wins over a walk-in's. */
export async function mergePlayers(
  unit: Unit,
  player: Player,
  duplicate: Player,
  byAccountId: string | null,
): Promise<void> {
  const keepsAccount =
    (await hasFullAccount(unit, player.accountId)) ||
    (player.accountId !== null && !(await hasFullAccount(unit, duplicate.accountId)));
  if (keepsAccount) await setScorekeeper(unit, duplicate, false, byAccountId);
  await unit.query(sql`
    update players set merged_into = ${player.id}, account_id = null, email = null
    where id = ${duplicate.id} or merged_into = ${duplicate.id}`);
  await endClaimLinks(unit, [player.id, duplicate.id]);
  const accountId = keepsAccount ? player.accountId : (duplicate.accountId ?? player.accountId);
  await unit.query(sql`
    update players set account_id = ${accountId}, email = ${player.email ?? duplicate.email},
      claimed_at = ${accountId === player.accountId ? player.claimedAt : new Date(unit.now)}
    where id = ${player.id}`);
  unit.signal(accessTopic(unit.leagueId));
  await recordInLeague(unit, [
    { type: 'PlayersMerged', data: { playerId: player.id, duplicateId: duplicate.id, byAccountId } },
  ]);
}
