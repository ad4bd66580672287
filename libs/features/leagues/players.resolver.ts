import { knownAs } from '@throwdown/access';
import { implement } from '@throwdown/graphql';
import { AddPlayer, UpdatePlayer } from './player-commands';
import { type Player, Players } from './players';

declare module '@throwdown/graphql' {
  interface Models {
    Player: Player;
  }
}

export const playersResolvers = implement('players.graphql', import.meta.url, {
  Query: {
    player: (_, { id }, { load }) => load(Players, id),
  },
  Player: {
    __load: Players,
    email: async ({ id, leagueId, email }, _, { holds }) =>
      (await holds('OWNER', { leagueId, ownerId: id })) || (await holds('ROSTER_READER', { leagueId }))
        ? email
        : null,
    claimed: ({ accountId }) => accountId !== null,
    isViewer: async ({ id, leagueId }, _, { caller }) => knownAs(await caller(), leagueId) === id,
  },
  Mutation: {
    playerAdd: AddPlayer,
    playerUpdate: UpdatePlayer,
  },
});
