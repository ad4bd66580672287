import { sql } from '@throwdown/database';
import type { Unit, Written } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse, type Result } from '@throwdown/kernel';
import {
  type Actor,
  command,
  inLeague,
  type LeagueFinder,
  type Platform,
  readEmail,
  readLine,
} from '@throwdown/runtime';
import { recordInLeague } from './events';
import { findPlayers, NO_SUCH_PLAYER, type Player } from './players';
import { addPlayers, checkAddresses, distinguish, findPlayersByEmail } from './roster';

const NOT_THEIRS = refuse('FORBIDDEN', 'Only an organizer or the player can do that.');

/** For a command on a player, who is its owner. */
export const ofPlayer: LeagueFinder<{ readonly playerId: string }> = {
  missing: NO_SUCH_PLAYER,
  async find({ db }, { playerId }) {
    const [player] = await findPlayers(db, [playerId]);
    return player ? { leagueId: player.leagueId, ownerId: playerId, notOwner: NOT_THEIRS } : null;
  },
};

/** Runs a unit of work on a player, as they are once their league is locked. */
export function withPlayer<Value extends object>(
  { log }: Platform,
  playerId: string,
  caller: Actor,
  work: (unit: Unit, player: Player) => Promise<Result<Value>>,
): Promise<Written<Value>> {
  return log.append(caller.leagueId, caller, async (unit) => {
    const [player] = await findPlayers(unit, [playerId]);
    return !player || player.erased || player.mergedInto !== null ? NO_SUCH_PLAYER : work(unit, player);
  });
}

export const AddPlayer = command('ORGANIZER', inLeague, ({ log }, input: Schema.PlayerAddInput, caller) =>
  log.append(input.leagueId, caller, async (unit) => {
    const added = await addPlayers(unit, [{ name: input.name, email: input.email ?? null }]);
    return added.ok ? ok({ playerId: added.value[0] as string }) : added;
  }),
);

/** A name that is taken gets a number. */
export async function renamePlayer(unit: Unit, player: Player, name: string): Promise<void> {
  const [naming] = name === player.name ? [] : await distinguish(unit, [name], player.id);
  if (!naming) return;
  await unit.query(sql`
    update players set name = ${naming.name}, name_key = ${naming.nameKey}, given_key = ${naming.givenKey} where id = ${player.id}`);
}

export const UpdatePlayer = command('OWNER', ofPlayer, (platform, input: Schema.PlayerUpdateInput, caller) =>
  withPlayer(platform, input.playerId, caller, async (unit, player) => {
    const { playerId } = input;
    if (input.name != null) {
      const name = readLine(input.name, 'name');
      if (!name.ok) return name;
      await renamePlayer(unit, player, name.value);
    }
    if (input.email != null) {
      const email = input.email.trim() ? readEmail(input.email) : ok(null);
      if (!email.ok) return email;
      if (email.value !== null && email.value !== player.email) {
        // Who has an address is for organizers to know, and who shares one for them to say.
        if (!caller.isOrganizer && (await findPlayersByEmail(unit, unit.leagueId, [email.value])).length > 0)
          return refuse('EMAIL_TAKEN', 'That address cannot be used.', 'email');
        const free = await checkAddresses(
          unit,
          [{ name: input.name ?? player.name, email: email.value }],
          playerId,
        );
        if (!free.ok) return free;
      }
      await unit.query(sql`update players set email = ${email.value} where id = ${playerId}`);
    }
    await recordInLeague(unit, [
      { type: 'PlayerUpdated', data: { playerId, byAccountId: caller.accountId } },
    ]);
    return ok({ playerId });
  }),
);
