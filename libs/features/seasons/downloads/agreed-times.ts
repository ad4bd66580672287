import { MINUTE } from '@throwdown/kernel';
import { type Match, pendingMeeting } from '@throwdown/referee';
import { ICalAlarmType, type ICalEventData, ICalEventStatus } from 'ical-generator';

const LENGTH_MS = 30 * MINUTE;
const REMINDER_SECONDS = 15 * 60;

export function hasAgreedTime(match: Match): boolean {
  return Boolean(pendingMeeting(match)?.agreed);
}

/** It has one UID in every feed and in its own file, so a new time takes the place of the old. */
export function agreedTimeEvent(
  match: Match,
  names: ReadonlyMap<string, string>,
  addressOf: (path: string) => string,
): ICalEventData | null {
  const meeting = pendingMeeting(match);
  if (!meeting?.agreed) return null;
  const { matchId, playerIds } = match.terms;
  const { at, since } = meeting.agreed;
  return {
    id: `${matchId}-time@throwdown`,
    sequence: meeting.agreements - 1,
    stamp: new Date(since),
    start: new Date(at),
    end: new Date(at + LENGTH_MS),
    summary: `${playerIds.map((id) => names.get(id)).join(' v ')} (${match.game.name})`,
    description: 'Open the match and say that you are ready.',
    url: addressOf(`/matches/${matchId}`),
    status: ICalEventStatus.CONFIRMED,
    alarms: [{ type: ICalAlarmType.display, trigger: REMINDER_SECONDS }],
  };
}
