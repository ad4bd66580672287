import { freshDeadline, nextDeadline, type Timing } from '@throwdown/calendar';
import { MINUTE, type Wait } from '@throwdown/kernel';
import type { Match } from './match';

/** The least time that a daily clock gives for a first throw or an answer. */
const LEAST_NOTICE = 180 * MINUTE;
/** A daily deadline that is acted on within this time was kept, even if midnight came in between. */
const PUNCTUAL = 10 * MINUTE;

/** Why a new wait begins: the match starts, a challenge is raised, players were quick, or a deadline passed. */
export type Occasion = 'START' | 'CHALLENGE' | 'EARLY' | { readonly deadline: number };

/** The waits that are not for a player have clocks of their own, even in a match with no deadlines. */
const OWN_CLOCKS: Partial<Record<Wait['kind'], Timing>> = {
  GRAMMAR: { kind: 'PER_THROW', seconds: 2 * 60 },
  REFEREE: { kind: 'PER_THROW', seconds: 3 * 24 * 60 * 60 },
};

/** The clock of the current wait. */
export function clockOf({ game, board, terms }: Match): Timing | null {
  return OWN_CLOCKS[game.wait(board).kind] ?? terms.timing;
}

export function deadlineFor(match: Match, occasion: Occasion, now: number): number | null {
  const { pausedUntil } = match;
  const timing = clockOf(match);
  if (!timing) return null;
  if (pausedUntil !== null && pausedUntil > now) return freshDeadline(timing, pausedUntil);
  if (occasion === 'START') return withNotice(timing, nextDeadline(timing, now), now);
  if (occasion === 'CHALLENGE') return withNotice(timing, freshDeadline(timing, now), now);
  if (occasion === 'EARLY' || now - occasion.deadline > PUNCTUAL) return freshDeadline(timing, now);
  return Math.max(freshDeadline(timing, occasion.deadline), nextDeadline(timing, now));
}

function withNotice(timing: Timing, deadline: number, now: number): number {
  return timing.kind === 'DAILY' && deadline - now < LEAST_NOTICE ? nextDeadline(timing, deadline) : deadline;
}

export function instant(time: number): string {
  return new Date(time).toISOString();
}
