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
  /** The token of the mailed link that it was made by, if any. */
  link?: string | null;
  /** Once it is sealed. */
  commitment?: string | null;
  state: 'sending' | 'retrying' | 'sealed' | 'refused';
  /** Why it was refused, or why the site cannot take it yet. */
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

async function attempt({
  matchId,
  round,
  choice,
  key,
  link,
}: OutgoingThrow): Promise<Partial<OutgoingThrow>> {
  try {
    const options = { timeoutMs: ATTEMPT_MS, link };
    const { userErrors, commitment } = await mutate(
      ThrowSubmitMutation,
      { matchId, round, choice },
      key,
      options,
    );
    const [error] = userErrors;
    return error ? { state: 'refused', refusal: error.message } : { state: 'sealed', commitment };
  } catch (error) {
    if (error instanceof ApiError && error.code === 'DISK_FULL')
      return { state: 'retrying', refusal: error.message };
    const final = error instanceof ApiError && !PASSING_FAULTS.includes(error.code);
    return final ? { state: 'refused', refusal: error.message } : { state: 'retrying', refusal: undefined };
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

export function sendThrow(matchId: string, round: number, choice: string, link: string | null): void {
  keep({ matchId, round, choice, link, key: newKey(), state: 'sending' });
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

/** Lets the server's view of the throw take over from this tab's. A link is never told the choice, so it keeps its own. */
export function forgetSealed(matchId: string, commitment: string | null | undefined): void {
  const outgoing = throws.get(matchId);
  if (outgoing?.state !== 'sealed' || (outgoing.link && outgoing.commitment === commitment)) return;
  throws.delete(matchId);
  for (const listener of listeners) listener();
}

function listen(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useOutgoingThrow(matchId: string, link: string | null): OutgoingThrow | undefined {
  const outgoing = useSyncExternalStore(
    listen,
    () => throws.get(matchId),
    () => undefined,
  );
  // One tab may open the links of two players in turn.
  return (outgoing?.link ?? null) === link ? outgoing : undefined;
}
