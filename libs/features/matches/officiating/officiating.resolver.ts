import type { Role } from '@throwdown/access';
import { type Context, implement, pageOf, readPage } from '@throwdown/graphql';
import { Leagues } from '@throwdown/leagues';
import { type Match, scoreWarnings } from '@throwdown/referee';
import { checkAuthority, Officials } from './authority';
import * as commands from './officiating-commands';
import { authorFields } from './reasons';

function mayActAs(
  role: Role,
): (match: { leagueId: string; state: Match }, args: unknown, context: Context) => Promise<boolean> {
  return async ({ leagueId, state }, _, { holds, caller, load }) =>
    (await holds(role, { leagueId })) &&
    !(await load(Leagues, leagueId))?.archivedAt &&
    checkAuthority(await caller(), state, await load(Officials, leagueId)).ok;
}

export const officiatingResolvers = implement('officiating.graphql', import.meta.url, {
  Match: {
    viewerCanOfficiate: mayActAs('ORGANIZER'),
    viewerCanKeepScore: mayActAs('SCOREKEEPER'),
    scoreWarnings: ({ state }, { points, ending }) => scoreWarnings(state, points, ending),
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
