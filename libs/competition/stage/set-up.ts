import { timingSchema } from '@throwdown/calendar';
import { games } from '@throwdown/games';
import { gameIdSchema, gameSettingsSchema, unwrap } from '@throwdown/kernel';
import { checkSetup } from '@throwdown/referee';
import { z } from 'zod';
import { calendarSchema } from '../calendar/rounds';
import { TIE_BREAKS } from '../tables/tie-breaks';

export const MAX_ROUNDS = 50;

export const unjoinedRuleSchema = z
  .enum(['PLAY_ON', 'HOLD', 'LEAVE_OUT'])
  .describe('What is done about entrants who have no way to play yet.');

/** All that an organizer settles about a stage, other than its name and entrants. */
export const setUpSchema = z.object({
  game: gameIdSchema,
  format: z.enum(['ROUND_ROBIN', 'SWISS', 'KNOCKOUT', 'SERIES']),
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
    unjoined: unjoinedRuleSchema.optional(),
  }),
  qualification: z.object({ stageIds: z.array(z.string()), count: z.int() }).nullable(),
});

export type SetUp = z.infer<typeof setUpSchema>;
export type UnjoinedRule = z.infer<typeof unjoinedRuleSchema>;
export type FormatId = SetUp['format'];

/** The points that a walkover stands for: those of a win by forfeit. */
export function targetOf({ game, play: { settings } }: SetUp): number {
  const terms = unwrap(
    checkSetup({ matchId: '', game, playerIds: ['first', 'second'], settings, agreed: true }, 0),
  );
  return games[game].target(games[game].begin(terms)) ?? 0;
}
