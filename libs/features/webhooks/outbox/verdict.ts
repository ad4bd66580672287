// What a receiver's answer means. Nothing here reads a clock or a table.
import type { Answer } from '@throwdown/outbound';
import { LONGEST_WAIT_MS } from '../limits';

const QUOTED_LENGTH = 300;

/** How a kind of receiver wants to be treated. */
export interface Manners {
  /** Statuses that mean that the address will never work again. */
  readonly gone: readonly number[];
  /** Statuses that mean that this one message will never be taken. */
  readonly refusing: readonly number[];
  /** The least time between two deliveries. */
  readonly gapMs: number;
}

export interface Verdict {
  readonly outcome: 'DELIVERED' | 'RETRY' | 'REFUSED' | 'GONE';
  /** How long the receiver asked to be left alone. */
  readonly waitMs: number;
  readonly responseStatus: number | null;
  readonly error: string | null;
}

function askedWait({ headers }: Answer & { answered: true }, now: number): number {
  const spent = headers['x-ratelimit-remaining'] === '0' ? headers['x-ratelimit-reset-after'] : undefined;
  const asked = String(headers['retry-after'] ?? spent ?? 0);
  const ms = /^[\d.]+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - now;
  return ms > 0 ? Math.min(Math.ceil(ms), LONGEST_WAIT_MS) : 0;
}

/** A server's error page often repeats the path that it was asked for, which may be a credential. */
function quote(text: string, address: string): string | null {
  const token = new URL(address).pathname.split('/').findLast((part) => part.length >= 8);
  const line = (token ? text.replaceAll(token, '…') : text).replace(/[\p{Cc}\s]+/gu, ' ').trim();
  return [...line].slice(0, QUOTED_LENGTH).join('') || null;
}

export function judge(answer: Answer, { gone, refusing }: Manners, address: string, now: number): Verdict {
  if (!answer.answered) return { outcome: 'RETRY', waitMs: 0, responseStatus: null, error: answer.cause };
  const { status, text } = answer;
  const about = { waitMs: askedWait(answer, now), responseStatus: status };
  if (status >= 200 && status < 300) return { ...about, outcome: 'DELIVERED', error: null };
  const outcome = gone.includes(status) ? 'GONE' : refusing.includes(status) ? 'REFUSED' : 'RETRY';
  const redirected = status >= 300 && status < 400;
  const error = redirected
    ? 'A redirect is not followed. Give the address that it leads to.'
    : quote(text, address);
  return { ...about, outcome, error };
}
