import { ACCOUNT_NEEDED, NO_LEAGUE, NOT_SIGNED_IN } from '@throwdown/access';
import { sql } from '@throwdown/database';
import { newId } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { command, type Platform, readEmail, readLine } from '@throwdown/runtime';
import {
  checkPassword,
  EMAIL_TAKEN,
  findAccount,
  findAccountByEmail,
  INVITATION_NEEDED,
  needsInvitation,
  SINGLE_SIGN_ON_ONLY,
} from './accounts';
import { changeAddress } from './addresses';
import { registerGuest } from './guests';
import { mailAccount } from './hooks';
import { checkNext, mailLink } from './links/links';
import { hashPassword } from './passwords';
import { checkOwner, startSession } from './sessions/sessions';
import { throttle } from './throttle';

interface NewAccount extends Schema.AccountCreateInput {
  /** Whether they came with a league's invite code or a claim link. */
  readonly invited: boolean;
}

async function hashOfNew({ settings }: Platform, { password }: NewAccount): Promise<Result<string | null>> {
  return password == null && settings.SMTP_URL ? ok(null) : hashPassword(password ?? '', 'password');
}

export const CreateAccount = command('ANYONE', NO_LEAGUE, async (platform, input: NewAccount, caller) => {
  const { settings } = platform;
  const { password, next } = input;
  const refusal = settings.OIDC_ONLY === 'on' ? SINGLE_SIGN_ON_ONLY : checkNext(next);
  if (refusal) return refusal;
  const name = readLine(input.name, 'name');
  if (!name.ok) return name;
  const email = readEmail(input.email);
  if (!email.ok) return email;
  // A hall of 500 shares one address, and some of them need a second try.
  const allowed = await throttle(platform, { [`sign up ${caller.address}`]: 1000 });
  if (!allowed.ok) return allowed;
  const hash = await hashOfNew(platform, input);
  if (!hash.ok) return hash;

  // A guest or a walk-in keeps their players and matches.
  const keptId = caller.guest || caller.walkIn ? caller.accountId : null;
  const [id, attemptId] = [keptId ?? newId(), newId()];
  const created = await platform.log.write(caller, async (unit): Promise<Result<{ attemptId: string }>> => {
    if (!input.invited && !caller.walkIn && (await needsInvitation(unit, platform))) return INVITATION_NEEDED;
    if (keptId) {
      const registered = await registerGuest(unit, { id, name: name.value, email: email.value }, hash.value);
      if (!registered.ok) return registered;
    } else {
      const inserted = await unit.query(sql`
        insert into accounts values (${id}, ${name.value}, ${email.value}, ${hash.value}, ${new Date(unit.now)})
        on conflict (email) do nothing returning id`);
      if (inserted.length === 0) return EMAIL_TAKEN;
    }
    // Past the day's limit the account is still made, and they can ask for the link later.
    if (settings.SMTP_URL && (input.verifyEmail || hash.value === null))
      await mailLink(platform, unit, { purpose: 'VERIFY', email: email.value, next }, caller);
    return ok({ attemptId });
  });
  if (!created.ok) return created;
  if (created.value.attemptId === attemptId) return startSession(platform, id, caller);
  // A retry is answered with a session only if it knows the password: an idempotency key is no secret.
  if (password != null) return platform.command(SignIn, { email: email.value, password }, caller);
  return refuse('EMAIL_TAKEN', 'Your account was made. Sign in by the link that was mailed to you.', 'email');
});

export const SignIn = command(
  'ANYONE',
  NO_LEAGUE,
  async (platform, input: Schema.SessionCreateInput, caller) => {
    if (platform.settings.OIDC_ONLY === 'on') return SINGLE_SIGN_ON_ONLY;
    const account = await checkPassword(platform, { email: input.email }, input.password, caller);
    return account.ok ? startSession(platform, account.value, caller) : account;
  },
);

export const UpdateAccount = command(
  'SIGNED_IN',
  NO_LEAGUE,
  async (platform, input: Schema.AccountUpdateInput, caller) => {
    const { settings } = platform;
    const changesWayIn = input.email != null || input.newPassword != null;
    if (changesWayIn && caller.walkIn) return ACCOUNT_NEEDED;
    if (changesWayIn && settings.OIDC_ONLY === 'on') return SINGLE_SIGN_ON_ONLY;
    const name = input.name == null ? ok(null) : readLine(input.name, 'name');
    if (!name.ok) return name;
    const email = input.email == null ? ok(null) : readEmail(input.email);
    if (!email.ok) return email;
    const hash = input.newPassword == null ? ok(null) : await hashPassword(input.newPassword, 'newPassword');
    if (!hash.ok) return hash;
    const checked = changesWayIn ? await checkOwner(platform, input.password, caller) : ok(null);

    const { accountId } = caller;
    return platform.log.write(caller, async (unit) => {
      // Refused here and not above, so that a retry of a password change is answered although the password is new.
      if (!checked.ok) return checked;
      const account = await findAccount(unit, accountId);
      if (!account) return NOT_SIGNED_IN;
      if (email.value !== null && email.value !== account.email) {
        if (await findAccountByEmail(unit, email.value)) return EMAIL_TAKEN;
        await changeAddress(platform, unit, account, email.value);
        const refusal =
          settings.SMTP_URL &&
          (await mailLink(
            platform,
            unit,
            { purpose: 'VERIFY', email: email.value, next: '/account' },
            caller,
          ));
        if (refusal) return refusal;
      }
      await unit.query(sql`
        update accounts set name = coalesce(${name.value}, name), password_hash = coalesce(${hash.value}, password_hash)
        where id = ${accountId}`);
      if (hash.value !== null)
        await mailAccount(platform, unit, { kind: 'PASSWORD_CHANGED', accountId, about: newId() });
      if (changesWayIn) {
        await unit.query(
          sql`delete from tokens where account_id = ${accountId} and kind <> 'personal' and id <> ${caller.tokenId}`,
        );
      }
      return ok({ viewerId: accountId });
    });
  },
);
