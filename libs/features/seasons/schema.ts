export const typeDefs = /* GraphQL */ `
  extend type Query {
    "A season, by id."
    season(id: ID!): Season
    "A stage, by id."
    stage(id: ID!): Stage
    "A fixture, by id."
    fixture(id: ID!): Fixture
    "What a stage would look like if it were set up this way, or why it cannot be. Nothing is saved."
    stagePreview(input: StagePreviewInput!): StagePreview!
  }

  extend type League {
    "The league's seasons, newest first."
    seasons(first: Int, after: String, closed: Boolean): SeasonConnection!
    "What the open seasons need from an organizer, most pressing first."
    seasonAlerts(first: Int, after: String): SeasonAlertConnection!
  }

  extend type Player {
    "The player's two-player fixtures and series games, by season, stage and round."
    fixtures(first: Int, after: String, finished: Boolean): FixtureConnection!
    "The address of an iCalendar feed of the player's fixtures."
    calendarUrl: String!
  }

  extend type Match {
    "The fixture that this match was played for. Null for a friendly."
    fixture: Fixture
  }

  extend type Subscription {
    "The stage, at once and then whenever its fixtures or standings change."
    stageChanged(stageId: ID!): Stage!
    "The season, at once and then whenever any of its stages changes."
    seasonChanged(seasonId: ID!): Season!
  }

  "A set of stages with one overall table."
  type Season {
    "The season's id."
    id: ID!
    "The name that the organizer gave it."
    name: String!
    "The league that plays it."
    league: League!
    "When it was created."
    createdAt: DateTime!
    "When it was closed. Null while it is open."
    closedAt: DateTime
    "Its stages (at most 50), in the order they were created."
    stages: [Stage!]!
    "The overall table: what each stage gave each entrant, added up."
    standings(first: Int, after: String, asOf: DateTime): SeasonStandingConnection!
    "The stage whose winner is champion. Null if the overall table decides, or the season is open."
    decidingStage: Stage
    "Who won the closed season, with corrections applied. More than one if the title is shared."
    champions: [Player!]!
    "The address of an iCalendar feed of the season's fixtures."
    calendarUrl: String!
  }

  "How a stage decides who meets whom."
  enum StageFormat {
    "Everybody meets everybody, in Berger order by seed. Two-player games, up to 128 entrants."
    ROUND_ROBIN
    "Each round pairs players on like scores who have not met. Two-player games, up to 2,000 entrants."
    SWISS
    "A seeded bracket. Two-player games, up to 2,000 entrants."
    KNOCKOUT
    "Games that every entrant plays at once. Diplomatic RPS, up to 10,000 entrants."
    SERIES
  }

  "Where a stage stands."
  enum StageStatus {
    "It can still be changed, and waits for an organizer to start it."
    DRAFT
    "It can still be changed, and starts by itself once the stages that fill it have finished."
    WAITING
    "It has started."
    RUNNING
    "Its matches and calendar stand still until a set time."
    PAUSED
    "Every fixture is settled."
    FINISHED
  }

  "A way to separate players who are level on points."
  enum TieBreak {
    "Points in the matches among the tied players."
    HEAD_TO_HEAD
    "Score difference in the matches among the tied players."
    HEAD_TO_HEAD_DIFFERENCE
    "Score difference in all matches."
    SCORE_DIFFERENCE
    "The sum of the opponents' points."
    BUCHHOLZ
    "The sum of the opponents' points, each times the points taken from that opponent."
    SONNEBORN_BERGER
    "Matches or games won."
    WINS
    "Rounds survived in the games of a series."
    ROUNDS_SURVIVED
  }

  "One game in one format, with its entrants and its calendar."
  type Stage {
    "The stage's id."
    id: ID!
    "The name that the organizer gave it."
    name: String!
    "The season it belongs to."
    season: Season!
    "The game that is played."
    game: Game!
    "How it decides who meets whom."
    format: StageFormat!
    "Where it stands."
    status: StageStatus!
    "When its pause ends. Null unless it is paused."
    pausedUntil: DateTime
    "Whether a round robin is played twice over."
    double: Boolean!
    "What the stage is multiplied by in the overall table."
    weight: Float!
    "Its tie-breaks, in the order they are tried."
    tieBreaks: [TieBreak!]!
    "When its rounds open. Null if each opens when the one before has ended."
    calendar: StageCalendar
    "How its matches are played."
    play: StagePlay!
    "The earlier stages that fill it. Null if it is filled by hand."
    qualification: Qualification
    "Its entrants, in seed order."
    entrants(first: Int, after: String): EntrantConnection!
    "How many rounds it has."
    roundCount: Int!
    "Its rounds, with those still to come. Before the start they are a preview. In a knockout they are the bracket."
    rounds(first: Int, after: String): StageRoundConnection!
    "The first open round that is not finished, or else the last one opened."
    currentRound: StageRound
    "Its fixtures, by round."
    fixtures(first: Int, after: String, playerId: ID, finished: Boolean): FixtureConnection!
    "The table, best first. \`asOf\` counts what had been played by then, with all corrections applied."
    standings(first: Int, after: String, asOf: DateTime): StandingConnection!
  }

  "A stage's rounds on a wall calendar."
  type StageCalendar {
    "The day the first round opens, as YYYY-MM-DD."
    startDate: String!
    "The time of day at which rounds open and close, as HH:MM."
    startTime: String!
    "How many days a round lasts."
    roundDays: Int!
    "The zone that the dates and the time are in."
    timeZone: String!
    "A round that would touch one of these is put off by whole round lengths."
    holidays: [Holiday!]!
  }

  "Days on which no round is played."
  type Holiday {
    "The first day, as YYYY-MM-DD."
    from: String!
    "The last day, as YYYY-MM-DD."
    to: String!
  }

  "How a stage is filled from earlier standings: all the winners first, then the runners-up, and so on."
  type Qualification {
    "The stages whose standings count."
    stages: [Stage!]!
    "How many players go through, from all of them together."
    count: Int!
  }

  "Whether an entrant is still playing."
  enum EntrantStatus {
    "Playing."
    ACTIVE
    "On leave: not paired until they return."
    AWAY
    "Gone for good."
    WITHDRAWN
    "A substitute plays their remaining fixtures."
    REPLACED
  }

  "A player in a stage."
  type Entrant {
    "Their seed, from 1."
    seed: Int!
    "The player."
    player: Player!
    "Whether they are still playing."
    status: EntrantStatus!
  }

  "One round of a stage."
  type StageRound {
    "Its number, from 1."
    number: Int!
    "What it is called, such as Round 3 or Semi-finals."
    name: String!
    "When it opened or is due to open. Null if it waits for the round before."
    opensAt: DateTime
    "When its window ends. Null with no calendar."
    closesAt: DateTime
    "Whether it has opened."
    opened: Boolean!
    "Whether it has opened and all its fixtures are settled."
    finished: Boolean!
    "Who has no opponent in it."
    byes: [Player!]!
    "Its fixtures. A Swiss round has none until it opens."
    fixtures(first: Int, after: String): FixtureConnection!
  }

  "Where a fixture stands."
  enum FixtureStatus {
    "Still to be played."
    SCHEDULED
    "Its match is on."
    PLAYING
    "Its match has ended."
    PLAYED
    "Settled with no match, because one side or both was not there to play."
    WALKOVER
    "Called off or voided: it counts for nothing."
    CANCELLED
  }

  "A meeting that a stage calls for."
  type Fixture {
    "The fixture's id, which stays the same when it is moved or replayed."
    id: ID!
    "The stage it belongs to."
    stage: Stage!
    "The round it belongs to."
    round: StageRound!
    "Its place in the round, from 1. In a knockout, places 1 and 2 lead to place 1 of the next round, and so on."
    slot: Int!
    "Where it stands."
    status: FixtureStatus!
    "The players who are known so far. Empty for a game of a series, which every entrant plays."
    players: [Player!]!
    "The two sides, upper first. Empty for a game of a series."
    sides: [FixtureSide!]!
    "Who won it, or went on from it."
    winner: Player
    "Its latest match. Null until it starts."
    match: Match
    "Every match played for it, oldest first. There are several after a replay."
    matches: [Match!]!
    "When it opened or is due to open."
    opensAt: DateTime
    "When its window ends."
    closesAt: DateTime
    "Whether an organizer has given it a time of its own."
    moved: Boolean!
  }

  "One side of a fixture."
  type FixtureSide {
    "The player. Null while that is not known, or if nobody came through."
    player: Player
    "The player's seed."
    seed: Int
    "Their score, once it is settled. A win by challenge or forfeit counts as the target to 0."
    score: Int
    "The knockout fixture whose winner takes this side."
    from: Fixture
  }

  "How a round went for one player."
  enum RoundOutcome {
    "They won."
    WIN
    "They drew."
    DRAW
    "They lost."
    LOSS
    "They were given a bye that counts as a win."
    BYE
  }

  "One settled round of one player."
  type StandingResult {
    "The round."
    round: Int!
    "How it went."
    outcome: RoundOutcome!
    "Whom they met. Null for a bye, and in a series."
    opponent: Player
    "Their score. Null for a bye, and in a series."
    scoreFor: Int
    "Their opponent's score. Null for a bye, and in a series."
    scoreAgainst: Int
    "The points it brought."
    points: Float!
    "The fixture. Null for a bye."
    fixture: Fixture
  }

  "One term of a tie-break's sum."
  type TieBreakAddend {
    "The round it comes from."
    round: Int!
    "The opponent it comes from. Null in a series, and for a round that was not played."
    opponent: Player
    "What it adds."
    value: Float!
  }

  "A tie-break's arithmetic for one player."
  type TieBreakValue {
    "Which tie-break."
    tieBreak: TieBreak!
    "The sum of the addends."
    value: Float!
    "What was added up."
    addends: [TieBreakAddend!]!
  }

  "A player's rank once a round is counted."
  type RoundRank {
    "The round."
    round: Int!
    "The rank."
    rank: Int!
  }

  "One row of a stage's table."
  type Standing {
    "The rank, from 1. Players who cannot be separated share it."
    rank: Int!
    "The player."
    player: Player!
    "Whether they are still playing."
    status: EntrantStatus!
    "1 for a win and 1/2 for a draw. In a series, antes and dividends; in a knockout, rounds come through."
    points: Float!
    "The points as a reduced fraction, such as 7/2."
    exactPoints: String!
    "Matches or games settled. A bye is not one."
    played: Int!
    "Matches or games won."
    won: Int!
    "Matches or games drawn."
    drawn: Int!
    "Matches or games lost."
    lost: Int!
    "Their scores, added up."
    scoreFor: Int!
    "Their opponents' scores, added up."
    scoreAgainst: Int!
    "The last tie-break that was needed to place them. Null if points were enough, or none helped."
    decidedBy: TieBreak
    "The stage's tie-breaks for this player. Those among the tied are there only if they were tried."
    tieBreaks: [TieBreakValue!]!
    "Places gained since the round before; negative for places lost."
    movement: Int!
    "Their last five outcomes, oldest first."
    form: [RoundOutcome!]!
    "Every settled round: their row of the cross-table."
    results: [StandingResult!]!
    "Their rank after each round."
    rankHistory: [RoundRank!]!
  }

  "What one stage gave a player: 100 x weight x (below + tied / 2) / (entrants - 1)."
  type StageShare {
    "The stage."
    stage: Stage!
    "Their rank in it."
    rank: Int!
    "How many entrants rank below them."
    below: Int!
    "How many others share their rank."
    tied: Int!
    "How many entrants the stage has."
    entrants: Int!
    "What that comes to."
    points: Float!
  }

  "One row of a season's overall table."
  type SeasonStanding {
    "The rank, from 1. Players on the same points share it."
    rank: Int!
    "The player."
    player: Player!
    "The sum of the shares."
    points: Float!
    "What each stage gave them."
    shares: [StageShare!]!
  }

  "Something that a season cannot settle by itself."
  enum SeasonAlertKind {
    "A correction changed who should have played a knockout match that had begun. Keep it or replay it."
    BRACKET_CONFLICT
    "A fixture's window has ended and its match is still on."
    FIXTURE_OVERDUE
    "A stage cannot go on until it has two players."
    TOO_FEW_PLAYERS
    "The current Swiss round could not be paired without a rematch."
    FORCED_REMATCH
    "A stage has been set up and not started."
    STAGE_NOT_STARTED
    "Every stage has finished, and the season can be closed."
    READY_TO_CLOSE
  }

  "One thing for an organizer to look at."
  type SeasonAlert {
    "What kind of thing."
    kind: SeasonAlertKind!
    "What has happened and what to do."
    message: String!
    "The season."
    season: Season!
    "The stage, if it is about one."
    stage: Stage
    "The fixture, if it is about one."
    fixture: Fixture
  }

  "A stage as it would be."
  type StagePreview {
    "Its rounds."
    rounds: [PreviewRound!]!
    "How many matches it would take."
    matchCount: Int!
    "When the last round would close. Null with no calendar."
    endsAt: DateTime
    "Why it cannot be set up this way."
    userErrors: [UserError!]!
  }

  "A round as it would be."
  type PreviewRound {
    "Its number, from 1."
    number: Int!
    "What it would be called."
    name: String!
    "When it would open."
    opensAt: DateTime
    "When it would close."
    closesAt: DateTime
    "Who would meet, where that does not depend on results."
    pairs: [[Player!]!]!
    "Who would have no opponent."
    byes: [Player!]!
  }
`;
