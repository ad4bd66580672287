import { connectionTypes, PAGE_ARGS } from '@throwdown/graphql';

export const statisticsSchema = /* GraphQL */ `
  "How a player has done against one opponent, in finished matches of the games for two."
  type HeadToHead {
    "The opponent."
    opponent: Player!
    "How many matches they have played."
    played: Int!
    "How many the player won."
    wins: Int!
    "How many were drawn."
    draws: Int!
    "How many the player lost, double forfeits included."
    losses: Int!
    "The player's points."
    pointsFor: Int!
    "The opponent's points."
    pointsAgainst: Int!
    "When their latest match ended."
    lastPlayedAt: DateTime!
  }

  ${connectionTypes('HeadToHead')}

  "What a player did in the round after another. A letter goes by what it counts as."
  type FollowUp {
    "How often they threw the same again."
    repeated: Int!
    "How often they threw what beats their last throw."
    movedUp: Int!
    "How often they threw what loses to their last throw."
    movedDown: Int!
  }

  "How a player throws in one game, from the revealed throws of their latest 1,000 matches that are not void."
  type Habits {
    "How many throws there are."
    throwCount: Int!
    "ROCK, PAPER and SCISSORS, in that order. A letter goes by what it counts as."
    hands: [ChoiceCount!]!
    "The same, for the first throw of each match."
    openings: [ChoiceCount!]!
    "Each throw that they have made, the most frequent first."
    choices: [ChoiceCount!]!
    "After any round."
    afterAny: FollowUp!
    "After winning a round of a game for two."
    afterWin: FollowUp!
    "After losing one."
    afterLoss: FollowUp!
    "After a tie."
    afterTie: FollowUp!
  }

  extend type Player {
    "Their record against each opponent, the most often met first."
    headToHead(
      ${PAGE_ARGS}
      "Only this game."
      game: Game
      "Only this opponent."
      opponentId: ID
    ): HeadToHeadConnection!
    "How they throw."
    habits("The game." game: Game!): Habits!
  }
`;
