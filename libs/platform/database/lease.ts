import { randomUUID } from 'node:crypto';
import { raw, type Sql, sql } from './statements';

/**
 * One process's claim on rows that have the columns `claim` and `claimed_until`. It lapses by the database's clock, so
 * a dead process's work passes to another. Unlike a lock, it keeps no transaction open while the work is slow.
 */
export class Lease {
  /** A SET list that gives rows back. */
  static readonly release = sql`claim = null, claimed_until = null`;

  /** A condition: no other process has taken the row over since this lease took it. */
  readonly isHeld: Sql;

  constructor(readonly claim: string = randomUUID()) {
    this.isHeld = sql`claim = ${claim}`;
  }

  /** A condition: the row may be taken. */
  static isFree(table: string): Sql {
    return sql`(${raw(table)}.claimed_until is null or ${raw(table)}.claimed_until < now())`;
  }

  /** The two columns' values, for an INSERT. */
  values(ms: number): Sql {
    return sql`${this.claim}, now() + ${ms}::int * interval '1 millisecond'`;
  }

  /** A SET list that takes rows, or renews the hold on them, for this long. */
  take(ms: number): Sql {
    return sql`(claim, claimed_until) = (${this.values(ms)})`;
  }
}
