import { freshDeadline } from '@throwdown/calendar';
import { type Author, DAY, type MatchEventOf, refuse, type Refused } from '@throwdown/kernel';
import type { Command } from './commands';
import { clockOf, instant } from './deadlines';
import type { Draft } from './draft';
import { closeWait } from './flow';
import { currentRound, type Match, waitOf } from './match';
import { dropTimeOutside } from './window/times';

const FURTHEST = 366 * DAY;
const NO_DEADLINE = refuse('NO_DEADLINE', 'This match has no deadline.');

export function expire(draft: Draft, { deadline, outage }: Command<'Expire'>): void {
  const { match, now } = draft;
  if (match.deadline !== deadline || now < deadline) return;
  if (outage && someoneIsLate(match)) {
    const timing = clockOf(match);
    return setDeadline(
      draft,
      timing && !match.ready ? freshDeadline(timing, now) : now + DAY,
      'OUTAGE',
      null,
    );
  }
  draft.emit('TimeCalled', { round: currentRound(match), author: null });
  closeWait(draft, outage ? 'EARLY' : { deadline });
}

export function rewind(draft: Draft): void {
  const { match, now } = draft;
  const timing = clockOf(match);
  // A window and a pause end at a time that somebody chose.
  if (!timing || match.deadline === null || match.ready || (match.pausedUntil ?? 0) > now) return;
  if (match.waitingSince <= now) return;
  const extension = Math.max(0, match.deadline - freshDeadline(timing, match.waitingSince));
  const deadline = freshDeadline(timing, now) + extension;
  if (deadline < match.deadline) setDeadline(draft, deadline, 'OUTAGE', null);
}

/** An outage cost nobody a throw if everyone had thrown, but in a game of bargaining it cost them the talk. */
function someoneIsLate(match: Match): boolean {
  const wait = waitOf(match);
  if (wait?.kind === 'REFEREE') return true;
  return match.game.bargaining || match.sealed.size !== wait?.playerIds.size;
}

export function callTime(draft: Draft, { round, author }: Command<'CallTime'>): Refused | void {
  const { match } = draft;
  const open = currentRound(match);
  const throwing = waitOf(match)?.kind === 'THROW';
  // A challenge or last call may go by the round it follows, unless that could be a retry of closing it.
  const follows =
    !throwing &&
    round === match.rounds.last()?.number &&
    !match.interventions.some((done) => done.kind === 'ROUND_CLOSED' && done.round === round);
  if (round !== open && !follows) return refuse('WRONG_ROUND', `The match is in round ${open}.`, 'round');
  if (waitOf(match)?.kind === 'REFEREE')
    return refuse('NEEDS_RULING', 'A referee was called: rule on the challenge.');
  if (throwing && match.mode !== 'ONLINE') {
    return refuse('NOT_ONLINE', 'A round of this match closes when its throws are entered.');
  }
  draft.emit('TimeCalled', { round: open, author });
  closeWait(draft, 'EARLY');
}

export function extend(draft: Draft, { to, from, author }: Command<'Extend'>): Refused | void {
  const { deadline } = draft.match;
  if (deadline === null) return NO_DEADLINE;
  const until = 'until' in to ? to.until : (from ?? deadline) + to.seconds * 1000;
  if (until === deadline && ('until' in to || to.seconds > 0)) return;
  if (from !== null && from !== deadline) {
    return refuse('DEADLINE_MOVED', `The deadline is now ${instant(deadline)}.`, 'from');
  }
  const field = 'until' in to ? 'until' : 'seconds';
  if (until <= deadline) return refuse('INVALID_TIME', `Give a time after ${instant(deadline)}.`, field);
  return outOfRange(until, draft.now, field) ?? setDeadline(draft, until, 'EXTENSION', author);
}

export function moveWindow(
  draft: Draft,
  { opensAt, closesAt: until, author }: Command<'MoveWindow'>,
): Refused | void {
  const { meeting, ready, terms } = draft.match;
  const opening = Math.max(opensAt, draft.now);
  if (ready && meeting && opening !== Math.max(meeting.opensAt, draft.now))
    draft.emit('WindowOpeningMoved', { opensAt: instant(opening), author });
  dropTimeOutside(draft, opensAt);
  if (!meeting || until <= meeting.closesAt) return;
  if (ready) return extend(draft, { type: 'Extend', to: { until }, from: null, author });
  if (terms.fairStart) draft.emit('WindowExtended', { until: instant(until), author });
}

export function pause(draft: Draft, { until, author }: Command<'Pause'>): Refused | void {
  const { match, now } = draft;
  const timing = clockOf(match);
  if (match.deadline === null) return NO_DEADLINE;
  const refusal = outOfRange(until, now, 'until');
  if (refusal) return refusal;
  if (until === match.pausedUntil) return;

  draft.emit('MatchPaused', { until: instant(until), author });
  const pausedFrom = Math.max(now, match.pausedUntil ?? now);
  // A window keeps the time it had left. A pause takes no time from a clock that was not already stopped.
  const deadline =
    timing && !match.ready
      ? Math.max(freshDeadline(timing, until), pausedFrom > now ? 0 : match.deadline)
      : Math.max(match.deadline, pausedFrom) + until - pausedFrom;
  setDeadline(draft, deadline, 'PAUSE', author);
  dropTimeOutside(draft, until);
}

export function resume(draft: Draft, { author }: Command<'Resume'>): Refused | void {
  const { match, now } = draft;
  const timing = clockOf(match);
  if (match.pausedUntil === null || match.pausedUntil <= now)
    return refuse('NOT_PAUSED', 'This match is not paused.');
  draft.emit('MatchResumed', { author });
  if (match.deadline === null) return;
  const deadline =
    timing && !match.ready ? freshDeadline(timing, now) : match.deadline - (match.pausedUntil - now);
  setDeadline(draft, deadline, 'RESUMPTION', author);
  dropTimeOutside(draft, now);
}

function outOfRange(time: number, now: number, field: string): Refused | null {
  if (time > now && time <= now + FURTHEST) return null;
  return refuse('INVALID_TIME', 'Give a time in the future, at most a year away.', field);
}

function setDeadline(
  draft: Draft,
  deadline: number,
  cause: MatchEventOf<'DeadlineSet'>['data']['cause'],
  author: Author | null,
): void {
  draft.emit('DeadlineSet', { deadline: instant(deadline), cause, author });
}
