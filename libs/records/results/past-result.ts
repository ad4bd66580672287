import type { Pair, Verdict } from './written';

/** A match for two as a row tells of it. Its names are nobody's yet. */
export interface PastResult extends Verdict {
  readonly row: number;
  /** YYYY-MM-DD, or null if the row has no date, or has `at`. */
  readonly day: string | null;
  readonly names: Pair<string>;
  readonly rated: boolean;
  readonly title: string;
  /** Only the site's own file has these two. */
  readonly at?: number;
  readonly playerIds?: Pair<string>;
}

export interface Problem {
  readonly row: number;
  readonly message: string;
}
