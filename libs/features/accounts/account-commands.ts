import { NO_LEAGUE } from '@throwdown/access';
import { sql } from '@throwdown/database';
import { newId } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { type Actor, command, digest, type Platform, readEmail, readLine } from '@throwdown/runtime';
import { linkTo } from '@throwdown/settings';
import { checkPassword, EMAIL_TAKEN, findAccountByEmail, needsInvitation } from './accounts';
import { adoptGuest, registerGuest } from './guests';
import { hashPassword } from './passwords';
import { isSuspended, SUSPENDED } from './standing';
import { throttle } from './throttle';
import { issueToken, type SignedIn } from './tokens';

interface NewAccount extends Schema.AccountCreateInput {
  /** Whether they came with a league's invite code or a claim link. */
  readonly invited: boolean;
}

async function startSession(platform: Platform, accountId: string, caller: Actor): Promise<Result<SignedIn>> {
  const { db, clock } = platform;
  if (await isSuspended(db, accountId)) return SUSPENDED;
  await adoptGuest(platform, caller, accountId);
  return ok({ viewerId: accountId, ...(await issueToken(db, 'session', accountId, clock.now())) });
}

export const CreateAccount = command('ANYONE', NO_LEAGUE, async (platform, input: NewAccount, caller) => {
  const name = readLine(input.name, 'name');
  if (!name.ok) return name;
  const email = readEmail(input.email);
  if (!email.ok) return email;
  // A hall of 500 shares one address, and some of them need a second try.
  const allowed = await throttle(platform, { [`sign up ${caller.address}`]: 1000 });
  if (!allowed.ok) return allowed;
  const hash = await hashPassword(input.password, 'password');
  if (!hash.ok) return hash;

  // A guest keeps their players and matches.
  const id = (caller.guest && caller.accountId) || newId();
  const created = await platform.log.write(caller, async (unit): Promise<Result<{ accountId: string }>> => {
    if (!input.invited && (await needsInvitation(platform, unit))) {
      return refuse(
        'INVITATION_NEEDED',
        'This site is by invitation. Ask an organizer for a link.',
        'invitation',
      );
    }
    if (caller.guest) return registerGuest(unit, { id, name: name.value, email: email.value }, hash.value);
    const inserted = await unit.query(sql`
      insert into accounts values (${id}, ${name.value}, ${email.value}, ${hash.value}, ${new Date(unit.now)})
      on conflict (email) do nothing returning id`);
    return inserted.length > 0 ? ok({ accountId: id }) : EMAIL_TAKEN;
  });
  if (!created.ok) return created;
  // A retry is answered with a session only if it knows the password: an idempotency key is no secret.
  if (created.value.accountId !== id || caller.guest) return platform.command(SignIn, input, caller);
  return startSession(platform, id, caller);
});

export const SignIn = command(
  'ANYONE',
  NO_LEAGUE,
  async (platform, input: Schema.SessionCreateInput, caller) => {
    const account = await checkPassword(platform, { email: input.email }, input.password, caller);
    return account.ok ? startSession(platform, account.value, caller) : account;
  },
);

export const SignOut = command('ANYONE', NO_LEAGUE, async ({ db }, _, { tokenId }) => {
  await db.query(sql`delete from tokens where id = ${tokenId} and kind in ('session', 'guest')`);
  return ok({ viewerId: null });
});

export const UpdateAccount = command(
  'SIGNED_IN',
  NO_LEAGUE,
  async (platform, input: Schema.AccountUpdateInput, caller) => {
    const name = input.name == null ? ok(null) : readLine(input.name, 'name');
    if (!name.ok) return name;
    const email = input.email == null ? ok(null) : readEmail(input.email);
    if (!email.ok) return email;
    const hash = input.newPassword == null ? ok(null) : await hashPassword(input.newPassword, 'newPassword');
    if (!hash.ok) return hash;
    const checked =
      email.value === null && hash.value === null
        ? ok(null)
        : await checkPassword(platform, caller, input.password ?? '', caller);

    const { accountId } = caller;
    return platform.log.write(caller, async (unit) => {
      // Refused here and not above, so that a retry of a password change is answered although the password is new.
      if (!checked.ok) return checked;
      const holder = email.value === null ? null : await findAccountByEmail(unit, email.value);
      if (holder && holder.id !== accountId) return EMAIL_TAKEN;
      await unit.query(sql`
      update accounts set name = coalesce(${name.value}, name), email = coalesce(${email.value}, email),
        password_hash = coalesce(${hash.value}, password_hash)
      where id = ${accountId}`);
      if (checked.value !== null) {
        await unit.query(
          sql`delete from tokens where account_id = ${accountId} and kind <> 'personal' and id <> ${caller.tokenId}`,
        );
      }
      return ok({ viewerId: accountId });
    });
  },
);

/** Makes a link that sets a new password. Whoever holds it holds the account, so only the site itself may ask. */
export const IssuePasswordReset = command(
  'SITE',
  NO_LEAGUE,
  async ({ db, clock, settings }, { email }: { email: string }) => {
    const account = await findAccountByEmail(db, email);
    if (!account) return refuse('NOT_FOUND', 'No account has that address.', 'email');
    const { token } = await issueToken(db, 'reset', account.id, clock.now());
    return ok({ url: linkTo(settings, `/reset/${token}`) });
  },
);

export const ResetPassword = command(
  'ANYONE',
  NO_LEAGUE,
  async (platform, input: Schema.PasswordResetInput, caller) => {
    const allowed = await throttle(platform, { [`reset ${caller.address}`]: 100 });
    if (!allowed.ok) return allowed;
    const hash = await hashPassword(input.password, 'password');
    if (!hash.ok) return hash;

    const attemptId = newId();
    const reset = await platform.log.write(
      caller,
      async (unit): Promise<Result<{ accountId: string; attemptId: string }>> => {
        const [row] = await unit.query<{ accountId: string }>(sql`
        delete from tokens where hash = ${digest(input.token)} and kind = 'reset' and expires_at > ${new Date(unit.now)}
        returning account_id`);
        if (!row)
          return refuse(
            'INVALID_LINK',
            'This link has expired or was already used. Ask for a new one.',
            'token',
          );
        await unit.query(sql`update accounts set password_hash = ${hash.value} where id = ${row.accountId}`);
        // Someone else may have had the account, so every way into it is closed.
        await unit.query(sql`delete from tokens where account_id = ${row.accountId}`);
        return ok({ ...row, attemptId });
      },
    );
    if (!reset.ok) return reset;
    // Only a retry has to know the password. Whoever needed a reset has often used up their guesses.
    const isRetry = reset.value.attemptId !== attemptId;
    const account = isRetry
      ? await checkPassword(platform, reset.value, input.password, caller)
      : ok(reset.value.accountId);
    return account.ok ? startSession(platform, account.value, caller) : account;
  },
);
