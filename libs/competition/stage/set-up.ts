import { type Timing, timingSchema } from '@throwdown/calendar';
import { games } from '@throwdown/games';
import { gameIdSchema, gameSettingsSchema, refuse, type Refused, unwrap } from '@throwdown/kernel';
import { checkSetup } from '@throwdown/referee';
import { z } from 'zod';
import { calendarSchema } from '../calendar/rounds';
import { knockoutLength } from '../pairing/knockout';
import { roundRobinLength } from '../pairing/round-robin';
import { TIE_BREAKS, type TieBreak } from '../tables/tie-breaks';

export const MAX_ROUNDS = 50;
const DEFAULT_SERIES_GAMES = 3;
const LIVE_CLOCK: Timing = { kind: 'PER_THROW', seconds: 60 };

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
  }),
  qualification: z.object({ stageIds: z.array(z.string()), count: z.int() }).nullable(),
});

export type SetUp = z.infer<typeof setUpSchema>;
export type Format = SetUp['format'];

interface FormatRules {
  readonly name: string;
  readonly maxEntrants: number;
  readonly defaultTieBreaks: readonly TieBreak[];
  readonly otherTieBreaks: readonly TieBreak[];
}

export const FORMATS: Readonly<Record<Format, FormatRules>> = {
  ROUND_ROBIN: {
    name: 'round robin',
    maxEntrants: 128,
    defaultTieBreaks: ['HEAD_TO_HEAD', 'HEAD_TO_HEAD_DIFFERENCE', 'SONNEBORN_BERGER'],
    otherTieBreaks: ['SCORE_DIFFERENCE', 'WINS'],
  },
  SWISS: {
    name: 'Swiss',
    maxEntrants: 2000,
    defaultTieBreaks: ['BUCHHOLZ', 'SONNEBORN_BERGER'],
    otherTieBreaks: ['HEAD_TO_HEAD', 'HEAD_TO_HEAD_DIFFERENCE', 'SCORE_DIFFERENCE', 'WINS'],
  },
  KNOCKOUT: { name: 'knockout', maxEntrants: 2000, defaultTieBreaks: [], otherTieBreaks: [] },
  SERIES: {
    name: 'series',
    maxEntrants: 10_000,
    defaultTieBreaks: ['WINS', 'ROUNDS_SURVIVED'],
    otherTieBreaks: [],
  },
};

/** How many rounds a field of this size starts with. */
export function plannedRounds({ format, rounds, double }: SetUp, entrants: number): number {
  if (format === 'ROUND_ROBIN') return roundRobinLength(entrants, double);
  // A Swiss needs as many rounds as a knockout to leave one player unbeaten.
  return rounds ?? (format === 'SERIES' ? DEFAULT_SERIES_GAMES : knockoutLength(entrants));
}

/** A stage with a calendar must end by itself, so its matches have a clock even if none was chosen. */
export function timingOf({ format, calendar, play }: SetUp): Timing | null {
  if (play.timing || play.scorekeeper || !calendar) return play.timing;
  return format === 'SERIES'
    ? { kind: 'DAILY', time: calendar.startTime, timeZone: calendar.timeZone }
    : LIVE_CLOCK;
}

/** Whether the two players meet live, at a time of their choosing within the fixture's window. */
export function isWindowed(setUp: SetUp): boolean {
  return setUp.format !== 'SERIES' && setUp.calendar !== null && timingOf(setUp)?.kind === 'PER_THROW';
}

/** The points that a walkover stands for: those of a win by forfeit. */
export function targetOf({ game, play: { settings } }: SetUp): number {
  const terms = unwrap(checkSetup({ matchId: '', game, playerIds: ['first', 'second'], settings }, 0));
  return games[game].target(games[game].begin(terms)) ?? 0;
}

export function checkCapacity({ format }: SetUp, entrants: number, field: string): Refused | null {
  const { name, maxEntrants } = FORMATS[format];
  if (entrants <= maxEntrants) return null;
  const message = `A ${name} takes at most ${maxEntrants.toLocaleString('en')} entrants.`;
  return refuse('TOO_MANY_ENTRANTS', message, field);
}

/** Whether a field of this size suits the set-up. A draft may have fewer than two entrants for now. */
export function checkField(setUp: SetUp, entrants: number): Refused | null {
  const most = roundRobinLength(entrants, false);
  if (setUp.format === 'SWISS' && entrants >= 2 && plannedRounds(setUp, entrants) > most) {
    const message = `A Swiss of ${entrants} runs out of opponents: ${most} ${most === 1 ? 'round' : 'rounds'} is the most.`;
    return refuse('TOO_MANY_ROUNDS', message, 'rounds');
  }
  return checkCapacity(setUp, entrants, setUp.qualification ? 'qualification' : 'playerIds');
}

/** A Swiss whose field has shrunk too far for its rounds goes back to the default number. */
export function fitTo(setUp: SetUp, entrants: number): SetUp {
  return checkField(setUp, entrants)?.error.code === 'TOO_MANY_ROUNDS' ? { ...setUp, rounds: null } : setUp;
}
