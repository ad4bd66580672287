import { signingIn, signingOut } from '@throwdown/accounts';
import { badInput, implement, pageOf, readPage } from '@throwdown/graphql';
import { type Invitation, InvitationByCode, OwnAdmission, OwnRosterName } from './invitations';
import { Leagues } from '../leagues';
import {
  ClaimPlayer,
  ClaimRosterPlace,
  CreateClaimLink,
  RosterPlaces,
  WorkingClaimLinks,
} from '../claims/claim-commands';
import { allowsWalkIns, takesWalkIns, WalkIns } from './walk-ins';
import { JoinLeague } from './joining';
import { AddOrganizer, DeleteAccount, RemoveOrganizer, SignOn, SignUp } from './membership-commands';
import { DeletionObstacle } from './organizers';

declare module '@throwdown/graphql' {
  interface Models {
    Invitation: Invitation;
  }
}

const MAX_LINKS_CHECKED = 1000;

/** How accounts come into leagues and leave them. */
export const membershipResolvers = implement('membership.graphql', import.meta.url, {
  Query: {
    invitation: (_, { code }, { query }) => query(InvitationByCode, code),
    workingClaimLinks(_, { tokens }, { query }) {
      if (tokens.length > MAX_LINKS_CHECKED) throw badInput('Ask about at most 1,000 links at a time.');
      return query(WorkingClaimLinks, tokens);
    },
    walkInsAllowed: (_, __, { settings }) => allowsWalkIns(settings),
  },
  Player: {
    walkIn: ({ accountId }, _, { load }) => accountId !== null && load(WalkIns, accountId),
  },
  Invitation: {
    walkIns: (invitation, _, { settings }) => takesWalkIns(settings, invitation),
    rosterName: async ({ leagueId }, _, { query, caller }) =>
      query(OwnRosterName, { leagueId, accountId: (await caller()).accountId }),
    league: ({ leagueId }, _, { require }) => require(Leagues, leagueId, 'league'),
    admission: async ({ leagueId }, _, { query, caller }) =>
      query(OwnAdmission, { leagueId, accountId: (await caller()).accountId }),
  },
  Viewer: {
    deletionObstacle: ({ id }, _, { query }) => query(DeletionObstacle, id),
    rosterPlaces: ({ id }, _, { query }) => query(RosterPlaces, id),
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
    singleSignOnFinish: signingIn(SignOn),
    accountDelete: signingOut(DeleteAccount),
    leagueJoin: JoinLeague,
    claimLinkCreate: CreateClaimLink,
    playerClaim: ClaimPlayer,
    rosterPlaceClaim: ClaimRosterPlace,
    organizerAdd: AddOrganizer,
    organizerRemove: RemoveOrganizer,
  },
});
