import { randomUUID } from 'node:crypto';
import { raw, type Sql, sql } from './statements';

/** No lease is taken for longer, so one that has more left was stamped while the clock was ahead. */
const LONGEST = sql`interval '15 minutes'`;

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
    const until = sql`${raw(table)}.claimed_until`;
    return sql`(${until} is null or (isfinite(${until}) and ${until} not between now() and now() + ${LONGEST}))`;
  }

  /** The two columns' values, for an INSERT. */
  values(ms: number): Sql {
    return sql`${this.claim}, now() + ${ms}::int * interval '1 millisecond'`;
  }

  /** A SET list that takes rows, or renews the hold on them, for this long: under 15 minutes. */
  take(ms: number): Sql {
    return sql`(claim, claimed_until) = (${this.values(ms)})`;
  }
}
