import { connectionTypes } from '@throwdown/graphql';

export const standingsSchema = /* GraphQL */ `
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
    wins: Int!
    "Matches or games drawn."
    draws: Int!
    "Matches or games lost."
    losses: Int!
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
    "Places gained, or lost if negative, through the latest round of each stage that is under way."
    movement: Int!
    "The sum of the shares."
    points: Float!
    "What each stage gave them."
    shares: [StageShare!]!
  }

  ${connectionTypes('Standing')}
  ${connectionTypes('SeasonStanding')}
`;
