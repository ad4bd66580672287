import { connectionTypes, PAGE_ARGS } from '@throwdown/graphql';

export const seasonsSchema = /* GraphQL */ `
  extend type Query {
    "A season, by id."
    season("Its id." id: ID!): Season
    "A stage, by id."
    stage("Its id." id: ID!): Stage
    "A fixture, by id."
    fixture("Its id." id: ID!): Fixture
    "What a stage would look like if it were set up this way, or why it cannot be. Nothing is saved."
    stagePreview("The set-up." input: StagePreviewInput!): StagePreview!
  }

  extend type League {
    "The league's seasons, newest first."
    seasons(
      ${PAGE_ARGS}
      "Only closed seasons, or only open ones." closed: Boolean
    ): SeasonConnection!
    "What the open seasons need from an organizer, most pressing first."
    seasonAlerts(${PAGE_ARGS}): SeasonAlertConnection!
  }

  extend type Player {
    "The player's two-player fixtures and series games, by season, stage and round."
    fixtures(
      ${PAGE_ARGS}
      "Only settled fixtures, or only the others." finished: Boolean
    ): FixtureConnection!
    "The address of an iCalendar feed of the player's fixtures."
    calendarUrl: String!
  }

  extend type Match {
    "The fixture that this match was played for. Null for a friendly."
    fixture: Fixture
  }

  extend type Subscription {
    "The stage, at once and then whenever its fixtures or standings change."
    stageUpdated("The stage." stageId: ID!): Stage!
    "The season, at once and then whenever any of its stages changes."
    seasonUpdated("The season." seasonId: ID!): Season!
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
    standings(
      ${PAGE_ARGS}
      "Count only what had been played by then, with all corrections applied." asOf: DateTime
    ): SeasonStandingConnection!
    "The address of the overall table as CSV. Add ?asOf= and an instant for an earlier one."
    standingsCsvUrl: String!
    "The stage whose winner is champion. Null if the overall table decides, or the season is open."
    decidingStage: Stage
    "Who won the closed season, with corrections applied. More than one if the title is shared."
    champions: [Player!]!
    "The address of an iCalendar feed of the season's fixtures."
    calendarUrl: String!
  }

  "Something that a season cannot settle by itself."
  enum SeasonAlertKind {
    "A correction changed who should have played a knockout match that had begun. Keep it or replay it."
    BRACKET_CONFLICT
    "A correction changed who qualified for a stage that had begun. Substitute the player who now qualifies, or play on."
    QUALIFIERS_CHANGED
    "A fixture's window has ended and its match is still on."
    FIXTURE_OVERDUE
    "A stage cannot go on until it has two players."
    TOO_FEW_PLAYERS
    "An entrant has been erased, and still has a place. Withdraw or replace them."
    ENTRANT_ERASED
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

  ${connectionTypes('Season')}
  ${connectionTypes('SeasonAlert')}
`;
