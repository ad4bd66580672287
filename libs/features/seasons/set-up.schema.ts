import { IDEMPOTENCY_KEY } from '@throwdown/graphql';

const TERMS = `
    "How many rounds a Swiss has (by default enough to find a winner), or how many games a series (by default 3)."
    rounds: Int
    "Whether a round robin is played twice over. By default it is not."
    double: Boolean
    "What the stage is multiplied by in the overall table: 0 to 100, and 1 by default."
    weight: Float
    "The tie-breaks, in order. By default those of the format."
    tieBreaks: [TieBreak!]
    "When rounds open. With none, each opens when the one before has ended."
    calendar: StageCalendarInput
    "How its matches are played."
    play: StagePlayInput`;

const SET_UP = `${TERMS}
    "The earlier stages that fill it, in place of \`playerIds\`."
    qualification: QualificationInput`;

const FIELD = `
    "The game to play."
    game: Game!
    "How to decide who meets whom."
    format: StageFormat!
    "The entrants, in seed order."
    playerIds: [ID!]`;

const NEW_STAGE = FIELD + SET_UP;

export const setUpInputsSchema = /* GraphQL */ `
  "A stage's rounds on a wall calendar."
  input StageCalendarInput {
    "The day the first round opens, as YYYY-MM-DD."
    startDate: String!
    "The time of day at which rounds open and close, as HH:MM. 00:00 by default."
    startTime: String
    "How many days a round lasts: 1 to 366, and 7 by default."
    roundDays: Int
    "The zone that the dates and the time are in. By default the league's."
    timeZone: String
    "Up to 100 holidays."
    holidays: [HolidayInput!]
  }

  "How the matches of a stage are played."
  input StagePlayInput {
    "The game's settings."
    settings: MatchSettingsInput
    "The clock for throws. With a calendar the default is 60 seconds, or in a series daily at its startTime."
    timing: TimingInput
    "Whether a round closes once everyone has thrown. By default as the game has it."
    closeEarly: Boolean
    "Whether its matches are rated. By default they are."
    rated: Boolean
    "Whether those with a house bot in them are rated too. By default they are not."
    ratedWithBots: Boolean
    "True if an organizer enters the throws or results. There are then no deadlines."
    scorekeeper: Boolean
  }

  "Days on which no round is played."
  input HolidayInput {
    "The first day, as YYYY-MM-DD."
    from: String!
    "The last day. By default the first."
    to: String
  }

  "How a stage is filled from earlier standings."
  input QualificationInput {
    "Earlier stages of the same season. Between players who are level, the stage named first goes first."
    stageIds: [ID!]!
    "How many players go through, from all of them together."
    count: Int!
  }

  "A stage that is created with its season."
  input SeasonStageInput {
    "Its name, of up to 80 characters."
    name: String!
    ${FIELD}
    ${TERMS}
    "The earlier stages that fill it, in place of \`playerIds\`."
    qualification: SeasonQualificationInput
  }

  "How a stage is filled from others that are created with it."
  input SeasonQualificationInput {
    "Their places in the list of stages, counted from 1."
    stageNumbers: [Int!]!
    "How many players go through, from all of them together."
    count: Int!
  }

  "A new stage."
  input StageCreateInput {
    "The season."
    seasonId: ID!
    "Its name, of up to 80 characters."
    name: String!
    ${NEW_STAGE}
    ${IDEMPOTENCY_KEY}
  }

  "A stage to try out."
  input StagePreviewInput {
    "The league."
    leagueId: ID!
    ${NEW_STAGE}
  }

  "Changes to a stage. A field that is left out stays as it is; null puts it back to its default."
  input StageUpdateInput {
    "The stage."
    stageId: ID!
    "Its name, of up to 80 characters."
    name: String
    "The game to play."
    game: Game
    "How to decide who meets whom."
    format: StageFormat
    "The entrants, in seed order."
    playerIds: [ID!]
    ${SET_UP}
    ${IDEMPOTENCY_KEY}
  }
`;
