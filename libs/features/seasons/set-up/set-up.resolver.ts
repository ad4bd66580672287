import { implement } from '@throwdown/graphql';
import { Leagues, Players } from '@throwdown/leagues';
import { NO_SUCH_LEAGUE } from '@throwdown/runtime';
import { CreateStage, DeleteStage, StartStage, UpdateStage } from './draft-commands';
import { type PreviewRound, PreviewStage, refusedPreview } from './stage-preview';

declare module '@throwdown/graphql' {
  interface Models {
    PreviewRound: PreviewRound;
  }
}

export const setUpResolvers = implement('set-up.graphql', import.meta.url, {
  Query: {
    async stagePreview(_, { input }, { load, query }) {
      const league = await load(Leagues, input.leagueId);
      return league
        ? query(PreviewStage, { ...input, timeZone: league.timeZone })
        : refusedPreview(NO_SUCH_LEAGUE);
    },
  },
  PreviewRound: {
    pairs: ({ pairIds }, _, { require }) => pairIds.map((pair) => pair.map((id) => require(Players, id))),
  },
  Mutation: {
    stageCreate: CreateStage,
    stageUpdate: UpdateStage,
    stageDelete: DeleteStage,
    async stageStart(input, { catchUp, command }) {
      // The stages that fill it may not have heard yet of their last results.
      await catchUp();
      return command(StartStage, input);
    },
  },
});
