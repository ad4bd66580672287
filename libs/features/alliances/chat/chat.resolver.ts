import { type Context, implement } from '@throwdown/graphql';
import { erasureTopic } from '@throwdown/leagues';
import { type LoadedMatch, Matches } from '@throwdown/matches';
import { opponentOf } from '@throwdown/referee';
import { talkTopics } from '../acting';
import { readMessages } from '../messages/viewing';
import { hasChat, type Reader, viewerAsReader } from '../reader';
import { ChatIsMuted, isChatOpen } from './chat';
import { MuteChat, SendChat } from './chat-commands';

interface Chat {
  readonly match: LoadedMatch;
  readonly reader: Reader;
  readonly opponentId: string;
  readonly muted: boolean;
}

declare module '@throwdown/graphql' {
  interface Models {
    Chat: Chat;
  }
}

async function chatOf(context: Context, match: LoadedMatch): Promise<Chat | null> {
  const reader = hasChat(match.state) && (await viewerAsReader(context, match));
  const opponentId = reader && opponentOf(match.state, reader.seatId);
  if (!reader || !opponentId) return null;
  const side = { leagueId: match.leagueId, matchId: match.id, seatId: reader.seatId, opponentId };
  return { match, reader, opponentId, muted: await context.query(ChatIsMuted, side) };
}

export const chatResolvers = implement('chat.graphql', import.meta.url, {
  Match: {
    chat: (match, _, context) => chatOf(context, match),
  },
  Chat: {
    messages({ match: { id: matchId, leagueId }, reader, opponentId, muted }, args, context) {
      const channel = { place: 'PRIVATE', otherId: opponentId } as const;
      return readMessages(
        context,
        { leagueId, matchId, channel, reader, mutedIds: muted ? [opponentId] : [] },
        args,
      );
    },
    open: ({ match }, _, { now }) => isChatOpen(match.state, now()),
  },
  Mutation: {
    chatSend: SendChat,
    chatMute: MuteChat,
  },
  Subscription: {
    async chatUpdated(_, { matchId }, context) {
      const read = (): Promise<LoadedMatch> => context.require(Matches, matchId, 'match');
      const match = await read();
      const reader = await viewerAsReader(context, match);
      const topics = reader ? [talkTopics.seat(matchId, reader.seatId), erasureTopic(match.leagueId)] : [];
      return context.live(topics, async () => chatOf(context, await read()));
    },
  },
});
