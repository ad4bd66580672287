export interface AcknowledgedThrow {
  readonly matchId: string;
  readonly round: number;
  readonly playerId: string;
  readonly choice: string;
  readonly commitment: string;
}

/** A time, in milliseconds, in which the drill knows that no throw could be taken. */
export interface Downtime {
  readonly since: number;
  readonly until: number;
  /** Absent if the whole site was down. */
  readonly leagueId?: string;
}

/** The drill's own record of a site. Nothing in it is read back from the log. */
export interface Ledger {
  readonly throws: AcknowledgedThrow[];
  readonly downtimes: Downtime[];
}
