import type { Queryable } from '@throwdown/database';
import { findPlayersByEmail, findPlayersByName, nameKey, type Player } from '@throwdown/leagues';
import type { Person } from './read-roster';

/** What an import does with one person. It is kept for retries, so it holds no name or address. */
export interface Step {
  readonly status: 'NEW' | 'EXISTING' | 'DUPLICATE' | 'INVALID';
  readonly playerId?: string;
  /** A row's number. */
  readonly duplicateOf?: number;
  readonly takesAddress?: boolean;
  readonly note?: string;
}

/** An address tells who somebody is. A row without one goes by its name. */
function originalsOf(people: readonly Person[]): Map<Person, Person> {
  const valid = people.filter(({ fault }) => fault === null);
  const [byEmail, byName] = [new Map<string, Person>(), new Map<string, Person>()];
  const originals = new Map<Person, Person>();
  for (const person of [...valid.filter(({ email }) => email), ...valid.filter(({ email }) => !email)]) {
    const key = nameKey(person.name);
    const original = (person.email ? byEmail.get(person.email) : byName.get(key)) ?? person;
    originals.set(person, original);
    if (person.email) byEmail.set(person.email, original);
    if (!byName.has(key)) byName.set(key, original);
  }
  return originals;
}

/** One step for each person, in their order. */
export async function planImport(
  db: Queryable,
  leagueId: string,
  people: readonly Person[],
): Promise<Step[]> {
  const originals = originalsOf(people);
  const namesakes = await findPlayersByName(
    db,
    leagueId,
    people.map(({ name }) => name),
  );
  const emails = people.flatMap(({ email }) => email ?? []);
  const holders = await findPlayersByEmail(db, leagueId, emails);
  const holderOf = new Map(holders.map(({ id, email }) => [email, id]));
  const bearers = new Map<string, number>();
  for (const { name } of new Set(originals.values()))
    bearers.set(nameKey(name), (bearers.get(nameKey(name)) ?? 0) + 1);

  return people.map((person, index): Step => {
    const original = originals.get(person);
    if (!original) return { status: 'INVALID' };
    if (original !== person) {
      const note = `This is row ${original.number} again: the ${person.email ? 'address' : 'name'} is the same.`;
      return { status: 'DUPLICATE', duplicateOf: original.number, note };
    }
    const playerId = holderOf.get(person.email ?? '');
    if (playerId) return { status: 'EXISTING', playerId };
    return byName(person, namesakes[index] ?? [], bearers.get(nameKey(person.name)) === 1);
  });
}

function byName({ email }: Person, namesakes: readonly Player[], aloneOnRoster: boolean): Step {
  const only = namesakes.length === 1 ? namesakes[0] : undefined;
  if (email === null && only) return { status: 'EXISTING', playerId: only.id };
  if (email === null && namesakes.length > 0) {
    return { status: 'EXISTING', note: 'Several players have this name. To add one more, give an address.' };
  }
  if (only?.email === null && aloneOnRoster) {
    // Mail to a player can carry their throws, so one who signs in is not given an address by a name alone.
    if (only.accountId !== null) return { status: 'EXISTING', playerId: only.id };
    return {
      status: 'EXISTING',
      playerId: only.id,
      takesAddress: true,
      note: 'The player gets this address.',
    };
  }
  if (namesakes.length === 0 && aloneOnRoster) return { status: 'NEW' };
  return { status: 'NEW', note: 'Someone else has this name. Namesakes are told apart by a number.' };
}
