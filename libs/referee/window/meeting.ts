import { type MatchEvent, type MatchTerms, MINUTE } from '@throwdown/kernel';
import { List, Map } from 'immutable';

/** Readiness lapses, or a player could start a live clock on an opponent who was ready days ago. */
export const READY_MS = 15 * MINUTE;
/** Readiness that is taken back sooner is no sign of having come, or one could come without any risk of playing. */
const LEAST_VISIT_MS = 5 * MINUTE;

/** A stretch for which a player was ready. */
interface Visit {
  readonly playerId: string;
  readonly from: number;
  readonly until: number;
}

/** How two players are getting on with meeting in their window. It lasts until their first round has been played. */
export interface Meeting {
  /** The window's end. While the first throw is awaited, the match's own deadline is that throw's. */
  readonly closesAt: number;
  readonly visits: List<Visit>;
  /** How often each player has missed a first throw that the other made. */
  readonly misses: Map<string, number>;
  /** Who missed the first throw when play last began. */
  readonly lastMissedBy: readonly string[];
}

export function beginMeeting({ windowEndsAt }: MatchTerms): Meeting | null {
  if (windowEndsAt === null) return null;
  return { closesAt: Date.parse(windowEndsAt), visits: List(), misses: Map(), lastMissedBy: [] };
}

/** The match as it was before the event. */
interface Before {
  readonly ready: object | null;
  readonly deadline: number | null;
}

export function evolveMeeting(
  meeting: Meeting,
  { type, data }: MatchEvent,
  at: number,
  { ready, deadline }: Before,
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
      return { ...meeting, visits: visits.map((each) => ({ ...each, until: Math.min(each.until, at) })) };
    case 'FirstThrowMissed': {
      const [playerId = '', other] = data.playerIds;
      const misses = other ? meeting.misses : meeting.misses.update(playerId, 0, (count) => count + 1);
      return { ...meeting, misses, lastMissedBy: data.playerIds };
    }
    case 'DeadlineSet': {
      const to = Date.parse(data.deadline);
      if (ready) return { ...meeting, closesAt: to };
      // Whatever moves the first throw's deadline moves the window as far.
      if (data.cause === 'SCHEDULE' || deadline === null) return meeting;
      return { ...meeting, closesAt: meeting.closesAt + to - deadline };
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

function openVisit({ visits }: Meeting, playerId: string, at: number): Visit | undefined {
  return visits.findLast((visit) => visit.playerId === playerId && visit.until > at);
}

export function hasCome({ visits }: Meeting, playerId: string): boolean {
  return visits.some((visit) => visit.playerId === playerId);
}

/** The player who has let the other down more often, if one has. */
export function lessReliable(meeting: Meeting, playerIds: readonly string[]): string[] {
  const letDowns = (id: string): number => meeting.misses.get(id, 0);
  const fewest = Math.min(...playerIds.map(letDowns));
  return playerIds.filter((id) => letDowns(id) > fewest);
}
