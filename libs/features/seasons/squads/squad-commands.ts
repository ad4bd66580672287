import { tablesTopic } from '@throwdown/consumers';
import { insertRows, sql } from '@throwdown/database';
import { newId, type Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { checkPlayers, findCurrentPlayers, nameKey } from '@throwdown/leagues';
import { rosterSquads } from '@throwdown/rosters';
import { readLine } from '@throwdown/runtime';
import { seasonCommand, type SeasonId } from '../finders';
import { SEASON_CLOSED } from '../season/season';
import { currentMembers, findSquadNames, squadStream } from './squads';

const MAX_SQUADS = 500;
const MAX_BEST = 1000;
const MAX_MOVES = 10_000;

type Change = Pick<Schema.SquadsUpdateInput, 'best' | 'keepApart'> & {
  /** The name of each player's new squad, or null for none. */
  readonly names: ReadonlyMap<string, string | null>;
};

/** A squad exists for as long as it has a member. Names that differ only in case or spacing are one squad's. */
async function changeSquads(
  unit: Unit,
  seasonId: string,
  change: Change,
  byAccountId: string | null,
): Promise<Result<SeasonId>> {
  const before = await unit.load(squadStream, seasonId);
  const ids = new Map((await findSquadNames(unit, seasonId)).map(({ id, name }) => [nameKey(name), id]));
  const added: object[] = [];
  function idOf(name: string): string {
    const id = ids.get(nameKey(name)) ?? newId();
    if (!ids.has(nameKey(name))) added.push({ id, leagueId: unit.leagueId, seasonId, name });
    ids.set(nameKey(name), id);
    return id;
  }
  // A duplicate's squad would otherwise still count for the player whom they were merged into.
  const heldIds = [...before.members.keys()];
  const holders = await findCurrentPlayers(unit, heldIds);
  const stale = heldIds.filter(
    (id, index) => holders[index]?.id !== id && change.names.has(holders[index]?.id ?? ''),
  );
  const moves = [
    ...stale.map((playerId) => ({ playerId, squadId: null })),
    ...[...change.names].map(([playerId, name]) => ({
      playerId,
      squadId: name === null ? null : idOf(name),
    })),
  ].filter(({ playerId, squadId }) => squadId !== before.members.get(playerId, null));

  const [best, keepApart] = [change.best ?? before.best, change.keepApart ?? before.keepApart];
  if (moves.length === 0 && best === before.best && keepApart === before.keepApart) return ok({ seasonId });
  const after = await unit.emit(squadStream, seasonId, [
    { type: 'SquadsChanged', data: { seasonId, best, keepApart, moves, byAccountId } },
  ]);
  const inUse = [...new Set(after.members.values())];
  if (inUse.length > MAX_SQUADS)
    return refuse('LIMIT_REACHED', `A season has at most ${MAX_SQUADS} squads.`, 'members');
  if (added.length > 0) await unit.query(insertRows('squads', added));
  await unit.query(sql`delete from squads where season_id = ${seasonId} and id <> all(${inUse}::text[])`);
  unit.signal(tablesTopic(unit.leagueId));
  return ok({ seasonId });
}

export const UpdateSquads = seasonCommand(
  async (unit, input: Schema.SquadsUpdateInput, season, { accountId }) => {
    const { seasonId, best } = input;
    const members = input.members ?? [];
    if (season.closedAt !== null) return SEASON_CLOSED;
    if (best != null && (best < 1 || best > MAX_BEST))
      return refuse('OUT_OF_RANGE', 'From 1 to 1,000 players of a squad can count.', 'best');
    if (members.length > MAX_MOVES)
      return refuse('LIMIT_REACHED', 'Name at most 10,000 players at a time.', 'members');
    const playerIds = members.map(({ playerId }) => playerId);
    if (new Set(playerIds).size < playerIds.length)
      return refuse('DUPLICATE_PLAYER', 'A player is listed more than once.', 'members');
    const stranger = await checkPlayers(unit, unit.leagueId, playerIds, 'members');
    if (stranger) return stranger;

    const names = new Map<string, string | null>(
      input.fromRoster ? await rosterSquads(unit, unit.leagueId) : [],
    );
    for (const { playerId, squad } of members) {
      const name = squad?.trim() ? readLine(squad, 'members') : ok(null);
      if (!name.ok) return name;
      names.set(playerId, name.value);
    }
    return changeSquads(unit, seasonId, { ...input, names }, accountId);
  },
);

export const RenameSquad = seasonCommand(
  async (unit, { seasonId, squadId, ...input }: Schema.SquadRenameInput, season, { accountId }) => {
    if (season.closedAt !== null) return SEASON_CLOSED;
    const squads = await findSquadNames(unit, seasonId);
    const squad = squads.find(({ id }) => id === squadId);
    if (!squad) return refuse('NOT_FOUND', 'This season has no such squad.', 'squadId');
    const name = readLine(input.name, 'name');
    if (!name.ok) return name;
    if (name.value === squad.name) return ok({ seasonId });
    if (squads.some((other) => other !== squad && nameKey(other.name) === nameKey(name.value)))
      return refuse(
        'NAME_TAKEN',
        'Another squad has that name. To join the two, add these players to it.',
        'name',
      );
    await unit.query(sql`update squads set name = ${name.value} where id = ${squadId}`);
    await unit.emit(squadStream, seasonId, [
      { type: 'SquadRenamed', data: { seasonId, squadId, byAccountId: accountId } },
    ]);
    unit.signal(tablesTopic(unit.leagueId));
    return ok({ seasonId });
  },
);

export async function copySquads(unit: Unit, fromId: string, seasonId: string): Promise<Result<SeasonId>> {
  const squads = await unit.load(squadStream, fromId);
  const known = new Map((await findSquadNames(unit, fromId)).map(({ id, name }) => [id, name]));
  const members = [...(await currentMembers(unit, squads))];
  const names = new Map(members.map(([playerId, squadId]) => [playerId, known.get(squadId) ?? null]));
  return changeSquads(unit, seasonId, { ...squads, names }, null);
}
