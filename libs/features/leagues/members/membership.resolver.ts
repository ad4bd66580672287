import { signingIn } from '@throwdown/accounts';
import { implement, pageOf, readPage } from '@throwdown/graphql';
import { type Invitation, InvitationByCode, OwnAdmission } from './invitations';
import { Leagues } from '../leagues';
import { JoinLeague } from './joining';
import {
  AddOrganizer,
  ClaimPlayer,
  CreateClaimLink,
  DeleteAccount,
  RemoveOrganizer,
  SignUp,
} from './membership-commands';

declare module '@throwdown/graphql' {
  interface Models {
    Invitation: Invitation;
  }
}

/** How accounts come into leagues and leave them. */
export const membershipResolvers = implement('membership.graphql', import.meta.url, {
  Query: {
    invitation: (_, { code }, { query }) => query(InvitationByCode, code),
  },
  Invitation: {
    league: ({ leagueId }, _, { require }) => require(Leagues, leagueId, 'league'),
    admission: async ({ leagueId }, _, { query, caller }) =>
      query(OwnAdmission, { leagueId, accountId: (await caller()).accountId }),
  },
  Viewer: {
    async leagues(_, args, { caller, load }) {
      const { players, organizes } = await caller();
      const found = await Promise.all(
        [...new Set([...players.keys(), ...organizes])].map((id) => load(Leagues, id)),
      );
      const leagues = found.filter((league) => league !== null).sort((a, b) => (a.slug < b.slug ? -1 : 1));
      return pageOf(leagues, readPage(args, 'string'), ({ slug }) => [slug]);
    },
  },
  Mutation: {
    accountCreate: signingIn(SignUp),
    async accountDelete(input, { command, setSession }) {
      const result = await command(DeleteAccount, input);
      if (result.ok) setSession(null);
      return result;
    },
    leagueJoin: JoinLeague,
    claimLinkCreate: CreateClaimLink,
    playerClaim: ClaimPlayer,
    organizerAdd: AddOrganizer,
    organizerRemove: RemoveOrganizer,
  },
});
