import { connectionTypes, PAGE_ARGS } from '@throwdown/graphql';

export const auditSchema = /* GraphQL */ `
  extend type League {
    "The public record of what has been changed by hand, newest first."
    auditTrail(
      ${PAGE_ARGS}
      "Only entries of these kinds."
      kinds: [AuditKind!]
      "Only entries about this match."
      matchId: ID
    ): AuditEntryConnection!
  }

  "What an audit entry records. More kinds may be added."
  enum AuditKind {
    "A result was changed."
    RESULT_CORRECTED
    "Throws of an entered or imported match were fixed."
    RECORD_CORRECTED
    "A match was voided."
    MATCH_VOIDED
    "An appeal succeeded. The correction of the result is the next entry."
    APPEAL_OVERTURNED
    "An appeal failed."
    APPEAL_DISMISSED
    "An organizer ruled on a challenged sentence."
    CHALLENGE_RULED
    "The result of a match played elsewhere was entered."
    RESULT_RECORDED
    "An organizer made a player forfeit."
    PLAYER_FORFEITED
    "A match was paused."
    MATCH_PAUSED
    "A match was given more time."
    MATCH_EXTENDED
    "An account took over a player, by a link that an organizer could have copied."
    PLAYER_CLAIMED
    "Two players were found to be one person."
    PLAYERS_MERGED
    "A person was erased."
    PLAYER_ERASED
    "A stage was paused."
    STAGE_PAUSED
    "A stage's pause was ended early."
    STAGE_RESUMED
    "A stage was given more time."
    STAGE_EXTENDED
    "A stage was ended before all its fixtures were played."
    STAGE_CUT_SHORT
    "An entrant withdrew."
    ENTRANT_WITHDREW
    "An entrant, the first of players, was replaced by the second."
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
    "The name of whoever did it. Null if that is not recorded, or their account is gone."
    authorName: String
    "The reason they gave."
    reason: String
    "Whether they play in the match, and the league had no organizer who does not."
    ownMatch: Boolean!
    "The match it concerns."
    match: Match
    "The stage it concerns."
    stage: Stage
    "The fixture it concerns."
    fixture: Fixture
    "The players it concerns."
    players: [Player!]!
    "When the pause ends, or the new deadline."
    until: DateTime
    "The result that was corrected."
    resultBefore: AuditedResult
    "The result that it was corrected to."
    resultAfter: AuditedResult
    "The cells that were fixed."
    fixes: [AuditedFix!]!
  }

  "The result of a two-player match."
  type AuditedResult {
    "How it ended."
    ending: MatchEnding!
    "Null for a draw or a double forfeit."
    winner: Player
    "Both players' points."
    scores: [AuditedScore!]!
  }

  "One player's points."
  type AuditedScore {
    "The player."
    player: Player!
    "Their points."
    points: Int!
  }

  "One cell of a record, before and after."
  type AuditedFix {
    "The round."
    round: Int!
    "The player."
    player: Player!
    "What it said. Null if it was empty."
    was: String
    "What it says now. Null if it is empty."
    now: String
  }

  ${connectionTypes('AuditEntry')}
`;
