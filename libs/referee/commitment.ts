import { hash } from 'node:crypto';

export interface OpenedThrow {
  readonly matchId: string;
  readonly round: number;
  readonly playerId: string;
  readonly choice: string;
  readonly salt: string;
}

/** What is published in place of a sealed throw, and checked against it after the reveal. */
export function commitmentTo({ matchId, round, playerId, choice, salt }: OpenedThrow): string {
  return hash('sha256', `v1|${matchId}|${round}|${playerId}|${choice}|${salt}`);
}
