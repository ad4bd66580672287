import { connectionTypes, PAGE_ARGS } from '@throwdown/graphql';

export const fixturesSchema = /* GraphQL */ `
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
    fixtures(${PAGE_ARGS}): FixtureConnection!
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
    "Whether a correction changed who should have played its match, and fixtureKeep or fixtureReplay must settle it."
    keepOrReplay: Boolean!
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

  ${connectionTypes('StageRound')}
  ${connectionTypes('Fixture')}
`;
