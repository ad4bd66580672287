import { LEAGUE_IS_KEY } from '@throwdown/access';
import { inGroups, type Queryable, sql } from '@throwdown/database';
import type { Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse } from '@throwdown/kernel';
import { command, evenIfArchived, lookup } from '@throwdown/runtime';
import { hasFullAccount } from './walk-ins';
import { recordInLeague } from '../events';
import { ofPlayer, withPlayer } from '../player-commands';
import type { Player } from '../players';

export function scorekeepersOf(db: Queryable, leagueIds: readonly string[]): Promise<Player[]> {
  return db.query<Player>(sql`
    select p.* from scorekeepers s join players p using (league_id, account_id)
    where s.league_id = any(${leagueIds}::text[]) order by p.name_key`);
}

export const Scorekeepers = lookup(LEAGUE_IS_KEY, async ({ db }, leagueIds: readonly string[]) =>
  inGroups(leagueIds, await scorekeepersOf(db, leagueIds), ({ leagueId }) => leagueId),
);

export async function setScorekeeper(
  unit: Unit,
  { id: playerId, leagueId, accountId }: Player,
  keepsScore: boolean,
  byAccountId: string | null,
): Promise<void> {
  const changed = await unit.query(
    keepsScore
      ? sql`insert into scorekeepers values (${leagueId}, ${accountId}) on conflict do nothing returning 1`
      : sql`delete from scorekeepers where league_id = ${leagueId} and account_id = ${accountId} returning 1`,
  );
  const type = keepsScore ? 'ScorekeeperAdded' : 'ScorekeeperRemoved';
  if (changed.length > 0) await recordInLeague(unit, [{ type, data: { playerId, byAccountId } }]);
}

export const AddScorekeeper = command(
  'ORGANIZER',
  evenIfArchived(ofPlayer),
  (platform, { playerId }: Schema.PlayerInput, caller) =>
    withPlayer(platform, playerId, caller, async (unit, player) => {
      if (!(await hasFullAccount(unit, player.accountId)))
        return refuse(
          'NO_ACCOUNT',
          `${player.name} has no account yet. Send them a claim link first.`,
          'playerId',
        );
      await setScorekeeper(unit, player, true, caller.accountId);
      return ok({ leagueId: unit.leagueId });
    }),
);

export const RemoveScorekeeper = command(
  'ORGANIZER',
  evenIfArchived(ofPlayer),
  (platform, { playerId }: Schema.PlayerInput, caller) =>
    withPlayer(platform, playerId, caller, async (unit, player) => {
      await setScorekeeper(unit, player, false, caller.accountId);
      return ok({ leagueId: unit.leagueId });
    }),
);
