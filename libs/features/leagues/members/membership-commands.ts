import { accessTopic, NO_LEAGUE, SYSTEM } from '@throwdown/access';
import { checkOwner, CreateAccount, deleteAccount, FinishSingleSignOn } from '@throwdown/accounts';
import { sql } from '@throwdown/database';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse } from '@throwdown/kernel';
import { command, evenIfArchived, inLeague, type Platform } from '@throwdown/runtime';
import { recordInLeague } from '../events';
import { InvitationByCode } from './invitations';
import { checkMayLeave, organizersOf } from './organizers';
import { ofPlayer, UpdatePlayer, withPlayer } from '../player-commands';
import { hasFullAccount } from './walk-ins';

async function isInvited(
  platform: Platform,
  { invitation }: Pick<Schema.AccountCreateInput, 'invitation'>,
): Promise<boolean> {
  return !!invitation && (await platform.query(InvitationByCode, invitation)) !== null;
}

/** Makes an account, for which an invitation may be needed. A guest's players had only a number for a name. */
export const SignUp = command(
  'ANYONE',
  NO_LEAGUE,
  async (platform, input: Schema.AccountCreateInput, caller) => {
    const invited = await isInvited(platform, input);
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

/** The second half of single sign-on, which makes an account for a newcomer. */
export const SignOn = command(
  'ANYONE',
  NO_LEAGUE,
  async (platform, input: Schema.SingleSignOnFinishInput, caller) =>
    platform.command(FinishSingleSignOn, { ...input, invited: await isInvited(platform, input) }, caller),
);

export const AddOrganizer = command(
  'ORGANIZER',
  ofPlayer,
  (platform, { playerId }: Schema.PlayerInput, caller) =>
    withPlayer(platform, playerId, caller, async (unit, { leagueId, accountId, name }) => {
      if (accountId === null || !(await hasFullAccount(unit, accountId)))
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
    const account = await checkOwner(platform, input.password, caller);
    if (!account.ok) return account;
    const accountId = account.value;
    return platform.log.write(caller, async (unit) => {
      const needed = await checkMayLeave(unit, accountId);
      if (needed) return needed;
      // Or an address that an organizer once entered would get the player's mail again, and links that throw for them.
      await unit.query(
        sql`update players set email = null where account_id = ${accountId} or removed_account_id = ${accountId}`,
      );
      await deleteAccount(platform, unit, accountId);
      return ok({ viewerId: null });
    });
  },
);
