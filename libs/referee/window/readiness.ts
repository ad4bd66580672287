import { type Refused, refuse } from '@throwdown/kernel';
import { instant } from '../deadlines';
import type { Draft } from '../draft';
import { moveOn } from '../flow';
import { READY_MS } from './meeting';

export const ALREADY_BEGUN = refuse('ALREADY_BEGUN', 'Play has already begun.');

export function sayReady(draft: Draft, playerId: string): Refused | void {
  if (!draft.match.ready) return ALREADY_BEGUN;
  if (draft.now < (draft.match.meeting?.opensAt ?? 0))
    return refuse('WINDOW_NOT_OPEN', 'This match was moved, and its window has not opened yet.');
  // Whoever is a little early for an agreed time waits as long as if they had been on time.
  const agreedAt = draft.match.meeting?.agreed?.at ?? Infinity;
  const from = agreedAt - READY_MS <= draft.now ? Math.max(agreedAt, draft.now) : draft.now;
  draft.emit('PlayerReadied', { playerId, until: instant(from + READY_MS) });
  const { ready: until, terms } = draft.match;
  if (terms.playerIds.every((id) => (until.get(id) ?? 0) > draft.now)) moveOn(draft, 'START');
}

export function takeBackReady(draft: Draft, playerId: string): Refused | void {
  const { ready } = draft.match;
  if (!ready) return ALREADY_BEGUN;
  if (ready.get(playerId, 0) > draft.now) draft.emit('ReadinessWithdrawn', { playerId });
}
