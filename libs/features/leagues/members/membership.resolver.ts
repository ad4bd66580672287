import { signingIn } from '@throwdown/accounts';
import { implement, pageOf, readPage } from '@throwdown/graphql';
import { InvitationByCode } from './invitations';
import { Leagues } from '../leagues';
import {
  AddOrganizer,
  ClaimPlayer,
  CreateClaimLink,
  DeleteAccount,
  JoinLeague,
  RemoveOrganizer,
  SignUp,
} from './membership-commands';

/** How accounts come into leagues and leave them. */
export const membershipResolvers = implement('membership.graphql', import.meta.url, {
  Query: {
    invitation: (_, { code }, { query }) => query(InvitationByCode, code),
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
