import { type EventDefinitions, type EventOf, instantSchema as instant } from '@throwdown/kernel';
import { z } from 'zod';
import { MAX_TABLES, setUpSchema as setUp, unjoinedRuleSchema as unjoinedRule } from './set-up';

const seasonId = z.string();
const stageId = z.string();
const fixtureId = z.string();
const matchId = z.string();
const playerId = z.string();
const round = z.int().min(1);
const slot = z.int().min(1).describe("The fixture's place in its round.");
const byAccountId = z.string().nullable().describe('Who did it. Null when the site did.');
const askedBy = byAccountId.optional().describe('Who asked for it, where someone did. Not in release 0.1.0.');
const sides = z
  .tuple([playerId.nullable(), playerId.nullable()])
  .describe('Null where the player is not known, or there is none. A game of a series has no sides.');

const source = z.object({ take: z.enum(['WINNER', 'LOSER']), fixtureId });
const sources = z
  .array(source)
  .optional()
  .describe(
    'The earlier fixture that each side comes from. A knockout drawn by release 0.1.0 has none: there, slot N takes the winners of slots 2N-1 and 2N of the round before.',
  );

const section = z
  .enum(['LOSERS', 'THIRD_PLACE', 'GRAND_FINAL', 'RESET'])
  .describe('Absent in the main bracket. A RESET is played only if the lower side wins the grand final.');

const seats = z
  .array(playerId)
  .optional()
  .describe('The players of a heat or its final, which have no sides.');

const particulars = z.object({
  playerIds: seats,
  section: section.optional(),
  bestOf: z.int().optional().describe('Absent for a single match.'),
  target: z.int().optional().describe("Absent where it is the stage's."),
});

const result = z.object({
  kind: z.enum(['WON', 'DRAWN', 'BOTH_LOST', 'VOID']),
  winnerId: playerId.nullable(),
  scores: z.record(playerId, z.int()).describe('A win by challenge or forfeit counts as the target to 0.'),
  forfeit: z.boolean(),
  outIn: z
    .record(playerId, z.int())
    .optional()
    .describe('In heats, the round in which each player went out.'),
});

/** What a match comes to in a table. */
export type MatchResult = z.infer<typeof result>;
/** What sets a fixture apart from the others of its stage. */
export type Particulars = z.infer<typeof particulars>;
export type Sides = z.infer<typeof sides>;
export type Source = z.infer<typeof source>;

