import { type Sql, sql } from '@throwdown/database';
import { HOUR, MINUTE } from '@throwdown/kernel';

// A head keeps only the minute in which it moved, and its commit comes a little after that.
const MARGIN_MS = 3 * MINUTE;

/**
 * Finds, again and again, the leagues in which something has fallen behind the log. It looks at every league the first
 * time and once an hour. In between it looks only at those that have moved since, or were behind the last time.
 */
export class Sweep<Behind extends { readonly leagueId: string }> {
  private lastAt = 0;
  private wholeAt = -Infinity;
  private behind: readonly string[] = [];

  /** `find` is given the rows of `league_heads` to look at, as something to select from. */
  constructor(private readonly find: (heads: Sql) => Promise<Behind[]>) {}

  /** For when something other than an append has put leagues behind. */
  lookEverywhereNext(): void {
    this.wholeAt = -Infinity;
  }

  async run(): Promise<Behind[]> {
    const now = Date.now();
    const whole = Math.abs(now - this.wholeAt) > HOUR;
    if (whole) this.wholeAt = now;
    const moved = sql`(
      select * from league_heads
      where moved_at >= now() - ${Math.abs(now - this.lastAt) + MARGIN_MS}::float8 * interval '1 millisecond'
      union select * from league_heads where league_id = any(${this.behind}::text[]))`;
    const found = await this.find(whole ? sql`league_heads` : moved).catch((error: unknown) => {
      if (whole) this.lookEverywhereNext();
      throw error;
    });
    this.lastAt = now;
    this.behind = [...new Set(found.map(({ leagueId }) => leagueId))];
    return found;
  }
}
