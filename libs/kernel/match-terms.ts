import { z } from 'zod';

/** Part of the published shape of MatchStarted, so it never falls. A game sets a lower limit in its own `players`. */
export const MAX_MATCH_PLAYERS = 10_000;

export const gameIdSchema = z.enum(['DIPLOMATIC_RPS', 'WORD_RPS', 'CLASSIC_RPS']);
export type GameId = z.infer<typeof gameIdSchema>;

export const ratingSystemSchema = z
  .enum(['ANTES', 'GLICKO_2'])
  .describe('ANTES move as each round closes, by its dividend. GLICKO_2 moves once, by the outcome.');
export type RatingSystem = z.infer<typeof ratingSystemSchema>;

export const matchModeSchema = z
  .enum(['ONLINE', 'SCOREKEEPER', 'IMPORTED', 'RESULT_ONLY'])
  .describe('How the throws reached the log. Only ONLINE throws are sealed.');
export type MatchMode = z.infer<typeof matchModeSchema>;

export const instantSchema = z.iso.datetime();

export const matchTimingSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('DAILY'), time: z.string().describe('HH:MM'), timeZone: z.string() }),
  z.object({ kind: z.literal('PER_THROW'), seconds: z.int() }),
]);

export const gameSettingsSchema = z
  .record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()]))
  .describe("The game's own settings, such as `target`, with the defaults filled in.");
export type GameSettings = z.infer<typeof gameSettingsSchema>;

export const selfReportSchema = z
  .object({ confirmMinutes: z.int().describe('How long an opponent has to answer a report.') })
  .describe('The players report the result themselves.');

export const authorSchema = z
  .object({
    accountId: z.string().nullable().describe("Null for the site's operator."),
    reasonId: z.string().nullable().describe('Names the reason they typed, which is kept outside the log.'),
    ownMatch: z.boolean().describe('They play in this match, and the league had no organizer who does not.'),
  })
  .describe('The organizer who did it.');
export type Author = z.infer<typeof authorSchema>;

export const endingSchema = z
  .enum(['PLAYED_OUT', 'CHALLENGE', 'CONCESSION', 'FORFEIT', 'DOUBLE_FORFEIT', 'ROUND_LIMIT', 'ABANDONED'])
  .describe(
    'PLAYED_OUT: on points, or one player was left. ABANDONED: a draw, because nobody threw for three ' +
      'rounds or two players who both came never met.',
  );
export type Ending = z.infer<typeof endingSchema>;

export const outcomeSchema = z.object({
  ending: endingSchema,
  winnerId: z.string().nullable().describe('Null for a draw, and for a double forfeit, which both lose.'),
  rated: z.boolean().describe('False in an unrated match, and for a result that the rules do not rate.'),
  scores: z
    .array(z.object({ playerId: z.string(), points: z.int(), result: z.enum(['WIN', 'DRAW', 'LOSS']) }))
    .describe(
      'Both players of a game played for points. Empty otherwise: a draw is among those not eliminated.',
    ),
  target: z.int().nullable().describe('The points that a win by challenge or forfeit stands for.'),
});
export type Outcome = z.infer<typeof outcomeSchema>;
export type Score = Outcome['scores'][number];

export const dividendSchema = z
  .object({ eliminated: z.int(), survivors: z.int() })
  .describe('Each survivor of the round gains eliminated/survivors, and each eliminated player loses 1.');
export type Dividend = z.infer<typeof dividendSchema>;
