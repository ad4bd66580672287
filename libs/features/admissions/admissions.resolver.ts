import { implement, onlyFor, pageOf, readPage } from '@throwdown/graphql';
import * as commands from './request-commands';
import { HasAsked, JoinRequests } from './requests';

export const admissionsResolvers = implement('admissions.graphql', import.meta.url, {
  League: {
    joinRequests: onlyFor('ORGANIZER', async ({ leagueId }, args, { load }) =>
      pageOf(await load(JoinRequests, leagueId), readPage(args, 'number', 'string'), ({ createdAt, id }) => [
        createdAt.getTime(),
        id,
      ]),
    ),
  },
  Invitation: {
    asked: async ({ leagueId }, _, { query, caller }) =>
      query(HasAsked, { leagueId, accountId: (await caller()).accountId }),
  },
  Mutation: {
    joinRequestSend: commands.SendJoinRequest,
    joinRequestWithdraw: commands.WithdrawJoinRequest,
    joinRequestsApprove: commands.ApproveJoinRequests,
    joinRequestsDecline: commands.DeclineJoinRequests,
  },
});
