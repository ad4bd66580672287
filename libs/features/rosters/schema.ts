import { IDEMPOTENCY_KEY, WRITTEN } from '@throwdown/graphql';

export const typeDefs = /* GraphQL */ `
  "A list of people: a name and perhaps an address in each row. Give text or file, of at most 5 MB."
  input RosterImportInput {
    "The league they join."
    leagueId: ID!
    "The roster as pasted text, CSV or TSV."
    text: String
    "The bytes of a text, CSV or xlsx file, in base64."
    file: String
    "The column of names, counted from 1. By default it is found by its header."
    nameColumn: Int
    "The column of addresses, counted from 1. By default it is found by its header or its contents."
    emailColumn: Int
    "Only say what would be imported, and store nothing."
    preview: Boolean! = false
    ${IDEMPOTENCY_KEY}
  }

  "What an import does with a row."
  enum RosterRowStatus {
    "It adds a player."
    NEW
    "The league already has this player."
    EXISTING
    "It is another row again, and is skipped."
    DUPLICATE
    "It cannot be read, so nothing is imported."
    INVALID
  }

  "One person on a roster."
  type RosterRow {
    "The row's number in the file."
    number: Int!
    "The name."
    name: String!
    "The address."
    email: String
    "What the import does with it."
    status: RosterRowStatus!
    "The row that it repeats."
    duplicateOf: Int
    "What to know about it, such as why it is invalid."
    note: String
    "The player it stands for. Null until there is one, or if its name fits several."
    player: Player
  }

  "What a roster's column was read as."
  enum RosterField {
    "The name, or a part of it."
    NAME
    "The address."
    EMAIL
  }

  "A column of a roster."
  type RosterColumn {
    "Counted from 1."
    number: Int!
    "Its header, if the roster has headers."
    header: String
    "What it was read as. Null if it is ignored."
    field: RosterField
  }

  "What became of a roster. Every row is applied, or none."
  type RosterImportPayload {
    "Its columns."
    columns: [RosterColumn!]!
    "Its people."
    rows: [RosterRow!]!
    "How many players were added or, in a preview, would be."
    addedCount: Int!
    "What was odd but did not stop the import."
    warnings: [String!]!
    ${WRITTEN}
  }

  "Two players of one league who are one person."
  input PlayersMergeInput {
    "The player who stays, and keeps their name."
    playerId: ID!
    "The player who goes. Their matches become the other's."
    duplicateId: ID!
    ${IDEMPOTENCY_KEY}
  }

  "What became of a merge."
  type PlayersMergePayload {
    "The player who stays."
    player: Player
    ${WRITTEN}
  }

  "The person to erase."
  input PlayerEraseInput {
    "Their player."
    playerId: ID!
    ${IDEMPOTENCY_KEY}
  }

  "What became of an erasure."
  type PlayerErasePayload {
    "The player, now without a name."
    player: Player
    ${WRITTEN}
  }

  extend type Mutation {
    "Organizers: add the people of a roster as players. Importing it again adds nobody."
    rosterImport("The roster." input: RosterImportInput!): RosterImportPayload! @needs(scope: ORGANIZE)
    "Organizers: make two players one. Ratings become what they would have been. It cannot be undone."
    playersMerge("The two players." input: PlayersMergeInput!): PlayersMergePayload! @needs(scope: ORGANIZE)
    "Organizers, or the player: remove a person's name and address for good. No result or rating changes."
    playerErase("The player." input: PlayerEraseInput!): PlayerErasePayload! @needs(scope: ACCOUNT)
  }
`;
