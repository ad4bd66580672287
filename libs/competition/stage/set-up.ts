import { timingSchema } from '@throwdown/calendar';
import { games } from '@throwdown/games';
import {
  gameIdSchema,
  type GameSettings,
  gameSettingsSchema,
  selfReportSchema,
  unwrap,
} from '@throwdown/kernel';
import { checkSetup } from '@throwdown/referee';
import { z } from 'zod';
import { calendarSchema } from '../calendar/rounds';
import { TIE_BREAKS } from '../tables/tie-breaks';

export const MAX_ROUNDS = 50;
export const MAX_TABLES = 1000;

export const unjoinedRuleSchema = z
  .enum(['PLAY_ON', 'HOLD', 'LEAVE_OUT'])
  .describe('What is done about entrants who have no way to play yet.');

const roundRule = z.object({
  fromRound: z.int().describe('Counted from 1, or back from the final, which is -1.'),
  bestOf: z.int().nullable(),
  target: z.int().nullable(),
});

/** All that an organizer settles about a stage, other than its name and entrants. */
export const setUpSchema = z.object({
  game: gameIdSchema,
  format: z.enum(['ROUND_ROBIN', 'SWISS', 'KNOCKOUT', 'SERIES', 'DOUBLE_ELIMINATION', 'HEATS']),
  rounds: z.int().nullable().describe('Null leaves the number to the format and the size of the field.'),
  double: z.boolean(),
  weight: z.number(),
  tieBreaks: z.array(z.enum(TIE_BREAKS)),
  calendar: calendarSchema.nullable(),
  play: z.object({
    settings: gameSettingsSchema,
    timing: timingSchema.nullable(),
    closeEarly: z.boolean().nullable().describe("Null leaves it to the game's default."),
    rated: z.boolean(),
    ratedWithBots: z.boolean(),
    scorekeeper: z.boolean(),
    selfReport: selfReportSchema.optional(),
    unjoined: unjoinedRuleSchema.optional(),
  }),
  qualification: z.object({ stageIds: z.array(z.string()), count: z.int() }).nullable(),
  thirdPlace: z.boolean().optional(),
  finalReset: z.boolean().optional().describe('The grand final is played again if its unbeaten side loses.'),
  waitForRound: z
    .boolean()
    .optional()
    .describe('False starts a match once its players are known. Absent is true.'),
  bestOf: z.int().optional(),
  roundRules: z.array(roundRule).optional(),
  heatSize: z.int().min(1).optional().describe('The most players in a heat.'),
  advancing: z.int().optional().describe('How many of each heat go on to the final.'),
  tableCount: z.int().max(MAX_TABLES).optional().describe('How many numbered tables the room has.'),
});

export type SetUp = z.infer<typeof setUpSchema>;
export type UnjoinedRule = z.infer<typeof unjoinedRuleSchema>;
export type FormatId = SetUp['format'];

/** The points that a walkover stands for: those of a win by forfeit. */
export function targetOf({ game, play }: SetUp, target?: number): number {
  const settings = settingsWith(play.settings, target);
  const terms = unwrap(
    checkSetup({ matchId: '', game, playerIds: ['first', 'second'], settings, agreed: true }, 0),
  );
  return games[game].target(games[game].begin(terms)) ?? 0;
}

/** A stage's settings, for a fixture that may have a target of its own. */
export function settingsWith(settings: GameSettings, target: number | undefined): GameSettings {
  return target === undefined ? settings : { ...settings, target };
}
