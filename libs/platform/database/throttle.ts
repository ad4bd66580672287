import type { Queryable } from './database';
import { snakeCase } from './naming';
import { insertRows, join, raw, type Sql, sql } from './statements';

/** How far the clocks of two processes may differ. */
const SLACK_MS = 60_000;

interface Use {
  readonly now: number;
  readonly limit: number;
  /** When the window ends, if this use is the one that opens it. */
  readonly resetsAt: number;
  readonly amount?: number;
}

/**
 * Counts uses in fixed windows, across processes. Its table belongs to a feature, and has the fields of `Key` as its
 * primary key, `count` and `resets_at`.
 */
export class Throttle<Key extends Record<string, string>> {
  private readonly name: Sql;

  constructor(private readonly table: string) {
    this.name = raw(table);
  }

  /** Counts a use, unless that would pass the limit. Uses that come side by side cannot pass it together. */
  async spend(db: Queryable, key: Key, { now, limit, resetsAt, amount = 1 }: Use): Promise<boolean> {
    if (amount > limit) return false;
    // A window that would outlast one that opened now was opened while the clock was ahead.
    const ends = sql`${this.name}.resets_at`;
    const open = sql`(${ends} > ${new Date(now)} and ${ends} <= ${new Date(resetsAt + SLACK_MS)})`;
    const count = sql`excluded.count + case when ${open} then ${this.name}.count else 0 end`;
    const counted = await db.query(sql`
      ${insertRows(this.table, [{ ...key, count: amount, resetsAt: new Date(resetsAt) }])}
      on conflict (${raw(Object.keys(key).map(snakeCase).join())}) do update
      set count = ${count}, resets_at = case when ${open} then ${this.name}.resets_at else excluded.resets_at end
      where ${count} <= ${limit} returning 1`);
    return counted.length > 0;
  }

  /** What has been counted in the open window, and how long that has left. */
  async usage(db: Queryable, key: Key, now: number): Promise<{ count: number; waitMs: number }> {
    const [row] = await db.query<{ count: number; resetsAt: Date }>(
      sql`select count, resets_at from ${this.name} where ${matching(key)} and resets_at > ${new Date(now)}`,
    );
    return { count: row?.count ?? 0, waitMs: row ? row.resetsAt.getTime() - now : 0 };
  }

  /** Takes one use back. */
  async refund(db: Queryable, key: Key): Promise<void> {
    await db.query(sql`update ${this.name} set count = count - 1 where ${matching(key)}`);
  }

  async forgetEnded(db: Queryable, now: number): Promise<void> {
    await db.query(sql`delete from ${this.name} where resets_at <= ${new Date(now)}`);
  }
}

function matching(key: Record<string, string>): Sql {
  const fields = Object.entries(key).map(([field, value]) => sql`${raw(snakeCase(field))} = ${value}`);
  return join(fields, ' and ');
}
