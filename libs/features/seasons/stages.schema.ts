import { connectionTypes, PAGE_ARGS } from '@throwdown/graphql';

export const stagesSchema = /* GraphQL */ `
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
    entrants(${PAGE_ARGS}): EntrantConnection!
    "How many rounds it has."
    roundCount: Int!
    "One of its rounds."
    round("Counted from 1." number: Int!): StageRound
    "Its rounds, with those still to come. Before the start they are a preview. In a knockout they are the bracket."
    rounds(${PAGE_ARGS}): StageRoundConnection!
    "The first open round that is not finished, or else the last one opened."
    currentRound: StageRound
    "Its fixtures, by round."
    fixtures(
      ${PAGE_ARGS}
      "Only this player's." playerId: ID
      "Only settled fixtures, or only the others." finished: Boolean
    ): FixtureConnection!
    "The table, best first."
    standings(
      ${PAGE_ARGS}
      "Count only what had been played by then, with all corrections applied." asOf: DateTime
    ): StandingConnection!
    "One player's row of the table. Null if they are not in it."
    standing("The player." playerId: ID!): Standing
    "The address of the table as CSV. Add ?asOf= and an instant for an earlier one."
    standingsCsvUrl: String!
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

  "How the matches of a stage are played."
  type StagePlay {
    "The game's settings."
    settings: MatchSettings!
    "The clock for throws. Null if there are no deadlines."
    timing: Timing
    "Whether a match waits until both players are ready, and is forfeited at the end of its fixture's window."
    windowed: Boolean!
    "Whether a round closes once everyone has thrown. Null leaves it to the game."
    closeEarly: Boolean
    "Whether its matches are rated."
    rated: Boolean!
    "Whether those with a house bot in them are rated too."
    ratedWithBots: Boolean!
    "Whether an organizer enters the throws or results."
    scorekeeper: Boolean!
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

  ${connectionTypes('Entrant')}
`;
