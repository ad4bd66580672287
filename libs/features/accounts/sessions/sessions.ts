import { type Caller, NO_LEAGUE, NOT_SIGNED_IN } from '@throwdown/access';
import { sql } from '@throwdown/database';
import type { Schema } from '@throwdown/graphql';
import { MINUTE, ok, refuse, type Result } from '@throwdown/kernel';
import { type Actor, command, type Platform, query } from '@throwdown/runtime';
import { checkPassword, findAccount } from '../accounts';
import { adoptGuest } from '../guests';
import { isSuspended, SUSPENDED } from '../standing';
import { issueToken, type SignedIn } from '../tokens';
import { deviceOf } from './device';

const RECENT_MS = 15 * MINUTE;

const SIGN_IN_AGAIN = refuse('SIGN_IN_AGAIN', 'Sign in again first, then do this within 15 minutes.');

/** Every way of signing in ends here. */
export async function startSession(
  platform: Platform,
  accountId: string,
  caller: Actor,
  kind: 'session' | 'walk-in' = 'session',
): Promise<Result<SignedIn>> {
  const { db, clock } = platform;
  if (await isSuspended(db, accountId)) return SUSPENDED;
  await adoptGuest(platform, caller, accountId);
  const device = deviceOf(caller.userAgent);
  return ok({ viewerId: accountId, ...(await issueToken(db, kind, accountId, clock.now(), { device })) });
}

export function isInSessionOf(caller: Caller, accountId: string): boolean {
  return caller.accountId === accountId && caller.scopes.includes('ACCOUNT');
}

/** Someone who is signed in already keeps their session, and its push subscription. It counts as begun now. */
export async function startOrRenewSession(
  platform: Platform,
  accountId: string,
  caller: Actor,
): Promise<Result<SignedIn>> {
  if (!isInSessionOf(caller, accountId)) return startSession(platform, accountId, caller);
  const { db, clock } = platform;
  await db.query(sql`update tokens set created_at = ${new Date(clock.now())} where id = ${caller.tokenId}`);
  return ok({ viewerId: accountId, token: null, lifetimeMs: 0 });
}

/** What it takes for this caller to change their address or password, or to delete their account. */
export const ProofNeeded = query(
  NO_LEAGUE,
  async ({ db, clock, settings }, { accountId, tokenId }: Caller): Promise<Schema.Proof> => {
    const account = await findAccount(db, accountId);
    const hasOtherWays = settings.OIDC_ONLY === 'off';
    if (account?.hasPassword && hasOtherWays) return 'PASSWORD';
    // The session is all that they have, and their address may be a typing mistake.
    if (account?.isWalkIn || (!account?.emailVerified && hasOtherWays)) return 'NONE';
    const recent = await db.query(
      sql`select from tokens where id = ${tokenId} and created_at > ${new Date(clock.now() - RECENT_MS)}`,
    );
    return recent.length > 0 ? 'NONE' : 'SIGN_IN';
  },
);

/** Gives the caller's account id if they have shown that it is theirs, and not merely a session that was left open. */
export async function checkOwner(
  platform: Platform,
  password: string | null | undefined,
  caller: Caller,
): Promise<Result<string>> {
  if (caller.accountId === null) return NOT_SIGNED_IN;
  const proof = await platform.query(ProofNeeded, caller);
  if (proof === 'PASSWORD') return checkPassword(platform, caller, password ?? '', caller);
  return proof === 'NONE' ? ok(caller.accountId) : SIGN_IN_AGAIN;
}

export const SessionsOf = query(NO_LEAGUE, ({ db, clock }, { accountId, tokenId }: Caller) =>
  db.query<{ id: string; device: string | null; signedInAt: Date; current: boolean }>(sql`
    select id, device, created_at as signed_in_at, id = ${tokenId} as current from tokens
    where account_id = ${accountId} and kind in ('session', 'walk-in') and expires_at > ${new Date(clock.now())}
    order by current desc, created_at desc, id limit 100`),
);

export const EndSessions = command(
  'SIGNED_IN',
  NO_LEAGUE,
  ({ log }, { sessionIds }: Schema.SessionsEndInput, caller) =>
    log.write(caller, async (unit) => {
      const chosen = sessionIds ? sql`id = any(${sessionIds}::text[])` : sql`true`;
      await unit.query(sql`
        delete from tokens
        where account_id = ${caller.accountId} and kind in ('session', 'walk-in') and id <> ${caller.tokenId} and ${chosen}`);
      return ok({ viewerId: caller.accountId });
    }),
);

export const SignOut = command('ANYONE', NO_LEAGUE, async ({ db }, _, { tokenId }) => {
  await db.query(sql`delete from tokens where id = ${tokenId} and kind in ('session', 'guest', 'walk-in')`);
  return ok({ viewerId: null });
});
