export const previewSchema = /* GraphQL */ `
  extend type Query {
    "What a correction would change, or why it cannot be made. Nothing is saved. For organizers."
    correctionPreview("The correction." input: CorrectionPreviewInput!): CorrectionPreview!
  }

  "A correction to try out. Give one of scores, fixes and void."
  input CorrectionPreviewInput {
    "The match."
    matchId: ID!
    "The right points of a two-player match, as in resultCorrect."
    scores: [ScoreInput!]
    "With scores: how it ended, as in resultCorrect."
    ending: MatchEnding
    "With scores: who won, as in resultCorrect."
    winnerId: ID
    "The right cells of an entered or imported match, as in recordCorrect."
    fixes: [ThrowFixInput!]
    "True to void the match, as in matchVoid."
    void: Boolean
  }

  "What a correction would change. Whatever would stay the same is left out."
  type CorrectionPreview {
    "Rows of the table of the match's stage, in their new order."
    standings: [StandingChange!]!
    "Rows of the season's overall table, in their new order."
    overall: [StandingChange!]!
    "Later fixtures that would have, or should have had, other players."
    fixtures: [FixtureChange!]!
    "Later stages that would be, or should have been, filled differently."
    seedings: [SeedingChange!]!
    "Ratings, those of later opponents too, the greatest shift first."
    ratings: [RatingShift!]!
    "Why the correction cannot be made."
    userErrors: [UserError!]!
  }

  "A row of a table, before and after."
  type StandingChange {
    "The player."
    player: Player!
    "Their rank now."
    rankBefore: Int!
    "Their rank afterwards."
    rankAfter: Int!
    "Their points now."
    pointsBefore: Float!
    "Their points afterwards."
    pointsAfter: Float!
  }

  "A later fixture, before and after."
  type FixtureChange {
    "The fixture."
    fixture: Fixture!
    "Who is in it now."
    before: [Player!]!
    "Who should be in it."
    after: [Player!]!
    "True if its match has begun. It then stands until an organizer calls fixtureReplay or fixtureKeep."
    keepOrReplay: Boolean!
  }

  "A stage that is filled from earlier standings, before and after."
  type SeedingChange {
    "The stage."
    stage: Stage!
    "Who goes through now, in seed order."
    before: [Player!]!
    "Who should go through, in seed order."
    after: [Player!]!
    "True if it is seeded again by itself. Once it is under way it stands, and entrantSubstitute can put it right."
    automatic: Boolean!
  }

  "A rating, before and after."
  type RatingShift {
    "The player."
    player: Player!
    "The game that it is for."
    game: Game!
    "Their rating now. Null if they have none."
    before: Float
    "Their rating afterwards. Null if they would have none."
    after: Float
  }
`;
