import { type MatchEvent, type MatchEventOf, type MatchTerms, MINUTE } from '@throwdown/kernel';
import { List, Map } from 'immutable';

/** Readiness lapses, or a player could start a live clock on an opponent who was ready days ago. */
export const READY_MS = 15 * MINUTE;
/** Readiness that is taken back sooner is no sign of having come, or one could come without any risk of playing. */
const LEAST_VISIT_MS = 5 * MINUTE;
/** An agreed time is kept by being ready this long after it. It is one moment, so two who keep it have met. */
const GRACE_MS = 10 * MINUTE;

export interface Proposal {
  readonly playerId: string;
  readonly at: number;
}

/** A stretch for which a player was ready. */
interface Visit {
  readonly playerId: string;
  readonly from: number;
  readonly until: number;
}

/** How two players are getting on with meeting in their window. It lasts until their first round has been played. */
export interface Meeting {
  /** Nobody can be ready before this. It is 0 unless the window was moved to open later. */
  readonly opensAt: number;
  /** The window's end. While the first throw is awaited, the match's own deadline is that throw's. */
  readonly closesAt: number;
  readonly visits: List<Visit>;
  /** How often each player has missed a first throw that the other made, or an earlier agreed time that the other kept. */
  readonly misses: Map<string, number>;
  /** Who missed the first throw when play last began. */
  readonly lastMissedBy: readonly string[];
  readonly proposal: Proposal | null;
  readonly agreed: { readonly at: number; readonly since: number } | null;
  readonly timeRequest: { readonly playerId: string; readonly until: number } | null;
  /** How many of each there have been. */
  readonly proposals: Map<string, number>;
  readonly agreements: number;
  readonly timeRequests: number;
}

export function beginMeeting({ windowEndsAt }: MatchTerms): Meeting | null {
  if (windowEndsAt === null) return null;
  return {
    opensAt: 0,
    closesAt: Date.parse(windowEndsAt),
    visits: List(),
    misses: Map(),
    lastMissedBy: [],
    proposal: null,
    agreed: null,
    timeRequest: null,
    proposals: Map(),
    agreements: 0,
    timeRequests: 0,
  };
}

/** The match as it was before the event. */
interface Before {
  readonly terms: MatchTerms;
  readonly ready: object | null;
  readonly deadline: number | null;
}

export function evolveMeeting(
  meeting: Meeting,
  { type, data }: MatchEvent,
  at: number,
  { terms, ready, deadline }: Before,
): Meeting | null {
  const { visits } = meeting;
  switch (type) {
    case 'PlayerReadied': {
      const open = openVisit(meeting, data.playerId, at);
      const visit = { playerId: data.playerId, from: open?.from ?? at, until: Date.parse(data.until) };
      return { ...meeting, visits: visits.filter((each) => each !== open).push(visit) };
    }
    case 'ReadinessWithdrawn': {
      const open = openVisit(meeting, data.playerId, at);
      const others = visits.filter((each) => each !== open);
      const counts = open && at - open.from >= LEAST_VISIT_MS;
      return { ...meeting, visits: counts ? others.push({ ...open, until: at }) : others };
    }
    case 'RoundOpened':
      return {
        ...meeting,
        visits: visits.map((each) => ({ ...each, until: Math.min(each.until, at) })),
        misses: missesBy(meeting, terms.playerIds, at),
        // They have met for it, unless it is still some way off.
        agreed: meeting.agreed && meeting.agreed.at - READY_MS > at ? meeting.agreed : null,
        timeRequest: null,
      };
    case 'TimeProposed':
      return {
        ...meeting,
        proposal: { playerId: data.playerId, at: Date.parse(data.at) },
        proposals: oneMore(meeting.proposals, data.playerId),
      };
    case 'TimeAgreed':
      return {
        ...meeting,
        misses: missesBy(meeting, terms.playerIds, at),
        proposal: null,
        agreed: { at: Date.parse(data.at), since: at },
        agreements: meeting.agreements + 1,
      };
    case 'TimeDeclined':
      return { ...meeting, proposal: null };
    case 'AgreedTimeDropped':
      return { ...meeting, agreed: null };
    case 'MoreTimeRequested': {
      const timeRequest = { playerId: data.playerId, until: Date.parse(data.until) };
      return { ...meeting, timeRequest, timeRequests: meeting.timeRequests + 1 };
    }
    case 'MoreTimeAnswered':
      return { ...meeting, timeRequest: null };
    case 'FirstThrowMissed': {
      const [playerId = '', other] = data.playerIds;
      const misses = other ? meeting.misses : oneMore(meeting.misses, playerId);
      return { ...meeting, misses, lastMissedBy: data.playerIds };
    }
    case 'DeadlineSet': {
      const to = Date.parse(data.deadline);
      if (ready) return { ...meeting, closesAt: to, ...(givesMoreTime(data) && { timeRequest: null }) };
      // Whatever moves the first throw's deadline moves the window as far.
      if (data.cause === 'SCHEDULE' || deadline === null) return meeting;
      return { ...meeting, closesAt: meeting.closesAt + to - deadline };
    }
    case 'WindowOpeningMoved': {
      // What happened outside the window is no evidence of who came.
      const past = meeting.agreed && meeting.agreed.at <= at;
      const fresh = { visits: List<Visit>(), misses: Map<string, number>(), lastMissedBy: [] };
      return {
        ...meeting,
        ...fresh,
        opensAt: Date.parse(data.opensAt),
        agreed: past ? null : meeting.agreed,
      };
    }
    case 'WindowExtended':
      return { ...meeting, closesAt: Date.parse(data.until) };
    case 'RoundClosed':
    case 'MatchEnded':
    case 'MatchVoided':
      return null;
    default:
      return meeting;
  }
}

/** Whether an organizer has moved the deadline on, which answers any request for that. */
export function givesMoreTime({ cause }: MatchEventOf<'DeadlineSet'>['data']): boolean {
  return cause === 'EXTENSION' || cause === 'PAUSE';
}

function oneMore(counts: Map<string, number>, playerId: string): Map<string, number> {
  return counts.update(playerId, 0, (count) => count + 1);
}

/** Each player's misses, with that of the agreed time if it had passed by then. */
function missesBy(
  { misses, agreed, visits }: Meeting,
  playerIds: readonly string[],
  time: number,
): Map<string, number> {
  const due = (agreed?.at ?? Infinity) + GRACE_MS;
  if (!agreed || due >= time) return misses;
  const [absentId, other] = playerIds.filter(
    (id) => !visits.some(({ playerId, from, until }) => playerId === id && from <= due && due < until),
  );
  return absentId === undefined || other ? misses : oneMore(misses, absentId);
}

function openVisit({ visits }: Meeting, playerId: string, at: number): Visit | undefined {
  return visits.findLast((visit) => visit.playerId === playerId && visit.until > at);
}

export function hasCome({ visits }: Meeting, playerId: string): boolean {
  return visits.some((visit) => visit.playerId === playerId);
}

/** The player who has let the other down more often, if one has. */
export function lessReliable(meeting: Meeting, playerIds: readonly string[]): string[] {
  const misses = missesBy(meeting, playerIds, Infinity);
  const letDowns = (id: string): number => misses.get(id, 0);
  const fewest = Math.min(...playerIds.map(letDowns));
  return playerIds.filter((id) => letDowns(id) > fewest);
}
