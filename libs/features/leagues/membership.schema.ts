import { IDEMPOTENCY_KEY, PAGE_ARGS, WRITTEN } from '@throwdown/graphql';

export const membershipSchema = /* GraphQL */ `
  extend type Query {
    "What an invite code or a claim link's token leads to, or null if it does not work."
    invitation("The last part of the link." code: String!): Invitation
  }

  extend type Viewer {
    "The leagues that the account plays in or organizes, by slug."
    leagues(${PAGE_ARGS}): LeagueConnection!
  }

  extend type Mutation {
    "Makes an account and signs it in."
    accountCreate(input: AccountCreateInput!): SessionPayload! @needs(scope: NONE)
    "Deletes the account for good. Its players stay, under their names: erase them first to remove those too."
    accountDelete(input: AccountDeleteInput!): ViewerPayload! @needs(scope: ACCOUNT)
    "Makes the account a player in a league. If it is one already, that player is given."
    leagueJoin(input: LeagueJoinInput!): PlayerPayload! @needs(scope: PLAY)
    "Organizers: makes a link by which someone takes over a player with no account. It replaces any earlier link."
    claimLinkCreate(input: PlayerInput!): ClaimLinkPayload! @needs(scope: ORGANIZE)
    "Takes over a player, with all their results. The claim shows in the audit trail."
    playerClaim(input: PlayerClaimInput!): PlayerPayload! @needs(scope: PLAY)
    "Organizers: makes a player who has an account an organizer too."
    organizerAdd(input: PlayerInput!): LeaguePayload! @needs(scope: ORGANIZE)
    "Organizers: removes an organizer, who may be the caller, but not the last one."
    organizerRemove(input: OrganizerRemoveInput!): LeaguePayload! @needs(scope: ORGANIZE)
  }

  "Where a link leads."
  type Invitation {
    "The league."
    league: League!
    "For a claim link, the player to take over."
    player: Player
  }

  "A new account."
  input AccountCreateInput {
    "Up to 80 characters."
    name: String!
    "The address to sign in with."
    email: String!
    "From 8 to 256 characters."
    password: String!
    "An invite code or a claim link's token. Needed where signUpByInvitation is true."
    invitation: String
    ${IDEMPOTENCY_KEY}
  }

  "Proof that the account is the caller's."
  input AccountDeleteInput {
    "Its password."
    password: String!
    ${IDEMPOTENCY_KEY}
  }

  "The league to join."
  input LeagueJoinInput {
    "Its invite code."
    inviteCode: String!
    "The name to play under. By default the account's."
    name: String
    "Marks the player as a program."
    bot: Boolean
    ${IDEMPOTENCY_KEY}
  }

  "One player."
  input PlayerInput {
    "Their id."
    playerId: ID!
    ${IDEMPOTENCY_KEY}
  }

  "The player to take over."
  input PlayerClaimInput {
    "The last part of the claim link."
    token: String!
    ${IDEMPOTENCY_KEY}
  }

  "The organizer to remove."
  input OrganizerRemoveInput {
    "Their league."
    leagueId: ID!
    "Their id."
    organizerId: ID!
    ${IDEMPOTENCY_KEY}
  }

  "A claim link. It is shown only now, and works once."
  type ClaimLinkPayload {
    "The link, to send to the person."
    url: String
    "Its last part, for playerClaim."
    token: String
    "The player."
    player: Player
    ${WRITTEN}
  }
`;
