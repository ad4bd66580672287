import { ECDH } from 'node:crypto';
import { NO_LEAGUE } from '@throwdown/access';
import { type Queryable, sql } from '@throwdown/database';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse } from '@throwdown/kernel';
import { readUrl } from '@throwdown/outbound';
import { command } from '@throwdown/runtime';

/** Past this, the device that was seen longest ago is dropped: people lose phones without signing out. */
const MAX_DEVICES = 10;

export interface Subscription {
  readonly endpoint: string;
  readonly p256dh: string;
  readonly auth: string;
}

/** Node's decoder skips what is not base64, so the text is checked first. */
function decode(text: string, bytes: number): Buffer | null {
  const decoded = /^[\w+/-]+={0,2}$/.test(text) ? Buffer.from(text, 'base64url') : null;
  return decoded?.length === bytes ? decoded : null;
}

function isOnCurve(point: Buffer): boolean {
  try {
    ECDH.convertKey(point, 'prime256v1');
    return true;
  } catch {
    return false;
  }
}

export const SubscribeToPush = command(
  'SIGNED_IN',
  NO_LEAGUE,
  async ({ log, settings }, input: Schema.PushSubscriptionCreateInput, caller) => {
    const url = readUrl(settings, input.endpoint, 'endpoint');
    if (!url.ok) return url;
    const [p256dh, auth] = [decode(input.p256dh, 65), decode(input.auth, 16)];
    if (!p256dh || !isOnCurve(p256dh))
      return refuse('INVALID_KEY', 'The key must be an uncompressed P-256 point, in base64url.', 'p256dh');
    if (!auth) return refuse('INVALID_KEY', 'The secret must be 16 bytes, in base64url.', 'auth');

    const { accountId, tokenId } = caller;
    const endpoint = url.value.href;
    return log.write(caller, async (unit) => {
      // A browser keeps its endpoint when someone else signs in on it.
      await unit.query(sql`
        delete from push_subscriptions where endpoint = ${endpoint} and token_id <> ${tokenId}`);
      await unit.query(sql`
        insert into push_subscriptions (token_id, account_id, endpoint, p256dh, auth, renewed_at)
        values (${tokenId}, ${accountId}, ${endpoint}, ${p256dh.toString('base64url')}, ${auth.toString('base64url')},
          ${new Date(unit.now)})
        on conflict (token_id) do update set endpoint = excluded.endpoint, p256dh = excluded.p256dh,
          auth = excluded.auth, renewed_at = excluded.renewed_at`);
      await unit.query(sql`
        delete from push_subscriptions where token_id in (
          select token_id from push_subscriptions where account_id = ${accountId} and token_id <> ${tokenId}
          order by renewed_at desc, token_id offset ${MAX_DEVICES - 1})`);
      return ok({});
    });
  },
);

export const UnsubscribeFromPush = command('SIGNED_IN', NO_LEAGUE, ({ log }, _, caller) =>
  log.write(caller, async (unit) => {
    await unit.query(sql`delete from push_subscriptions where token_id = ${caller.tokenId}`);
    return ok({});
  }),
);

export function subscriptionsOf(db: Queryable, accountId: string): Promise<Subscription[]> {
  return db.query<Subscription>(sql`
    select endpoint, p256dh, auth from push_subscriptions where account_id = ${accountId}`);
}

export async function dropSubscription(db: Queryable, { endpoint }: Subscription): Promise<void> {
  await db.query(sql`delete from push_subscriptions where endpoint = ${endpoint}`);
}
