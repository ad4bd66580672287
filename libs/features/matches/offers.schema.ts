import { connectionTypes, IDEMPOTENCY_KEY, PAGE_ARGS, WRITTEN } from '@throwdown/graphql';

export const offersSchema = /* GraphQL */ `
  "Where an offer stands."
  enum OfferStatus {
    "It is waiting for players."
    OPEN
    "It became a match."
    STARTED
    "The player it was made to said no."
    DECLINED
    "It was taken back."
    CANCELLED
    "It was not taken up in 7 days."
    EXPIRED
  }

  "A match that has yet to find its players: a friendly offered to one player, or a game open to the league."
  type MatchOffer {
    "The id in its address, /offers/<id>. Its match has the same id."
    id: ID!
    "The link to pass on, or to show as a QR code."
    url: String!
    "Its league."
    league: League!
    "Where it stands."
    status: OfferStatus!
    "Who made it. Null for an organizer who is not a player."
    host: Player
    "To whom a friendly is offered. Null for an open game."
    opponent: Player
    "The game."
    game: Game!
    "Its name, if it was given one."
    title: String
    "The game's settings."
    settings: MatchSettings!
    "The clock. Null when there are no deadlines."
    timing: Timing
    "Whether a round closes as soon as everyone has thrown."
    closeEarly: Boolean!
    "Whether the match moves ratings."
    rated: Boolean!
    "When it was made."
    createdAt: DateTime!
    "When it lapses."
    expiresAt: DateTime!
    "Who has a seat, in the order they took one."
    players(${PAGE_ARGS}): PlayerConnection!
    "The match, once it has started."
    match: Match
    "Whether the viewer has a seat."
    viewerHasJoined: Boolean!
    "Whether the viewer can take a seat now."
    viewerCanJoin: Boolean!
    "Whether the viewer can start it or take it back now."
    viewerCanManage: Boolean!
  }

  ${connectionTypes('MatchOffer')}

  "The offer to make."
  input OfferCreateInput {
    "The league."
    leagueId: ID!
    "The game."
    game: Game!
    "The player to offer a friendly to. With none, any player of the league can join."
    opponentId: ID
    "False for the host of an open game who will not play in it."
    hostPlays: Boolean
    "A name for the match."
    title: String
    "The game's settings."
    settings: MatchSettingsInput
    "With none there are no deadlines."
    timing: TimingInput
    "True by default, except in a Diplomatic game with deadlines."
    closeEarly: Boolean
    "True by default."
    rated: Boolean
    ${IDEMPOTENCY_KEY}
  }

  "An offer to act on."
  input OfferInput {
    "The offer."
    offerId: ID!
    ${IDEMPOTENCY_KEY}
  }

  "What came of a change to an offer."
  type OfferPayload {
    "The offer afterwards. Null if the change was refused."
    offer: MatchOffer
    ${WRITTEN}
  }

  extend type Query {
    "An offer of any league. Null if there is none with this id."
    matchOffer("Its id." id: ID!): MatchOffer
  }

  extend type Subscription {
    "The offer as it stands, at once and after each change."
    matchOfferUpdated("The offer." offerId: ID!): MatchOffer!
  }

  extend type League {
    "Games that any of its players can join, newest first."
    openGames(${PAGE_ARGS}): MatchOfferConnection!
  }

  extend type Viewer {
    "Open offers in any league that the viewer's player made, was made or has joined, newest first."
    offers(${PAGE_ARGS}): MatchOfferConnection!
  }

  extend type Mutation {
    "Offers a friendly, or opens a game to the league. One player can have 50 open."
    offerCreate("The offer." input: OfferCreateInput!): OfferPayload! @needs(scope: PLAY)
    "Takes a seat. A friendly, or a game that this fills, starts at once."
    offerAccept("The offer." input: OfferInput!): OfferPayload! @needs(scope: PLAY)
    "Says no to a friendly, or gives up a seat in an open game."
    offerDecline("The offer." input: OfferInput!): OfferPayload! @needs(scope: PLAY)
    "Starts an open game with those who have joined. For its host and organizers."
    offerStart("The offer." input: OfferInput!): OfferPayload! @needs(scope: PLAY)
    "Takes an offer back. For its host and organizers."
    offerCancel("The offer." input: OfferInput!): OfferPayload! @needs(scope: PLAY)
  }
`;
