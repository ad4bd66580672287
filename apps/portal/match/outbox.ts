import { useSyncExternalStore } from 'react';
import { mutate, newKey } from '@/api/browser';
import { backOff } from '@/api/connection';
import { ApiError } from '@/api/request';
import { ThrowSubmitMutation } from '@/generated/graphql';

/** The latest throw made in this tab in one match. */
export interface OutgoingThrow {
  matchId: string;
  round: number;
  choice: string;
  key: string;
  state: 'sending' | 'retrying' | 'sealed' | 'refused';
  refusal?: string;
}

const STORAGE = 'throwdown-outbox';
const ATTEMPT_MS = 8000;
const PASSING_FAULTS = ['RATE_LIMITED', 'INTERNAL_SERVER_ERROR'];

// It outlives the board, so a throw still goes out if the player moves to another page.
const throws = new Map<string, OutgoingThrow>();
const listeners = new Set<() => void>();
const sending = new Set<string>();

const unanswered = ({ state }: OutgoingThrow): boolean => state === 'sending' || state === 'retrying';

function keep(outgoing: OutgoingThrow): void {
  throws.set(outgoing.matchId, outgoing);
  try {
    sessionStorage.setItem(STORAGE, JSON.stringify([...throws.values()].filter(unanswered)));
  } catch {
    // Storage is turned off: the throw is still retried for as long as the page is open.
  }
  for (const listener of listeners) listener();
}

async function attempt({ matchId, round, choice, key }: OutgoingThrow): Promise<Partial<OutgoingThrow>> {
  try {
    const [error] = (await mutate(ThrowSubmitMutation, { matchId, round, choice }, key, ATTEMPT_MS))
      .userErrors;
    return error ? { state: 'refused', refusal: error.message } : { state: 'sealed' };
  } catch (error) {
    const final = error instanceof ApiError && !PASSING_FAULTS.includes(error.code);
    return final ? { state: 'refused', refusal: error.message } : { state: 'retrying' };
  }
}

/** One request at a time for a match, always for its latest throw, so a change of mind is never overtaken. */
async function drain(matchId: string): Promise<void> {
  if (sending.has(matchId)) return;
  sending.add(matchId);
  let failures = 0;
  for (let next = throws.get(matchId); next && unanswered(next); next = throws.get(matchId)) {
    const outcome = await attempt(next);
    if (throws.get(matchId) === next) keep({ ...next, ...outcome });
    if (outcome.state === 'retrying') await backOff(failures++);
  }
  sending.delete(matchId);
}

export function sendThrow(matchId: string, round: number, choice: string): void {
  keep({ matchId, round, choice, key: newKey(), state: 'sending' });
  void drain(matchId);
}

/** Sends again whatever was unanswered when the page was last unloaded. */
export function resumeThrows(): void {
  try {
    for (const outgoing of JSON.parse(sessionStorage.getItem(STORAGE) ?? '[]') as OutgoingThrow[]) {
      if (!throws.has(outgoing.matchId)) keep(outgoing);
      void drain(outgoing.matchId);
    }
  } catch {
    // Storage is turned off, so nothing was kept.
  }
}

/** Lets the server's view of the throw take over from this tab's. */
export function forgetSealed(matchId: string): void {
  if (throws.get(matchId)?.state !== 'sealed') return;
  throws.delete(matchId);
  for (const listener of listeners) listener();
}

function listen(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useOutgoingThrow(matchId: string): OutgoingThrow | undefined {
  return useSyncExternalStore(
    listen,
    () => throws.get(matchId),
    () => undefined,
  );
}
