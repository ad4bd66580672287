import { IDEMPOTENCY_KEY, USER_ERRORS, WRITTEN } from '@throwdown/graphql';

export const typeDefs = /* GraphQL */ `
  extend type Query {
    "What this site can do by mail."
    mailService: MailService!
    "Which mail someone gets. Null if the token does not work, or if there is neither a token nor a sign-in."
    mailPreferences("The last part of the link at the foot of a mail. By default, the signed-in account." token: String): MailPreferences
    "What the link in a round's mail is for, or null if it does not work. Reading it never throws."
    throwLink("The last part of the link." token: String!): ThrowLink
  }

  extend type League {
    "For organizers: how the league's mail is going. Null for others, and on a site that sends no mail."
    mail: LeagueMail
  }

  extend type Player {
    "For organizers: whether mail reaches the player."
    mailStatus: MailStatus
  }

  extend type Mutation {
    "Organizers: mails an invitation to players who have an address and no account. Its claim link replaces any earlier one."
    invitationsSend(input: InvitationsSendInput!): InvitationsSendPayload! @needs(scope: ORGANIZE)
    "Agrees to play in a league by mail. Replying or throwing does so too."
    invitationAccept(input: InvitationAcceptInput!): MailPreferencesPayload! @needs(scope: NONE)
    "Mails a reset link, at most 5 times a day. The answer is the same whether or not the address has an account."
    passwordResetRequest(input: PasswordResetRequestInput!): PasswordResetRequestPayload! @needs(scope: NONE)
    "Changes which mail someone gets, from every league of this site."
    mailPreferencesUpdate(input: MailPreferencesUpdateInput!): MailPreferencesPayload! @needs(scope: NONE)
    "Throws, or makes another move, as the player to whom a link was mailed."
    throwLinkSubmit(input: ThrowLinkSubmitInput!): ThrowLinkSubmitPayload! @needs(scope: NONE)
  }

  "What a site can do by mail."
  type MailService {
    "It sends mail. If not, invitations and resets are links to copy."
    sends: Boolean!
    "A reply to a round's mail is read as a throw."
    readsReplies: Boolean!
  }

  "Which mail someone gets. Answers to their own replies and password resets are always sent."
  type MailPreferences {
    "Where it goes."
    address: String!
    "The IANA zone that times are written in. Null for each league's own."
    timeZone: String
    "Invitations to leagues."
    invitations: Boolean!
    "That a round is open, or has a new deadline."
    rounds: Boolean!
    "One reminder before a deadline."
    reminders: Boolean!
    "The results of rounds and matches."
    results: Boolean!
    "With a token: the player to whom its mail went."
    player: Player
    "With a token: that player's league."
    league: League
    "With a token: they have accepted an invitation, replied or thrown by a link."
    accepted: Boolean!
  }

  "One player's turn in one round."
  type ThrowLink {
    "The league."
    league: League!
    "The match."
    match: Match!
    "The player."
    player: Player!
    "The round."
    round: Int!
    "The turn can still be taken, or taken again."
    open: Boolean!
    "What can be submitted: the game's throws, and CHALLENGE, CONCEDE, READY, ACCEPT or REFEREE where they are offered."
    choices: [String!]!
    "If the turn is to answer a challenge: the text that the answer must start with."
    challenged: String
    "The commitment of the throw already made. A link never shows the choice."
    commitment: String
  }

  "How a league's mail is going."
  type LeagueMail {
    "Players whom invitationsSend would invite by default."
    uninvitedCount: Int!
    "Mails that are waiting to be sent."
    queuedCount: Int!
    "Mails to people who have not accepted, which wait for tomorrow's allowance."
    heldCount: Int!
    "Mails that were given up in the last 7 days."
    failedCount: Int!
    "Deadlines that were extended in the last 7 days because the mailbox could not be read."
    extensionCount: Int!
    "How many more mails the viewer can cause today, in UTC, to people who have not accepted."
    allowanceLeft: Int!
    "Since when the outgoing server has been failing, if it is."
    sendingFailsSince: DateTime
    "Since when the mailbox could not be read, if it cannot."
    mailboxFailsSince: DateTime
  }

  "Whether mail reaches a player."
  enum MailStatus {
    "They have neither an address nor an account."
    NO_ADDRESS
    "They have an address, and no invitation has been sent to it."
    NOT_INVITED
    "They have been invited, and have not answered."
    INVITED
    "They have an account, or have accepted, replied or thrown."
    ACCEPTED
    "They have turned all mail off."
    UNSUBSCRIBED
    "Mail to their address was refused or came back."
    BOUNCED
  }

  "Whom to invite."
  input InvitationsSendInput {
    "The league."
    leagueId: ID!
    "By default, all who have not been invited. Anyone who refuses invitations, or had one today, is left out."
    playerIds: [ID!]
    ${IDEMPOTENCY_KEY}
  }

  "Invitations that are on their way."
  type InvitationsSendPayload {
    "How many."
    queuedCount: Int
    ${WRITTEN}
  }

  "The invitation to accept."
  input InvitationAcceptInput {
    "The last part of its link."
    token: String!
    ${IDEMPOTENCY_KEY}
  }

  "Whose password to reset."
  input PasswordResetRequestInput {
    "The address that they sign in with."
    email: String!
    ${IDEMPOTENCY_KEY}
  }

  "It says nothing of the address."
  type PasswordResetRequestPayload {
    ${USER_ERRORS}
  }

  "What to change. The rest stays as it is."
  input MailPreferencesUpdateInput {
    "The last part of the link at the foot of a mail. By default, the signed-in account."
    token: String
    "An IANA zone, or an empty text for each league's own."
    timeZone: String
    "Invitations to leagues."
    invitations: Boolean
    "That a round is open, or has a new deadline."
    rounds: Boolean
    "One reminder before a deadline."
    reminders: Boolean
    "The results of rounds and matches."
    results: Boolean
    ${IDEMPOTENCY_KEY}
  }

  "Preferences, after a change."
  type MailPreferencesPayload {
    "As they now are."
    preferences: MailPreferences
    ${USER_ERRORS}
  }

  "A move by a mailed link."
  input ThrowLinkSubmitInput {
    "The last part of the link."
    token: String!
    "One of the link's choices, or the answer to a challenge."
    choice: String!
    ${IDEMPOTENCY_KEY}
  }

  "A move that was made by a link."
  type ThrowLinkSubmitPayload {
    "The commitment, if it was a throw."
    commitment: String
    "The match."
    match: Match
    ${WRITTEN}
  }
`;
