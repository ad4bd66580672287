import { IDEMPOTENCY_KEY, WRITTEN } from '@throwdown/graphql';

export const typeDefs = /* GraphQL */ `
  "How to read a date such as 7/2/99."
  enum DateOrder {
    "July 2."
    MONTH_FIRST
    "7 February."
    DAY_FIRST
  }

  "A recorded game: a grid of players by rounds. Give text or file, of at most 5 MB."
  input MatchImportInput {
    "The league it joins."
    leagueId: ID!
    "The record as pasted text, CSV or TSV."
    text: String
    "The bytes of a text, CSV or xlsx file, in base64."
    file: String
    "The game. By default it is told from the record."
    game: Game
    "How to read dates that fit either way. By default month first, with a warning."
    dateOrder: DateOrder
    "A title in place of the record's own."
    title: String
    "Where the record comes from, in up to 200 characters. It is shown with the match."
    source: String
    "Import it although the league has a match with the same players and throws."
    allowDuplicate: Boolean! = false
    "Only say what would be imported, and store nothing."
    preview: Boolean! = false
    ${IDEMPOTENCY_KEY}
  }

  "What became of a record."
  type MatchImportPayload {
    "The match, new or already there. Null if the record was refused, or is new and only previewed."
    match: Match
    "Whether the league already had this match, so that nothing was added."
    duplicate: Boolean!
    "How the record was read."
    record: GameRecord
    "What was odd but did not stop the import, such as a tally that the throws do not bear out."
    warnings: [String!]!
    ${WRITTEN}
  }

  "A record as it was read and refereed."
  type GameRecord {
    "The game."
    game: Game!
    "Its title."
    title: String
    "Who ran it."
    coordinator: String
    "The day it began, as YYYY-MM-DD."
    startedOn: String
    "The day it ended, as YYYY-MM-DD."
    endedOn: String
    "Whether it moves ratings."
    rated: Boolean!
    "How many rounds were played."
    roundCount: Int!
    "The winner's name. Null for a draw or an unfinished game."
    winner: String
    "Its rows."
    players: [GameRecordPlayer!]!
  }

  "One row of a record."
  type GameRecordPlayer {
    "The name as written."
    name: String!
    "The league's player of that name. Null for one whom the import adds."
    player: Player
    "Their cell in each round: a throw, NT, concede, challenge or an answer."
    cells: [String!]!
    "Their points, in a game played for points."
    points: Int
    "Their dividends less a lost ante, as a reduced fraction, in a game with antes."
    anteChange: String
  }

  extend type Match {
    "Who ran it, if it was imported from a record that says."
    coordinator: String
    "Where its record came from, if it was imported with a source."
    source: String
    "The address of its closed rounds as a CSV grid that matchImport reads. Null if it has none, or is void."
    recordCsvUrl: String
  }

  extend type Mutation {
    "Organizers: add a match from its record, dated when it was played. Unknown names become players."
    matchImport("The record." input: MatchImportInput!): MatchImportPayload! @needs(scope: ORGANIZE)
  }
`;
