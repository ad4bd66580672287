import { NOT_SIGNED_IN } from '@throwdown/access';
import { insertRows, sql } from '@throwdown/database';
import { newId, type Unit, type Written } from '@throwdown/event-log';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { currentPlayers, idsOfPlayer, ofPlayer, withPlayer } from '@throwdown/leagues';
import { asPlayerOf, matchStream } from '@throwdown/matches';
import {
  command as declaredCommand,
  organizes,
  playerIn,
  readLine,
  undeclaredCommand as command,
  undeclaredQuery as query,
} from '@throwdown/runtime';
import { checkRate, talkTopics, wake } from '../acting';
import { LIMITS } from '../limits';
import { canRead, type Message, Messages, placeOf } from './messages';
import { readerAt } from '../reader';
import { findRosters, membersOf } from '../teams/teams';

/** Also the answer about a message that the caller may not read. */
const NO_SUCH_MESSAGE = refuse('NOT_FOUND', 'There is no such message.', 'messageId');

export interface Report {
  readonly id: string;
  readonly messageId: string;
  readonly reporterId: string;
  readonly reason: string | null;
  readonly reportedAt: Date;
}

interface MessageRef {
  readonly messageId: string;
}

/** Whom an account has muted in a league, with the id under which each is shown. */
export const Mutes = query(({ db }, keys: readonly { accountId: string; leagueId: string }[]) =>
  Promise.all(
    keys.map(({ accountId, leagueId }) =>
      db.query<{ id: string; shownId: string }>(sql`
        select distinct self.id, p.id as shown_id
        from mutes join ${currentPlayers} p on p.asked_id = mutes.player_id, lateral ${idsOfPlayer(sql`p.id`)} self
        where mutes.account_id = ${accountId} and mutes.league_id = ${leagueId}`),
    ),
  ),
);

export const MutePlayer = declaredCommand(
  'PLAYER',
  ofPlayer,
  (platform, { playerId, muted }: { playerId: string; muted: boolean }, caller) =>
    withPlayer(platform, playerId, caller, async (unit): Promise<Result<{ playerId: string }>> => {
      const { accountId } = caller;
      if (accountId === null) return NOT_SIGNED_IN;
      const own = (await checkRate(platform, unit, accountId, 'acts')) ?? playerIn(caller, unit.leagueId);
      if (!own.ok) return own;
      if (own.value === playerId) return refuse('SAME_PLAYER', 'You cannot mute yourself.', 'playerId');
      const mine = sql`account_id = ${accountId} and league_id = ${unit.leagueId}`;
      await unit.query(
        sql`delete from mutes where ${mine} and player_id in ${idsOfPlayer(sql`${playerId}`)}`,
      );
      if (!muted) return ok({ playerId });
      if ((await unit.query(sql`select from mutes where ${mine}`)).length >= LIMITS.mutes) {
        return refuse('LIMIT_REACHED', `You can mute ${LIMITS.mutes} players in a league.`);
      }
      await unit.query(insertRows('mutes', [{ accountId, leagueId: unit.leagueId, playerId }]));
      return ok({ playerId });
    }),
);

export const ReportMessage = command(
  async (
    platform,
    { messageId, reason }: MessageRef & { reason?: string | null },
    caller,
  ): Promise<Written> => {
    const [message] = await platform.query(Messages, [messageId]);
    if (!message?.text || !caller.players.has(message.leagueId)) return NO_SUCH_MESSAGE;
    return asPlayerOf(platform, message.matchId, caller, async ({ unit, match, playerId }) => {
      if (!(await canRead(unit, messageId, readerAt(match, playerId, caller.accountId))))
        return NO_SUCH_MESSAGE;
      if (message.authorId === playerId)
        return refuse('SAME_PLAYER', 'That message is your own.', 'messageId');
      const why = reason?.trim() ? readLine(reason, 'reason', LIMITS.messageLength) : ok(null);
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
      return ok({});
    });
  },
);

async function wakeReaders(unit: Unit, { matchId, teamId, authorId, recipientId }: Message): Promise<void> {
  if (recipientId !== null) return wake({ unit, matchId }, [authorId, recipientId]);
  if (teamId === null) return unit.signal(talkTopics.everyone(matchId));
  const [[team], match] = [await findRosters(unit, [teamId]), await unit.load(matchStream, matchId)];
  const members = team && match ? membersOf(team, match) : [];
  wake(
    { unit, matchId },
    members.map(({ playerId }) => playerId),
  );
}

/** An organizer deals with a message that they can see: one on the floor, or one that has been reported. */
export const ModerateMessage = command(
  async (platform, { messageId, remove }: MessageRef & { remove: boolean }, caller): Promise<Written> => {
    const [message] = await platform.query(Messages, [messageId]);
    if (!message || !organizes(caller, message.leagueId)) return NO_SUCH_MESSAGE;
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
export const OpenReports = query(({ db }, leagueId: string): Promise<Report[]> => {
  return db.query<Report>(
    sql`select * from message_reports where league_id = ${leagueId} and not settled order by reported_at, id`,
  );
});
