// Who is told what about a match, how urgently and until when. Nothing here reads a clock or a table.
import type { RecordedEvent } from '@throwdown/event-log';
import { DAY, HOUR, type MatchEvent, MINUTE } from '@throwdown/kernel';
import type { NewNotice } from '@throwdown/notifications';
import { currentRound, type Match, opponentOf } from '@throwdown/referee';
import { appealed, refereeCalled } from './desk';
import * as kinds from './kinds';
import {
  isLive,
  isMailed,
  isOpen,
  LIVE_MS,
  openTurn,
  REMINDER_LEAD_MS,
  reminderAt,
  type Turn,
  wasBrisk,
} from './turns';

/** A deadline that was moved by less than this beyond a reminder's lead needs no reminder too. */
const SHORT_EXTENSION_MS = HOUR;
/** A slow match's news is worth having even after a long outage of the mail. */
const PROGRESS_LIFE_MS = 30 * DAY;
/** Saying ready again and again calls the opponent once in this time. */
const CALL_EVERY_MS = 5 * MINUTE;

type Event = RecordedEvent<MatchEvent>;
type Plan = Omit<NewNotice, 'leagueId' | 'matchId'>;

/** The events of one decision, with the match as it is by now. */
export interface Decision {
  readonly match: Match;
  readonly events: readonly Event[];
  readonly key: string;
  readonly at: number;
}

function find<Type extends Event['type']>(
  { events }: Decision,
  type: Type,
): Extract<Event, { type: Type }> | undefined {
  return events.findLast((event): event is Extract<Event, { type: Type }> => event.type === type);
}

function turnAfter(match: Match, { type, data }: Event): Turn | null {
  if (type === 'VerdictProposed') return { round: currentRound(match), wait: 'VERDICT' };
  if (type === 'MatchStarted') return data.windowEndsAt === null ? null : { round: 1, wait: 'READY' };
  if (type === 'RoundOpened') return { round: data.round, wait: 'THROW' };
  if (type === 'LastCallOpened') return { round: data.round + 1, wait: 'LAST_CALL' };
  return type === 'ChallengeRaised' ? { round: data.round + 1, wait: 'ANSWER' } : null;
}

/** A live match that began at once is not mailed to those who have the site. One with a window was agreed by mail. */
function inLivePlay(match: Match, plan: Plan): Plan[] {
  if (match.terms.windowEndsAt !== null) return [plan];
  return [
    { ...plan, channels: ['PAGE', 'PUSH'] },
    { ...plan, channels: ['MAIL'], to: { ...plan.to, withAccount: false } },
  ];
}

function planLiveTurn({ match, key, at }: Decision, turn: Turn): Plan[] {
  const { deadline } = match;
  if (deadline === null || !isOpen(match, turn)) return [];
  const to = { playerIds: [...(openTurn(match)?.playerIds ?? [])] };
  const common = { key, to, urgent: true, deadline, expiresAt: deadline, dueAt: at };
  if (turn.wait === 'THROW' && turn.round === 1)
    return inLivePlay(match, { ...common, kind: kinds.clockStarted.name, detail: {} });
  const plan = { ...common, kind: kinds.progress.name, detail: { closed: null, turn, ended: false } };
  if (turn.wait !== 'THROW') return inLivePlay(match, plan);
  // Most throws come at once. Only someone who has wandered off needs calling back.
  return [{ ...plan, channels: ['PAGE', 'PUSH'], dueAt: at + (deadline - at) / 4 }];
}

function planProgress(decision: Decision): Plan[] {
  const { match, events, key, at } = decision;
  const closed = find(decision, 'RoundClosed')?.data.round ?? null;
  const ended = find(decision, 'MatchEnded') !== undefined;
  const turn = ended ? null : (events.map((event) => turnAfter(match, event)).find(Boolean) ?? null);
  if (closed === null && !turn && !ended) return [];
  if (match.mode !== 'ONLINE' && !ended) return [];
  if (isLive(match) && !ended && turn?.wait !== 'READY') return turn ? planLiveTurn(decision, turn) : [];

  const wasIn = (id: string): boolean =>
    (match.eliminations.get(id)?.round ?? Infinity) >= (closed ?? Infinity);
  const asked = closed === null && turn && isOpen(match, turn) ? openTurn(match)?.playerIds : undefined;
  const playerIds = match.terms.playerIds.filter((id) => ended || (asked?.has(id) ?? wasIn(id)));
  const plan: Plan = {
    kind: kinds.progress.name,
    key,
    detail: { closed, turn, ended } satisfies kinds.Progress,
    to: { playerIds },
    dueAt: at,
    expiresAt: at + PROGRESS_LIFE_MS,
    deadline: turn && match.deadline,
    // The opponent has just come, however long the clock.
    urgent: turn?.wait === 'THROW' && turn.round === 1 && match.terms.windowEndsAt !== null,
  };
  // A scorekeeper's match was played in the same room.
  if (match.mode !== 'ONLINE') return [{ ...plan, channels: ['PAGE'] }];
  if (ended && isLive(match)) return inLivePlay(match, plan);
  if (ended || closed === null || !wasBrisk(match, closed)) return [plan];
  // Those with an account saw that round on the site. They are called only if they then leave their turn waiting.
  return [
    { ...plan, channels: ['PAGE'] },
    { ...plan, to: { playerIds, withAccount: false } },
    { ...plan, channels: ['PUSH', 'MAIL'], detail: { closed: null, turn, ended }, dueAt: at + LIVE_MS },
  ];
}

