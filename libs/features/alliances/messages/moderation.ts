import { LEAGUE_IS_KEY } from '@throwdown/access';
import { insertRows, sql } from '@throwdown/database';
import { newId, type Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse } from '@throwdown/kernel';
import { asPlayerOf, matchStream } from '@throwdown/matches';
import { notify } from '@throwdown/notifications';
import { command, type LeagueFinder, query, readOptionalLine } from '@throwdown/runtime';
import { checkRate, talkTopics, wake } from '../acting';
import { LIMITS } from '../limits';
import { canRead, type Message, Messages, placeOf } from './messages';
import { reportNotice } from './report-notice';
import { readerAt } from '../reader';
import { findRosters, membersOf } from '../teams/teams';

/** Also the answer about a message that the caller may not read. */
const NO_SUCH_MESSAGE = refuse('NOT_FOUND', 'There is no such message.', 'messageId');

interface Report {
  readonly id: string;
  readonly messageId: string;
  readonly reporterId: string;
  readonly reason: string | null;
  readonly reportedAt: Date;
}

interface MessageRef {
  readonly messageId: string;
}

const ofMessage: LeagueFinder<MessageRef> = {
  missing: NO_SUCH_MESSAGE,
  secret: true,
  async find(platform, { messageId }) {
    const [message] = await platform.query(Messages, [messageId]);
    if (!message) return null;
    // A link may report what was said to it in a chat, and has no part in a floor or a team.
    const { leagueId, matchId } = message;
    return placeOf(message) === 'PRIVATE' ? { leagueId, matchId } : leagueId;
  },
};

export const ReportMessage = command(
  'PLAYER',
  ofMessage,
  async (platform, { messageId, reason }: Schema.MessageReportInput, caller) => {
    const [message] = await platform.query(Messages, [messageId]);
    if (!message?.text) return NO_SUCH_MESSAGE;
    return asPlayerOf(platform, message.matchId, caller, async ({ unit, match, playerId }) => {
      if (!(await canRead(unit, messageId, readerAt(match, playerId, caller.accountId))))
        return NO_SUCH_MESSAGE;
      if (message.authorId === playerId)
        return refuse('SAME_PLAYER', 'That message is your own.', 'messageId');
      const why = readOptionalLine(reason, 'reason', LIMITS.messageLength);
      if (!why.ok) return why;
      const throttled = await checkRate(platform, unit, caller.accountId, 'acts');
      if (throttled) return throttled;
      const waiting = await unit.query(sql`
        select from message_reports where league_id = ${unit.leagueId} and reporter_id = ${playerId} and not settled`);
      if (waiting.length >= LIMITS.openReports) {
        return refuse('LIMIT_REACHED', `You have ${LIMITS.openReports} reports waiting for an organizer.`);
      }
      const report = {
        id: newId(),
        leagueId: unit.leagueId,
        messageId,
        reporterId: playerId,
        reason: why.value,
      };
      await unit.query(
        sql`${insertRows('message_reports', [{ ...report, reportedAt: new Date(unit.now) }])} on conflict do nothing`,
      );
      await notify(platform, unit, [reportNotice(unit.leagueId, messageId)]);
      return ok({});
    });
  },
);

async function wakeReaders(unit: Unit, { matchId, teamId, authorId, recipientId }: Message): Promise<void> {
  if (recipientId !== null) return wake({ unit, matchId }, [authorId, recipientId]);
  if (teamId === null) return unit.signal(talkTopics.floor(matchId));
  const [[team], match] = [await findRosters(unit, [teamId]), await unit.load(matchStream, matchId)];
  const seatIds = team && match ? membersOf(team, match).map(({ playerId }) => playerId) : [];
  wake({ unit, matchId }, seatIds);
}

/** An organizer deals with a message that they can see: one on the floor, or one that has been reported. */
export const ModerateMessage = command(
  'ORGANIZER',
  ofMessage,
  async (platform, { messageId, remove }: Schema.MessageModerateInput, caller) => {
    const [message] = await platform.query(Messages, [messageId]);
    if (!message) return NO_SUCH_MESSAGE;
    return platform.log.append(message.leagueId, caller, async (unit) => {
      const reports = await unit.query(
        sql`update message_reports set settled = true where message_id = ${messageId} returning id`,
      );
      if (reports.length === 0 && placeOf(message) !== 'FLOOR') return NO_SUCH_MESSAGE;
      if (!remove) return ok({});
      await unit.query(sql`update messages set text = null where id = ${messageId}`);
      await wakeReaders(unit, message);
      return ok({});
    });
  },
);

/** Oldest first. */
export const OpenReports = query(LEAGUE_IS_KEY, ({ db }, leagueId: string) =>
  db.query<Report>(
    sql`select * from message_reports where league_id = ${leagueId} and not settled order by reported_at, id`,
  ),
);
