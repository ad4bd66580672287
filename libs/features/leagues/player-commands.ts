import { sql } from '@throwdown/database';
import type { Unit, Written } from '@throwdown/event-log';
import { ok, refuse, type Result } from '@throwdown/kernel';
import {
  type Caller,
  command,
  NOT_ORGANIZER,
  organizes,
  type Platform,
  readEmail,
  readLine,
} from '@throwdown/runtime';
import { recordInLeague } from './events';
import { findPlayers, NO_SUCH_PLAYER, type Player } from './players';
import { addPlayers, checkAddresses, distinguish } from './roster';

export interface PlayerEntry {
  readonly leagueId: string;
  readonly name: string;
  readonly email?: string | null;
}

export interface PlayerChange {
  readonly playerId: string;
  readonly name?: string | null;
  readonly email?: string | null;
}

/** Runs a unit of work on a player, as they are once their league is locked. */
export async function withPlayer(
  { db, log }: Platform,
  playerId: string,
  caller: Caller,
  work: (unit: Unit, player: Player) => Promise<Result<object>>,
): Promise<Written> {
  const [found] = await findPlayers(db, [playerId]);
  if (!found) return NO_SUCH_PLAYER;
  return log.append(found.leagueId, caller, async (unit) => {
    const [player] = await findPlayers(unit, [playerId]);
    return !player || player.erased || player.mergedInto !== null ? NO_SUCH_PLAYER : work(unit, player);
  });
}

export const AddPlayer = command(
  async ({ log }, { leagueId, name, email }: PlayerEntry, caller): Promise<Written<{ playerId: string }>> => {
    if (!organizes(caller, leagueId)) return NOT_ORGANIZER;
    return log.append(leagueId, caller, async (unit) => {
      const added = await addPlayers(unit, [{ name, email: email ?? null }]);
      return added.ok ? ok({ playerId: added.value[0] as string }) : added;
    });
  },
);

export const UpdatePlayer = command((platform, { playerId, ...input }: PlayerChange, caller) =>
  withPlayer(platform, playerId, caller, async (unit, player) => {
    if (!organizes(caller, unit.leagueId) && caller.players.get(unit.leagueId) !== playerId) {
      return refuse('FORBIDDEN', 'Only an organizer or the player can change a player.');
    }
    if (input.name != null) {
      const name = readLine(input.name, 'name');
      if (!name.ok) return name;
      const [naming] = name.value === player.name ? [] : await distinguish(unit, [name.value], playerId);
      if (naming) {
        await unit.query(sql`
          update players set name = ${naming.name}, name_key = ${naming.nameKey}, given_key = ${naming.givenKey} where id = ${playerId}`);
      }
    }
    if (input.email != null) {
      const email = input.email.trim() ? readEmail(input.email) : ok(null);
      if (!email.ok) return email;
      const free = await checkAddresses(unit, email.value === null ? [] : [email.value], playerId);
      // Who has an address is for organizers to know.
      if (!free.ok)
        return organizes(caller, unit.leagueId)
          ? free
          : refuse('EMAIL_TAKEN', 'That address cannot be used.', 'email');
      await unit.query(sql`update players set email = ${email.value} where id = ${playerId}`);
    }
    await recordInLeague(unit, [
      { type: 'PlayerUpdated', data: { playerId, byAccountId: caller.accountId } },
    ]);
    return ok({ playerId });
  }),
);
