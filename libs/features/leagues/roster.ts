import { findInSlices, inGroups, insertRows, json, type Queryable, sql } from '@throwdown/database';
import { newId, type Unit } from '@throwdown/event-log';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { MAX_NAME_LENGTH, readEmail, readLine } from '@throwdown/runtime';
import { mapPaced } from '@throwdown/threads';
import { recordInLeague } from './events';
import { mayBeOnePerson, nameKey } from './names';
import type { Player, PlayerKind } from './players';

export interface NewPlayer {
  readonly name: string;
  readonly email?: string | null;
  readonly kind?: PlayerKind;
  readonly accountId?: string | null;
}

interface Naming {
  readonly name: string;
  readonly nameKey: string;
  readonly givenKey: string;
}

/** Enough for a class that its teacher enters. */
export const MOST_AT_AN_ADDRESS = 50;

/** For each name, the players of the league that it could mean. Two or more means that it must not be guessed. */
export async function findPlayersByName(
  db: Queryable,
  leagueId: string,
  names: readonly string[],
): Promise<Player[][]> {
  const keys = names.map(nameKey);
  const rows = await findInSlices<Player & Naming & { key: string }>(
    db,
    keys,
    (some) => sql`
    select distinct key, p.* from unnest(${some}::text[]) as key, lateral (
      select id, merged_into from players where league_id = ${leagueId} and name_key = key and not erased
      union select id, merged_into from players where league_id = ${leagueId} and given_key = key and not erased
    ) named, lateral (select * from players where id = coalesce(named.merged_into, named.id) offset 0) p`,
  );
  return inGroups(keys, rows, ({ key }) => key);
}

/** Those of the league's players who have any of these addresses. */
export function findPlayersByEmail(
  db: Queryable,
  leagueId: string,
  emails: readonly string[],
): Promise<Player[]> {
  return findInSlices(
    db,
    emails,
    (some) => sql`
    select p.* from unnest(${some}::text[]) as wanted,
      lateral (select * from players where league_id = ${leagueId} and email = wanted offset 0) p`,
  );
}

/** Tells namesakes apart: the second Sam Reed becomes "Sam Reed (2)". */
export async function distinguish(unit: Unit, names: readonly string[], exceptId = ''): Promise<Naming[]> {
  const givenKeys = await mapPaced(names, nameKey, unit);
  const rows = await unit.query<Naming>(sql`
    select name_key from players
    where league_id = ${unit.leagueId} and id <> ${exceptId} and merged_into is null
      and (name_key = any(${givenKeys}::text[]) or name_key like '% (%)')`);
  const taken = new Set(rows.map((row) => row.nameKey));
  const lastNumber = new Map<string, number>();
  return names.map((given, index) => {
    const givenKey = givenKeys[index] as string;
    let [name, key] = [given, givenKey];
    while (taken.has(key)) {
      const number = (lastNumber.get(givenKey) ?? 1) + 1;
      lastNumber.set(givenKey, number);
      const suffix = ` (${number})`;
      name = [...given].slice(0, MAX_NAME_LENGTH - suffix.length).join('') + suffix;
      key = nameKey(name);
    }
    taken.add(key);
    return { name, nameKey: key, givenKey };
  });
}

/** A family may share an address. Someone at it whose name is much the same is taken for the same person. */
export async function checkAddresses(
  unit: Unit,
  people: readonly { name: string; email: string | null }[],
  exceptId = '',
): Promise<Result<null>> {
  const holders = await findPlayersByEmail(
    unit,
    unit.leagueId,
    people.flatMap(({ email }) => email ?? []),
  );
  const namesAt = new Map<string | null, string[]>();
  for (const { id, name, email } of holders)
    if (id !== exceptId) namesAt.set(email, [...(namesAt.get(email) ?? []), name]);
  for (const { name, email } of people) {
    if (email === null) continue;
    const others = namesAt.get(email) ?? [];
    if (others.length > 0) await unit.giveWay();
    const same = others.find((other) => mayBeOnePerson(name, other));
    if (same !== undefined) return refuse('EMAIL_TAKEN', `${same} already has that address.`, 'email');
    if (others.length >= MOST_AT_AN_ADDRESS)
      return refuse('EMAIL_TAKEN', `At most ${MOST_AT_AN_ADDRESS} players can share an address.`, 'email');
    namesAt.set(email, [...others, name]);
  }
  return ok(null);
}

/** Adds any number of players in a few statements, and gives their ids in order. */
export async function addPlayers(unit: Unit, people: readonly NewPlayer[]): Promise<Result<string[]>> {
  const drafts = [];
  for (const { kind = 'PERSON', accountId = null, ...person } of people) {
    if (drafts.length % 100 === 99) await unit.giveWay();
    const name = readLine(person.name, 'name');
    if (!name.ok) return name;
    const email = person.email?.trim() ? readEmail(person.email) : ok(null);
    if (!email.ok) return email;
    drafts.push({
      id: newId(),
      leagueId: unit.leagueId,
      kind,
      accountId,
      name: name.value,
      email: email.value,
      createdAt: new Date(unit.now),
    });
  }
  if (drafts.length === 0) return ok([]);
  const free = await checkAddresses(unit, drafts);
  if (!free.ok) return free;

  const given = drafts.map(({ name }) => name);
  const names = await distinguish(unit, given);
  const rows = drafts.map((draft, index) => Object.assign(draft, names[index]));
  await recordInLeague(
    unit,
    drafts.map(({ id, kind }) => ({ type: 'PlayerAdded', data: { playerId: id, kind } })),
  );
  await unit.writeMany(rows, (some) => insertRows('players', some));
  return ok(drafts.map(({ id }) => id));
}

/** Gives addresses that the caller has checked to players from before this unit. */
export async function setAddresses(
  unit: Unit,
  given: readonly { playerId: string; email: string | null }[],
  byAccountId: string | null,
): Promise<void> {
  if (given.length === 0) return;
  await recordInLeague(
    unit,
    given.map(({ playerId }) => ({ type: 'PlayerUpdated', data: { playerId, byAccountId } })),
  );
  await unit.writeMany(
    given,
    (some) => sql`
    update players set email = ${json(Object.fromEntries(some.map(({ playerId, email }) => [playerId, email])))} ->> id
    where id = any(${some.map(({ playerId }) => playerId)}::text[])`,
  );
}
