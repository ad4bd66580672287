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
  }
`;
