import { inOrder, sql } from '@throwdown/database';
import { Leagues, nameKey, Players } from '@throwdown/leagues';
import { Matches, MatchTitles } from '@throwdown/matches';
import { writeRecord } from '@throwdown/records';
import type { Match } from '@throwdown/referee';
import { undeclaredQuery as query } from '@throwdown/runtime';
import { dayOf } from './dating';

export interface Provenance {
  readonly matchId: string;
  readonly coordinator: string | null;
  readonly source: string | null;
}

export const Provenances = query(async ({ db }, ids: readonly string[]): Promise<(Provenance | null)[]> => {
  const rows = await db.query<Provenance>(
    sql`select match_id, coordinator, source from match_imports where match_id = any(${ids}::text[])`,
  );
  return inOrder(ids, rows, ({ matchId }) => matchId);
});

export function hasRecord(match: Match): boolean {
  return !match.voided && match.rounds.size > 0;
}

/** A match as a CSV grid that imports again. */
export const MatchRecord = query(
  async (platform, id: string): Promise<{ title: string | null; csv: string } | null> => {
    const [match] = await platform.query(Matches, [id]);
    if (!match || !hasRecord(match.state)) return null;
    const { terms, startedAt, endedAt, rounds } = match.state;
    const [[title = null], [provenance], [league], players] = await Promise.all([
      platform.query(MatchTitles, [id]),
      platform.query(Provenances, [id]),
      platform.query(Leagues, [match.leagueId]),
      platform.query(Players, terms.playerIds),
    ]);
    const names = new Map(
      terms.playerIds.map((playerId, seat) => [playerId, players[seat]?.name ?? playerId]),
    );
    const timeZone = league?.timeZone ?? 'UTC';
    const heading = {
      title,
      coordinator: provenance?.coordinator ?? null,
      startedOn: dayOf(startedAt, timeZone),
      endedOn: dayOf(endedAt ?? rounds.last()?.closedAt ?? startedAt, timeZone),
    };
    return { title, csv: writeRecord(match.state, heading, distinctNamer(names)) };
  },
);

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
