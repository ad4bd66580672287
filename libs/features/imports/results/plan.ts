import type { Queryable } from '@throwdown/database';
import type { Schema } from '@throwdown/graphql';
import { nameKey } from '@throwdown/leagues';
import type { Problem } from '@throwdown/records';
import { mapPaced, type Pace } from '@throwdown/threads';
import { type Known, KnownResults, readImported } from './known';
import { identify, type Identity } from './names';
import type { Reading, Row } from './reading';

export interface Plan {
  /** By the key of each name. */
  readonly identities: ReadonlyMap<string, Identity>;
  readonly fresh: readonly Row[];
  readonly duplicateCount: number;
  /** In the order of their rows, with the reading's own. */
  readonly problems: readonly Problem[];
  /** New rows that say what an earlier row does. */
  readonly repeated: readonly number[];
  /** New rows whose players met that day with another result. */
  readonly differing: readonly number[];
}

/** The same for all the names of one person, whether or not they are a player yet. */
export function personOf({ playerId, name }: Identity): string {
  return playerId ?? `new ${nameKey(name)}`;
}

export async function planImport(
  db: Queryable,
  { leagueId, game, allowDuplicate }: Schema.ResultsImportInput,
  { rows, names, aliases, ...reading }: Reading,
  listed: readonly Known[],
  pace: Pick<Pace, 'giveWay'>,
): Promise<Plan> {
  const identities = await identify(db, leagueId, names, aliases);
  const typed = new Map(names.map(({ key, name }) => [key, name]));
  const people = new Map([...identities].map(([key, identity]) => [key, personOf(identity)]));
  const old = allowDuplicate ? [] : [...(await readImported(db, leagueId, game, rows)), ...listed];
  const known = await KnownResults.of(db, old, pace);
  const idsOf = ({ keys }: Row): (string | null)[] =>
    keys.map((key) => identities.get(key)?.playerId ?? null);

  function faultOf({ keys: [first, second] }: Row): string | undefined {
    for (const key of [first, second]) {
      const rivals = identities.get(key)?.rivals ?? [];
      if (rivals.length > 0)
        return `"${typed.get(key)}" fits ${rivals.slice(0, 5).join(' and ')}. Say who is meant.`;
    }
    return people.get(first) === people.get(second)
      ? `${identities.get(first)?.name} is on both sides.`
      : undefined;
  }

  const [fresh, problems, repeated]: [Row[], Problem[], number[]] = [[], [...reading.problems], []];
  const told = new Set<string>();
  let duplicateCount = 0;
  const judge = (row: Row): void => {
    const message = faultOf(row);
    if (message) return void problems.push({ row: row.row, message });
    if (known.take(row, idsOf(row))) return void duplicateCount++;
    fresh.push(row);
    const telling = `${row.at} ${row.keys.map((key) => people.get(key))} ${row.points} ${row.winner}`;
    if (row.day && told.has(telling)) repeated.push(row.row);
    told.add(telling);
  };
  await mapPaced(rows, judge, pace);
  const differing = await mapPaced(
    fresh,
    (row) => (known.metOtherwise(row, idsOf(row)) ? [row.row] : []),
    pace,
  );
  return {
    identities,
    fresh,
    duplicateCount,
    problems: problems.sort((a, b) => a.row - b.row),
    repeated,
    differing: differing.flat(),
  };
}
