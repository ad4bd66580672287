import { NO_LEAGUE, type Scope } from '@throwdown/access';
import { inGroups, type Queryable, type Sql, sql } from '@throwdown/database';
import { newId } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { DAY, HOUR } from '@throwdown/kernel';
import { digest, lookup, newSecret, type Platform } from '@throwdown/runtime';

const KINDS = {
  session: { lifetimeMs: 90 * DAY, scopes: ['READ', 'PLAY', 'ORGANIZE', 'ACCOUNT'] },
  guest: { lifetimeMs: 30 * DAY, scopes: ['READ', 'PLAY'] },
  'walk-in': { lifetimeMs: 90 * DAY, scopes: ['READ', 'PLAY', 'ACCOUNT'] },
  reset: { lifetimeMs: 2 * HOUR, scopes: [] },
} satisfies Record<string, { lifetimeMs: number; scopes: Scope[] }>;

export interface SignedIn {
  readonly viewerId: string;
  /** Null if the caller keeps the session that they have. */
  readonly token: string | null;
  readonly lifetimeMs: number;
}

export interface PersonalToken {
  readonly id: string;
  readonly accountId: string;
  readonly name: string;
  readonly scopes: readonly Schema.TokenScope[];
  readonly createdAt: Date;
}

/** Makes a token that expires. Only its hash is stored, so this is the one time that it can be read. */
export async function issueToken(
  db: Queryable,
  kind: keyof typeof KINDS,
  accountId: string,
  now: number,
  { device = null, mailed = false }: { device?: string | null; mailed?: boolean } = {},
): Promise<{ token: string; lifetimeMs: number }> {
  const token = newSecret();
  const { lifetimeMs, scopes } = KINDS[kind];
  await db.query(sql`
    insert into tokens (id, account_id, kind, hash, scopes, created_at, expires_at, device, mailed)
    values (${newId()}, ${accountId}, ${kind}, ${digest(token)}, ${scopes}::text[], ${new Date(now)}, ${new Date(now + lifetimeMs)},
      ${device}, ${mailed})`);
  return { token, lifetimeMs };
}

/** A subquery for those of these tokens that sign someone in: `hash`, `token_id`, `account_id`, `scopes`, `guest`, `walk_in` and `administrator`. */
export function liveTokens(hashes: readonly string[], now: number): Sql {
  return sql`
    select hash, id as token_id, account_id, scopes, kind = 'guest' as guest, kind = 'walk-in' as walk_in,
      exists (select from administrators a where a.account_id = tokens.account_id) as administrator
    from tokens
    where hash = any(${hashes}::text[]) and kind <> 'reset' and (expires_at is null or expires_at > ${new Date(now)})
      and not exists (select from suspensions s where s.account_id = tokens.account_id)`;
}

export const PersonalTokens = lookup(NO_LEAGUE, async ({ db }, accountIds: readonly string[]) => {
  const rows = await db.query<PersonalToken>(sql`
    select id, account_id, name, scopes, created_at from tokens
    where account_id = any(${accountIds}::text[]) and kind = 'personal' order by created_at, id`);
  return inGroups(accountIds, rows, ({ accountId }) => accountId);
});

export async function forgetExpiredTokens({ db, clock }: Platform): Promise<void> {
  for (const table of [sql`tokens`, sql`sign_in_links`, sql`former_addresses`])
    await db.query(sql`delete from ${table} where expires_at < ${new Date(clock.now())}`);
}
