// Who the names in a file of results are.
import { findInSlices, insertRows, type Queryable, sql } from '@throwdown/database';
import type { Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import {
  currentPlayers,
  findPlayersByName,
  type Forget,
  nameKey,
  nameParts,
  partsAgree,
  type Player,
} from '@throwdown/leagues';
import { mapPaced } from '@throwdown/threads';

/** A name of the file, in all its spellings of case and spacing. */
export interface Name {
  readonly key: string;
  readonly name: string;
  /** The id that the site's own file gives with it. */
  readonly givenId: string | undefined;
  readonly rowCount: number;
}

/** Whom a name stands for. With no player and no rivals, it is somebody new. */
export interface Identity {
  readonly playerId: string | null;
  /** The player's name, or the one that a new player gets. */
  readonly name: string;
  /** The players whom it fits, if they are several. */
  readonly rivals: readonly string[];
  /** A file from before an erasure can name them by id. That name must not be kept. */
  readonly erased: boolean;
}

type Known = Pick<Player, 'id' | 'name' | 'nameKey' | 'erased'>;

const MOST_COMPARED = 5000;
const MOST_PER_PART = 50;
const MOST_SUGGESTED = 5;

/** By the key of each name. A name that fits two players is never guessed. */
export async function identify(
  db: Queryable,
  leagueId: string,
  names: readonly Name[],
  aliases: readonly Schema.NameAliasInput[],
): Promise<Map<string, Identity>> {
  const meant = new Map(aliases.map(({ name, means }) => [nameKey(name), means]));
  const wanted = names.map(({ key, name }) => {
    const first = meant.get(key) ?? name;
    return meant.get(nameKey(first)) ?? first;
  });
  const fitting = await findPlayersByName(db, leagueId, wanted);
  const remembered = await findInSlices<Known & { key: string }>(
    db,
    wanted.map(nameKey),
    (some) => sql`
    select n.name_key as key, p.id, p.name, p.name_key, p.erased from imported_names n,
      lateral (select * from ${currentPlayers} p where asked_id = n.player_id offset 0) p
    where n.league_id = ${leagueId} and n.name_key = any(${some}::text[])`,
  );
  const given = await findInSlices<Known & { askedId: string; leagueId: string }>(
    db,
    names.flatMap(({ givenId }) => givenId || []),
    (some) =>
      sql`select asked_id, league_id, id, name, name_key, erased from ${currentPlayers} p where asked_id = any(${some}::text[])`,
  );
  const byKey = new Map(remembered.map((player) => [player.key, player]));
  const byId = new Map(
    given.filter((player) => player.leagueId === leagueId).map((player) => [player.askedId, player]),
  );
  // Beside "Sam Reed (2)", plain "Sam Reed" can only be the other one.
  const certain = new Set(fitting.flatMap((each) => (each.length === 1 ? each.map(({ id }) => id) : [])));

  function playersFor({ key, givenId }: Name, asked: string, all: readonly Known[]): readonly Known[] {
    const exact = meant.has(key)
      ? all.find((each) => each.nameKey === nameKey(asked))
      : byId.get(givenId ?? '');
    if (exact) return [exact];
    const free = all.length > 1 ? all.filter(({ id }) => !certain.has(id)) : all;
    const earlier = byKey.get(nameKey(asked));
    const players = free.length > 0 ? free : all;
    return earlier && !players.some(({ id }) => id === earlier.id) ? [...players, earlier] : players;
  }

  return new Map(
    names.map((each, index) => {
      const asked = wanted[index] ?? each.name;
      const players = playersFor(each, asked, fitting[index] ?? []);
      const only = players.length === 1 ? players[0] : undefined;
      const rivals = players.length > 1 ? players.map(({ name }) => name) : [];
      return [
        each.key,
        { playerId: only?.id ?? null, name: only?.name ?? asked, rivals, erased: only?.erased ?? false },
      ];
    }),
  );
}

/** For each new name, the players and the file's other names that it may be another way of writing. */
export async function lookalikes(
  db: Queryable,
  leagueId: string,
  strangers: readonly string[],
): Promise<string[][]> {
  if (strangers.length === 0) return [];
  const players = await db.query<{ name: string }>(sql`
    select name from ${currentPlayers} p
    where league_id = ${leagueId} and asked_id = id and not erased and kind = 'PERSON' limit ${MOST_COMPARED}`);
  const byPart = new Map<string, { name: string; parts: string[] }[]>();
  await mapPaced([...players.map(({ name }) => name), ...strangers], (name) => {
    const parts = nameParts(name);
    for (const part of parts.filter(({ length }) => length > 1)) {
      const bearers = byPart.get(part) ?? [];
      if (bearers.length < MOST_PER_PART) byPart.set(part, [...bearers, { name, parts }]);
    }
  });
  return mapPaced(strangers, (name) => {
    const parts = nameParts(name);
    const alike = parts
      .flatMap((part) => byPart.get(part) ?? [])
      .filter((other) => other.name !== name && partsAgree(parts, other.parts));
    return [...new Set(alike.map((other) => other.name))].slice(0, MOST_SUGGESTED);
  });
}

export function rememberNames(unit: Unit, playerIds: ReadonlyMap<string, string>): Promise<void> {
  return unit.writeMany(
    [...playerIds].map(([key, playerId]) => ({ leagueId: unit.leagueId, nameKey: key, playerId })),
    (some) =>
      sql`${insertRows('imported_names', some)} on conflict (league_id, name_key) do update set player_id = excluded.player_id`,
  );
}

export const forgetNames: Forget = async (unit, { playerIds }) => {
  await unit.query(sql`delete from imported_names where player_id = any(${playerIds}::text[])`);
};
