import { connectionTypes, PAGE_ARGS } from '@throwdown/graphql';

export const talkSchema = /* GraphQL */ `
  "The politics of one game, as the viewer may see them. All that is private needs a seat in it and the PLAY scope."
  type Talk {
    "The game."
    match: Match!
    "Whether the viewer is still in a game in play, and so can found and join teams and write to players."
    viewerCanAct: Boolean!
    "Whether the viewer can write on the floor: while they are in, and for a week after the game."
    viewerHasFloor: Boolean!
    "What was said in public, newest first."
    floor(${PAGE_ARGS}): MessageConnection!
    "The last message of each of the viewer's private conversations, newest first."
    conversations(${PAGE_ARGS}): MessageConnection!
    "The viewer's private messages with one player, newest first."
    privateMessages("The other player." playerId: ID! ${PAGE_ARGS}): MessageConnection!
    "The teams that the viewer is in, was in or is invited to, by name."
    teams(${PAGE_ARGS}): TeamConnection!
    "One of those teams."
    team("Its id." id: ID!): Team
    "The open teams that have members, by name. Empty unless viewerCanAct."
    openTeams("A part of the name." search: String ${PAGE_ARGS}): TeamConnection!
    "The others who are still in, by name: whom to invite or write to. Empty unless viewerCanAct."
    players("A part of the name." search: String ${PAGE_ARGS}): PlayerConnection!
    "Whether the game was set to publish its teams, and has ended."
    published: Boolean!
    "Every team of a closed round, by name, with its calls and pledges. Empty unless published."
    publishedTeams("The round." round: Int! ${PAGE_ARGS}): TeamRoundConnection!
  }

  "An alliance inside one game. It binds nobody."
  type Team {
    "Its id."
    id: ID!
    "Its name."
    name: String!
    "Whether any player can find and join it. Otherwise only those who are invited know of it."
    open: Boolean!
    "Who founded it."
    founder: Player!
    "What the viewer is to it."
    viewerStanding: TeamStanding!
    "Who invited the viewer. Null unless they are INVITED."
    inviter: Player
    "Who calls its throws. Null unless the viewer is a member."
    whip: Player
    "Its members who are still in the game. Empty unless the viewer is one."
    members(${PAGE_ARGS}): PlayerConnection!
    "Who has an invitation waiting. Empty unless the viewer is a member."
    invited(${PAGE_ARGS}): PlayerConnection!
    "What was said while the viewer was a member, newest first."
    messages(${PAGE_ARGS}): MessageConnection!
    "The calls and pledges of a round that were made while the viewer was a member. Null if they never were."
    round("The open round by default." number: Int): TeamRound
  }

  "What a player is to a team."
  enum TeamStanding {
    "The member who calls its throws."
    WHIP
    "Any other member."
    MEMBER
    "They have an invitation."
    INVITED
    "They left it."
    LEFT
    "The whip threw them out."
    THROWN_OUT
    "They were a member when they went out of the game."
    ELIMINATED
    "None of these."
    OUTSIDER
  }

  "One team in one round."
  type TeamRound {
    "The team's name."
    name: String!
    "The round."
    number: Int!
    "Whether the round has closed."
    revealed: Boolean!
    "The last call to the whole team: ROCK, PAPER or SCISSORS."
    call: String
    "The whip who last called a throw, for the team or a member."
    caller: Player
    "Member by member."
    conduct(${PAGE_ARGS}): ConductConnection!
  }

  "What one member was told, promised and did in a round."
  type Conduct {
    "The member."
    player: Player!
    "The throw that the whip called for them."
    call: String
    "The throw that they pledged."
    pledge: String
    "What they threw. Null until the round closes, even to themselves, and for a No Throw."
    thrown: String
    "Whether they followed the call. Null with no call, and until the round closes."
    callOutcome: ConductOutcome
    "Whether they kept their word. Null with no pledge, and until the round closes."
    pledgeOutcome: ConductOutcome
  }

  "What became of a call or a pledge."
  enum ConductOutcome {
    "They made that throw."
    KEPT
    "They made another."
    BROKEN
    "They made none."
    NO_THROW
  }

  "Something said in a game, or a notice in a team."
  type Message {
    "Its id."
    id: ID!
    "What it is."
    kind: MessageKind!
    "Where it was said."
    place: MessagePlace!
    "The game."
    match: Match!
    "The round that was open."
    round: Int!
    "Who said it, or whom the notice is about."
    author: Player!
    "Whom a private message is to."
    recipient: Player
    "Plain text. Null in a notice, and once an organizer has removed it or its author is erased."
    text: String
    "When it was sent."
    sentAt: DateTime!
  }

  "What a message is."
  enum MessageKind {
    "A player's own words."
    SAID
    "The author founded or joined the team."
    JOINED
    "The author left it."
    LEFT
    "The author was thrown out of it."
    THROWN_OUT
    "The author was handed the whip."
    MADE_WHIP
  }

  "Where a message was said."
  enum MessagePlace {
    "In public."
    FLOOR
    "In a team."
    TEAM
    "To one player."
    PRIVATE
  }

  "A message that a player has shown to the organizers."
  type MessageReport {
    "Its id."
    id: ID!
    "That message. Nothing leads from it to its team or its conversation."
    message: Message!
    "Who reported it."
    reporter: Player!
    "Why, if they said."
    reason: String
    "When."
    reportedAt: DateTime!
  }

  ${['Team', 'TeamRound', 'Conduct', 'Message', 'MessageReport'].map(connectionTypes).join('')}

  extend type Match {
    "Its teams and messages. Null unless it is Diplomatic RPS, played online."
    talk: Talk
  }

  extend type League {
    "Reports that nobody has dealt with, oldest first. Empty for anyone but an organizer."
    messageReports(${PAGE_ARGS}): MessageReportConnection!
    "The players whom the viewer has muted."
    viewerMutes(${PAGE_ARGS}): PlayerConnection!
  }

  extend type Subscription {
    "A game's talk, at once, after each reveal, and after each message, call, pledge or team change that the viewer can see."
    talkUpdated("The game." matchId: ID!): Talk!
  }
`;
