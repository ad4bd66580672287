import { LEAGUE_IN_ANSWER } from '@throwdown/access';
import { findEach, sql } from '@throwdown/database';
import { Leagues, nameKey, Players } from '@throwdown/leagues';
import { Matches, MatchTitles } from '@throwdown/matches';
import { writeRecord } from '@throwdown/records';
import type { Match } from '@throwdown/referee';
import { lookup, type Platform } from '@throwdown/runtime';
import { dayOf } from './dating';

interface Provenance {
  readonly matchId: string;
  readonly leagueId: string;
  readonly coordinator: string | null;
  readonly source: string | null;
}

interface MatchRecord {
  readonly leagueId: string;
  readonly title: string | null;
  readonly csv: string;
}

export const Provenances = lookup(LEAGUE_IN_ANSWER, ({ db }, ids: readonly string[]) =>
  findEach<Provenance>(
    db,
    sql`select match_id, league_id, coordinator, source from match_imports`,
    'matchId',
    ids,
  ),
);

export function hasRecord(match: Match): boolean {
  return !match.voided && match.rounds.size > 0;
}

/** Matches as CSV grids that import again. */
export const MatchRecords = lookup(LEAGUE_IN_ANSWER, (platform, ids: readonly string[]) =>
  Promise.all(ids.map((id) => recordOf(platform, id))),
);

async function recordOf(platform: Platform, id: string): Promise<MatchRecord | null> {
  const [match] = await platform.query(Matches, [id]);
  if (!match || !hasRecord(match.state)) return null;
  const { leagueId, state } = match;
  const { terms, startedAt, endedAt, rounds } = state;
  const [[titled], [provenance], [league], players] = await Promise.all([
    platform.query(MatchTitles, [id]),
    platform.query(Provenances, [id]),
    platform.query(Leagues, [leagueId]),
    platform.query(Players, terms.playerIds),
  ]);
  const title = titled?.title ?? null;
  const names = new Map(terms.playerIds.map((playerId, seat) => [playerId, players[seat]?.name ?? playerId]));
  const timeZone = league?.timeZone ?? 'UTC';
  const heading = {
    title,
    coordinator: provenance?.coordinator ?? null,
    startedOn: dayOf(startedAt, timeZone),
    endedOn: dayOf(endedAt ?? rounds.last()?.closedAt ?? startedAt, timeZone),
  };
  return { leagueId, title, csv: writeRecord(state, heading, distinctNamer(names)) };
}

/** All who were erased go by one name, and a record needs a different one in each row. */
function distinctNamer(names: ReadonlyMap<string, string>): (playerId: string) => string {
  const uses = new Map<string, number>();
  return (playerId) => {
    const name = names.get(playerId) ?? playerId;
    const count = (uses.get(nameKey(name)) ?? 0) + 1;
    uses.set(nameKey(name), count);
    return count === 1 ? name : `${name} (${count})`;
  };
}
