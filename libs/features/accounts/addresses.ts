import { NO_LEAGUE } from '@throwdown/access';
import { type Queryable, sql } from '@throwdown/database';
import { newId } from '@throwdown/event-log';
import { DAY } from '@throwdown/kernel';
import { type Platform, query } from '@throwdown/runtime';
import type { Account } from './accounts';
import { mailAccount } from './hooks';

/** As long as its mail waits for a server that is down. */
const FORMER_KEPT_MS = 30 * DAY;

/** Does nothing if the account's address has changed meanwhile. */
export async function markVerified(
  db: Queryable,
  { id, email }: Pick<Account, 'id' | 'email'>,
  now: number,
): Promise<void> {
  await db.query(
    sql`update accounts set verified_at = coalesce(verified_at, ${new Date(now)}) where id = ${id} and email = ${email}`,
  );
}

/** Gives an account an address that no other has, unverified, and tells the old one. */
export async function changeAddress(
  platform: Platform,
  db: Queryable,
  account: Account,
  email: string,
): Promise<void> {
  await db.query(sql`update accounts set email = ${email}, verified_at = null where id = ${account.id}`);
  if (!platform.settings.SMTP_URL) return;
  const id = newId();
  await db.query(sql`
    insert into former_addresses values (${id}, ${account.id}, ${account.email}, ${new Date(platform.clock.now() + FORMER_KEPT_MS)})`);
  await mailAccount(platform, db, { kind: 'ADDRESS_CHANGED', accountId: account.id, about: id });
}

export const FormerAddress = query(NO_LEAGUE, async ({ db }, id: string) => {
  const [former] = await db.query<{ email: string }>(
    sql`select email from former_addresses where id = ${id}`,
  );
  return former?.email ?? null;
});
