import { IDEMPOTENCY_KEY, WRITTEN } from '@throwdown/graphql';

export const mutationsSchema = /* GraphQL */ `
  extend type Mutation {
    "Creates a season, empty or with its stages. Like every change to a season, it is for organizers."
    seasonCreate("The season." input: SeasonCreateInput!): SeasonPayload! @needs(scope: ORGANIZE)
    "Renames a season."
    seasonRename("The season." input: SeasonRenameInput!): SeasonPayload! @needs(scope: ORGANIZE)
    "Starts every stage of a season that is still a draft, or none if one of them cannot start."
    seasonStart("The season." input: SeasonStartInput!): SeasonPayload! @needs(scope: ORGANIZE)
    "Closes a season whose stages have all finished, and names its champion."
    seasonClose("The season." input: SeasonCloseInput!): SeasonPayload! @needs(scope: ORGANIZE)
    "Creates the next season with the same stages as drafts, with promotion and relegation."
    seasonCopy("The season." input: SeasonCopyInput!): SeasonPayload! @needs(scope: ORGANIZE)
    "Adds a stage to a season, as a draft."
    stageCreate("The stage." input: StageCreateInput!): StagePayload! @needs(scope: ORGANIZE)
    "Changes a stage. Once it has started, only its name can change."
    stageUpdate("The stage." input: StageUpdateInput!): StagePayload! @needs(scope: ORGANIZE)
    "Deletes a stage that has not started."
    stageDelete("The stage." input: StageInput!): SeasonPayload! @needs(scope: ORGANIZE)
    "Starts a stage. From then on its rounds open and its matches start by themselves."
    stageStart("The stage." input: StageInput!): StagePayload! @needs(scope: ORGANIZE)
    "Pauses every match of a stage until a set time, and puts its calendar back by as many days."
    stagePause("The stage." input: StagePauseInput!): StagePayload! @needs(scope: ORGANIZE)
    "Ends a stage's pause early. Its calendar stays put back."
    stageResume("The stage." input: StageInput!): StagePayload! @needs(scope: ORGANIZE)
    "Gives a stage's open matches more days, and puts its later rounds back by as many."
    stageExtend("The stage." input: StageExtendInput!): StagePayload! @needs(scope: ORGANIZE)
    "Ends a stage as it stands. Matches that are on are voided, and the rest are called off."
    stageFinish("The stage." input: StageInput!): StagePayload! @needs(scope: ORGANIZE)
    "Enters a player. After the start this is a late entry, which a knockout does not take."
    entrantAdd("The entrant." input: EntrantInput!): StagePayload! @needs(scope: ORGANIZE)
    "Takes a player out of a stage for good. Players may do this for themselves."
    entrantWithdraw("The entrant." input: EntrantInput!): StagePayload! @needs(scope: PLAY)
    "Leaves a player out of the coming rounds of a Swiss or a series. Players may do this for themselves."
    entrantLeave("The entrant." input: EntrantInput!): StagePayload! @needs(scope: PLAY)
    "Brings a player back from leave. Players may do this for themselves."
    entrantReturn("The entrant." input: EntrantInput!): StagePayload! @needs(scope: PLAY)
    "Gives an entrant's seed and remaining fixtures to another player. Finished matches are untouched."
    entrantSubstitute("The entrant." input: EntrantSubstituteInput!): StagePayload! @needs(scope: ORGANIZE)
    "Gives a fixture a window of its own."
    fixtureMove("The fixture." input: FixtureMoveInput!): FixturePayload! @needs(scope: ORGANIZE)
    "Voids a fixture's matches and plays it again. In a knockout the fixtures that follow from it go too."
    fixtureReplay("The fixture." input: FixtureReplayInput!): FixturePayload! @needs(scope: ORGANIZE)
    "Lets a knockout match stand although a correction has changed who should have played it."
    fixtureKeep("The fixture." input: FixtureKeepInput!): FixturePayload! @needs(scope: ORGANIZE)
  }

  "The outcome of a change to a season."
  type SeasonPayload {
    "The season. Null if nothing was done."
    season: Season
    ${WRITTEN}
  }

  "The outcome of a change to a stage."
  type StagePayload {
    "The stage. Null if nothing was done."
    stage: Stage
    ${WRITTEN}
  }

  "The outcome of a change to a fixture."
  type FixturePayload {
    "The fixture. Null if nothing was done."
    fixture: Fixture
    ${WRITTEN}
  }

  "A new season."
  input SeasonCreateInput {
    "The league."
    leagueId: ID!
    "Its name, of up to 80 characters."
    name: String!
    "Its stages. If one is refused, no season is created."
    stages: [SeasonStageInput!]
    "True to start them at once, as seasonStart does. By default they are drafts."
    start: Boolean
    ${IDEMPOTENCY_KEY}
  }

  "A season's new name."
  input SeasonRenameInput {
    "The season."
    seasonId: ID!
    "Its name, of up to 80 characters."
    name: String!
    ${IDEMPOTENCY_KEY}
  }

  "A season to start."
  input SeasonStartInput {
    "The season."
    seasonId: ID!
    ${IDEMPOTENCY_KEY}
  }

  "A season to close."
  input SeasonCloseInput {
    "The season."
    seasonId: ID!
    "The stage whose winner is champion, such as a playoff. By default the overall table decides."
    decidingStageId: ID
    ${IDEMPOTENCY_KEY}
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
    exchange: Int
    ${IDEMPOTENCY_KEY}
  }

  "A stage to act on."
  input StageInput {
    "The stage."
    stageId: ID!
    ${IDEMPOTENCY_KEY}
  }

  "A pause."
  input StagePauseInput {
    "The stage."
    stageId: ID!
    "When play goes on, within a year."
    until: DateTime!
    ${IDEMPOTENCY_KEY}
  }

  "More time for a stage."
  input StageExtendInput {
    "The stage."
    stageId: ID!
    "How many days, from 1 to 30."
    days: Int!
    ${IDEMPOTENCY_KEY}
  }

  "A player and a stage."
  input EntrantInput {
    "The stage."
    stageId: ID!
    "The player."
    playerId: ID!
    ${IDEMPOTENCY_KEY}
  }

  "A substitution."
  input EntrantSubstituteInput {
    "The stage."
    stageId: ID!
    "The entrant who goes."
    playerId: ID!
    "The player who comes in."
    substituteId: ID!
    ${IDEMPOTENCY_KEY}
  }

  "A fixture's new window."
  input FixtureMoveInput {
    "The fixture."
    fixtureId: ID!
    "When it opens."
    opensAt: DateTime!
    "When its window ends. By default a round's length later."
    closesAt: DateTime
    ${IDEMPOTENCY_KEY}
  }

  "A fixture to play again."
  input FixtureReplayInput {
    "The fixture."
    fixtureId: ID!
    "Why. It is shown in the public audit trail."
    reason: String!
    ${IDEMPOTENCY_KEY}
  }

  "A knockout match to let stand."
  input FixtureKeepInput {
    "The fixture."
    fixtureId: ID!
    ${IDEMPOTENCY_KEY}
  }
`;
