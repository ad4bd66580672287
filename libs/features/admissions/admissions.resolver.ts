import { signingIn } from '@throwdown/accounts';
import { Players } from '@throwdown/leagues';
import { implement, onlyFor, pageOf, readPage } from '@throwdown/graphql';
import * as commands from './request-commands';
import { HasAsked, type JoinRequest, JoinRequests, RosterPlayerIds } from './requests';
import { WalkIn } from './walk-in';

declare module '@throwdown/graphql' {
  interface Models {
    JoinRequest: JoinRequest;
  }
}

export const admissionsResolvers = implement('admissions.graphql', import.meta.url, {
  League: {
    joinRequests: onlyFor('ORGANIZER', async ({ leagueId }, args, { load }) =>
      pageOf(await load(JoinRequests, leagueId), readPage(args, 'number', 'string'), ({ createdAt, id }) => [
        createdAt.getTime(),
        id,
      ]),
    ),
  },
  JoinRequest: {
    async rosterPlayer(request, _, { load }) {
      const playerId = await load(RosterPlayerIds, request);
      return playerId === null ? null : load(Players, playerId);
    },
  },
  Invitation: {
    asked: async ({ leagueId }, _, { query, caller }) =>
      query(HasAsked, { leagueId, accountId: (await caller()).accountId }),
  },
  Mutation: {
    walkInJoin: signingIn(WalkIn),
    joinRequestSend: commands.SendJoinRequest,
    joinRequestWithdraw: commands.WithdrawJoinRequest,
    joinRequestsApprove: commands.ApproveJoinRequests,
    joinRequestsDecline: commands.DeclineJoinRequests,
  },
});
