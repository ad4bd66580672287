import { IDEMPOTENCY_KEY, USER_ERRORS } from '@throwdown/graphql';

export const typeDefs = /* GraphQL */ `
  extend type Query {
    "The account that is signed in, or null."
    viewer: Viewer
    "Whether the caller came in by guestCreate. A guest is no viewer."
    viewerIsGuest: Boolean!
    "Whether accountCreate needs an invitation on this site."
    signUpByInvitation: Boolean!
  }

  extend type Mutation {
    "Signs in. Ten wrong passwords for an account from one address stop further tries for 15 minutes."
    sessionCreate(input: SessionCreateInput!): SessionPayload! @needs(scope: NONE)
    "Lets someone with no account practise against bots for 30 days. Sent with this session, accountCreate keeps their matches. Refused on a site that is by invitation."
    guestCreate(input: GuestCreateInput): SessionPayload! @needs(scope: NONE)
    "Signs out: ends the session that the request was made with."
    sessionDelete(input: SessionDeleteInput): ViewerPayload! @needs(scope: NONE)
    "Changes the account. A new address or password ends its other sessions."
    accountUpdate(input: AccountUpdateInput!): ViewerPayload! @needs(scope: ACCOUNT)
    "Sets a password with a reset link's token, revokes every session and token, and signs in."
    passwordReset(input: PasswordResetInput!): SessionPayload! @needs(scope: NONE)
    "Makes a personal token, for a program. An account can have 100."
    tokenCreate(input: TokenCreateInput!): TokenCreatePayload! @needs(scope: ACCOUNT)
    "Revokes a personal token at once."
    tokenRevoke(input: TokenRevokeInput!): ViewerPayload! @needs(scope: ACCOUNT)
  }

  "The account that is signed in, as only its owner sees it."
  type Viewer {
    "The account's id."
    id: ID!
    "The name that it joins leagues under."
    name: String!
    "The address that it signs in with."
    email: String!
    "Its personal tokens, oldest first. Empty when asked with a personal token."
    tokens: [PersonalToken!]!
  }

  "What a personal token may do, within what its owner may."
  enum TokenScope {
    "Read what is public, and the owner's leagues and moves. Every token has it."
    READ
    "Throw, challenge and otherwise act as the owner's players."
    PLAY
    "See and do what the owner can as an organizer."
    ORGANIZE
  }

  "A token for a program. It lasts until it is revoked."
  type PersonalToken {
    "Its id, which is not its secret."
    id: ID!
    "What its owner calls it."
    name: String!
    "What it may do."
    scopes: [TokenScope!]!
    "When it was made."
    createdAt: DateTime!
  }

  "Who is signing in."
  input SessionCreateInput {
    "The account's address."
    email: String!
    "Its password."
    password: String!
    ${IDEMPOTENCY_KEY}
  }

  "A guest gives nothing."
  input GuestCreateInput {
    ${IDEMPOTENCY_KEY}
  }

  "Signing out needs nothing."
  input SessionDeleteInput {
    ${IDEMPOTENCY_KEY}
  }

  "What to change. What is left out stays."
  input AccountUpdateInput {
    "A new name. Players keep the names they have."
    name: String
    "A new address."
    email: String
    "A new password, of 8 to 256 characters."
    newPassword: String
    "The present password, needed with email or newPassword."
    password: String
    ${IDEMPOTENCY_KEY}
  }

  "A new password."
  input PasswordResetInput {
    "The last part of the reset link. It works once, for two hours."
    token: String!
    "The new password, of 8 to 256 characters."
    password: String!
    ${IDEMPOTENCY_KEY}
  }

  "A new personal token."
  input TokenCreateInput {
    "What it is for."
    name: String!
    "What it may do."
    scopes: [TokenScope!]!
    ${IDEMPOTENCY_KEY}
  }

  "The token to revoke."
  input TokenRevokeInput {
    "Its id."
    tokenId: ID!
    ${IDEMPOTENCY_KEY}
  }

  "A new session. A browser on this site is also given it as a cookie."
  type SessionPayload {
    "Send it as Authorization: Bearer. It lasts 90 days, or 30 for a guest."
    token: String
    "The account."
    viewer: Viewer
    ${USER_ERRORS}
  }

  "The account after a change."
  type ViewerPayload {
    "The account, if it is still signed in."
    viewer: Viewer
    ${USER_ERRORS}
  }

  "A new personal token."
  type TokenCreatePayload {
    "Its secret, shown only now. Send it as Authorization: Bearer."
    token: String
    "How it is listed."
    personalToken: PersonalToken
    ${USER_ERRORS}
  }
`;
