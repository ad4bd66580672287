import { z } from 'zod';
import type { EventDefinitions, EventOf } from './event';
import {
  authorSchema as author,
  dividendSchema,
  gameIdSchema as game,
  gameSettingsSchema,
  instantSchema as instant,
  matchModeSchema,
  matchTimingSchema,
  MAX_MATCH_PLAYERS,
  outcomeSchema as outcome,
  ratingSystemSchema as ratingSystem,
  selfReportSchema,
} from './match-terms';

const matchId = z.string();
const playerId = z.string();
const round = z.int().min(1);
const choice = z.string().describe('ROCK, PAPER or SCISSORS; or a letter A to Z, or _ for a space.');
const salt = z.string().describe('128 random bits, in hex.');
const parties = { challengerId: playerId, challengedId: playerId };

/** Everything that can happen in a match of any game. The events of one decision are appended together. */
export const matchEvents = {
  MatchStarted: {
    description: 'A match began. It keeps these settings and this version of the rules to its end.',
    data: z.object({
      matchId,
      game,
      rulesVersion: z.int(),
      ratingSystem,
      settings: gameSettingsSchema,
      playerIds: z.array(playerId).max(MAX_MATCH_PLAYERS),
      rated: z.boolean(),
      mode: matchModeSchema,
      timing: matchTimingSchema.nullable().describe('Null when there are no deadlines.'),
      closeEarly: z.boolean().describe('A round closes as soon as everyone has thrown.'),
      windowEndsAt: instant.nullable().describe('If set, play waits until both players are ready.'),
      selfReport: selfReportSchema.optional(),
      fairStart: z
        .literal(true)
        .optional()
        .describe('With a window: a missed first throw is no forfeit. Release 0.1.0 had no such rule.'),
      wordListVersion: z.int().describe("How many changes to the league's own words it is refereed with."),
      origin: z
        .object({ kind: z.string(), id: z.string() })
        .nullable()
        .describe('What the match was started for, such as a FIXTURE or an INVITATION.'),
    }),
  },
  PlayerReadied: {
    description: 'A player came to a match that has a window. Play begins if the other comes by `until`.',
    data: z.object({ matchId, playerId, until: instant }),
  },
  ReadinessWithdrawn: {
    description: 'A player took back that they were ready.',
    data: z.object({ matchId, playerId }),
  },
  FirstThrowMissed: {
    description:
      'These players did not make the first throw, so both wait to be ready again. A sealed throw never counts.',
    data: z.object({ matchId, playerIds: z.array(playerId) }),
  },
  WindowExtended: {
    description:
      'The window was given a later end while the first throw was awaited, in case that is missed.',
    data: z.object({ matchId, until: instant, author }),
  },
  WindowOpeningMoved: {
    description:
      'The window of a match that waits for its players opens at this time. Who came before it no longer counts.',
    data: z.object({ matchId, opensAt: instant, author }),
  },
  TimeProposed: {
    description: 'A player proposed a time to meet at. It replaces any proposal, but not an agreed time.',
    data: z.object({ matchId, playerId, at: instant }),
  },
  TimeAgreed: {
    description: "A player accepted the other's proposal. It replaces any time agreed before.",
    data: z.object({ matchId, playerId, at: instant }),
  },
  TimeDeclined: {
    description: 'A player turned a proposal down, or took their own back.',
    data: z.object({ matchId, playerId }),
  },
  AgreedTimeDropped: {
    description: 'An agreed time no longer holds, because the window was paused or moved off it.',
    data: z.object({ matchId, at: instant }),
  },
  MoreTimeRequested: {
    description:
      'A player asked the organizers to end the window later. Play, an extension or a pause settles it too.',
    data: z.object({ matchId, playerId, until: instant }),
  },
  MoreTimeAnswered: {
    description:
      'An organizer answered a request for more time. If that moves the window, DeadlineSet follows.',
    data: z.object({ matchId, granted: z.boolean(), author }),
  },
  RoundOpened: {
    description: 'A round is open for throws.',
    data: z.object({ matchId, round }),
  },
  ThrowSealed: {
    description: 'A player threw, or threw again. Their last throw before the round closes counts.',
    data: z.object({
      matchId,
      round,
      playerId,
      commitment: z.string().describe('Hex SHA-256 of `v1|<match id>|<round>|<player id>|<choice>|<salt>`.'),
    }),
    secret: z.object({ choice, salt, withoutAccount: z.literal(true).optional() }),
    quiet: true,
  },
  ThrowRevealed: {
    description: 'A throw counted. It is published as its round closes.',
    data: z.object({
      matchId,
      round,
      playerId,
      choice,
      salt: salt.nullable().describe('Null for a throw that was entered or imported, and so never sealed.'),
    }),
  },
  PlayerEliminated: {
    description: 'A player went out and lost their ante. The RoundClosed that follows shares it out.',
    data: z.object({ matchId, round, playerId, cause: z.enum(['THROW', 'NO_THROW', 'CONCESSION']) }),
  },
  RoundClosed: {
    description: "A round closed. It comes after all of that round's reveals and eliminations.",
    data: z.object({
      matchId,
      round,
      rated: z.boolean(),
      tally: z.record(choice, z.int()).describe('How many players made each throw.'),
      noThrows: z.int().describe('How many players still in did not throw.'),
      dividend: dividendSchema.nullable().describe('Null unless the game is rated by antes.'),
      scorerId: playerId.nullable().describe('Who won the point, in a game played for points.'),
    }),
  },
  LastCallOpened: {
    description: 'The last point was played. Whoever is not ahead may still challenge.',
    data: z.object({ matchId, round, playerIds: z.array(playerId) }),
  },
  ChallengeRaised: {
    description: "A player challenged the other's text. Sealed throws of the open round will never count.",
    data: z.object({
      matchId,
      round: round.describe('The last revealed round.'),
      ...parties,
      scope: z.enum(['FRAGMENT', 'WORD', 'SENTENCE']).describe('FRAGMENT is a word in progress.'),
      text: z.string().describe('The revealed throws that are challenged.'),
    }),
  },
  ChallengeAnswered: {
    description: 'The challenged player named what they were spelling.',
    data: z.object({ matchId, playerId, answer: z.string().describe('Letters A to Z, and _ for a space.') }),
  },
  VerdictProposed: {
    description: 'A sentence was judged. The side that this goes against accepts it or calls a referee.',
    data: z.object({
      matchId,
      stands: z.boolean(),
      basis: z.enum(['GRAMMAR', 'NO_JUDGE']).describe('With no verdict from a judge, the sentence stands.'),
    }),
  },
  RefereeCalled: {
    description: 'A proposed verdict goes to a referee. It holds if none rules by the deadline.',
    data: z.object({
      matchId,
      playerId: playerId.nullable().describe('Null when the grammar judge failed.'),
    }),
  },
  RefereeRuled: {
    description: 'An organizer ruled on a sentence. ChallengeRuled follows.',
    data: z.object({ matchId, stands: z.boolean(), author }),
  },
  ChallengeRuled: {
    description: 'A challenge was decided, and with it the match.',
    data: z.object({
      matchId,
      ...parties,
      word: z.string().nullable().describe('The word or sentence that was ruled on. Null if no answer came.'),
      stands: z.boolean().describe('The text stands, so the challenger loses.'),
      basis: z.enum(['DICTIONARY', 'NO_ANSWER', 'GRAMMAR', 'NO_JUDGE', 'REFEREE']),
      dictionaryVersion: z.string().nullable(),
    }),
  },
  PlayerConceded: {
    description: 'A player gave up. It is final, and cancels their sealed throw.',
    data: z.object({ matchId, round, playerId }),
  },
  PlayerForfeited: {
    description: 'A player missed a deadline in a two-player game, or was withdrawn from any game.',
    data: z.object({ matchId, round, playerId, author: author.nullable() }),
  },
  DeadlineSet: {
    description: 'What the match now waits for must happen by this time. It replaces any earlier deadline.',
    data: z.object({
      matchId,
      deadline: instant,
      cause: z.enum(['SCHEDULE', 'EXTENSION', 'PAUSE', 'RESUMPTION', 'OUTAGE']),
      author: author.nullable(),
    }),
  },
  CountdownStarted: {
    description:
      'The host of an open game with no clock gave those it waits for a last chance. DeadlineSet follows.',
    data: z.object({ matchId, round, until: instant, byAccountId: z.string().nullable() }),
  },
  MatchPaused: {
    description: 'No clock runs before `until`. Throws are still taken.',
    data: z.object({ matchId, until: instant, author }),
  },
  MatchResumed: {
    description: 'A pause was ended before its time.',
    data: z.object({ matchId, author }),
  },
  TimeCalled: {
    description: 'A wait was ended by its deadline, or by an organizer in place of one.',
    data: z.object({ matchId, round, author: author.nullable() }),
  },
  RoundEntered: {
    description: 'A scorekeeper entered what was played in a room. The reveals follow.',
    data: z.object({ matchId, round, author }),
  },
  ResultRecorded: {
    description: 'The result of a match played elsewhere was entered. MatchEnded follows.',
    data: z.object({
      matchId,
      author,
      byPlayers: z
        .literal(true)
        .optional()
        .describe('Its players reported it, so the author has no account.'),
    }),
  },
  MatchEnded: {
    description: 'The match is over.',
    data: z.object({ matchId, game, ratingSystem, outcome }),
  },
  RulingAppealed: {
    description: 'The loser of a challenge appealed. The ruling stands unless an organizer overturns it.',
    data: z.object({
      matchId,
      playerId,
      reasonId: z.string().nullable().describe('Names the reason they typed, which is kept outside the log.'),
    }),
  },
  AppealDecided: {
    description: 'An organizer heard an appeal. If the ruling is overturned, ResultCorrected follows.',
    data: z.object({ matchId, overturned: z.boolean(), author }),
  },
  ResultCorrected: {
    description: "This outcome replaces the match's earlier one, and keeps its place in time.",
    data: z.object({ matchId, game, ratingSystem, outcome, previous: outcome, author }),
  },
  RecordCorrected: {
    description:
      'Throws of an entered or imported match were fixed. Every round and any result so far is taken back. ' +
      'The events that follow state the match again from round 1, with the times at which it was played.',
    data: z.object({
      matchId,
      fixes: z.array(z.object({ round, playerId, was: z.string().nullable(), now: z.string().nullable() })),
      author,
    }),
  },
  MatchVoided: {
    description: 'The match counts for nothing, finished or not. All that it did to ratings is taken back.',
    data: z.object({ matchId, author: author.nullable() }),
  },
} satisfies EventDefinitions;

export type MatchEvent = EventOf<typeof matchEvents>;
export type MatchEventType = MatchEvent['type'];

/** One type of match event, such as `MatchEventOf<'RoundClosed'>`. */
export type MatchEventOf<Type extends MatchEventType> = Extract<MatchEvent, { type: Type }>;

/** What a match was started with. */
export type MatchTerms = MatchEventOf<'MatchStarted'>['data'];
