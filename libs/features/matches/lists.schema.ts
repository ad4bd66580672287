import { PAGE_ARGS } from '@throwdown/graphql';

const FILTERS = `
  ${PAGE_ARGS}
  "Only this game."
  game: Game
  "Only in this state."
  status: MatchStatus
  "Only rated (true) or unrated (false) ones."
  rated: Boolean
  "Only those that started at or after this time."
  since: DateTime
  "Only those that started before this time."
  before: DateTime
  "What comes first."
  orderBy: MatchOrder! = LATEST_STARTED
`;

export const listsSchema = /* GraphQL */ `
  "An order of matches."
  enum MatchOrder {
    "The latest to start first."
    LATEST_STARTED
    "The latest to end first. Matches in play are left out."
    LATEST_ENDED
  }

  extend type League {
    "Its matches."
    matches(${FILTERS} "Only those that this player is in." playerId: ID): MatchConnection!
    "Matches in play with no deadline, in which nothing has happened for a time."
    stalledMatches(${PAGE_ARGS} "How long, in hours." idleHours: Int! = 48): MatchConnection!
  }

  extend type Player {
    "Their matches."
    matches(${FILTERS} "Only those that this player was also in." opponentId: ID): MatchConnection!
  }

  extend type Viewer {
    "Matches in any league that are waiting for the viewer, soonest deadline first."
    moves(${PAGE_ARGS}): MatchConnection!
    "Matches in any league that the viewer is still playing, whoever is to move, soonest deadline first."
    matchesInPlay(${PAGE_ARGS}): MatchConnection!
  }
`;
