import type { Wait } from '@throwdown/kernel';
import { currentRound, type Match, opponentOf, seatViewOf, waitOf } from '@throwdown/referee';
import { LIVE_MS } from '../limits';
import type { Turn } from '../outbox/notices';

/** Whether a match is played slowly enough for mail, or its players have yet to meet. */
export function isMailed({ mode, ready, terms: { timing, origin } }: Match): boolean {
  // Nobody is kept waiting in practice against bots.
  if (origin?.kind === 'PRACTICE') return false;
  const live = timing?.kind === 'PER_THROW' && timing.seconds * 1000 < LIVE_MS;
  return mode === 'ONLINE' && (ready !== null || !live);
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

/** The open turn, if this player has yet to take it. */
export function owedTurn(match: Match, seatId: string): Turn | null {
  const open = openTurn(match);
  const taken = match.sealed.has(seatId) || match.ready?.has(seatId);
  return open?.playerIds.has(seatId) && !taken ? { round: open.round, wait: open.wait } : null;
}

export function canChallenge(match: Match, seatId: string): boolean {
  const opponent = opponentOf(match, seatId);
  return opponent !== undefined && seatViewOf(match, opponent).challengeable !== undefined;
}
