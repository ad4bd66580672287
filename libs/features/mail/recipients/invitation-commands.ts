import { NO_LEAGUE } from '@throwdown/access';
import { accountHolders, checkNext, limitDaily, SINGLE_SIGN_ON_ONLY, throttle } from '@throwdown/accounts';
import { insertRows, type Queryable, sql } from '@throwdown/database';
import { newId, type Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { MAX_MATCH_PLAYERS, ok, refuse, type Result } from '@throwdown/kernel';
import { checkPlayers, currentPlayers, findPlayers } from '@throwdown/leagues';
import { hashOf } from '@throwdown/notifications';
import { command, inLeague, readEmail } from '@throwdown/runtime';
import { allowanceLeft, dayOf, spendAllowance } from './allowance';
import { MAX_RESETS_A_DAY } from '../limits';
import { queueNow } from '../outbox/notices';
import { takes } from './preferences';
import { findRecipients, type Recipient, recipientsOf } from './recipients';

async function checkNamed(unit: Unit, playerIds: readonly string[]): Promise<Result<readonly string[]>> {
  if (playerIds.length > MAX_MATCH_PLAYERS)
    return refuse('TOO_MANY_PLAYERS', 'Name at most 10,000 players.', 'playerIds');
  const stranger = await checkPlayers(unit, unit.leagueId, playerIds, 'playerIds');
  if (stranger) return stranger;
  for (const player of await findPlayers(unit, playerIds)) {
    if (player?.accountId)
      return refuse('ALREADY_CLAIMED', `${player.name} already has an account.`, 'playerIds');
    if (player?.email === null) return refuse('NO_ADDRESS', `${player.name} has no address.`, 'playerIds');
  }
  return ok([...new Set(playerIds)]);
}

/** Those who have only an address, and have neither been invited at it nor used it. */
export async function uninvitedIn(db: Queryable, leagueId: string): Promise<Recipient[]> {
  const players = await db.query<{ playerId: string }>(sql`
    select id as player_id from ${currentPlayers} p
    where league_id = ${leagueId} and asked_id = id and email is not null and account_id is null order by name_key`);
  const recipients = (await findRecipients(db, players)).filter((recipient) => recipient !== null);
  return recipients.filter(
    (recipient) => !recipient.invitedAt && !recipient.accepted && takes(recipient, 'INVITATIONS'),
  );
}

async function inviteesOf(
  unit: Unit,
  { leagueId, playerIds }: Schema.InvitationsSendInput,
): Promise<Result<Recipient[]>> {
  if (!playerIds) return ok(await uninvitedIn(unit, leagueId));
  const named = await checkNamed(unit, playerIds);
  if (!named.ok) return named;
  const recipients = await recipientsOf(unit, named.value);
  const wanted = ({ preferences, invitedAt }: Recipient): boolean =>
    takes({ preferences }, 'INVITATIONS') && (!invitedAt || dayOf(invitedAt.getTime()) < dayOf(unit.now));
  return ok(recipients.filter((recipient) => recipient !== null).filter(wanted));
}

export const SendInvitations = command(
  'ORGANIZER',
  inLeague,
  async (platform, input: Schema.InvitationsSendInput, caller) => {
    const { log, settings } = platform;
    const { leagueId, accountId } = caller;
    if (!settings.SMTP_URL)
      return refuse('MAIL_OFF', 'This site sends no mail. Copy the invite link or a claim link instead.');
    return log.append(leagueId, caller, async (unit) => {
      const { now } = unit;
      const invitees = await inviteesOf(unit, input);
      if (!invitees.ok) return invitees;
      const mails = invitees.value.length;
      if (mails === 0) return ok({ queuedCount: 0 });
      if (!(await spendAllowance(unit, settings, { accountId, mails, now }))) {
        const left = await allowanceLeft(unit, settings, accountId, now);
        return refuse(
          'LIMIT_REACHED',
          `That is ${mails} to send, and you have ${left} left of today's ${settings.MAIL_DAILY_LIMIT} mails to people who have not accepted. Invite fewer, or share the invite link.`,
          'playerIds',
        );
      }
      const contacts = invitees.value.map(({ playerId, addressHash }) => ({
        playerId,
        addressHash,
        invitedBy: accountId,
        invitedAt: new Date(now),
      }));
      await unit.query(sql`
      ${insertRows('mail_contacts', contacts)} on conflict (player_id, address_hash)
      do update set invited_by = excluded.invited_by, invited_at = excluded.invited_at, bounced = false`);
      const common = { kind: 'INVITATION', leagueId, accountId: null, matchId: null } as const;
      const notices = contacts.map(({ playerId, addressHash }) => ({
        ...common,
        id: `invitation ${newId()}`,
        playerId,
        detail: { addressHash, by: accountId },
      }));
      await queueNow(platform, unit, notices);
      return ok({ queuedCount: mails });
    });
  },
);

/** It runs the same statements and gives the same answer whether or not the address has an account. */
export const RequestPasswordReset = command(
  'ANYONE',
  NO_LEAGUE,
  async (platform, { next, ...input }: Schema.PasswordResetRequestInput, caller) => {
    if (platform.settings.OIDC_ONLY === 'on') return SINGLE_SIGN_ON_ONLY;
    if (!platform.settings.SMTP_URL)
      return refuse('MAIL_OFF', 'This site sends no mail. Ask whoever runs it for a reset link.');
    const badPath = checkNext(next);
    if (badPath) return badPath;
    const email = readEmail(input.email);
    if (!email.ok) return email;
    const allowed = await throttle(platform, { [`forgot ${caller.address}`]: 30 });
    if (!allowed.ok) return allowed;
    return platform.log.write(caller, async (unit) => {
      const use = {
        what: 'reset links for one address',
        whose: email.value,
        limit: MAX_RESETS_A_DAY,
        now: unit.now,
      };
      const refusal = await limitDaily(unit, use);
      if (refusal) return refusal;
      const [account] = await unit.query<{ id: string }>(
        sql`select id from ${accountHolders} a where a.email = ${email.value}`,
      );
      const about = { leagueId: null, playerId: null, matchId: null, accountId: account?.id ?? null };
      const detail = { addressHash: hashOf(email.value), ...(next && { next }) };
      await queueNow(platform, unit, [{ ...about, id: `reset ${newId()}`, kind: 'PASSWORD_RESET', detail }]);
      return ok({});
    });
  },
);
