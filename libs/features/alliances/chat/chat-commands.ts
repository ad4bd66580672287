import { insertRows, sql } from '@throwdown/database';
import type { Written } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { MINUTE, ok, refuse, type Refused, type Result } from '@throwdown/kernel';
import { asPlayerOf, ofMatch } from '@throwdown/matches';
import { opponentOf } from '@throwdown/referee';
import { type Actor, command, type Platform, readLine } from '@throwdown/runtime';
import { type Act, wake } from '../acting';
import { LIMITS } from '../limits';
import { addMessage } from '../messages/messages';
import { hasChat, readerAt } from '../reader';
import { type ChatSide, isChatOpen, unmute } from './chat';
import { tellOfMessage } from './chat-notice';

function inChat<Value extends object>(
  platform: Platform,
  matchId: string,
  caller: Actor<'PLAYER'>,
  work: (act: Act, side: ChatSide) => Promise<Result<Value>>,
): Promise<Written<Value>> {
  return asPlayerOf(platform, matchId, caller, async ({ unit, match, playerId: seatId }) => {
    const opponentId = hasChat(match) && opponentOf(match, seatId);
    if (!opponentId) return refuse('NOT_IN_THIS_GAME', 'Chat is for a game for two, played online.');
    if (!match.seats.has(seatId)) return refuse('NOT_IN_MATCH', 'You are not playing in this match.');
    const actor = readerAt(match, seatId, caller.accountId);
    return work(
      { platform, unit, match, matchId, actor },
      { leagueId: unit.leagueId, matchId, seatId, opponentId },
    );
  });
}

/** A link has no account to count against, so the seat's own messages are counted. */
async function checkPace({ platform, unit, matchId, actor }: Act): Promise<Refused | null> {
  if (platform.settings.RATE_LIMITS === 'off') return null;
  const recent = await unit.query(sql`
    select from messages
    where author_id = ${actor.seatId} and match_id = ${matchId} and sent_at > ${new Date(unit.now - MINUTE)}`);
  const most = LIMITS.messagesPerMinute;
  return recent.length < most
    ? null
    : refuse('THROTTLED', `You can send ${most} messages a minute. Wait a moment.`);
}

export const SendChat = command('PLAYER', ofMatch, (platform, input: Schema.ChatSendInput, caller) =>
  inChat(platform, input.matchId, caller, async (act, { seatId, opponentId }) => {
    if (!isChatOpen(act.match, act.unit.now))
      return refuse('MATCH_FINISHED', `The chat closes ${LIMITS.floorDaysAfterEnd} days after a match ends.`);
    const text = readLine(input.text, 'text', LIMITS.messageLength);
    if (!text.ok) return text;
    const throttled = await checkPace(act);
    if (throttled) return throttled;
    const messageId = await addMessage(act, { kind: 'SAID', text: text.value, recipientId: opponentId });
    wake(act, [seatId, opponentId]);
    await tellOfMessage(act, messageId, opponentId);
    return ok({ messageId });
  }),
);

export const MuteChat = command('PLAYER', ofMatch, (platform, input: Schema.ChatMuteInput, caller) =>
  inChat(platform, input.matchId, caller, async (act, side) => {
    const { leagueId, matchId, seatId: playerId } = side;
    if (input.muted) {
      await act.unit.query(
        sql`${insertRows('chat_mutes', [{ leagueId, matchId, playerId }])} on conflict do nothing`,
      );
    } else {
      await unmute(act.unit, side);
    }
    wake(act, [playerId]);
    return ok({});
  }),
);
