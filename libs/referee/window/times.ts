import { DAY, type Refused, refuse } from '@throwdown/kernel';
import type { Command } from '../commands';
import { instant } from '../deadlines';
import type { Draft } from '../draft';
import type { Match } from '../match';
import { type Meeting, type Proposal, READY_MS } from './meeting';
import { ALREADY_BEGUN } from './readiness';

/** Each one is an event, and is told to the opponent. */
const MAX_PROPOSALS = 50;
const MAX_TIME_REQUESTS = 5;
const MAX_DAYS_ASKED = 14;

const NO_WINDOW = refuse('NO_WINDOW', 'This match has no window to meet in.');

/** The meeting of a match that waits for its players. */
export function pendingMeeting({ ready, meeting }: Match): Meeting | null {
  return ready && meeting;
}

function notWaiting({ terms }: Match): Refused {
  return terms.windowEndsAt === null ? NO_WINDOW : ALREADY_BEGUN;
}

/** Why two players cannot meet at this time, in a window that ends then. */
export function barToTime(at: number, closesAt: number, now: number): Refused | null {
  if (at <= now) return refuse('INVALID_TIME', 'That time has already passed.', 'at');
  if (at + READY_MS <= closesAt) return null;
  return refuse('INVALID_TIME', 'Choose a time at least 15 minutes before the window closes.', 'at');
}

function barIn(
  { pausedUntil }: Match,
  { opensAt, closesAt }: Meeting,
  at: number,
  now: number,
): Refused | null {
  if (at > now && at < opensAt)
    return refuse('INVALID_TIME', 'The window has not opened by then. Choose a later time.', 'at');
  const paused = at < (pausedUntil ?? 0);
  return (
    barToTime(at, closesAt, now) ??
    (paused ? refuse('INVALID_TIME', 'The match is paused then. Choose a time after the pause.', 'at') : null)
  );
}

/** The proposal that can still be accepted. */
export function openProposal(match: Match, now: number): Proposal | null {
  const meeting = pendingMeeting(match);
  return meeting?.proposal && !barIn(match, meeting, meeting.proposal.at, now) ? meeting.proposal : null;
}

export function proposeTime(draft: Draft, { playerId, at }: Command<'ProposeTime'>): Refused | void {
  const { match, now } = draft;
  const meeting = pendingMeeting(match);
  if (!meeting) return notWaiting(match);
  const bar = barIn(match, meeting, at, now);
  if (bar) return bar;
  const { proposal, agreed } = meeting;
  if (at === agreed?.at) return declineTime(draft, playerId);
  if (at === proposal?.at) {
    // Two who ask for the same time have agreed.
    if (proposal.playerId !== playerId) draft.emit('TimeAgreed', { playerId, at: instant(at) });
    return;
  }
  if (meeting.proposals.get(playerId, 0) >= MAX_PROPOSALS)
    return refuse('LIMIT_REACHED', `You can propose ${MAX_PROPOSALS} times for one match.`);
  draft.emit('TimeProposed', { playerId, at: instant(at) });
}

export function acceptTime(draft: Draft, { playerId, at }: Command<'AcceptTime'>): Refused | void {
  const { match, now } = draft;
  const meeting = pendingMeeting(match);
  if (!meeting) return notWaiting(match);
  if (at === meeting.agreed?.at) return;
  const { proposal } = meeting;
  if (proposal?.at !== at || proposal.playerId === playerId)
    return refuse('NOT_PROPOSED', 'Your opponent is not proposing that time.', 'at');
  return barIn(match, meeting, at, now) ?? draft.emit('TimeAgreed', { playerId, at: instant(at) });
}

export function declineTime(draft: Draft, playerId: string): Refused | void {
  const meeting = pendingMeeting(draft.match);
  if (!meeting) return notWaiting(draft.match);
  if (meeting.proposal) draft.emit('TimeDeclined', { playerId });
}

/** Nobody is held to a time that the window no longer has room for. One that has passed stays, as evidence. */
export function dropTimeOutside(draft: Draft, opensAt: number): void {
  const { match, now } = draft;
  const at = match.meeting?.agreed?.at;
  if (!match.meeting || at === undefined || at + READY_MS <= now) return;
  if ((opensAt > now && at < opensAt) || at + READY_MS > match.meeting.closesAt)
    draft.emit('AgreedTimeDropped', { at: instant(at) });
}

interface Requests {
  readonly timeRequest: object | null;
  readonly timeRequests: number;
}

export function mayAskForTime({ timeRequest, timeRequests }: Requests): boolean {
  return timeRequest === null && timeRequests < MAX_TIME_REQUESTS;
}

export function barToAsking(requests: Requests, days: number): Refused | null {
  if (!Number.isInteger(days) || days < 1 || days > MAX_DAYS_ASKED)
    return refuse('OUT_OF_RANGE', `Ask for 1 to ${MAX_DAYS_ASKED} days.`, 'days');
  if (requests.timeRequest) return refuse('ALREADY_ASKED', 'The organizers have been asked already.');
  return mayAskForTime(requests)
    ? null
    : refuse('LIMIT_REACHED', `More time can be asked for ${MAX_TIME_REQUESTS} times in one match.`);
}

export function askForTime(draft: Draft, { playerId, days }: Command<'AskForTime'>): Refused | void {
  const meeting = pendingMeeting(draft.match);
  if (!meeting) return notWaiting(draft.match);
  const until = meeting.closesAt + days * DAY;
  if (meeting.timeRequest?.until === until) return;
  return barToAsking(meeting, days) ?? draft.emit('MoreTimeRequested', { playerId, until: instant(until) });
}

export function answerTimeRequest(
  draft: Draft,
  { grant, author }: Command<'AnswerTimeRequest'>,
): Refused | void {
  const until = pendingMeeting(draft.match)?.timeRequest?.until;
  if (until === undefined) return refuse('NOT_ASKED', 'No request for more time is waiting in this match.');
  draft.emit('MoreTimeAnswered', { granted: grant, author });
  // An outage may have moved the window past it meanwhile.
  if (grant && until > (draft.match.deadline ?? 0))
    draft.emit('DeadlineSet', { deadline: instant(until), cause: 'EXTENSION', author });
}
