import { IDEMPOTENCY_KEY } from '@throwdown/graphql';

const MATCH = `
  "The match."
  matchId: ID!
  ${IDEMPOTENCY_KEY}
`;

const RESULT = `
  "Both players' points. The higher wins and level is a draw, unless an ending says otherwise."
  scores: [ScoreInput!]!
  "PLAYED_OUT by default. CHALLENGE, CONCESSION and FORFEIT need winnerId."
  ending: MatchEnding
  "Who won, where the points do not say."
  winnerId: ID
`;

export const officiatingSchema = /* GraphQL */ `
  "The wait to end."
  input RoundCloseInput {
    ${MATCH}
    "The round of the match's wait, named so that a retry cannot close the next."
    round: Int!
  }

  "The deadline to put back. Give until or seconds."
  input DeadlineExtendInput {
    ${MATCH}
    "The new deadline."
    until: DateTime
    "How much later. It needs from or an idempotencyKey, so that a retry does not extend twice."
    seconds: Int
    "The deadline as you last saw it. If it has moved since, nothing is done."
    from: DateTime
    "Why. It is public."
    reason: String
  }

  "The pause to make."
  input MatchPauseInput {
    ${MATCH}
    "When it ends, at most a year away."
    until: DateTime!
    "Why. It is public."
    reason: String
  }

  "The pause to end."
  input MatchResumeInput {
    ${MATCH}
  }

  "The forfeit to declare."
  input MatchForfeitInput {
    ${MATCH}
    "Who forfeits. Both players of a two-player match make a double forfeit."
    playerIds: [ID!]!
    "Why. It is public."
    reason: String
  }

  "One player's points."
  input ScoreInput {
    "The player."
    playerId: ID!
    "Their points."
    points: Int!
  }

  "The result of a two-player match that was played elsewhere."
  input ResultRecordInput {
    ${MATCH}
    ${RESULT}
  }

  "The right result of a finished two-player match."
  input ResultCorrectInput {
    ${MATCH}
    ${RESULT}
    "Why. It is public."
    reason: String!
  }

  "The match to void."
  input MatchVoidInput {
    ${MATCH}
    "Why. It is public."
    reason: String!
  }

  "What one player did in a round."
  input EntryInput {
    "The player."
    playerId: ID!
    "A throw; NT for No Throw; concede; or, in Word RPS, challenge, with the answer as the other's entry."
    entry: String!
  }

  "A round that was played in a room."
  input RoundEnterInput {
    ${MATCH}
    "The round of the match's wait."
    round: Int!
    "An entry for every player who is still in."
    entries: [EntryInput!]!
  }

  "One cell of a record, as it should be."
  input ThrowFixInput {
    "The player."
    playerId: ID!
    "The round."
    round: Int!
    "As in EntryInput. Null empties the cell."
    entry: String
  }

  "Fixes to an entered or imported match."
  input RecordCorrectInput {
    ${MATCH}
    "Up to 1,000 cells. With all of them fixed, the record must follow the rules."
    fixes: [ThrowFixInput!]!
    "Why. It is public."
    reason: String!
  }

  extend type Mutation {
    "Ends the open round, or any other wait, as its deadline would. For organizers."
    roundClose("The wait." input: RoundCloseInput!): MatchPayload! @needs(scope: ORGANIZE)
    "Puts the deadline back. For organizers."
    deadlineExtend("The extension." input: DeadlineExtendInput!): MatchPayload! @needs(scope: ORGANIZE)
    "Stops the clock until a date. For organizers."
    matchPause("The pause." input: MatchPauseInput!): MatchPayload! @needs(scope: ORGANIZE)
    "Ends a pause now. For organizers."
    matchResume("The match." input: MatchResumeInput!): MatchPayload! @needs(scope: ORGANIZE)
    "Makes players forfeit. For organizers."
    matchForfeit("The forfeit." input: MatchForfeitInput!): MatchPayload! @needs(scope: ORGANIZE)
    "Enters a round of a scorekeeper's match, and referees it. For organizers."
    roundEnter("The round." input: RoundEnterInput!): MatchPayload! @needs(scope: ORGANIZE)
    "Ends a two-player match with a result from elsewhere. For organizers."
    resultRecord("The result." input: ResultRecordInput!): MatchPayload! @needs(scope: ORGANIZE)
    "Changes the result of a finished two-player match. For organizers."
    resultCorrect("The correction." input: ResultCorrectInput!): MatchPayload! @needs(scope: ORGANIZE)
    "Fixes throws of an entered or imported match, and referees it again. For organizers."
    recordCorrect("The correction." input: RecordCorrectInput!): MatchPayload! @needs(scope: ORGANIZE)
    "Makes a match count for nothing. For organizers."
    matchVoid("The match." input: MatchVoidInput!): MatchPayload! @needs(scope: ORGANIZE)
  }
`;
