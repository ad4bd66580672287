import { connectionTypes, PAGE_ARGS } from '@throwdown/graphql';

const FILTERS = `
  "Only these types, such as throwdown.player.eliminated.v1."
  types: [String!]
  "Only events of this match."
  matchId: ID
`;

export const feedSchema = /* GraphQL */ `
  "Any JSON value."
  scalar JSON

  extend type League {
    "Everything that has happened in the league, oldest first. It holds no names and no sealed choices."
    events(${FILTERS} ${PAGE_ARGS}): EventConnection!
    "Where to download all the events, one CloudEvent to a line. throwdown verify reads it."
    eventsUrl: String!
  }

  extend type Subscription {
    "A league's events, one to a message, in order, with no gap and no repeat."
    leagueEvents(
      "The league."
      slug: String!
      "The position to go on from: that of an event, a mutation or a page. Without it, the feed starts now."
      after: String
      ${FILTERS}
    ): Event!
  }

  "A public and permanent fact. The same event is on Kafka."
  type Event {
    "Pass it as after to get what follows. After a restore it is refused with STALE_POSITION: start again."
    position: String!
    "Its place in the league, counted from 1 with no gaps."
    number: Int!
    "What happened, and the version of the shape of data, such as throwdown.throw.sealed.v1."
    type: String!
    "What it belongs to, such as match/ and a match's id."
    subject: String!
    "When it happened. For an imported game, when that was played."
    occurredAt: DateTime!
    "When it was added to the log."
    recordedAt: DateTime!
    "Whether it came from a game record."
    imported: Boolean!
    "Its facts, in the shape that its type has."
    data: JSON!
    "The match that it is about, if any."
    match: Match
    "The player that it is about, if it is about one."
    player: Player
    "All of it, exactly as it is on Kafka."
    cloudEvent: JSON!
  }

  ${connectionTypes('Event')}
`;
