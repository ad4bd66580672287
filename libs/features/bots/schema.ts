import { IDEMPOTENCY_KEY, WRITTEN } from '@throwdown/graphql';
import { MAX_BOTS } from './house-bots';
import { TABLE } from './practice';

export const typeDefs = /* GraphQL */ `
  extend type Mutation {
    "Organizers: adds house bots as players, who can then be seated in any match or stage. A league can have ${MAX_BOTS}."
    botsAdd(input: BotsAddInput!): BotsAddPayload! @needs(scope: ORGANIZE)
    "The host or an organizer: gives one of the league's house bots a seat in an open game, which makes it unrated."
    offerSeatBot(input: OfferSeatBotInput!): OfferPayload! @needs(scope: PLAY)
    "Starts an unrated match against house bots, in the site's Practice league. It has no clock, and is conceded if it is unfinished after a day."
    practiceStart(input: PracticeStartInput!): MatchPayload! @needs(scope: PLAY, guests: true)
  }

  extend type Player {
    "How they play, if the site plays for them."
    houseBot: HouseBot
  }

  extend type League {
    "Whether it is the league that the site keeps for practiceStart. That has no organizer."
    isPractice: Boolean!
  }

  extend type Seat {
    "Classic RPS: how predictable their throws were. Null until the match is over."
    predictability: Predictability
  }

  "A player whom the site plays for, in every game."
  type HouseBot {
    "Its skill in Word and classic RPS."
    level: BotLevel!
    "Its conduct in Diplomatic RPS."
    style: BotStyle!
  }

  "A bot's skill in the games for two."
  enum BotLevel {
    "Spells common words without looking at yours, and is easy to bluff. In classic RPS it has habits."
    BEGINNER
    "Knows everyday words and looks at what you can throw. In classic RPS it notices plain habits."
    REGULAR
    "Plans its words and challenges every dead end. In classic RPS it is the predictor."
    EXPERT
  }

  "A bot's conduct in Diplomatic RPS."
  enum BotStyle {
    "Pledges and throws what its whip calls. With no call, it goes with the crowd."
    LOYALIST
    "Goes with the crowd."
    FOLLOWER
    "Passes for a loyalist, and throws what beats its own bloc when that is likely to pay."
    TRAITOR
  }

  "How well the predictor would have called a player's throws, each from the rounds before it."
  type Predictability {
    "How many throws they made."
    throws: Int!
    "How many were called. A call that was split between hands counts in part."
    called: Int!
    "The share that was called, from 0 to 1. Chance is a third."
    share: Float!
    "What that comes to."
    verdict: PredictabilityVerdict!
    "Up to three habits that chance would rarely show, the plainest first."
    habits: [Habit!]!
  }

  "How far a player's throws were from chance."
  enum PredictabilityVerdict {
    "There were fewer than 10."
    TOO_FEW_THROWS
    "The calls were less than two standard deviations above chance."
    UNPREDICTABLE
    "They were better than that."
    SOMEWHAT_PREDICTABLE
    "They were three standard deviations above chance, and at least half were right."
    PREDICTABLE
  }

  "Something that a player did far more, or far less, than a third of the time."
  type Habit {
    "The habit as a sentence, addressed to the player."
    text: String!
    "How often they did it."
    times: Int!
    "How often they could have."
    outOf: Int!
  }

  "The bots to add."
  input BotsAddInput {
    "Their league."
    leagueId: ID!
    "How many. One by default."
    count: Int
    "EXPERT by default."
    level: BotLevel
    "By default, of every four, two are loyalists, one is a follower and one is a traitor."
    style: BotStyle
    ${IDEMPOTENCY_KEY}
  }

  "New bots."
  type BotsAddPayload {
    "Their players."
    players: [Player!]
    ${WRITTEN}
  }

  "The bot to seat."
  input OfferSeatBotInput {
    "The open game."
    offerId: ID!
    "The bot."
    playerId: ID!
    ${IDEMPOTENCY_KEY}
  }

  "The match to practise."
  input PracticeStartInput {
    "The game."
    game: Game!
    "The bots' skill. EXPERT by default."
    level: BotLevel
    "Diplomatic RPS: how many play, counting the caller. ${TABLE.usual} by default, and at most ${TABLE.most}."
    playerCount: Int
    "The game's settings."
    settings: MatchSettingsInput
    ${IDEMPOTENCY_KEY}
  }
`;
