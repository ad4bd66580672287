import { connectionTypes, PAGE_ARGS } from '@throwdown/graphql';

export const gridSchema = /* GraphQL */ `
  "One player's place in a match: a row of its grid."
  type Seat {
    "The player."
    player: Player!
    "Their points, in a game played for points."
    points: Int
    "Word RPS: their revealed throws as one text, with _ for a space."
    text: String
    "Word RPS: the part of the text that a challenge would be about. Null if none can be raised."
    challengeable: String
    "Their throw in each closed round they were in, from round 1. Null is a No Throw."
    choices: [String]!
    "Their throw in the open round, if they have made one."
    sealedThrow: Throw
    "Whether the match is waiting for them."
    toMove: Boolean!
    "Until when they count as ready, in a match with a window."
    readyUntil: DateTime
    "Whether they conceded or forfeited."
    conceded: Boolean!
    "The round in which they went out."
    eliminatedIn: Int
    "Why they went out."
    eliminationCause: EliminationCause
    "Null while it is still open."
    result: SeatResult
    "Their dividends so far less a lost ante, as a reduced fraction. Null unless the game has antes."
    anteChange: String
    "Word RPS: their text, throw by throw, against the dictionary. Null until the match is over."
    review: TextReview
  }

  "A look back at one player's text."
  type TextReview {
    "The first round in which it left the dictionary. Null if it never did."
    leftDictionaryIn: Int
    "One for each throw, and so at most 200."
    steps: [ReviewStep!]!
  }

  "One throw of a text, looked back on."
  type ReviewStep {
    "Its round."
    round: Int!
    "What was thrown."
    choice: String!
    "The word in progress before it."
    fragment: String!
    "Whether it was one of the open letters."
    sound: Boolean!
    "The throws that would have kept the text in the dictionary. Empty once the word had left it."
    openLetters: [String!]!
    "Which of ROCK, PAPER and SCISSORS those throws count as."
    openHands: [String!]!
  }

  "A player's points at some moment."
  type Score {
    "The player."
    player: Player!
    "Their points."
    points: Int!
  }

  "One round of a match."
  type MatchRound {
    "Counted from 1."
    number: Int!
    "Whether its throws are revealed."
    closed: Boolean!
    "When it closed."
    closedAt: DateTime
    "Eliminated/survivors, unreduced, such as 2/8. Null while open, and unless the game has antes."
    dividend: String
    "Who won the point."
    scorer: Player
    "The score after it, in seat order. Empty unless the game is played for points."
    scores: [Score!]!
    "How many were still in after it."
    remainingCount: Int!
    "How many made each throw. Empty while it is open."
    tally: [ChoiceCount!]!
    "How many did not throw. Null while it is open."
    noThrows: Int
    "Its throws, in seat order."
    throws(${PAGE_ARGS}): ThrowConnection!
    "Who went out, in seat order."
    eliminated(${PAGE_ARGS}): SeatConnection!
  }

  "How often a throw was made."
  type ChoiceCount {
    "ROCK, PAPER or SCISSORS; or A to Z, or _."
    choice: String!
    "How often."
    count: Int!
  }

  "One player's throw in one round."
  type Throw {
    "Who threw."
    player: Player!
    "ROCK, PAPER or SCISSORS; or A to Z, or _. Until the round closes, null for all but its owner."
    choice: String
    "Hex SHA-256 of v1|<match id>|<round>|<player id>|<choice>|<salt>. Null if it was never sealed."
    commitment: String
    "The salt of the commitment, shown when the choice is."
    salt: String
  }

  ${connectionTypes('Seat')}
  ${connectionTypes('MatchRound')}
  ${connectionTypes('Throw')}
`;
