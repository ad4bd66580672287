import { NO_LEAGUE } from '@throwdown/access';
import { accountStandings, administratorIds, setAdministrator, setSuspended } from '@throwdown/accounts';
import { type Queryable, sql } from '@throwdown/database';
import type { Schema } from '@throwdown/graphql';
import { DAY, refuse } from '@throwdown/kernel';
import { command, digest, newSecret, type Platform, query } from '@throwdown/runtime';
import { linkTo } from '@throwdown/settings';
import { logAct } from '../acts';
import { withAccount } from './with-account';

const LINK_MS = 7 * DAY;
const SPENT = refuse(
  'INVALID_LINK',
  'This link has been used or has expired. Whoever runs the site can use "throwdown admin add".',
  'token',
);

export function administrators(db: Queryable): Promise<{ name: string; email: string }[]> {
  return db.query(sql`select name, email from ${accountStandings} a where administrator order by email`);
}

/** Null once the site has an administrator. Each process of a site prints its own, so one does not end another. */
export async function newAdministratorLink({ db, clock, settings }: Platform): Promise<string | null> {
  if ((await administratorIds(db)).length > 0) return null;
  const [token, now] = [newSecret(), clock.now()];
  await db.query(sql`
    with expired as (delete from administrator_links where expires_at <= ${new Date(now)})
    insert into administrator_links values (${digest(token)}, ${new Date(now + LINK_MS)})`);
  return linkTo(settings, `/administer/${token}`);
}

async function linkWorks(db: Queryable, token: string, now: number): Promise<boolean> {
  const links = await db.query(
    sql`select from administrator_links where hash = ${digest(token)} and expires_at > ${new Date(now)}`,
  );
  return links.length > 0;
}

export const LinkWorks = query(NO_LEAGUE, ({ db, clock }, token: string) =>
  linkWorks(db, token, clock.now()),
);

async function appoint(db: Queryable, accountId: string): Promise<void> {
  await setAdministrator(db, accountId, true);
  await db.query(sql`delete from administrator_links`);
}

export const ClaimAdministration = command(
  'SIGNED_IN',
  NO_LEAGUE,
  (platform, { token }: Schema.AdministratorClaimInput, caller) =>
    withAccount(platform, caller.accountId, caller, async (unit, { id }) => {
      if (!(await linkWorks(unit, token, unit.now))) return SPENT;
      await appoint(unit, id);
      await logAct(unit, caller, 'ADMINISTRATOR_ADDED', {
        accountId: id,
        note: 'By the link that the site printed as it started',
      });
      return null;
    }),
);

export const AddAdministrator = command(
  'ADMINISTRATOR',
  NO_LEAGUE,
  (platform, { accountId }: Schema.AccountInput, caller) =>
    withAccount(platform, accountId, caller, async (unit, account) => {
      if (account.isAdministrator) return null;
      // The command line is the way back into a site whose administrators have all gone wrong.
      if (account.suspendedAt && !caller.system)
        return refuse('SUSPENDED', 'This account is suspended. Lift that first.', 'accountId');
      await setSuspended(unit, accountId, null);
      await appoint(unit, accountId);
      await logAct(unit, caller, 'ADMINISTRATOR_ADDED', { accountId });
      return null;
    }),
);

export const RemoveAdministrator = command(
  'ADMINISTRATOR',
  NO_LEAGUE,
  (platform, { accountId }: Schema.AccountInput, caller) =>
    withAccount(platform, accountId, caller, async (unit, account) => {
      if (!account.isAdministrator) return null;
      if (!caller.system && (await administratorIds(unit)).length === 1)
        return refuse(
          'LAST_ADMINISTRATOR',
          'The site needs an administrator. Add another first.',
          'accountId',
        );
      await setAdministrator(unit, accountId, false);
      await logAct(unit, caller, 'ADMINISTRATOR_REMOVED', { accountId });
      return null;
    }),
);
