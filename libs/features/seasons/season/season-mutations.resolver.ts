import { implement } from '@throwdown/graphql';
import { DeleteSeason, HideSeason, UnhideSeason } from './removal';
import {
  CloseSeason,
  CopySeason,
  CreateSeason,
  RenameSeason,
  ReopenSeason,
  StartSeason,
} from './season-commands';

export const seasonMutations = implement('season-mutations.graphql', import.meta.url, {
  Mutation: {
    seasonCreate: CreateSeason,
    seasonRename: RenameSeason,
    seasonStart: StartSeason,
    async seasonClose(input, { catchUp, command }) {
      // The last result may have been sent a moment ago, and its stage not have heard of it yet.
      await catchUp();
      return command(CloseSeason, input);
    },
    seasonReopen: ReopenSeason,
    seasonCopy: CopySeason,
    seasonDelete: DeleteSeason,
    seasonHide: HideSeason,
    seasonUnhide: UnhideSeason,
  },
});
