import { IDEMPOTENCY_KEY, PAGE_ARGS } from '@throwdown/graphql';

export const challengesSchema = /* GraphQL */ `
  "What a challenge is about."
  enum ChallengeScope {
    "A word in progress."
    FRAGMENT
    "The word that the latest throw completed."
    WORD
    "The whole text."
    SENTENCE
  }

  "A challenge in Word RPS."
  type Challenge {
    "The last round revealed before it."
    round: Int!
    "Who raised it."
    challenger: Player!
    "Whose text it is about."
    challenged: Player!
    "What it is about."
    scope: ChallengeScope!
    "The challenged letters."
    text: String!
    "The challenged player's answer, in capitals."
    answer: String
    "Whether the text stood, so that the challenger lost. Null until it is ruled on."
    stands: Boolean
    "The version of the dictionary that ruled."
    dictionaryVersion: String
    "The word or sentence that was ruled on. Null until then, and if no answer came."
    word: String
    "What the ruling rests on. Null until it is ruled on."
    basis: RulingBasis
    "The verdict that was proposed on a sentence."
    proposal: Proposal
    "Until when the loser may appeal. Null if they cannot."
    appealUntil: DateTime
    "Whether the viewer may appeal now."
    viewerCanAppeal: Boolean!
    "The loser's appeal. One that overturns the ruling changes the winner of the match, and not stands."
    appeal: Appeal
  }

  "What a ruling or a proposed verdict rests on."
  enum RulingBasis {
    "The dictionary, with the league's own words."
    DICTIONARY
    "No answer came in time."
    NO_ANSWER
    "The grammar judge."
    GRAMMAR
    "No grammar judge gave a verdict, so the sentence stands."
    NO_JUDGE
    "An organizer."
    REFEREE
  }

  "A verdict on a sentence, which holds unless a referee rules otherwise."
  type Proposal {
    "Whether the sentence stands."
    stands: Boolean!
    "GRAMMAR or NO_JUDGE."
    basis: RulingBasis!
  }

  "Where an appeal stands."
  enum AppealStatus {
    "It has not been heard, and so the ruling stands."
    OPEN
    "The ruling was overturned, and the appellant won."
    OVERTURNED
    "The ruling was upheld."
    DISMISSED
    "The result was corrected or voided before it was heard."
    MOOT
  }

  "An appeal against the ruling on a challenge."
  type Appeal {
    "Who appealed."
    player: Player!
    "When."
    at: DateTime!
    "Their case."
    reason: String
    "Where it stands."
    status: AppealStatus!
    "The name of the organizer who heard it."
    refereeName: String
    "The reason that the organizer gave."
    refereeReason: String
  }

  "The match whose proposed verdict is answered."
  input VerdictInput {
    "The match."
    matchId: ID!
    ${IDEMPOTENCY_KEY}
  }

  "A referee's ruling on a sentence."
  input ChallengeRuleInput {
    "The match."
    matchId: ID!
    "Whether the sentence stands, so that the challenger loses."
    stands: Boolean!
    "Why. It is public."
    reason: String!
    ${IDEMPOTENCY_KEY}
  }

  "The appeal to make."
  input AppealRaiseInput {
    "The match."
    matchId: ID!
    "Your case, in up to 500 characters. It is public."
    reason: String
    ${IDEMPOTENCY_KEY}
  }

  "The decision on an appeal."
  input AppealRuleInput {
    "The match."
    matchId: ID!
    "True gives the match to the appellant. False lets the ruling stand."
    overturn: Boolean!
    "Why. It is public."
    reason: String!
    ${IDEMPOTENCY_KEY}
  }

  extend type Match {
    "The challenge, if one was raised."
    challenge: Challenge
  }

  extend type League {
    "Matches with an appeal that has not been heard."
    appeals(${PAGE_ARGS}): MatchConnection!
    "Matches in which a sentence is waiting for a referee."
    refereeCases(${PAGE_ARGS}): MatchConnection!
  }

  extend type Mutation {
    "Accepts a proposed verdict that goes against the viewer, who loses."
    verdictAccept("The match." input: VerdictInput!): MatchPayload! @needs(scope: PLAY, guests: true)
    "Sends a proposed verdict that goes against the viewer to a referee, who has 3 days."
    refereeCall("The match." input: VerdictInput!): MatchPayload! @needs(scope: PLAY)
    "Rules on a sentence for which a referee was called. For organizers."
    challengeRule("The ruling." input: ChallengeRuleInput!): MatchPayload! @needs(scope: ORGANIZE)
    "Appeals against the ruling on a challenge that the viewer lost, within 3 days."
    appealRaise("The appeal." input: AppealRaiseInput!): MatchPayload! @needs(scope: PLAY)
    "Hears an appeal. To overturn the ruling corrects the result. For organizers."
    appealRule("The decision." input: AppealRuleInput!): MatchPayload! @needs(scope: ORGANIZE)
  }
`;
