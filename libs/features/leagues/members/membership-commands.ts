import { accessTopic, NO_LEAGUE, SYSTEM } from '@throwdown/access';
import { checkPassword, CreateAccount, deleteAccount } from '@throwdown/accounts';
import { sql } from '@throwdown/database';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse } from '@throwdown/kernel';
import { command, digest, evenIfArchived, inLeague, type LeagueFinder, newSecret } from '@throwdown/runtime';
import { linkTo } from '@throwdown/settings';
import { recordInLeague } from '../events';
import { BANNED, isBanned } from './bans';
import { InvitationByCode } from './invitations';
import { checkMayLeave, organizersOf } from './organizers';
import { ofPlayer, UpdatePlayer, withPlayer } from '../player-commands';
import { findPlayerByClaim, findPlayerOfAccount, wasRemoved } from '../players';

const USED_LINK = refuse(
  'INVALID_LINK',
  'This link was already used or replaced. Ask an organizer for a new one.',
  'token',
);

/** A retry finds no player, and is answered from its idempotency key if it has one. */
const ofClaim: LeagueFinder<{ readonly token: string }> = {
  find: async ({ db }, { token }) => (await findPlayerByClaim(db, token))?.leagueId ?? '',
};

/** Makes an account, for which an invitation may be needed. A guest's players had only a number for a name. */
export const SignUp = command(
  'ANYONE',
  NO_LEAGUE,
  async (platform, input: Schema.AccountCreateInput, caller) => {
    const invited = !!input.invitation && (await platform.query(InvitationByCode, input.invitation)) !== null;
    const created = await platform.command(CreateAccount, { ...input, invited }, caller);
    for (const playerId of caller.guest && created.ok ? caller.players.values() : []) {
      await platform.command(
        UpdatePlayer,
        { playerId, name: input.name },
        { ...SYSTEM, requestId: caller.requestId },
      );
    }
    return created;
  },
);

export const CreateClaimLink = command(
  'ORGANIZER',
  ofPlayer,
  async (platform, { playerId }: Schema.PlayerInput, caller) => {
    const token = newSecret();
    // Sent with no idempotency key: only a hash is stored, so a retry must make a link anew, and it replaces the first.
    const made = await withPlayer(
      platform,
      playerId,
      { ...caller, idempotency: undefined },
      async (unit, player) => {
        if (player.removedAt !== null) return wasRemoved(player);
        if (player.accountId !== null)
          return refuse('ALREADY_CLAIMED', `${player.name} already has an account.`, 'playerId');
        if (player.kind !== 'PERSON')
          return refuse('NOT_A_PERSON', `${player.name} is not a person.`, 'playerId');
        await unit.query(sql`update players set claim_hash = ${digest(token)} where id = ${playerId}`);
        return ok({ playerId });
      },
    );
    return made.ok ? ok({ ...made.value, token, url: linkTo(platform.settings, `/claim/${token}`) }) : made;
  },
);

export const ClaimPlayer = command(
  'SIGNED_IN',
  ofClaim,
  ({ log }, { token }: Schema.PlayerClaimInput, caller) =>
    log.append(caller.leagueId, caller, async (unit) => {
      const player = await findPlayerByClaim(unit, token);
      if (!player) return USED_LINK;
      if (await isBanned(unit, unit.leagueId, caller.accountId)) return BANNED;
      const own = await findPlayerOfAccount(unit, unit.leagueId, caller.accountId);
      if (own) {
        return refuse(
          'ALREADY_A_PLAYER',
          `You already play here as ${own.name}. If you are also ${player.name}, ask an organizer to merge the two.`,
        );
      }
      await unit.query(sql`
      update players set account_id = ${caller.accountId}, claim_hash = null, claimed_at = ${new Date(unit.now)} where id = ${player.id}`);
      await recordInLeague(unit, [{ type: 'PlayerClaimed', data: { playerId: player.id } }]);
      return ok({ playerId: player.id });
    }),
);

export const AddOrganizer = command(
  'ORGANIZER',
  ofPlayer,
  (platform, { playerId }: Schema.PlayerInput, caller) =>
    withPlayer(platform, playerId, caller, async (unit, { leagueId, accountId, name }) => {
      if (accountId === null)
        return refuse('NO_ACCOUNT', `${name} has no account yet. Send them a claim link first.`, 'playerId');
      const added = await unit.query(
        sql`insert into organizers values (${leagueId}, ${accountId}) on conflict do nothing returning 1`,
      );
      if (added.length > 0)
        await recordInLeague(unit, [
          { type: 'OrganizerAdded', data: { accountId, byAccountId: caller.accountId } },
        ]);
      return ok({ leagueId });
    }),
);

export const RemoveOrganizer = command(
  'ORGANIZER',
  evenIfArchived(inLeague),
  ({ log }, { leagueId, organizerId }: Schema.OrganizerRemoveInput, caller) =>
    log.append(leagueId, caller, async (unit) => {
      const organizers = await organizersOf(unit, [leagueId]);
      if (!organizers.some(({ id }) => id === organizerId))
        return refuse('NOT_FOUND', 'The league has no such organizer.', 'organizerId');
      if (organizers.length === 1)
        return refuse('LAST_ORGANIZER', 'A league needs an organizer. Add another first.', 'organizerId');
      await unit.query(
        sql`delete from organizers where league_id = ${leagueId} and account_id = ${organizerId}`,
      );
      await recordInLeague(unit, [
        { type: 'OrganizerRemoved', data: { accountId: organizerId, byAccountId: caller.accountId } },
      ]);
      unit.signal(accessTopic(leagueId));
      return ok({ leagueId });
    }),
);

/** Its players stay, with no account or address. Only an archived or deleted league may lose its last organizer. */
export const DeleteAccount = command(
  'SIGNED_IN',
  NO_LEAGUE,
  async (platform, input: Schema.AccountDeleteInput, caller) => {
    const account = await checkPassword(platform, caller, input.password, caller);
    if (!account.ok) return account;
    const accountId = account.value;
    return platform.log.write(caller, async (unit) => {
      const needed = await checkMayLeave(unit, accountId);
      if (needed) return needed;
      // Or an address that an organizer once entered would get the player's mail again, and links that throw for them.
      await unit.query(sql`update players set email = null where account_id = ${accountId}`);
      await deleteAccount(unit, accountId);
      return ok({ viewerId: null });
    });
  },
);
