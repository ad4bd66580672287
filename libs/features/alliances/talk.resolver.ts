import { implement, NotFound } from '@throwdown/graphql';
import { type LoadedMatch, Matches } from '@throwdown/matches';
import { talkTopics } from './acting';
import { checkFloor } from './messages/message-commands';
import { canAct, hasTalk, viewerAsReader } from './reader';

declare module '@throwdown/graphql' {
  interface Models {
    Talk: LoadedMatch;
  }
}

export const talkResolvers = implement('talk.graphql', import.meta.url, {
  Match: {
    talk: (match) => (hasTalk(match.state) ? match : null),
  },
  Talk: {
    __load: Matches,
    match: (match) => match,
    viewerCanAct: async (match, _, context) => canAct(match.state, await viewerAsReader(context, match)),
    async viewerHasFloor(match, _, context) {
      const actor = await viewerAsReader(context, match);
      return actor !== null && checkFloor({ match: match.state, actor }, context.now()) === null;
    },
  },
  Subscription: {
    async talkUpdated(_, { matchId }, context) {
      const match = await context.require(Matches, matchId, 'Diplomatic game');
      if (!hasTalk(match.state)) throw new NotFound('There is no such Diplomatic game.');
      const reader = await viewerAsReader(context, match);
      const topics = [
        talkTopics.everyone(matchId),
        ...(reader ? [talkTopics.seat(matchId, reader.seatId)] : []),
      ];
      return context.live(topics, () => context.require(Matches, matchId, 'Diplomatic game'));
    },
  },
});
