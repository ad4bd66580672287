export const termsSchema = /* GraphQL */ `
  "A game that Throwdown referees."
  enum Game {
    "Any number throw, and the smallest camp is out, until one player is left."
    DIPLOMATIC_RPS
    "Two players throw letters, which must spell words."
    WORD_RPS
    "Two players throw rock, paper or scissors."
    CLASSIC_RPS
  }

  "How the throws of a match reached the site."
  enum MatchMode {
    "Each player sealed their own throws."
    ONLINE
    "One person entered them as people threw in a room."
    SCOREKEEPER
    "They were read from a record."
    IMPORTED
    "Only the result was entered."
    RESULT_ONLY
  }

  "Where a match stands."
  enum MatchStatus {
    "It has started and has no result yet."
    IN_PLAY
    "It has a result."
    FINISHED
    "It counts for nothing."
    VOID
  }

  "How a match ended."
  enum MatchEnding {
    "On points, or one player was left."
    PLAYED_OUT
    "A challenge was ruled on."
    CHALLENGE
    "A player gave up, or all who were left did."
    CONCESSION
    "A player missed a deadline or was withdrawn."
    FORFEIT
    "Both did, and both lose."
    DOUBLE_FORFEIT
    "The most rounds that the rules allow were played."
    ROUND_LIMIT
    "Drawn: nobody threw for three rounds, or two players who both came never met."
    ABANDONED
  }

  "What a match can wait for."
  enum WaitKind {
    "Both players to say that they are ready, before the window ends."
    READY
    "The throws of the open round."
    THROW
    "The challenged player's answer."
    ANSWER
    "Whoever is not ahead to challenge or concede."
    LAST_CALL
    "The grammar judge, for a moment."
    GRAMMAR
    "The player whom a proposed verdict goes against, to accept it or call a referee."
    VERDICT
    "An organizer to rule on a sentence."
    REFEREE
  }

  "How a match went for one player."
  enum SeatResult {
    "They won."
    WIN
    "They drew."
    DRAW
    "They lost, or were eliminated."
    LOSS
  }

  "Why a player went out."
  enum EliminationCause {
    "Their throw lost the round."
    THROW
    "They did not throw."
    NO_THROW
    "They conceded or were withdrawn."
    CONCESSION
  }

  "Who defends a challenged word in progress."
  enum Defence {
    "The challenged player names a word."
    ANSWER
    "The dictionary rules at once on whether any word fits."
    AUTOMATIC
  }
`;
