import { type Queryable, sql } from '@throwdown/database';
import { DAY } from '@throwdown/kernel';

/** Makes a retry safe: the second request with a key gets the first one's answer. */
export interface Idempotency {
  /** Unique across callers. */
  readonly key: string;
  /** Tells a retry from another request that uses the same key by mistake. */
  readonly fingerprint: string;
}

export interface Receipt extends Idempotency {
  readonly result: object;
  readonly leagueId: string;
  readonly position: number;
  readonly recordedAt: Date;
}

const KEPT_MS = 30 * DAY;

export async function findReceipts(db: Queryable, keys: readonly string[]): Promise<Map<string, Receipt>> {
  if (keys.length === 0) return new Map();
  const rows = await db.query<Receipt>(sql`select * from idempotency_keys where key = any(${keys}::text[])`);
  return new Map(rows.map((row) => [row.key, row]));
}

export async function forgetOldReceipts(db: Queryable, now: number): Promise<void> {
  await db.query(sql`delete from idempotency_keys where recorded_at < ${new Date(now - KEPT_MS)}`);
}
