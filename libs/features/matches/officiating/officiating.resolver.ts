import { implement, pageOf, readPage } from '@throwdown/graphql';
import { checkAuthority, Officials } from './authority';
import * as commands from './officiating-commands';
import { authorFields } from './reasons';

export const officiatingResolvers = implement('officiating.graphql', import.meta.url, {
  Match: {
    viewerCanOfficiate: async ({ leagueId, state }, _, { holds, caller, load }) =>
      (await holds('ORGANIZER', { leagueId })) &&
      checkAuthority(await caller(), state, await load(Officials, leagueId)).ok,
    interventions({ leagueId, state }, args, context) {
      const all = state.interventions.toArray().map(({ kind, at, author, until }, index) => {
        const { name, reason } = authorFields(context, leagueId, author);
        return { index, kind, at, until, ownMatch: author?.ownMatch ?? false, authorName: name, reason };
      });
      return pageOf(all, readPage(args, 'number'), ({ index }) => [index]);
    },
    selfOfficiated: ({ state }) => state.selfOfficiated,
  },
  Mutation: {
    roundClose: commands.CloseRound,
    deadlineExtend: commands.ExtendDeadline,
    matchPause: commands.PauseMatch,
    matchResume: commands.ResumeMatch,
    matchForfeit: commands.ForfeitMatch,
    roundEnter: commands.EnterRound,
    resultRecord: commands.RecordResult,
    resultCorrect: commands.CorrectResult,
    recordCorrect: commands.CorrectRecord,
    matchVoid: commands.VoidMatch,
  },
});
