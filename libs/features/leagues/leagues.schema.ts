import { connectionTypes, IDEMPOTENCY_KEY, PAGE_ARGS, WRITTEN } from '@throwdown/graphql';

export const leaguesSchema = /* GraphQL */ `
  extend type Query {
    "A league, or null if there is none with this slug."
    league("As in /leagues/<slug>." slug: String!): League
    "The leagues on this site, by slug."
    leagues(${PAGE_ARGS} "A part of the name or slug." search: String): LeagueConnection!
  }

  extend type Mutation {
    "Founds a league, with the caller as its organizer. To play as well, they join it."
    leagueCreate(input: LeagueCreateInput!): LeaguePayload! @needs(scope: ORGANIZE)
    "Organizers: changes a league. Matches and stages that have begun keep their time zone."
    leagueUpdate(input: LeagueUpdateInput!): LeaguePayload! @needs(scope: ORGANIZE)
    "Organizers: replaces the invite code, so that the old one stops working."
    inviteCodeRenew(input: InviteCodeRenewInput!): LeaguePayload! @needs(scope: ORGANIZE)
  }

  extend type Subscription {
    "Fires at once, and whenever the league's tables have taken in new events. Close changes come as one."
    leagueUpdated("The league." slug: String!): LeagueChange!
  }

  "A group of players with its own matches, ratings and seasons."
  type League {
    "Its id."
    id: ID!
    "Its part of the address /leagues/<slug>. It never changes."
    slug: String!
    "Its name."
    name: String!
    "What its organizers say of it."
    description: String
    "The IANA time zone of its deadlines and calendars."
    timeZone: String!
    "When it was founded."
    createdAt: DateTime!
    "Whoever has this can join. Null except to organizers."
    inviteCode: String
    "A link that carries the invite code. Null except to organizers."
    inviteUrl: String
    "Who runs it."
    organizers: [Organizer!]!
    "Its players by name, without those who were erased or merged away."
    players(
      ${PAGE_ARGS}
      "A part of the name."
      search: String
      "Only those who have an account, or only those who have none."
      claimed: Boolean
      "Only this kind."
      kind: PlayerKind
    ): PlayerConnection!
    "Whether the caller can act as its organizer."
    viewerIsOrganizer: Boolean!
    "The caller's player in it."
    viewerPlayer: Player
  }

  ${connectionTypes('League')}

  "An account that runs a league."
  type Organizer {
    "The id of the account."
    id: ID!
    "Their name."
    name: String!
    "Their player, if they also play."
    player: Player
  }

  "Word that a league has changed."
  type LeagueChange {
    "How far its tables have come."
    position: String!
    "The league as it is now."
    league: League!
  }

  "A new league."
  input LeagueCreateInput {
    "Up to 80 characters."
    name: String!
    "Up to 60 letters a-z, digits and hyphens."
    slug: String!
    "An IANA name, such as Europe/Berlin."
    timeZone: String!
    "Up to 500 characters."
    description: String
    ${IDEMPOTENCY_KEY}
  }

  "What to change in a league. What is left out stays."
  input LeagueUpdateInput {
    "The league."
    leagueId: ID!
    "A new name."
    name: String
    "A new time zone."
    timeZone: String
    "A new description. An empty one removes it."
    description: String
    ${IDEMPOTENCY_KEY}
  }

  "Whose invite code to replace."
  input InviteCodeRenewInput {
    "The league."
    leagueId: ID!
    ${IDEMPOTENCY_KEY}
  }

  "A league after a change."
  type LeaguePayload {
    "The league."
    league: League
    ${WRITTEN}
  }
`;