function planDeadline(decision: Decision): Plan[] {
  const { match, key, at } = decision;
  const set = find(decision, 'DeadlineSet')?.data;
  const open = openTurn(match);
  if (!set || !open || !isMailed(match) || Date.parse(set.deadline) !== match.deadline) return [];
  const { deadline } = match;
  const common = {
    to: { playerIds: [...open.playerIds] },
    detail: { deadline },
    deadline,
    expiresAt: deadline,
  };
  const reminder: Plan = {
    ...common,
    kind: kinds.reminder.name,
    // A window's end is set again whenever its players go back to waiting.
    key: open.wait === 'READY' ? `${match.terms.matchId} reminder ${deadline}` : `${key} reminder`,
    dueAt: reminderAt(deadline, at),
    mayGoEarly: true,
  };
  if (set.cause === 'SCHEDULE') return [reminder];
  const news: Plan = { ...common, kind: kinds.newDeadline.name, key: `${key} deadline`, dueAt: at };
  return deadline - at > SHORT_EXTENSION_MS + REMINDER_LEAD_MS ? [news, reminder] : [news];
}

function planMeeting(decision: Decision): Plan[] {
  const { match, key, at } = decision;
  if (!match.ready) return [];
  const common = { urgent: true, dueAt: at, deadline: match.deadline };
  const missedIds = find(decision, 'FirstThrowMissed')?.data.playerIds;
  if (missedIds && !find(decision, 'MatchEnded')) {
    const to = { playerIds: match.terms.playerIds };
    return [{ ...common, kind: kinds.backToWaiting.name, key, detail: { missedIds }, to }];
  }
  const came = find(decision, 'PlayerReadied')?.data;
  if (!came || find(decision, 'RoundOpened')) return [];
  return [
    {
      ...common,
      kind: kinds.opponentWaiting.name,
      key: `${match.terms.matchId} waiting ${Math.floor(at / CALL_EVERY_MS)}`,
      againAfterLook: true,
      detail: {},
      to: { playerIds: [opponentOf(match, came.playerId) ?? ''] },
      expiresAt: Date.parse(came.until),
    },
  ];
}

function planRulings(decision: Decision): Plan[] {
  const { match, key, at } = decision;
  const desk = {
    key,
    detail: {},
    dueAt: at,
    thread: `desk ${match.terms.matchId}`,
    to: { organizers: true },
  };
  if (find(decision, 'RefereeCalled'))
    return [{ ...desk, kind: refereeCalled.name, deadline: match.deadline }];
  if (find(decision, 'RulingAppealed')) return [{ ...desk, kind: appealed.name }];
  const appealDismissed = find(decision, 'AppealDecided')?.data.overturned === false;
  const changed = appealDismissed || find(decision, 'ResultCorrected') || find(decision, 'MatchVoided');
  if (!changed || match.mode !== 'ONLINE') return [];
  const to = { playerIds: match.terms.playerIds };
  return [
    { kind: kinds.resultChanged.name, key: `${key} ruling`, detail: { appealDismissed }, to, dueAt: at },
  ];
}

export function planNotices(decision: Decision): Plan[] {
  const { match } = decision;
  // Nobody is kept waiting in practice, and a corrected record only states the past again.
  if (
    match.terms.origin?.kind === 'PRACTICE' ||
    match.mode === 'IMPORTED' ||
    find(decision, 'RecordCorrected')
  )
    return [];
  return [planProgress, planDeadline, planMeeting, planRulings].flatMap((plan) => plan(decision));
}
