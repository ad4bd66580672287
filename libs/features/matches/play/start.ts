import { sql } from '@throwdown/database';
import { newId, type Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { MAX_MATCH_PLAYERS, refuse, type Result } from '@throwdown/kernel';
import { checkPlayers, currentPlayers } from '@throwdown/leagues';
import type { MatchSetup, RefereedGrid } from '@throwdown/referee';
import { command, inLeague } from '@throwdown/runtime';
import { decideMatch, type MatchRef, matchStream } from '../stream';
import { wordListVersionIn } from '@throwdown/word-lists';
import { saveTitle } from '../titles';
import { readTimingIn } from './timing';

interface NewMatch extends Omit<MatchSetup, 'matchId' | 'wordListVersion'> {
  /** A new id by default. */
  readonly matchId?: string;
  readonly title?: string | null | undefined;
  /** Only a stage may say so. Otherwise a house bot in any seat makes the match unrated. */
  readonly ratedWithBots?: boolean;
}

/** A bot with an account is somebody's program, and is rated as they are. */
export async function hasHouseBot(unit: Unit, playerIds: readonly string[]): Promise<boolean> {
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

export const StartMatch = command('ORGANIZER', inLeague, ({ log }, input: Schema.MatchStartInput, caller) =>
  log.append(input.leagueId, caller, async (unit) => {
    const { leagueId, scorekeeper, ...options } = input;
    const timing = await readTimingIn(unit, options.timing);
    if (!timing.ok) return timing;
    if (options.playerIds.length > MAX_MATCH_PLAYERS)
      return refuse('TOO_MANY_PLAYERS', 'A match has at most 10,000 players.', 'playerIds');
    const stranger = await checkPlayers(unit, leagueId, options.playerIds, 'playerIds');
    if (stranger) return stranger;
    return startMatch(unit, {
      ...options,
      timing: timing.value,
      mode: scorekeeper ? 'SCOREKEEPER' : 'ONLINE',
    });
  }),
);
