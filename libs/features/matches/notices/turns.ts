import { HOUR, MINUTE, type Wait } from '@throwdown/kernel';
import { currentRound, type Match, waitOf, windowLosers } from '@throwdown/referee';

/** A round shorter than this is live play. */
export const LIVE_MS = 5 * MINUTE;

export const REMINDER_LEAD_MS = 3 * HOUR;

/** A reminder goes that long before a deadline, or when a quarter of a shorter wait is left. */
export function reminderAt(deadline: number, setAt: number): number {
  return deadline - Math.min(REMINDER_LEAD_MS, (deadline - setAt) / 4);
}

/** What a notice asks a player for. */
export interface Turn {
  readonly round: number;
  readonly wait: Wait['kind'];
}

/** Whether its clock is too short for anyone who is not at their screen. */
export function isLive({ terms: { timing } }: Match): boolean {
  return timing?.kind === 'PER_THROW' && timing.seconds * 1000 < LIVE_MS;
}

/** Whether a match is played slowly enough for mail, or its players have yet to meet. */
export function isMailed(match: Match): boolean {
  // Nobody is kept waiting in practice against bots.
  if (match.terms.origin?.kind === 'PRACTICE') return false;
  return match.mode === 'ONLINE' && (match.ready !== null || !isLive(match));
}

/** Whether the players were evidently at their screens for this round. Timed bargaining is never like that. */
export function wasBrisk(match: Match, round: number): boolean {
  const closed = match.rounds.get(round - 1);
  if (!closed || (match.game.bargaining && match.terms.timing)) return false;
  const openedAt = round > 1 ? match.rounds.get(round - 2)?.closedAt : match.startedAt;
  return closed.closedAt - (openedAt ?? 0) < LIVE_MS;
}

/** What the match waits for now, and from whom. */
export function openTurn(match: Match): (Turn & Pick<Wait, 'playerIds'>) | null {
  const wait = waitOf(match);
  return wait && { round: currentRound(match), wait: wait.kind, playerIds: wait.playerIds };
}

export function isOpen(match: Match, { round, wait }: Turn): boolean {
  const open = openTurn(match);
  return open?.round === round && open.wait === wait;
}

/** The open turn, if this player has yet to take it. Two who each came and missed the other both have. */
export function owedTurn(match: Match, seatId: string): Turn | null {
  const open = openTurn(match);
  // In a window, only one who would win it unplayed has done enough.
  const losers = match.ready ? windowLosers(match) : [];
  const taken = match.sealed.has(seatId) || (losers.length > 0 && !losers.includes(seatId));
  return open?.playerIds.has(seatId) && !taken ? { round: open.round, wait: open.wait } : null;
}
