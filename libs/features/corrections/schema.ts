export const typeDefs = /* GraphQL */ `
  extend type Query {
    "What a correction would change, or why it cannot be made. Nothing is saved. For organizers."
    correctionPreview(input: CorrectionPreviewInput!): CorrectionPreview!
  }

  extend type League {
    "The public record of what organizers have changed by hand, newest first."
    auditTrail(first: Int, after: String, kinds: [AuditKind!], matchId: ID): AuditEntryConnection!
  }

  "A correction to try out. Give one of \`scores\`, \`void\` and \`throw\`."
  input CorrectionPreviewInput {
    "The match."
    matchId: ID!
    "The right scores of a two-player match."
    scores: [ScoreInput!]
    "True to void the match."
    void: Boolean
    "The right throw, in an entered or imported record."
    throw: ThrowFixPreviewInput
  }

  "One throw as it should have been written down."
  input ThrowFixPreviewInput {
    "The round."
    round: Int!
    "Who threw."
    playerId: ID!
    "What they threw. Null for No Throw."
    choice: String
  }

  "What a correction would change. Whatever would stay the same is left out."
  type CorrectionPreview {
    "Rows of the match's stage."
    standings: [StandingChange!]!
    "Rows of the season's overall table."
    overall: [StandingChange!]!
    "Later fixtures that would have other players."
    fixtures: [FixtureChange!]!
    "Ratings, those of later opponents too."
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
    playersBefore: [Player!]!
    "Who should be in it."
    playersAfter: [Player!]!
    "True if its match has begun. It then stands until an organizer calls fixtureReplay or fixtureKeep."
    keepOrReplay: Boolean!
  }

  "A rating, before and after."
  type RatingShift {
    "The player."
    player: Player!
    "Their rating now. Null if they have none."
    before: Float
    "Their rating afterwards. Null if they would have none."
    after: Float
  }

  "What an audit entry records."
  enum AuditKind {
    "A result was changed."
    RESULT_CORRECTED
    "A match was voided."
    MATCH_VOIDED
    "A throw in an entered or imported record was fixed."
    THROW_FIXED
    "A referee ruled on an appeal."
    APPEAL_RULED
    "An account took over a player."
    PLAYER_CLAIMED
    "Two players were found to be one person."
    PLAYERS_MERGED
    "A person was erased."
    PLAYER_ERASED
    "A match was paused."
    MATCH_PAUSED
    "A match was given more time."
    MATCH_EXTENDED
    "A stage was paused."
    STAGE_PAUSED
    "A stage was given more time."
    STAGE_EXTENDED
    "A stage was ended before all its fixtures were played."
    STAGE_CUT_SHORT
    "An entrant withdrew."
    ENTRANT_WITHDREW
    "An entrant was replaced by a substitute."
    ENTRANT_SUBSTITUTED
    "A fixture was moved."
    FIXTURE_MOVED
    "A knockout match was let stand after a correction."
    FIXTURE_KEPT
  }

  "One thing that was changed by hand."
  type AuditEntry {
    "The entry's id."
    id: ID!
    "What was done."
    kind: AuditKind!
    "When."
    at: DateTime!
    "The name of whoever did it. Null if they have been erased."
    author: String
    "The reason they gave."
    reason: String
    "The match it concerns."
    match: Match
    "The stage it concerns."
    stage: Stage
    "The players it concerns."
    players: [Player!]!
    "When the pause ends, or the new deadline."
    until: DateTime
  }
`;