export const stageEvents = {
  StageCreated: {
    description: 'A stage was added to a season, as a draft.',
    data: z.object({ stageId, seasonId, setUp }),
  },
  StageConfigured: {
    description: "A draft's set-up was replaced.",
    data: z.object({ stageId, setUp }),
  },
  StageCleared: {
    description: 'A stage in which no match had begun became an empty draft, to be seeded again.',
    data: z.object({ stageId }),
  },
  StageDrawUndone: {
    description:
      "A stage with no result became an empty draft again. Its next draw gives out its fixtures' ids anew.",
    data: z.object({ stageId, byAccountId }),
  },
  StageDeleted: {
    description: 'A draft was deleted.',
    data: z.object({ stageId }),
  },
  StageHeld: {
    description:
      'A draft waits for a dead heat to be settled, or for a source that has reopened. It starts by itself.',
    data: z.object({ stageId }),
  },
  StagePostponed: {
    description: "A draft's first day went back, with the stages that fill it or with its whole season.",
    data: z.object({ stageId, startDate: z.string(), was: z.string(), byAccountId }),
  },
  StageRoundsSet: {
    description: 'A Swiss that has started gained or lost rounds.',
    data: z.object({ stageId, rounds: z.int(), was: z.int(), byAccountId }),
  },
  StageTablesSet: {
    description:
      'The room of a running stage gained or lost tables. Null is for tables that are not numbered.',
    data: z.object({
      stageId,
      tableCount: z.int().max(MAX_TABLES).nullable(),
      was: z.int().nullable(),
      byAccountId,
    }),
  },
  StageStarted: {
    description: 'A stage started. The fixtures that do not depend on results follow.',
    data: z.object({ stageId, rounds: z.int() }),
  },
  StageRoundOpened: {
    description: 'A round of a stage opened.',
    data: z.object({
      stageId,
      round,
      opensAt: instant,
      closesAt: instant.nullable(),
      rematches: z.int().describe('How many pairs of a Swiss round had to meet again.'),
    }),
  },
  StageRoundPutOff: {
    description:
      'A round and those after it were put back: it would have opened with under half its time left, or it waits for a fixture that was moved.',
    data: z.object({ stageId, round, days: z.int() }),
  },
  StagePaused: {
    description: 'Nothing in a stage opens before `until`. Its windows and later rounds go back by `days`.',
    data: z.object({ stageId, until: instant, days: z.int(), byAccountId }),
  },
  StageResumed: {
    description: 'A pause was ended before its time.',
    data: z.object({ stageId, byAccountId }),
  },
  StageExtended: {
    description: "A stage's windows and later rounds were put back.",
    data: z.object({ stageId, days: z.int(), byAccountId }),
  },
  StageCutShort: {
    description: 'An organizer ended a stage as it stood. No more rounds open.',
    data: z.object({ stageId, byAccountId }),
  },
  StageFinished: {
    description: 'Every fixture of a stage is settled.',
    data: z.object({ stageId }),
  },
  StageReopened: {
    description: 'A finished stage has a fixture to play again.',
    data: z.object({ stageId }),
  },
  EntrantAdded: {
    description: 'A player entered a stage, as its last seed.',
    data: z.object({ stageId, playerId, byAccountId: askedBy }),
  },
  EntrantRemoved: {
    description: 'A player was taken out of a draft. The seeds below move up.',
    data: z.object({ stageId, playerId }),
  },
  EntrantWithdrew: {
    description: 'A player left a stage.',
    data: z.object({
      stageId,
      playerId,
      struckOut: z
        .boolean()
        .describe('They had played under half of a round robin, so their results leave the table.'),
      byAccountId,
    }),
  },
  EntrantReinstated: {
    description:
      'A withdrawal was undone. The fixtures that it had settled are restored by the events that follow.',
    data: z.object({
      stageId,
      playerId,
      struckOut: z.boolean().describe('Their results had left the table, and now count again.'),
      byAccountId,
    }),
  },
  EntrantsAwaited: {
    description: 'These entrants, and no others, have no way to play yet.',
    data: z.object({ stageId, playerIds: z.array(playerId) }),
  },
  UnjoinedRuleSet: {
    description: 'An organizer changed what a running stage does about entrants who have no way to play yet.',
    data: z.object({ stageId, rule: unjoinedRule, was: unjoinedRule, byAccountId }),
  },
  TieSettled: {
    description: 'An organizer put players who are level in order. They still share their rank.',
    data: z.object({
      stageId,
      playerIds: z.array(playerId),
      formerPlayerIds: z.array(playerId),
      byAccountId,
    }),
  },
  PairingsSwapped: {
    description:
      'Two players changed places in the open round of a Swiss. Each fixture is paired anew by a later event.',
    data: z.object({
      stageId,
      round,
      pairings: z.array(z.object({ fixtureId, sides, formerSides: sides })),
      byAccountId,
    }),
  },
  EntrantWentOnLeave: {
    description: 'A player went on leave, and is left out of the rounds that open until they return.',
    data: z.object({ stageId, playerId, byAccountId: askedBy }),
  },
  EntrantReturned: {
    description: 'A player came back from leave.',
    data: z.object({ stageId, playerId, byAccountId: askedBy }),
  },
  EntrantSubstituted: {
    description: "A substitute took over an entrant's seed and remaining fixtures.",
    data: z.object({ stageId, playerId, substituteId: playerId, byAccountId }),
  },
  EntrantMerged: {
    description:
      'An entrant, the duplicate, turned out to be another player, for whom their results now count.',
    data: z.object({ stageId, playerId, duplicateId: playerId }),
  },
  FixtureScheduled: {
    description: 'A stage calls for a match.',
    data: z.object({ stageId, fixtureId, round, slot, sides, sources, ...particulars.shape }),
  },
  ByeGiven: {
    description: 'A player has no opponent in a round of a Swiss or knockout, which counts as a win.',
    data: z.object({ stageId, fixtureId, round, slot, playerId }),
  },
  ByeFilled: {
    description: 'A latecomer meets the player who had the bye, which becomes a fixture.',
    data: z.object({ stageId, fixtureId, playerId }),
  },
  FixturePaired: {
    description: 'A fixture has other players. Any walkover in it is taken back.',
    data: z.object({ stageId, fixtureId, sides, playerIds: seats }),
  },
  FixtureDisplaced: {
    description: 'A fixture went to another round, to make way for a late entrant.',
    data: z.object({ stageId, fixtureId, round, slot }),
  },
  FixtureMoved: {
    description: 'A fixture was given a window of its own.',
    data: z.object({
      stageId,
      fixtureId,
      opensAt: instant,
      closesAt: instant.nullable(),
      byAccountId,
      was: z
        .object({ opensAt: instant, closesAt: instant.nullable() })
        .optional()
        .describe('Its window until then, if it had one. Not in release 0.1.0.'),
    }),
  },
  FixtureTimeProposed: {
    description:
      'A player proposed a time for a fixture whose window has yet to open. It replaces any proposal.',
    data: z.object({ stageId, fixtureId, playerId, at: instant }),
  },
  FixtureTimeDeclined: {
    description: 'A player turned down the time proposed for a fixture, or took their own back.',
    data: z.object({ stageId, fixtureId, playerId }),
  },
  FixtureMoreTimeRequested: {
    description: 'A player asked for a later end to a window that has yet to open.',
    data: z.object({ stageId, fixtureId, playerId, days: z.int() }),
  },
  FixtureMoreTimeAnswered: {
    description:
      'An organizer answered a request for more time. If it was granted, the fixture is moved next.',
    data: z.object({ stageId, fixtureId, playerId, days: z.int(), granted: z.boolean(), byAccountId }),
  },
  FixtureEndMoved: {
    description:
      "A fixture's window ends at another time, because its match was extended, paused or resumed.",
    data: z.object({ stageId, fixtureId, closesAt: instant }),
  },
  FixtureBroughtForward: {
    description:
      'A player accepted the time proposed for a fixture, so its window opened early. Its match has the time.',
    data: z.object({ stageId, fixtureId, playerId, opensAt: instant, closesAt: instant }),
  },
  FixtureStarted: {
    description: 'A match was started for a fixture.',
    data: z.object({
      stageId,
      fixtureId,
      matchId,
      opensAt: instant,
      closesAt: instant.nullable(),
      table: z.int().optional().describe('Its table, in a room that numbers them.'),
    }),
  },
  FixtureResultNoted: {
    description: "A stage took note of a match's result, or of a change to it.",
    data: z.object({
      stageId,
      fixtureId,
      matchId,
      result: result.nullable().describe('Null if a correction has put the match back in play.'),
    }),
  },
  FixtureAwarded: {
    description: 'A fixture was settled with no match, because one side or both is not there to play.',
    data: z.object({ stageId, fixtureId, winnerId: playerId.nullable() }),
  },
  FixtureCancelled: {
    description: 'A fixture was called off, and counts for nothing.',
    data: z.object({ stageId, fixtureId }),
  },
  FixtureReset: {
    description: "A fixture's matches so far were set aside, so that it is played again.",
    data: z.object({ stageId, fixtureId, byAccountId: askedBy }),
  },
  FixtureRestored: {
    description: 'A fixture that a withdrawal had settled is to be played after all.',
    data: z.object({
      stageId,
      fixtureId,
      matchId: matchId.nullable().describe('The forfeit that is set aside, if there was one.'),
    }),
  },
  FixtureKept: {
    description: 'A knockout match stands, although by a correction these sides should have played it.',
    data: z.object({ stageId, fixtureId, sides, playerIds: seats, byAccountId }),
  },
} satisfies EventDefinitions;

export type StageEvent = EventOf<typeof stageEvents>;

type DataOf<Type extends StageEvent['type']> = Extract<StageEvent, { type: Type }>['data'];

/** An event of this stage. */
export function eventOf<Type extends StageEvent['type']>(
  stage: { readonly id: string },
  type: Type,
  data: Omit<DataOf<Type>, 'stageId'>,
): StageEvent {
  return { type, data: { stageId: stage.id, ...data } } as StageEvent;
}

export function toInstant(at: number): string;
export function toInstant(at: number | null): string | null;
export function toInstant(at: number | null): string | null {
  return at === null ? null : new Date(at).toISOString();
}
