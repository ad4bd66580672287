import { type Context, implement, NotFound } from '@throwdown/graphql';
import { erasureTopic } from '@throwdown/leagues';
import { type LoadedMatch, Matches } from '@throwdown/matches';
import { talkTopics } from './acting';
import { checkFloor } from './messages/message-commands';
import { canAct, hasTalk, viewerAsReader } from './reader';

declare module '@throwdown/graphql' {
  interface Models {
    Talk: LoadedMatch;
  }
}

/** Follows these topics, and with `ownSeat` the viewer's too. */
async function watch(
  context: Context,
  matchId: string,
  topics: readonly string[],
  ownSeat: boolean,
): Promise<AsyncIterableIterator<LoadedMatch>> {
  const read = (): Promise<LoadedMatch> => context.require(Matches, matchId, 'Diplomatic game');
  const match = await read();
  if (!hasTalk(match.state)) throw new NotFound('There is no such Diplomatic game.');
  const reader = ownSeat ? await viewerAsReader(context, match) : null;
  const own = reader ? [talkTopics.seat(matchId, reader.seatId)] : [];
  return context.live([...topics, ...own, erasureTopic(match.leagueId)], read);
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
    talkUpdated: (_, { matchId }, context) =>
      watch(context, matchId, [talkTopics.everyone(matchId), talkTopics.floor(matchId)], true),
    floorUpdated: (_, { matchId }, context) => watch(context, matchId, [talkTopics.floor(matchId)], false),
    privateTalkUpdated: (_, { matchId, withReveals }, context) =>
      watch(context, matchId, withReveals ? [talkTopics.everyone(matchId)] : [], true),
  },
});
