import { IDEMPOTENCY_KEY, WRITTEN } from '@throwdown/graphql';
import { LIMITS } from './limits';

const TEAM_ID = '"The team." teamId: ID!';
const ROUND = '"The open round, named so that a late retry cannot land in the next." round: Int!';
const PLAYS = '@needs(scope: PLAY, guests: true)';

export const mutationsSchema = /* GraphQL */ `
  "The team to found."
  input TeamFoundInput {
    "The game."
    matchId: ID!
    "Up to ${LIMITS.teamNameLength} characters."
    name: String!
    "Any player can find and join it. False by default: it is by invitation, and secret."
    open: Boolean
    ${IDEMPOTENCY_KEY}
  }

  "Whom to invite."
  input TeamInviteInput {
    ${TEAM_ID}
    "Players who are still in the game."
    playerIds: [ID!]!
    ${IDEMPOTENCY_KEY}
  }

  "A team."
  input TeamInput {
    ${TEAM_ID}
    ${IDEMPOTENCY_KEY}
  }

  "One player of a team."
  input TeamMemberInput {
    ${TEAM_ID}
    "The player."
    playerId: ID!
    ${IDEMPOTENCY_KEY}
  }

  "The throw to call."
  input TeamCallInput {
    ${TEAM_ID}
    ${ROUND}
    "ROCK, PAPER or SCISSORS (or R, P, S). Null takes the call back."
    choice: String
    "The members it is for. By default it is for all who are members now, and replaces every earlier call."
    playerIds: [ID!]
    ${IDEMPOTENCY_KEY}
  }

  "The throw to pledge."
  input TeamPledgeInput {
    ${TEAM_ID}
    ${ROUND}
    "ROCK, PAPER or SCISSORS (or R, P, S). Null takes the pledge back."
    choice: String
    ${IDEMPOTENCY_KEY}
  }

  "The message to send. With no team and no recipient it goes on the floor, where anyone can read it."
  input MessageSendInput {
    "The game."
    matchId: ID!
    "One line of up to ${LIMITS.messageLength} characters."
    text: String!
    "A team of the viewer's."
    teamId: ID
    "A player who is still in, and has an account."
    recipientId: ID
    ${IDEMPOTENCY_KEY}
  }

  "The message to report."
  input MessageReportInput {
    "A message that the viewer can read."
    messageId: ID!
    "Why, in up to ${LIMITS.messageLength} characters."
    reason: String
    ${IDEMPOTENCY_KEY}
  }

  "What to do about a message."
  input MessageModerateInput {
    "One that has been reported, or is on the floor."
    messageId: ID!
    "True deletes its text for everyone. False lets it stand."
    remove: Boolean!
    ${IDEMPOTENCY_KEY}
  }

  "Whom to mute."
  input PlayerMuteInput {
    "The player."
    playerId: ID!
    "False hears them again, with all that they said meanwhile."
    muted: Boolean! = true
    ${IDEMPOTENCY_KEY}
  }

  "What came of a change to a team."
  type TeamPayload {
    "The team afterwards. Null if the change was refused, and after teamLeave."
    team: Team
    "The game's talk afterwards. Null if the change was refused."
    talk: Talk
    ${WRITTEN}
  }

  "What came of sending a message."
  type MessageSendPayload {
    "The message. Null if it was refused."
    message: Message
    "The game's talk afterwards. Null if the message was refused."
    talk: Talk
    ${WRITTEN}
  }

  "What came of a mute, a report or an answer to one."
  type ModerationPayload {
    ${WRITTEN}
  }

  extend type Mutation {
    "Founds a team, with the viewer as its whip."
    teamFound("The team." input: TeamFoundInput!): TeamPayload! ${PLAYS}
    "Invites players. For the whip."
    teamInvite("The players." input: TeamInviteInput!): TeamPayload! ${PLAYS}
    "Joins an open team, or accepts an invitation. Nothing that came before is shown."
    teamJoin("The team." input: TeamInput!): TeamPayload! ${PLAYS}
    "Leaves a team, or declines an invitation."
    teamLeave("The team." input: TeamInput!): TeamPayload! ${PLAYS}
    "Throws a member out, or takes an invitation back. For the whip."
    teamThrowOut("The player." input: TeamMemberInput!): TeamPayload! ${PLAYS}
    "Hands the whip to another member. For the whip."
    teamAppointWhip("The member." input: TeamMemberInput!): TeamPayload! ${PLAYS}
    "Calls a throw for the whole team or for some members. For the whip."
    teamCall("The call." input: TeamCallInput!): TeamPayload! ${PLAYS}
    "Tells a team what the viewer will throw. It is not a throw, and does not bind."
    teamPledge("The pledge." input: TeamPledgeInput!): TeamPayload! ${PLAYS}
    "Says something on the floor, to a team or to one player."
    messageSend("The message." input: MessageSendInput!): MessageSendPayload! ${PLAYS}
    "Shows one message to the league's organizers."
    messageReport("The message." input: MessageReportInput!): ModerationPayload! ${PLAYS}
    "Removes a message or lets it stand, and closes its reports. For organizers."
    messageModerate("The decision." input: MessageModerateInput!): ModerationPayload! @needs(scope: ORGANIZE)
    "Hides a player's messages and invitations from the viewer, in every game of the league. They are not told."
    playerMute("The player." input: PlayerMuteInput!): ModerationPayload! ${PLAYS}
  }
`;
