import { IDEMPOTENCY_KEY, WRITTEN } from '@throwdown/graphql';

export const playSchema = /* GraphQL */ `
  "A clock. Give dailyAt or secondsPerThrow."
  input TimingInput {
    "One throw a day, due at this local time, as HH:MM."
    dailyAt: String
    "The time zone of dailyAt. The league's by default."
    timeZone: String
    "The time for each throw, from 1 second to 30 days."
    secondsPerThrow: Int
  }

  "A game's settings. One that the game does not have is refused."
  input MatchSettingsInput {
    "The points that win a two-player game. 2 by default."
    target: Int
    "Classic RPS: play this many throws, in place of a target."
    throws: Int
    "Word RPS: who defends a word in progress. ANSWER by default."
    defence: Defence
    "Word RPS: a challenge covers the whole text, and is answered with a sentence. False by default."
    sentences: Boolean
    "Diplomatic RPS: make its teams, calls and pledges public when it ends. Never messages. False by default."
    publishTeams: Boolean
  }

  "The match to start."
  input MatchStartInput {
    "The league."
    leagueId: ID!
    "The game."
    game: Game!
    "Two players, or up to 10,000 in Diplomatic RPS."
    playerIds: [ID!]!
    "A name for it."
    title: String
    "The game's settings."
    settings: MatchSettingsInput
    "With none there are no deadlines."
    timing: TimingInput
    "True by default, except in a Diplomatic game with deadlines."
    closeEarly: Boolean
    "True by default."
    rated: Boolean
    "An organizer enters the throws, with roundEnter."
    scorekeeper: Boolean
    "Two players: play begins once both are ready, which must be before this time."
    windowEndsAt: DateTime
    ${IDEMPOTENCY_KEY}
  }

  "The throw to seal."
  input ThrowSubmitInput {
    "The match."
    matchId: ID!
    "The open round, named so that a late retry cannot land in the next."
    round: Int!
    "ROCK, PAPER or SCISSORS (or R, P, S); in Word RPS a letter, or _ or a space. Any case."
    choice: String!
    ${IDEMPOTENCY_KEY}
  }

  "The challenge to raise."
  input ChallengeRaiseInput {
    "The match."
    matchId: ID!
    "The last revealed round, whose text is being challenged."
    round: Int!
    ${IDEMPOTENCY_KEY}
  }

  "The answer to a challenge."
  input ChallengeAnswerInput {
    "The match."
    matchId: ID!
    "A word, or in the sentence variant a whole sentence, that starts with the challenged letters."
    answer: String!
    ${IDEMPOTENCY_KEY}
  }

  "The match to concede."
  input MatchConcedeInput {
    "The match."
    matchId: ID!
    ${IDEMPOTENCY_KEY}
  }

  "The match to be ready for."
  input MatchReadyInput {
    "The match."
    matchId: ID!
    ${IDEMPOTENCY_KEY}
  }

  "What came of a change to a match."
  type MatchPayload {
    "The match afterwards. Null if the change was refused."
    match: Match
    ${WRITTEN}
  }

  "What came of a throw."
  type ThrowSubmitPayload {
    "The public commitment to the throw: the player's receipt."
    commitment: String
    "The match afterwards. Null if the throw was refused."
    match: Match
    ${WRITTEN}
  }

  extend type Mutation {
    "Starts a match. For organizers."
    matchStart("The match." input: MatchStartInput!): MatchPayload! @needs(scope: ORGANIZE)
    "Seals the viewer's throw, in place of any earlier one in this round."
    throwSubmit("The throw." input: ThrowSubmitInput!): ThrowSubmitPayload! @needs(scope: PLAY, guests: true)
    "Challenges the opponent's text. A right challenge wins the match and a wrong one loses it."
    challengeRaise("The challenge." input: ChallengeRaiseInput!): MatchPayload! @needs(scope: PLAY, guests: true)
    "Names the word that the viewer was spelling."
    challengeAnswer("The answer." input: ChallengeAnswerInput!): MatchPayload! @needs(scope: PLAY, guests: true)
    "Gives up, or lets last call pass. It is final."
    matchConcede("The match." input: MatchConcedeInput!): MatchPayload! @needs(scope: PLAY, guests: true)
    "Says that the viewer is ready for the next 15 minutes. Play begins when both players are."
    matchReady("The match." input: MatchReadyInput!): MatchPayload! @needs(scope: PLAY)
  }
`;
