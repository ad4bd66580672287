import { NO_LEAGUE } from '@throwdown/access';
import { accountHolders } from '@throwdown/accounts';
import { type Queryable, sql } from '@throwdown/database';
import { refuse, type Refused } from '@throwdown/kernel';
import { lookup } from '@throwdown/runtime';
import type { Settings } from '@throwdown/settings';
import { findLeague, type League } from '../leagues';

export function allowsWalkIns({ MEMBERS_ONLY, OIDC_ONLY }: Settings): boolean {
  return MEMBERS_ONLY === 'off' && OIDC_ONLY === 'off';
}

export function takesWalkIns(settings: Settings, league: Pick<League, 'walkIns'> | null): boolean {
  return league?.walkIns === true && allowsWalkIns(settings);
}

export async function checkTakesWalkIns(
  db: Queryable,
  settings: Settings,
  leagueId: string,
): Promise<Refused | null> {
  if (takesWalkIns(settings, await findLeague(db, leagueId))) return null;
  return refuse('ACCOUNT_NEEDED', 'You need an account to join this league.');
}

export async function areWalkIns(db: Queryable, accountIds: readonly (string | null)[]): Promise<boolean[]> {
  const rows = await db.query<{ id: string }>(
    sql`select id from ${accountHolders} a where id = any(${accountIds.map((id) => id ?? '')}::text[]) and walk_in`,
  );
  const ids = new Set<string | null>(rows.map(({ id }) => id));
  return accountIds.map((id) => ids.has(id));
}

export const WalkIns = lookup(NO_LEAGUE, ({ db }, accountIds: readonly string[]) =>
  areWalkIns(db, accountIds),
);

/** Whether a player's account is a full one, which a role can be given to. */
export async function hasFullAccount(db: Queryable, accountId: string | null): Promise<boolean> {
  return accountId !== null && !(await areWalkIns(db, [accountId]))[0];
}
