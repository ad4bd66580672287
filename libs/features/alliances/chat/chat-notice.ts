import { MINUTE } from '@throwdown/kernel';
import { type NoticeKind, notify } from '@throwdown/notifications';
import type { Act } from '../acting';
import { Messages } from '../messages/messages';
import { hasMuted } from './chat';

/** A run of messages is told once in this time, unless its reader has been to the board since. */
const RUN_MS = 10 * MINUTE;

export const chatNotice: NoticeKind<{ messageId: string }> = {
  name: 'CHAT_MESSAGE',
  topic: 'MESSAGES',
  async write({ loader }, { detail }) {
    const message = await loader.load(Messages, detail.messageId);
    if (!message?.text || message.recipientId === null) return null;
    const { leagueId, matchId, authorId, recipientId, text } = message;
    if (await hasMuted(loader.platform.db, { leagueId, matchId, seatId: recipientId, opponentId: authorId }))
      return null;
    return {
      title: `${await loader.nameOf(authorId)} wrote to you`,
      body: text,
      path: `/matches/${matchId}`,
      action: 'Answer in the match',
    };
  },
};

export function tellOfMessage(
  { platform, unit, matchId }: Act,
  messageId: string,
  recipientId: string,
): Promise<void> {
  const thread = `chat ${matchId}`;
  const key = `${thread} ${Math.floor(unit.now / RUN_MS)}`;
  const to = { playerIds: [recipientId] };
  const about = { leagueId: unit.leagueId, matchId, detail: { messageId } };
  return notify(platform, unit, [{ kind: chatNotice.name, key, againAfterLook: true, thread, to, ...about }]);
}
