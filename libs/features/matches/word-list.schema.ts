import { connectionTypes, IDEMPOTENCY_KEY, PAGE_ARGS, WRITTEN } from '@throwdown/graphql';

export const wordListSchema = /* GraphQL */ `
  "How a league differs from the dictionary on a word."
  enum WordStatus {
    "It counts as a word."
    ADDED
    "It does not."
    BANNED
  }

  "A word that a league has added or banned."
  type LeagueWord {
    "In lower case."
    word: String!
    "Which."
    status: WordStatus!
  }

  ${connectionTypes('LeagueWord')}

  "Changes to a league's own words, of which it can have 10,000. Each has up to 60 letters from A to Z."
  input WordListUpdateInput {
    "The league."
    leagueId: ID!
    "Words that are to count."
    add: [String!]
    "Words that are not."
    ban: [String!]
    "Words to leave to the dictionary again."
    reset: [String!]
    ${IDEMPOTENCY_KEY}
  }

  "What came of a change to a league's words."
  type WordListPayload {
    "The league."
    league: League
    ${WRITTEN}
  }

  extend type League {
    "Its added and banned words, in alphabetical order."
    words(${PAGE_ARGS} "Only these." status: WordStatus): LeagueWordConnection!
  }

  extend type Mutation {
    "Adds and bans words, for matches that start from now on. For organizers."
    wordListUpdate("The changes." input: WordListUpdateInput!): WordListPayload! @needs(scope: ORGANIZE)
  }
`;
