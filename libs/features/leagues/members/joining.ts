import { NOT_SIGNED_IN } from '@throwdown/access';
import { Accounts } from '@throwdown/accounts';
import { type Queryable, sql } from '@throwdown/database';
import type { Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { command, type LeagueFinder } from '@throwdown/runtime';
import { findLeague, findLeagueByInvite } from '../leagues';
import { findPlayerOfAccount, type Player } from '../players';
import { addPlayers, type NewPlayer } from '../roster';
import { BANNED, isBanned } from './bans';
import { restorePlayer } from './removal';

const APPROVAL_NEEDED = refuse('APPROVAL_NEEDED', 'An organizer has to let you in. Ask to join instead.');

export const ofInvite: LeagueFinder<{ readonly inviteCode: string }> = {
  missing: refuse(
    'INVALID_INVITE_CODE',
    'No league has that invite code. It may have been renewed.',
    'inviteCode',
  ),
  find: ({ db }, { inviteCode }) => findLeagueByInvite(db, inviteCode),
};

async function findRemoved(
  db: Queryable,
  leagueId: string,
  accountId: string | null,
): Promise<Player | undefined> {
  const [player] = await db.query<Player>(
    sql`select * from players where league_id = ${leagueId} and removed_account_id = ${accountId}`,
  );
  return player;
}

/** What the invite code would do for an account. Someone who was removed never walks back in by it. */
export async function admissionOf(
  db: Queryable,
  leagueId: string,
  accountId: string | null,
): Promise<Schema.Admission> {
  if (await findPlayerOfAccount(db, leagueId, accountId)) return 'JOINED';
  const organizing = await db.query(
    sql`select from organizers where league_id = ${leagueId} and account_id = ${accountId}`,
  );
  if (organizing.length > 0) return 'OPEN';
  if (accountId !== null && (await isBanned(db, leagueId, accountId))) return 'BANNED';
  const isVetted =
    (await findLeague(db, leagueId))?.joinApproval || (await findRemoved(db, leagueId, accountId));
  return isVetted ? 'BY_APPROVAL' : 'OPEN';
}

/** Makes an account a player of the unit's league: the one that it is or was, or else a new one. */
export async function admit(
  unit: Unit,
  person: NewPlayer & { readonly accountId: string },
  byAccountId: string | null,
): Promise<Result<{ playerId: string }>> {
  const own =
    (await findPlayerOfAccount(unit, unit.leagueId, person.accountId)) ??
    (await findRemoved(unit, unit.leagueId, person.accountId));
  if (own) await restorePlayer(unit, own, byAccountId);
  // A player with the same address is not taken over: nobody has checked that the address is this account's.
  const ids = own ? ok([own.id]) : await addPlayers(unit, [person]);
  return ids.ok ? ok({ playerId: ids.value[0] as string }) : ids;
}

export const JoinLeague = command(
  'SIGNED_IN',
  ofInvite,
  async (platform, input: Schema.LeagueJoinInput, caller) => {
    const { accountId, leagueId } = caller;
    const [account] = await platform.query(Accounts, [accountId]);
    if (!account) return NOT_SIGNED_IN;
    return platform.log.append(leagueId, caller, async (unit) => {
      const admission = await admissionOf(unit, leagueId, accountId);
      if (admission === 'BANNED') return BANNED;
      if (admission === 'BY_APPROVAL') return APPROVAL_NEEDED;
      return admit(
        unit,
        { name: input.name ?? account.name, accountId, kind: input.bot ? 'BOT' : 'PERSON' },
        accountId,
      );
    });
  },
);
