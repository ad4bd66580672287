import { NOT_SIGNED_IN } from '@throwdown/access';
import { accountHolders, Accounts, findAccount } from '@throwdown/accounts';
import { type Queryable, sql } from '@throwdown/database';
import type { Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse, type Refused, type Result } from '@throwdown/kernel';
import { command, type LeagueFinder } from '@throwdown/runtime';
import { findClaimableByEmail, findClaimableByName, takeOver } from '../claims/claims';
import { findLeague, findLeagueByInvite } from '../leagues';
import { nameKey } from '../names';
import { findPlayerOfAccount, type Player } from '../players';
import { addPlayers, type NewPlayer } from '../roster';
import { BANNED, isBanned } from './bans';
import { restorePlayer } from './removal';
import { checkTakesWalkIns } from './walk-ins';

const APPROVAL_NEEDED = refuse('APPROVAL_NEEDED', 'An organizer has to let you in. Ask to join instead.');

export const ofInvite: LeagueFinder<{ readonly inviteCode: string }> = {
  missing: refuse(
    'INVALID_INVITE_CODE',
    'No league has that invite code. It may have been renewed.',
    'inviteCode',
  ),
  find: ({ db }, { inviteCode }) => findLeagueByInvite(db, inviteCode),
};

/** The removed player who had this account, or who had none and was entered with its verified address. */
export async function findRemoved(
  db: Queryable,
  leagueId: string,
  accountId: string | null,
): Promise<Player | undefined> {
  const [player] = await db.query<Player>(sql`
    select p.* from players p join ${accountHolders} a on a.id = ${accountId}
    where p.league_id = ${leagueId} and p.removed_at is not null
      and coalesce(p.removed_account_id = a.id, a.verified and p.email = a.email)
    order by p.removed_account_id nulls last`);
  return player;
}

async function organizes(db: Queryable, leagueId: string, accountId: string | null): Promise<boolean> {
  const rows = await db.query(
    sql`select from organizers where league_id = ${leagueId} and account_id = ${accountId}`,
  );
  return rows.length > 0;
}

/**
 * The player on the roster whom an account is, with no approval needed: the one with its verified address. An
 * organizer could make themselves any claim link, so for them an unverified address or a name is enough.
 */
export async function findOwnPlace(
  db: Queryable,
  leagueId: string,
  accountId: string | null,
  name?: string,
): Promise<Player | null> {
  const account = await findAccount(db, accountId);
  if (!account) return null;
  const isOrganizer = await organizes(db, leagueId, accountId);
  const [addressed = null] =
    account.emailVerified || isOrganizer ? await findClaimableByEmail(db, leagueId, [account.email]) : [];
  if (addressed || !isOrganizer) return addressed;
  const [[named = null, another] = []] = await findClaimableByName(db, leagueId, [name ?? account.name]);
  // A walk-in of the same name is in the room, and so is somebody else.
  return another || named?.accountId ? null : named;
}

/** What the invite code would do for an account. Someone who was removed never walks back in by it. */
export async function admissionOf(
  db: Queryable,
  leagueId: string,
  accountId: string | null,
): Promise<Schema.Admission> {
  if (await findPlayerOfAccount(db, leagueId, accountId)) return 'JOINED';
  if (await organizes(db, leagueId, accountId)) return 'OPEN';
  if (accountId !== null && (await isBanned(db, leagueId, accountId))) return 'BANNED';
  if (await findRemoved(db, leagueId, accountId)) return 'BY_APPROVAL';
  const isVetted =
    (await findLeague(db, leagueId))?.joinApproval && !(await findOwnPlace(db, leagueId, accountId));
  return isVetted ? 'BY_APPROVAL' : 'OPEN';
}

export async function checkNotOnRoster(unit: Unit, name: string): Promise<Refused | null> {
  const [[namesake] = []] = await findClaimableByName(unit, unit.leagueId, [name]);
  return namesake
    ? refuse('ON_ROSTER', `${namesake.name} is already on the roster. Is that you?`, 'name')
    : null;
}

/** For someone who is not signed in, and may only have forgotten to. */
export async function checkNameHasNoAccount(unit: Unit, name: string): Promise<Refused | null> {
  const [namesake] = await unit.query<Pick<Player, 'name'>>(sql`
    select p.name from players p join ${accountHolders} a on a.id = p.account_id
    where p.league_id = ${unit.leagueId} and p.given_key = ${nameKey(name)} and p.kind = 'PERSON' and not a.walk_in
    order by p.created_at limit 1`);
  return namesake
    ? refuse('NAME_HAS_ACCOUNT', `${namesake.name} already plays here, with an account. Is that you?`, 'name')
    : null;
}

/** Makes an account a player of the unit's league: the one that it is or was, or `place`, or else a new one. */
export async function admit(
  unit: Unit,
  person: NewPlayer & { readonly accountId: string },
  byAccountId: string | null,
  place: Player | null = null,
): Promise<Result<{ playerId: string }>> {
  const { accountId } = person;
  const own =
    (await findPlayerOfAccount(unit, unit.leagueId, accountId)) ??
    (await findRemoved(unit, unit.leagueId, accountId));
  if (own) await restorePlayer(unit, own, byAccountId);
  const player = own ?? place;
  if (player && ![player.accountId, player.removedAccountId].includes(accountId))
    await takeOver(unit, player, accountId);
  const ids = player ? ok([player.id]) : await addPlayers(unit, [person]);
  return ids.ok ? ok({ playerId: ids.value[0] as string }) : ids;
}

export const JoinLeague = command(
  'SIGNED_IN',
  ofInvite,
  async (platform, { bot, ifOnRoster, ...input }: Schema.LeagueJoinInput, caller) => {
    const { accountId, leagueId } = caller;
    const [account] = await platform.query(Accounts, [accountId]);
    if (!account) return NOT_SIGNED_IN;
    const name = input.name ?? account.name;
    return platform.log.append(leagueId, caller, async (unit) => {
      const admission = await admissionOf(unit, leagueId, accountId);
      if (admission === 'BANNED') return BANNED;
      if (admission === 'BY_APPROVAL') return APPROVAL_NEEDED;
      const person = { name, accountId, kind: bot ? 'BOT' : 'PERSON' } as const;
      if (admission === 'JOINED') return admit(unit, person, accountId);

      const place = bot || ifOnRoster === 'ADD' ? null : await findOwnPlace(unit, leagueId, accountId, name);
      // Their address let them skip the approval only as the player who has it.
      if (
        !place &&
        (await findLeague(unit, leagueId))?.joinApproval &&
        !(await organizes(unit, leagueId, accountId))
      )
        return APPROVAL_NEEDED;
      const refusal =
        (caller.walkIn && (await checkTakesWalkIns(unit, platform.settings, leagueId))) ||
        (!place && ifOnRoster === 'REFUSE' && (await checkNotOnRoster(unit, name)));
      return refusal || admit(unit, person, accountId, place);
    });
  },
);
