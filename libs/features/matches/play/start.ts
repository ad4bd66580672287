import type { Timing } from '@throwdown/calendar';
import { sql } from '@throwdown/database';
import { newId, type Unit, type Written } from '@throwdown/event-log';
import { type GameId, MAX_MATCH_PLAYERS, ok, refuse, type Result } from '@throwdown/kernel';
import { checkPlayers, currentPlayers, findLeague, NO_SUCH_LEAGUE } from '@throwdown/leagues';
import type { MatchSetup, RefereedGrid } from '@throwdown/referee';
import { undeclaredCommand as command, NOT_ORGANIZER, organizes, readLine } from '@throwdown/runtime';
import { decideMatch, type MatchRef, matchStream } from '../stream';
import { wordListVersionIn } from '../word-list';

export const MAX_TITLE_LENGTH = 200;

export interface NewMatch extends Omit<MatchSetup, 'matchId' | 'wordListVersion'> {
  /** A new id by default. */
  readonly matchId?: string;
  readonly title?: string | null;
  /** Only a stage may say so. Otherwise a house bot in any seat makes the match unrated. */
  readonly ratedWithBots?: boolean;
}

/** The GraphQL `TimingInput`, and the `Timing` that the API gives back. */
export interface TimingFields {
  readonly dailyAt?: string | null;
  readonly timeZone?: string | null;
  readonly secondsPerThrow?: number | null;
}

/** How a match is to be played, as the API takes it. */
export interface MatchOptions {
  readonly game: GameId;
  readonly title?: string | null;
  readonly settings?: object | null;
  readonly timing?: TimingFields | null;
  readonly closeEarly?: boolean | null;
  readonly rated?: boolean | null;
}

export interface MatchStartInput extends MatchOptions {
  readonly leagueId: string;
  readonly playerIds: readonly string[];
  readonly scorekeeper?: boolean | null;
  readonly windowEndsAt?: number | null;
}

/** The values are checked when the match starts. */
export function readTiming(
  input: TimingFields | null | undefined,
  leagueZone: string,
): Result<Timing | null> {
  if (!input) return ok(null);
  const { dailyAt, timeZone, secondsPerThrow } = input;
  if (dailyAt != null && secondsPerThrow == null) {
    return ok({ kind: 'DAILY', time: dailyAt, timeZone: timeZone ?? leagueZone });
  }
  if (dailyAt == null && secondsPerThrow != null) return ok({ kind: 'PER_THROW', seconds: secondsPerThrow });
  return refuse('INVALID_TIMING', 'Give either dailyAt or secondsPerThrow.', 'timing');
}

export function timingFields(timing: Timing | null): TimingFields | null {
  if (!timing) return null;
  return timing.kind === 'DAILY'
    ? { dailyAt: timing.time, timeZone: timing.timeZone }
    : { secondsPerThrow: timing.seconds };
}

export function readTitle(typed: string | null | undefined): Result<string | null> {
  return typed?.trim() ? readLine(typed, 'title', MAX_TITLE_LENGTH) : ok(null);
}

export async function saveTitle(
  unit: Unit,
  matchId: string,
  typed: NewMatch['title'],
): Promise<Result<MatchRef>> {
  const title = readTitle(typed);
  if (!title.ok) return title;
  if (title.value !== null) {
    await unit.query(sql`insert into match_titles values (${matchId}, ${unit.leagueId}, ${title.value})`);
  }
  return ok({ matchId });
}

/** A bot with an account is somebody's program, and is rated as they are. */
async function hasHouseBot(unit: Unit, playerIds: readonly string[]): Promise<boolean> {
  const found = await unit.query(sql`
    select from ${currentPlayers} p where asked_id = any(${playerIds}::text[]) and kind = 'BOT' and account_id is null limit 1`);
  return found.length > 0;
}

/** Starts a match in the unit's league. It checks neither who is asking nor the players: see `checkPlayers`. */
export async function startMatch(
  unit: Unit,
  { matchId = newId(), title, ratedWithBots = false, ...wanted }: NewMatch,
): Promise<Result<MatchRef>> {
  const rated = wanted.rated !== false && (ratedWithBots || !(await hasHouseBot(unit, wanted.playerIds)));
  const setup = { ...wanted, matchId, rated, wordListVersion: await wordListVersionIn(unit) };
  const started = await decideMatch(unit, matchId, { type: 'Start', setup });
  return started.ok ? saveTitle(unit, matchId, title) : started;
}

/** Adds a whole record, as `refereeGrid` made it for a new id, dated when it was played. It sets no reactor off. */
export function addRefereedMatch(
  unit: Unit,
  { events, match }: RefereedGrid,
  title?: string | null,
): Promise<Result<MatchRef>> {
  unit.start(matchStream, match.terms.matchId, events, { imported: true });
  return saveTitle(unit, match.terms.matchId, title);
}

export const StartMatch = command(
  async ({ log }, input: MatchStartInput, caller): Promise<Written<MatchRef>> => {
    const { leagueId, scorekeeper, windowEndsAt, ...options } = input;
    if (!organizes(caller, leagueId)) return NOT_ORGANIZER;
    return log.append(leagueId, caller, async (unit) => {
      const league = await findLeague(unit, leagueId);
      if (!league) return NO_SUCH_LEAGUE;
      const timing = readTiming(options.timing, league.timeZone);
      if (!timing.ok) return timing;
      if (options.playerIds.length > MAX_MATCH_PLAYERS)
        return refuse('TOO_MANY_PLAYERS', 'A match has at most 10,000 players.', 'playerIds');
      const stranger = await checkPlayers(unit, leagueId, options.playerIds, 'playerIds');
      if (stranger) return stranger;
      return startMatch(unit, {
        ...options,
        timing: timing.value,
        mode: scorekeeper ? 'SCOREKEEPER' : 'ONLINE',
        windowEndsAt,
      });
    });
  },
);
