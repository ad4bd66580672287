import { LEAGUE_IN_ANSWER } from '@throwdown/access';
import { findInSlices, inOrder, insertRows, type Queryable, sql } from '@throwdown/database';
import type { Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { currentPlayers, type Forget, idsOfPlayer, ofPlayer, withPlayer } from '@throwdown/leagues';
import { command, lookup, readOptionalLine } from '@throwdown/runtime';

export const MAX_SEED = 10_000;

/** Where a roster puts a player when a season is set up. */
export interface Placement {
  readonly division: string | null;
  readonly seed: number | null;
  readonly squad: string | null;
}

export interface Entry extends Placement {
  readonly playerId: string;
  readonly leagueId: string;
  readonly listedAs: string | null;
}

export const BLANK_ENTRY = { listedAs: null, division: null, seed: null, squad: null };

/** A player who has none takes that of one who was merged into them. */
export function findEntries(db: Queryable, playerIds: readonly string[]): Promise<Entry[]> {
  return findInSlices<Entry>(
    db,
    playerIds,
    (some) => sql`
    select wanted as player_id, e.* from unnest(${some}::text[]) as wanted, lateral (
      select league_id, listed_as, division, seed, squad from ${idsOfPlayer(sql`wanted`)} self,
        lateral (select * from roster_entries where player_id = self.id offset 0) own
      order by self.id <> wanted, self.id limit 1) e`,
  );
}

/** The squad of each player who has one, and is still in the league. */
export async function rosterSquads(
  db: Queryable,
  leagueId: string,
): Promise<[playerId: string, squad: string][]> {
  const players = await db.query<{ id: string }>(sql`
    select distinct p.id from roster_entries e join ${currentPlayers} p on p.asked_id = e.player_id
    where e.league_id = ${leagueId} and e.squad is not null and p.removed_at is null order by p.id`);
  const entries = await findEntries(
    db,
    players.map(({ id }) => id),
  );
  return entries.flatMap(({ playerId, squad }) => (squad === null ? [] : [[playerId, squad]]));
}

export function saveEntries(unit: Unit, entries: readonly Entry[]): Promise<void> {
  return unit.writeMany(
    entries,
    (some) => sql`
    ${insertRows('roster_entries', some)} on conflict (player_id) do update
    set listed_as = excluded.listed_as, division = excluded.division, seed = excluded.seed, squad = excluded.squad`,
  );
}

export const Entries = lookup(LEAGUE_IN_ANSWER, async ({ db }, ids: readonly string[]) =>
  inOrder(ids, await findEntries(db, ids), ({ playerId }) => playerId),
);

export const UpdatePlacement = command(
  'ORGANIZER',
  ofPlayer,
  (platform, input: Schema.PlacementUpdateInput, caller) =>
    withPlayer(platform, input.playerId, caller, async (unit, { id: playerId, leagueId }) => {
      const [old = BLANK_ENTRY] = await findEntries(unit, [playerId]);
      const { seed = old.seed } = input;
      if (seed !== null && (seed < 1 || seed > MAX_SEED))
        return refuse('OUT_OF_RANGE', 'A seed is a whole number from 1 to 10,000.', 'seed');
      const read = (field: 'division' | 'squad'): Result<string | null> =>
        readOptionalLine(input[field] === undefined ? old[field] : input[field], field);
      const [division, squad] = [read('division'), read('squad')];
      if (!division.ok) return division;
      if (!squad.ok) return squad;
      await saveEntries(unit, [
        { ...old, playerId, leagueId, division: division.value, seed, squad: squad.value },
      ]);
      return ok({ playerId });
    }),
);

export const forgetEntries: Forget = async (unit, { playerIds }) => {
  await unit.query(sql`delete from roster_entries where player_id = any(${playerIds}::text[])`);
};
