import { NO_LEAGUE } from '@throwdown/access';
import { type Queryable, sql } from '@throwdown/database';
import { query } from '@throwdown/runtime';
import type { VapidKeys } from 'web-push';

/** The pair that signs every push. It is made when first needed, and if two processes race, both get the winner's. */
export async function siteKeys(db: Queryable): Promise<VapidKeys> {
  const [stored] = await db.query<VapidKeys>(sql`select public_key, private_key from push_keys`);
  if (stored) return stored;
  const { publicKey, privateKey } = (await import('web-push')).generateVAPIDKeys();
  await db.query(sql`
    insert into push_keys (public_key, private_key) values (${publicKey}, ${privateKey}) on conflict do nothing`);
  return siteKeys(db);
}

export const PushPublicKey = query(NO_LEAGUE, async ({ db }) => (await siteKeys(db)).publicKey);
