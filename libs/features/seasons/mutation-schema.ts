const idempotencyKey = `
    "Any text of your choosing. A retry with the same key is not applied again."
    idempotencyKey: String`;

const setUpFields = `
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
    play: StagePlayInput
    "The earlier stages that fill it, in place of \`playerIds\`."
    qualification: QualificationInput`;

const newStageFields = `
    "The game to play."
    game: Game!
    "How to decide who meets whom."
    format: StageFormat!
    "The entrants, in seed order."
    playerIds: [ID!]${setUpFields}`;

const payloadFields = `
    "Where the change stands in the league's log. A later query can wait for it."
    position: String
    "Why nothing was done. Empty on success."
    userErrors: [UserError!]!`;

export const mutationTypeDefs = /* GraphQL */ `
  extend type Mutation {
    "Creates an empty season. Like every change to a season, it is for organizers."
    seasonCreate(input: SeasonCreateInput!): SeasonPayload!
    "Renames a season."
    seasonRename(input: SeasonRenameInput!): SeasonPayload!
    "Starts every stage of a season that is still a draft, or none if one of them cannot start."
    seasonStart(input: SeasonStartInput!): SeasonPayload!
    "Closes a season whose stages have all finished, and names its champion."
    seasonClose(input: SeasonCloseInput!): SeasonPayload!
    "Creates the next season with the same stages as drafts, with promotion and relegation."
    seasonCopy(input: SeasonCopyInput!): SeasonPayload!
    "Adds a stage to a season, as a draft."
    stageCreate(input: StageCreateInput!): StagePayload!
    "Changes a stage. Once it has started, only its name can change."
    stageUpdate(input: StageUpdateInput!): StagePayload!
    "Deletes a stage that has not started."
    stageDelete(input: StageInput!): SeasonPayload!
    "Starts a stage. From then on its rounds open and its matches start by themselves."
    stageStart(input: StageInput!): StagePayload!
    "Pauses every match of a stage until a set time, and puts its calendar back by as many days."
    stagePause(input: StagePauseInput!): StagePayload!
    "Ends a stage's pause early. Its calendar stays put back."
    stageResume(input: StageInput!): StagePayload!
    "Gives a stage's open matches more days, and puts its later rounds back by as many."
    stageExtend(input: StageExtendInput!): StagePayload!
    "Ends a stage as it stands. Matches that are on are voided, and the rest are called off."
    stageFinish(input: StageInput!): StagePayload!
    "Enters a player. After the start this is a late entry, which a knockout does not take."
    entrantAdd(input: EntrantInput!): StagePayload!
    "Takes a player out of a stage for good. Players may do this for themselves."
    entrantWithdraw(input: EntrantInput!): StagePayload!
    "Leaves a player out of the coming rounds of a Swiss or a series. Players may do this for themselves."
    entrantLeave(input: EntrantInput!): StagePayload!
    "Brings a player back from leave. Players may do this for themselves."
    entrantReturn(input: EntrantInput!): StagePayload!
    "Gives an entrant's seed and remaining fixtures to another player. Finished matches are untouched."
    entrantSubstitute(input: EntrantSubstituteInput!): StagePayload!
    "Gives a fixture a window of its own."
    fixtureMove(input: FixtureMoveInput!): FixturePayload!
    "Voids a fixture's matches and plays it again. In a knockout the fixtures that follow from it go too."
    fixtureReplay(input: FixtureReplayInput!): FixturePayload!
    "Lets a knockout match stand although a correction has changed who should have played it."
    fixtureKeep(input: FixtureKeepInput!): FixturePayload!
  }

  "The outcome of a change to a season."
  type SeasonPayload {
    "The season. Null if nothing was done."
    season: Season${payloadFields}
  }

  "The outcome of a change to a stage."
  type StagePayload {
    "The stage. Null if nothing was done."
    stage: Stage${payloadFields}
  }

  "The outcome of a change to a fixture."
  type FixturePayload {
    "The fixture. Null if nothing was done."
    fixture: Fixture${payloadFields}
  }

  "A new season."
  input SeasonCreateInput {
    "The league."
    leagueId: ID!
    "Its name, of up to 80 characters."
    name: String!${idempotencyKey}
  }

  "A season's new name."
  input SeasonRenameInput {
    "The season."
    seasonId: ID!
    "Its name, of up to 80 characters."
    name: String!${idempotencyKey}
  }

  "A season to start."
  input SeasonStartInput {
    "The season."
    seasonId: ID!${idempotencyKey}
  }

  "A season to close."
  input SeasonCloseInput {
    "The season."
    seasonId: ID!
    "The stage whose winner is champion, such as a playoff. By default the overall table decides."
    decidingStageId: ID${idempotencyKey}
  }

  "The next season."
  input SeasonCopyInput {
    "The season to copy."
    seasonId: ID!
    "The new season's name."
    name: String!
    "The day its first round opens, as YYYY-MM-DD. Every calendar moves with it. Needed if a stage has one."
    startDate: String
    "The stages that are divisions, top first."
    divisionIds: [ID!]
    "How many players go up, and how many down, between each division and the next. 1 by default."
    exchange: Int${idempotencyKey}
  }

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

  "A new stage."
  input StageCreateInput {
    "The season."
    seasonId: ID!
    "Its name, of up to 80 characters."
    name: String!${newStageFields}${idempotencyKey}
  }

  "A stage to try out."
  input StagePreviewInput {
    "The league."
    leagueId: ID!${newStageFields}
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
    playerIds: [ID!]${setUpFields}${idempotencyKey}
  }

  "A stage to act on."
  input StageInput {
    "The stage."
    stageId: ID!${idempotencyKey}
  }

  "A pause."
  input StagePauseInput {
    "The stage."
    stageId: ID!
    "When play goes on, within a year."
    until: DateTime!${idempotencyKey}
  }

  "More time for a stage."
  input StageExtendInput {
    "The stage."
    stageId: ID!
    "How many days, from 1 to 30."
    days: Int!${idempotencyKey}
  }

  "A player and a stage."
  input EntrantInput {
    "The stage."
    stageId: ID!
    "The player."
    playerId: ID!${idempotencyKey}
  }

  "A substitution."
  input EntrantSubstituteInput {
    "The stage."
    stageId: ID!
    "The entrant who goes."
    playerId: ID!
    "The player who comes in."
    substituteId: ID!${idempotencyKey}
  }

  "A fixture's new window."
  input FixtureMoveInput {
    "The fixture."
    fixtureId: ID!
    "When it opens."
    opensAt: DateTime!
    "When its window ends. By default a round's length later."
    closesAt: DateTime${idempotencyKey}
  }

  "A fixture to play again."
  input FixtureReplayInput {
    "The fixture."
    fixtureId: ID!
    "Why. It is shown in the public audit trail."
    reason: String!${idempotencyKey}
  }

  "A knockout match to let stand."
  input FixtureKeepInput {
    "The fixture."
    fixtureId: ID!${idempotencyKey}
  }
`;
