import { connectionTypes, PAGE_ARGS } from '@throwdown/graphql';

export const typeDefs = /* GraphQL */ `
  "A player's rating in one game: antes and dividends in Diplomatic RPS, Glicko-2 in the others."
  type Rating {
    "The game."
    game: Game!
    "The player."
    player: Player!
    "From 1. Equal ratings share a rank."
    rank: Int!
    "The rating, unrounded."
    value: Float!
    "The rating as a reduced fraction, such as 2231/336. Null in Glicko-2."
    exact: String
    "Glicko-2: how uncertain the rating was after their latest match."
    deviation: Float
    "Glicko-2: how erratic their results are."
    volatility: Float
    "Whether the deviation is over 110. Never true of antes."
    provisional: Boolean!
    "How many rated matches count, including a Diplomatic game that they are still in."
    played: Int!
    "How many of them they won."
    wins: Int!
    "How many they drew."
    draws: Int!
    "How many they lost."
    losses: Int!
    "What their latest match added to the rating."
    lastChange: Float!
    "When the rating last moved."
    lastPlayedAt: DateTime!
    "One point for each match, oldest first. Under asOf, the points up to then."
    history(
      ${PAGE_ARGS}
      "Start from the latest match instead."
      newestFirst: Boolean! = false
    ): RatingChangeConnection!
    "The address of their whole history in this game as CSV."
    historyCsvUrl: String!
  }

  "What one match did to one player's rating: a point of their history."
  type RatingChange {
    "The player."
    player: Player!
    "The match."
    match: Match!
    "When the match ended or, in Diplomatic RPS, when their last round so far closed."
    at: DateTime!
    "Null while they are still in a Diplomatic game."
    result: SeatResult
    "What it added to the rating."
    change: Float!
    "The change as a reduced fraction. Null in Glicko-2."
    exactChange: String
    "The rating afterwards."
    value: Float!
    "The rating afterwards as a reduced fraction. Null in Glicko-2."
    exact: String
    "Glicko-2: the deviation afterwards."
    deviation: Float
    "Whether the rating was provisional afterwards."
    provisional: Boolean!
  }

  ${connectionTypes('Rating')}
  ${connectionTypes('RatingChange')}

  extend type League {
    "Everyone with a rated match in the game, best first."
    ratings(
      "The game."
      game: Game!
      "The table at this moment, by when matches were played and with all corrections applied."
      asOf: DateTime
      ${PAGE_ARGS}
    ): RatingConnection!
    "The address of a ratings table as CSV."
    ratingsCsvUrl("The game." game: Game!, "The table at this moment." asOf: DateTime): String!
    "The address of every player's rating history in a game as CSV."
    ratingHistoryCsvUrl("The game." game: Game!): String!
    "The address of the results as CSV: a row for each player of each finished match."
    resultsCsvUrl: String!
  }

  extend type Player {
    "Their rating in each game in which they have one."
    ratings: [Rating!]!
    "Their rating in one game. Null before their first rated match."
    rating("The game." game: Game!, "Their rating at this moment." asOf: DateTime): Rating
  }

  extend type Match {
    "What it did to each player's rating, the greatest gain first. Empty if it is unrated or void."
    ratingChanges(
      ${PAGE_ARGS}
    ): RatingChangeConnection!
  }

  extend type Subscription {
    "The league, at once and whenever its ratings change: select the table you want from it."
    ratingsUpdated("The league." leagueId: ID!): League!
  }
`;
