import type { Queryable } from '@throwdown/database';
import {
  findPlayersByEmail,
  findPlayersByName,
  mayBeOnePerson,
  MOST_AT_AN_ADDRESS,
  nameKey,
  type Player,
} from '@throwdown/leagues';
import { mapPaced, type Pace } from '@throwdown/threads';
import { type Entry, findEntries } from './entries';
import type { Person } from './read-roster';

/** What an import does with one person. It is kept for retries, so it holds no name or address. */
export interface Step {
  readonly status: 'NEW' | 'EXISTING' | 'DUPLICATE' | 'INVALID';
  readonly playerId?: string;
  /** A row's number. */
  readonly duplicateOf?: number;
  readonly takesAddress?: boolean;
  /** The roster changes the division, seed or squad of a player who is already there. */
  readonly moves?: boolean;
  readonly note?: string;
}

export interface Plan {
  /** One for each person, in their order. */
  readonly steps: Step[];
  /** What earlier rosters said, by player. */
  readonly entries: ReadonlyMap<string, Entry>;
}

type Pacer = Pick<Pace, 'giveWay'>;

const CROWDED: Step = {
  status: 'INVALID',
  note: `At most ${MOST_AT_AN_ADDRESS} players can share an address.`,
};

function append<Item>(groups: Map<string | null, Item[]>, key: string | null, item: Item): void {
  groups.set(key, [...(groups.get(key) ?? []), item]);
}

/** A row repeats one with its address and much the same name. A row without an address goes by its name alone. */
async function originalsOf(people: readonly Person[], pace: Pacer): Promise<Map<Person, Person>> {
  // "S. Reed" comes after Sam Reed and Sue Reed, or both would be taken for repeats of it.
  const turn = ({ name, email }: Person): number =>
    email ? Number(/(^| )\p{L}\.?( |$)|^\S+$/u.test(name)) : 2;
  const valid = people.filter(({ fault }) => fault === null);
  const [byEmail, byName] = [new Map<string | null, Person[]>(), new Map<string, Person>()];
  const originals = new Map<Person, Person>();
  const place = (person: Person): void => {
    const { name, email } = person;
    const sharers = byEmail.get(email) ?? [];
    const earlier = email
      ? sharers.find((each) => mayBeOnePerson(each.name, name))
      : byName.get(nameKey(name));
    originals.set(person, earlier ?? person);
    if (email && !earlier && sharers.length < MOST_AT_AN_ADDRESS) append(byEmail, email, person);
    if (!byName.has(nameKey(name))) byName.set(nameKey(name), earlier ?? person);
  };
  await mapPaced(
    [0, 1, 2].flatMap((each) => valid.filter((person) => turn(person) === each)),
    place,
    pace,
  );
  return originals;
}

export async function planImport(
  db: Queryable,
  leagueId: string,
  people: readonly Person[],
  pace: Pacer,
): Promise<Plan> {
  const originals = await originalsOf(people, pace);
  const namesakes = await findPlayersByName(
    db,
    leagueId,
    people.map(({ name }) => name),
  );
  const holders = await findPlayersByEmail(
    db,
    leagueId,
    people.flatMap(({ email }) => email ?? []),
  );
  const known = await findEntries(
    db,
    [...holders, ...namesakes.flat()].map(({ id }) => id),
  );
  const entries = new Map(known.map((entry) => [entry.playerId, entry]));
  const holdersOf = new Map<string | null, Player[]>();
  for (const holder of holders) append(holdersOf, holder.email, holder);
  const bearers = new Map<string, number>();
  for (const { name } of new Set(originals.values()))
    bearers.set(nameKey(name), (bearers.get(nameKey(name)) ?? 0) + 1);
  const gained = new Map<string, number>();

  function stepOf(person: Person, index: number): Step {
    const { name, email } = person;
    const original = originals.get(person);
    if (!original) return { status: 'INVALID' };
    if (original !== person) {
      const same = email ? 'the address is the same, and the name much the same' : 'the name is the same';
      return {
        status: 'DUPLICATE',
        duplicateOf: original.number,
        note: `This is row ${original.number} again: ${same}.`,
      };
    }
    const [fitting, sharers] = [namesakes[index] ?? [], holdersOf.get(email) ?? []];
    const holder =
      sharers.find(({ id }) => fitting.some((each) => each.id === id)) ??
      sharers.find((each) =>
        [each.name, entries.get(each.id)?.listedAs].some((as) => as && mayBeOnePerson(as, name)),
      );
    if (holder) return { status: 'EXISTING', playerId: holder.id };

    const step = byName(person, fitting, bearers.get(nameKey(name)) === 1);
    if (email === null || (step.status !== 'NEW' && !step.takesAddress)) return step;
    const others = sharers.length + (gained.get(email) ?? 0);
    if (others >= MOST_AT_AN_ADDRESS) return CROWDED;
    gained.set(email, (gained.get(email) ?? 0) + 1);
    return others === 0
      ? step
      : { ...step, note: `${step.note ?? ''} Someone with another name has this address too.`.trim() };
  }

  function withMove(step: Step, { placement }: Person): Step {
    if (step.playerId === undefined) return step;
    const old = entries.get(step.playerId);
    const moves = Object.entries(placement).some(
      ([field, value]) => value !== (old?.[field as keyof Entry] ?? null),
    );
    return moves
      ? { ...step, moves, note: `${step.note ?? ''} Their division, seed or squad changes.`.trim() }
      : step;
  }

  return {
    steps: await mapPaced(people, (person, index) => withMove(stepOf(person, index), person), pace),
    entries,
  };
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
