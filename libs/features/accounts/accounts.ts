import { type Caller, NO_LEAGUE } from '@throwdown/access';
import { inOrder, type Queryable, sql } from '@throwdown/database';
import type { Unit } from '@throwdown/event-log';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { lookup, type Platform, query } from '@throwdown/runtime';
import { whenDeletionIsOwedMail } from './hooks';
import { passwordMatches } from './passwords';
import { throttle } from './throttle';

export interface Account {
  readonly id: string;
  readonly name: string;
  /** Empty for a walk-in. */
  readonly email: string;
  readonly emailVerified: boolean;
  readonly hasPassword: boolean;
  readonly isWalkIn: boolean;
}

export const EMAIL_TAKEN = refuse('EMAIL_TAKEN', 'There is already an account with that address.', 'email');
export const SINGLE_SIGN_ON_ONLY = refuse(
  'SINGLE_SIGN_ON_ONLY',
  'On this site everyone signs in by single sign-on.',
);

const SELECT = sql`
  select id, name, coalesce(email, '') as email, verified_at is not null as email_verified,
    password_hash is not null as has_password, walk_in as is_walk_in
  from accounts`;

export const InvitationNeeded = query(NO_LEAGUE, (platform) => needsInvitation(platform.db, platform));

/** A guest is not among them, and so is no `viewer`. */
export const Accounts = lookup(NO_LEAGUE, async ({ db }, ids: readonly string[]) => {
  const rows = await db.query<Account>(
    sql`${SELECT} where id = any(${ids}::text[]) and (email is not null or walk_in)`,
  );
  return inOrder(ids, rows, ({ id }) => id);
});

export async function findAccount(db: Queryable, id: string | null): Promise<Account | null> {
  return (await db.query<Account>(sql`${SELECT} where id = ${id}`))[0] ?? null;
}

export async function findAccountByEmail(db: Queryable, email: string): Promise<Account | null> {
  return (await db.query<Account>(sql`${SELECT} where email = ${email.trim().toLowerCase()}`))[0] ?? null;
}

/** The first account needs no invitation, since there is nobody to give one. */
export async function needsInvitation(db: Queryable, { settings }: Platform): Promise<boolean> {
  if (settings.SIGN_UP === 'open') return false;
  return (await db.query(sql`select from accounts where email is not null limit 1`)).length > 0;
}

export const INVITATION_NEEDED = refuse(
  'INVITATION_NEEDED',
  'This site is by invitation. Ask an organizer for a link.',
  'invitation',
);

/** For when someone else may have had the account. */
export async function closeEveryWayIn(db: Queryable, accountId: string): Promise<void> {
  await db.query(sql`update accounts set password_hash = null where id = ${accountId}`);
  for (const table of [sql`tokens`, sql`identities`, sql`sign_in_links`])
    await db.query(sql`delete from ${table} where account_id = ${accountId}`);
}

/** Gives the id of the account whose password this is. Wrong guesses are throttled. */
export async function checkPassword(
  platform: Platform,
  who: { readonly email: string } | { readonly accountId: string | null },
  password: string,
  { address }: Caller,
): Promise<Result<string>> {
  const [column, name] =
    'email' in who ? [sql`email`, who.email.trim().toLowerCase()] : [sql`id`, who.accountId];
  // The limit for an address is high because a roomful of players shares one.
  const attempt = await throttle(platform, {
    [`guess ${name} ${address}`]: 10,
    [`guess ${name}`]: 50,
    [`guess ${address}`]: 300,
  });
  if (!attempt.ok) return attempt;

  const [account] = await platform.db.query<{ id: string; passwordHash: string | null }>(
    sql`select id, password_hash from accounts where ${column} = ${name}`,
  );
  if (!(await passwordMatches(password, account?.passwordHash ?? undefined)) || !account) {
    const message =
      'email' in who ? 'That address and password do not match an account.' : 'That is not your password.';
    return refuse('WRONG_CREDENTIALS', message, 'password');
  }
  await attempt.value();
  return ok(account.id);
}

export async function deleteAccount(platform: Platform, unit: Unit, accountId: string): Promise<void> {
  const [gone] = await unit.query<{ email: string | null; verifiedAt: Date | null }>(
    sql`delete from accounts where id = ${accountId} returning email, verified_at`,
  );
  if (!gone?.email || !gone.verifiedAt || !platform.settings.SMTP_URL) return;
  for (const queue of whenDeletionIsOwedMail.listeners(platform)) await queue(unit, gone.email);
}
