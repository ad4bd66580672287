import { connectionTypes, PAGE_ARGS } from '@throwdown/graphql';

export const matchSchema = /* GraphQL */ `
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
      ${PAGE_ARGS}
      "Only those still in (true), or only those who are out (false)."
      remaining: Boolean
      "Only those with this in their name."
      search: String
    ): SeatConnection!
    "One player's row. Null if they are not in the match."
    seat("The player." playerId: ID!): Seat
    "The signed-in player's row. Null for a spectator."
    viewerSeat: Seat
    "Whether the viewer may close, correct or void it."
    viewerCanOfficiate: Boolean!
    "Its rounds from the first, including the open one."
    rounds(${PAGE_ARGS}): MatchRoundConnection!
    "One round."
    round("Counted from 1." number: Int!): MatchRound
    "The round that closed last."
    lastRound: MatchRound
    "What the open round could do to the viewer's rating. Null unless they are still in a game rated by antes."
    viewerStakes: Stakes
    "What organizers and outages did to it, oldest first."
    interventions(${PAGE_ARGS}): InterventionConnection!
    "Whether an organizer who plays in it has ruled on it or entered its throws, as the league had no other."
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
    "Word RPS: whether each text must be the start of a sentence."
    sentences: Boolean
    "Diplomatic RPS: whether its teams, calls and pledges are made public when it ends."
    publishTeams: Boolean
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
    "When it began, or began afresh after an outage."
    since: DateTime!
    "When it ends by itself. Null when there are no deadlines."
    deadline: DateTime
    "How many players have acted."
    actedCount: Int!
    "How many have yet to."
    pendingCount: Int!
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
    "A referee ruled on a sentence."
    CHALLENGE_RULED
    "An appeal was heard."
    APPEAL_RULED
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

  ${connectionTypes('Match')}
  ${connectionTypes('Intervention')}

  extend type Query {
    "A match of any league. Null if there is none with this id."
    match("Its id." id: ID!): Match
  }

  extend type Subscription {
    "The match as it stands, at once and after each change. Changes that come close together arrive as one."
    matchUpdated("The match." matchId: ID!): Match!
  }
`;
