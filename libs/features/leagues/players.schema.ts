import { connectionTypes, IDEMPOTENCY_KEY, WRITTEN } from '@throwdown/graphql';

export const playersSchema = /* GraphQL */ `
  extend type Query {
    "A player. The id of one who was merged away gives the one who stayed."
    player("Their id." id: ID!): Player
  }

  extend type Mutation {
    "Organizers: adds a player who has no account yet."
    playerAdd(input: PlayerAddInput!): PlayerPayload! @needs(scope: ORGANIZE)
    "Organizers, or the player: changes a name or address."
    playerUpdate(input: PlayerUpdateInput!): PlayerPayload! @needs(scope: ACCOUNT)
  }

  "What stands behind a player."
  enum PlayerKind {
    "A person."
    PERSON
    "Nobody: it was made up for a demonstration."
    GENERATED
    "A program."
    BOT
  }

  "Someone who plays in one league."
  type Player {
    "Their id, by which events name them."
    id: ID!
    "Unique in the league: a second Sam Reed is Sam Reed (2)."
    name: String!
    "What stands behind them."
    kind: PlayerKind!
    "Their league."
    league: League!
    "The address that was entered for them. Null except to organizers and the player."
    email: String
    "Whether they have an account."
    claimed: Boolean!
    "Whether their name and address were erased."
    erased: Boolean!
    "Whether this is the caller's player."
    isViewer: Boolean!
    "When they were added."
    createdAt: DateTime!
  }

  ${connectionTypes('Player')}

  "A new player."
  input PlayerAddInput {
    "Their league."
    leagueId: ID!
    "Up to 80 characters."
    name: String!
    "Their address, which no other player of the league has."
    email: String
    ${IDEMPOTENCY_KEY}
  }

  "What to change in a player. What is left out stays."
  input PlayerUpdateInput {
    "The player."
    playerId: ID!
    "A new name."
    name: String
    "A new address. An empty one removes it."
    email: String
    ${IDEMPOTENCY_KEY}
  }

  "A player after a change."
  type PlayerPayload {
    "The player."
    player: Player
    ${WRITTEN}
  }
`;
