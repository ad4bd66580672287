import { connection, PAGE } from './sdl';

export const viewSchema = /* GraphQL */ `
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

  "One match of any game. It is read from the log, so it is always current."
  type Match {
    "The id in its address, /matches/<id>."
    id: ID!
    "The league it is played in."
    league: League!
    "The game played."
    game: Game!
    "Its name, if it was given one."
    title: String
    "Where it stands."
    status: MatchStatus!
    "Whether play is over, by a result or by voiding."
    finished: Boolean!
    "How its throws reached the site."
    mode: MatchMode!
    "Whether it moves ratings."
    rated: Boolean!
    "The version of the rules it began with."
    rulesVersion: Int!
    "The game's settings."
    settings: MatchSettings!
    "Its clock. Null when there are no deadlines."
    timing: Timing
    "Whether a round closes as soon as everyone has thrown."
    closeEarly: Boolean!
    "When it began. For an imported match, when it was played."
    startedAt: DateTime!
    "When it ended."
    endedAt: DateTime
    "Null until it ends, and for a draw, a double forfeit or a void match."
    winner: Player
    "How it ended."
    ending: MatchEnding
    "What it is waiting for. Null once it is finished."
    wait: Wait
    "The end of the pause, while it is paused."
    pausedUntil: DateTime
    "How many players began it."
    playerCount: Int!
    "How many have not been eliminated."
    remainingCount: Int!
    "How many rounds have closed."
    closedRoundCount: Int!
    "The rows of its grid, in the order the players were entered."
    seats(
      ${PAGE}
      "Only those still in (true), or only those who are out (false)."
      remaining: Boolean
    ): SeatConnection!
    "One player's row. Null if they are not in the match."
    seat("The player." playerId: ID!): Seat
    "The signed-in player's row. Null for a spectator."
    viewerSeat: Seat
    "Whether the viewer may close, correct or void it."
    viewerCanOfficiate: Boolean!
    "Its rounds from the first, including the open one."
    rounds(${PAGE}): MatchRoundConnection!
    "One round."
    round("Counted from 1." number: Int!): MatchRound
    "The round that closed last."
    lastRound: MatchRound
    "The challenge, if one was raised."
    challenge: Challenge
    "What the open round could do to the viewer's rating. Null unless they are still in a game rated by antes."
    viewerStakes: Stakes
    "What organizers and outages did to it, oldest first."
    interventions(${PAGE}): InterventionConnection!
    "Whether an organizer who plays in it has ruled on it, as the league had no other."
    selfOfficiated: Boolean!
  }

  "The settings of a match. One that its game does not have is null."
  type MatchSettings {
    "The points that win."
    target: Int
    "Classic RPS: the fixed number of throws, in place of a target."
    throws: Int
    "Word RPS: who defends a word in progress."
    defence: Defence
  }

  "A clock: one throw a day, or a time for each throw."
  type Timing {
    "The local time of the daily deadline, as HH:MM."
    dailyAt: String
    "The time zone of dailyAt."
    timeZone: String
    "The seconds allowed for each throw."
    secondsPerThrow: Int
  }

  "What a match is waiting for."
  type Wait {
    "What must happen."
    kind: WaitKind!
    "The round to name in throwSubmit and roundClose: one more than have closed."
    round: Int!
    "When it began."
    since: DateTime!
    "When it ends by itself. Null when there are no deadlines."
    deadline: DateTime
    "How many players have acted."
    actedCount: Int!
    "How many have yet to."
    pendingCount: Int!
  }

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
    "How many made each throw. Empty while it is open."
    tally: [ChoiceCount!]!
    "How many did not throw. Null while it is open."
    noThrows: Int
    "Its throws, in seat order."
    throws(${PAGE}): ThrowConnection!
    "Who went out, in seat order."
    eliminated(${PAGE}): SeatConnection!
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

  "What a challenge is about."
  enum ChallengeScope {
    "A word in progress."
    FRAGMENT
    "The word that the latest throw completed."
    WORD
    "The whole text."
    SENTENCE
  }

  "A challenge in Word RPS."
  type Challenge {
    "The last round revealed before it."
    round: Int!
    "Who raised it."
    challenger: Player!
    "Whose text it is about."
    challenged: Player!
    "What it is about."
    scope: ChallengeScope!
    "The challenged letters."
    text: String!
    "The challenged player's answer, in capitals."
    answer: String
    "Whether the text stood, so that the challenger lost. Null until it is ruled on."
    stands: Boolean
    "The version of the dictionary that ruled."
    dictionaryVersion: String
  }

  "What a round could do to a rating by antes. Each figure is a reduced fraction for the whole match."
  type Stakes {
    "The dividends earned so far, which are kept whatever happens."
    earned: String!
    "The change if they go out in this round."
    ifEliminated: String!
    "The change if they survive and one player goes out."
    ifOneGoesOut: String!
    "The change if they alone survive this round."
    ifSoleSurvivor: String!
  }

  "A kind of intervention."
  enum InterventionKind {
    "An organizer closed a round or another wait."
    ROUND_CLOSED
    "The deadline was put back."
    EXTENDED
    "The clock was stopped."
    PAUSED
    "A pause was ended early."
    RESUMED
    "The site was down, so the deadline moved."
    OUTAGE
    "A player was made to forfeit."
    FORFEITED
    "A result from elsewhere was entered."
    RESULT_RECORDED
    "The result was changed."
    RESULT_CORRECTED
    "Throws of the record were fixed."
    RECORD_CORRECTED
    "The match was voided."
    VOIDED
  }

  "Something done to a match by other than its players."
  type Intervention {
    "What was done."
    kind: InterventionKind!
    "When."
    at: DateTime!
    "The organizer's name. Null when the site did it."
    authorName: String
    "The reason they gave."
    reason: String
    "Whether they play in the match."
    ownMatch: Boolean!
    "The new deadline, or the end of the pause."
    until: DateTime
  }

  ${connection('Match', 'matches')}
  ${connection('Seat', 'seats')}
  ${connection('MatchRound', 'rounds')}
  ${connection('Throw', 'throws')}
  ${connection('Intervention', 'interventions')}

  extend type Query {
    "A match of any league. Null if there is none with this id."
    match("Its id." id: ID!): Match
  }

  extend type Subscription {
    "The match as it stands, at once and after each change. Changes that come close together arrive as one."
    matchUpdated("The match." matchId: ID!): Match!
  }

  extend type League {
    "Its matches, the latest to start first."
    matches(${PAGE} "Only this game." game: Game, "Only in this state." status: MatchStatus): MatchConnection!
    "Matches in play with no deadline, in which nothing has happened for a time."
    stalledMatches(${PAGE} "How long, in hours." idleHours: Int! = 48): MatchConnection!
  }

  extend type Player {
    "Their matches, the latest to start first."
    matches(
      ${PAGE}
      "Only this game."
      game: Game
      "Only in this state."
      status: MatchStatus
      "Only those that this player was also in."
      opponentId: ID
    ): MatchConnection!
  }

  extend type Viewer {
    "Matches in any league that are waiting for the viewer, soonest deadline first."
    moves(${PAGE}): MatchConnection!
  }
`;
