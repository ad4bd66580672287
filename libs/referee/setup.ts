import { type Timing, timingSchema } from '@throwdown/calendar';
import { games } from '@throwdown/games';
import {
  type Game,
  type GameId,
  type GameSettings,
  type MatchMode,
  type MatchTerms,
  ok,
  refuse,
  type Result,
} from '@throwdown/kernel';
import type { ZodError } from 'zod';

const CONFIRM_MINUTES = { usual: 5, most: 7 * 24 * 60 };

/** What someone asks for in starting a match. Null and absent both mean the default. */
export interface MatchSetup {
  readonly matchId: string;
  readonly game: GameId;
  readonly playerIds: readonly string[];
  readonly settings?: object | null;
  readonly rated?: boolean | null;
  readonly mode?: MatchMode | null;
  readonly selfReport?: { readonly confirmMinutes?: number | null } | null;
  readonly timing?: Timing | null;
  readonly closeEarly?: boolean | null;
  readonly windowEndsAt?: number | null;
  readonly wordListVersion?: number;
  readonly origin?: MatchTerms['origin'];
  /** The settings and timing are those that an offer or a stage stored. They hold even if a limit has tightened since. */
  readonly agreed?: boolean;
}

/** The terms that a set-up comes to, with every default filled in. */
export function checkSetup(setup: MatchSetup, now: number): Result<MatchTerms> {
  const game = games[setup.game];
  const { min, max } = game.players;
  const count = setup.playerIds.length;
  if (count < min || count > max) {
    const range = min === max ? `${min}` : `${min} to ${max.toLocaleString('en')}`;
    const code = count < min ? 'TOO_FEW_PLAYERS' : 'TOO_MANY_PLAYERS';
    return refuse(
      code,
      `${game.name} is for ${range} players, not ${count.toLocaleString('en')}.`,
      'playerIds',
    );
  }
  if (new Set(setup.playerIds).size < count) {
    return refuse('DUPLICATE_PLAYER', 'A player is named twice.', 'playerIds');
  }

  const options = setup.agreed ? ok(agreedOptions(game, setup)) : readOptions(game, setup);
  if (!options.ok) return options;
  const { settings, timing } = options.value;

  const selfReport = setup.selfReport && {
    confirmMinutes: setup.selfReport.confirmMinutes ?? CONFIRM_MINUTES.usual,
  };
  if (selfReport && max > 2)
    return refuse('NOT_IN_THIS_GAME', `${game.name} has no score for players to report.`, 'selfReport');
  if (selfReport && (selfReport.confirmMinutes < 1 || selfReport.confirmMinutes > CONFIRM_MINUTES.most))
    return refuse('OUT_OF_RANGE', 'The time to confirm a result is from a minute to a week.', 'selfReport');

  const mode = selfReport ? 'SCOREKEEPER' : (setup.mode ?? 'ONLINE');
  const windowEndsAt = setup.windowEndsAt ?? null;
  if (mode !== 'ONLINE' && (timing || windowEndsAt !== null)) {
    return refuse('INVALID_TIMING', 'Only a match played online can have deadlines.', 'timing');
  }
  if (windowEndsAt !== null && max > 2) {
    return refuse('INVALID_TIMING', 'Only a game for two can have a window.', 'windowEndsAt');
  }
  if (windowEndsAt !== null && windowEndsAt <= now) {
    return refuse('INVALID_TIMING', 'The window must end in the future.', 'windowEndsAt');
  }

  return ok({
    matchId: setup.matchId,
    game: game.id,
    rulesVersion: game.rulesVersion,
    ratingSystem: game.ratingSystem,
    settings,
    playerIds: [...setup.playerIds],
    rated: setup.rated ?? true,
    mode,
    timing,
    closeEarly: setup.closeEarly ?? !(game.bargaining && timing),
    windowEndsAt: windowEndsAt === null ? null : new Date(windowEndsAt).toISOString(),
    ...(windowEndsAt !== null && { fairStart: true as const }),
    ...(selfReport && { selfReport }),
    wordListVersion: setup.wordListVersion ?? 0,
    origin: setup.origin ?? null,
  });
}

type Options = Pick<MatchTerms, 'settings' | 'timing'>;

function readOptions(game: Game, setup: MatchSetup): Result<Options> {
  const given = Object.entries(setup.settings ?? {}).filter(([, value]) => value != null);
  const settings = game.settings.safeParse(Object.fromEntries(given));
  if (!settings.success) return refuse('INVALID_SETTINGS', causeOf(settings.error, game.name), 'settings');
  const timing = timingSchema.nullable().safeParse(setup.timing ?? null);
  if (!timing.success) return refuse('INVALID_TIMING', causeOf(timing.error, game.name), 'timing');
  return ok({ settings: settings.data, timing: timing.data });
}

/** A setting that the game has gained since they were agreed takes its default. */
function agreedOptions(game: Game, { settings, timing = null }: MatchSetup): Options {
  return { settings: { ...game.settings.parse({}), ...(settings as GameSettings) }, timing };
}

function causeOf({ issues }: ZodError, gameName: string): string {
  return issues
    .map((issue) =>
      issue.code === 'unrecognized_keys'
        ? `${gameName} has no setting ${issue.keys.join(' or ')}.`
        : issue.message,
    )
    .join(' ');
}
