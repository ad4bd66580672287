import { type Caller, NO_LEAGUE } from '@throwdown/access';
import { inOrder, type Queryable, sql } from '@throwdown/database';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { lookup, type Platform, query } from '@throwdown/runtime';
import { passwordMatches } from './passwords';
import { throttle } from './throttle';

export interface Account {
  readonly id: string;
  readonly name: string;
  /** Nobody has checked that it is theirs. */
  readonly email: string;
}

export const EMAIL_TAKEN = refuse('EMAIL_TAKEN', 'There is already an account with that address.', 'email');

/** The first account needs no invitation, since there is nobody to give one. */
export async function needsInvitation({ settings }: Platform, db: Queryable): Promise<boolean> {
  if (settings.SIGN_UP !== 'invitation') return false;
  return (await db.query(sql`select from accounts where email is not null limit 1`)).length > 0;
}

export const InvitationNeeded = query(NO_LEAGUE, (platform) => needsInvitation(platform, platform.db));

/** A guest is not among them, and so is no `viewer`. */
export const Accounts = lookup(NO_LEAGUE, async ({ db }, ids: readonly string[]) => {
  const rows = await db.query<Account>(
    sql`select id, name, email from accounts where id = any(${ids}::text[]) and email is not null`,
  );
  return inOrder(ids, rows, ({ id }) => id);
});

export async function findAccountByEmail(db: Queryable, email: string): Promise<Account | null> {
  const [account] = await db.query<Account>(
    sql`select id, name, email from accounts where email = ${email.trim().toLowerCase()}`,
  );
  return account ?? null;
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

  const [account] = await platform.db.query<{ id: string; passwordHash: string }>(
    sql`select id, password_hash from accounts where ${column} = ${name}`,
  );
  if (!(await passwordMatches(password, account?.passwordHash)) || !account) {
    const message =
      'email' in who ? 'That address and password do not match an account.' : 'That is not your password.';
    return refuse('WRONG_CREDENTIALS', message, 'password');
  }
  await attempt.value();
  return ok(account.id);
}

export async function deleteAccount(db: Queryable, accountId: string): Promise<void> {
  await db.query(sql`delete from accounts where id = ${accountId}`);
}
