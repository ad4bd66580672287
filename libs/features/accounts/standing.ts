// What a site's administrators have decided about an account.
import { NO_LEAGUE } from '@throwdown/access';
import { type Queryable, sql } from '@throwdown/database';
import { refuse } from '@throwdown/kernel';
import { lookup } from '@throwdown/runtime';

export const SUSPENDED = refuse(
  'SUSPENDED',
  'This account is suspended. To ask why, use the contact under About, at the foot of the page.',
);

/** A row for each account that is no guest's, with whether it is an `administrator`, and its `suspended_at`. */
export const accountStandings = sql`(
  select a.id, a.name, a.email, a.created_at, s.suspended_at,
    exists (select from administrators where account_id = a.id) as administrator
  from accounts a left join suspensions s on s.account_id = a.id where a.email is not null)`;

export async function administratorIds(db: Queryable): Promise<string[]> {
  return (await db.query<{ id: string }>(sql`select account_id as id from administrators`)).map(
    ({ id }) => id,
  );
}

export async function setAdministrator(
  db: Queryable,
  accountId: string,
  administrator: boolean,
): Promise<void> {
  await db.query(
    administrator
      ? sql`insert into administrators values (${accountId}) on conflict do nothing`
      : sql`delete from administrators where account_id = ${accountId}`,
  );
}

export async function isSuspended(db: Queryable, accountId: string | null): Promise<boolean> {
  return (await db.query(sql`select from suspensions where account_id = ${accountId}`)).length > 0;
}

export const Suspended = lookup(NO_LEAGUE, async ({ db }, accountIds: readonly string[]) => {
  const rows = await db.query<{ id: string }>(
    sql`select account_id as id from suspensions where account_id = any(${accountIds}::text[])`,
  );
  return accountIds.map((accountId) => rows.some(({ id }) => id === accountId));
});

/** Its sessions and tokens are kept, and sign nobody in until it is lifted with null. */
export async function setSuspended(db: Queryable, accountId: string, at: Date | null): Promise<void> {
  await db.query(
    at
      ? sql`insert into suspensions values (${accountId}, ${at}) on conflict do nothing`
      : sql`delete from suspensions where account_id = ${accountId}`,
  );
}
