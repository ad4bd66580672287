import type { Schema } from '@throwdown/graphql';
import { games } from '@throwdown/games';
import { type Author, ok, refuse, type Result } from '@throwdown/kernel';
import { type League, nameKey } from '@throwdown/leagues';
import { noonOf, readTitle } from '@throwdown/matches';
import { type PastResult, type Problem, readResults } from '@throwdown/records';
import { type DatedEvent, refereeResult } from '@throwdown/referee';
import { readLine } from '@throwdown/runtime';
import { type Sheet, sourceOf } from '@throwdown/sheets';
import { mapPaced, Pace } from '@throwdown/threads';
import { dayOf } from '../dating';
import type { Name } from './names';

/** A result that can be imported, once its names are somebody's. */
export interface Row extends Pick<PastResult, 'row' | 'points' | 'winner' | 'ending' | 'rated'> {
  /** In the league's zone. Empty if it has no date. */
  readonly day: string;
  readonly at: number;
  readonly keys: readonly [string, string];
  readonly title: string | null;
}

export interface Reading extends Omit<Sheet, 'rows'> {
  /** In the order they were played. */
  readonly rows: readonly Row[];
  readonly names: readonly Name[];
  readonly aliases: readonly Schema.NameAliasInput[];
  readonly problems: readonly Problem[];
}

const MAX_NAMES = 10_000;
const NOBODY: Author = { accountId: null, reasonId: null, ownMatch: false };

export function pointsOf({ points, winner }: Pick<Row, 'points' | 'winner'>): readonly number[] {
  return points ?? [Number(winner === 0), Number(winner === 1)];
}

export function eventsOf(
  row: Row,
  {
    playerIds,
    ...match
  }: { matchId: string; game: Schema.Game; playerIds: readonly string[]; author: Author },
): Result<DatedEvent[]> {
  const points = pointsOf(row);
  const scores = playerIds.map((playerId, seat) => ({ playerId, points: points[seat] ?? 0 }));
  const result = { scores, ending: row.ending, winnerId: row.winner === null ? null : playerIds[row.winner] };
  return refereeResult({ ...match, result, rated: row.rated, at: row.at });
}

function remembering<Value>(work: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => known.get(key) ?? (known.set(key, work(key)).get(key) as Value);
}

function readAliases(given: readonly Schema.NameAliasInput[]): Result<Schema.NameAliasInput[]> {
  if (given.length > MAX_NAMES) return refuse('TOO_MANY_PLAYERS', 'Give at most 10,000 aliases.', 'aliases');
  const aliases = [];
  for (const alias of given) {
    const means = readLine(alias.means, 'name');
    if (!means.ok) return refuse(means.error.code, means.error.message, 'aliases');
    aliases.push({ name: alias.name, means: means.value });
  }
  return ok(aliases);
}

/** All the checking that needs no lock on the league. */
export async function readUpload(
  { timeZone }: League,
  input: Schema.ResultsImportInput,
  now: number,
): Promise<Result<Reading>> {
  const { game } = input;
  if (games[game].players.max > 2)
    return refuse(
      'NOT_IN_THIS_GAME',
      `${games[game].name} is rated from its throws. Import its grids instead.`,
      'game',
    );
  const aliases = readAliases(input.aliases ?? []);
  if (!aliases.ok) return aliases;
  const source = sourceOf(input);
  if (!source.ok) return source;
  const read = await readResults(source.value, { ...input, pace: new Pace() }, mapPaced);
  if (!read.ok) return read;

  const today = dayOf(now, timeZone);
  const noon = remembering((day) => Math.min(now, noonOf(day, timeZone)));
  const line = remembering((typed) => {
    const name = readLine(typed, 'name');
    return name.ok ? ok({ name: name.value, key: nameKey(name.value) }) : name;
  });
  const names = new Map<string, Name>();

  function check(result: PastResult): Result<Row> {
    const day = result.at === undefined ? (result.day ?? '') : dayOf(result.at, timeZone);
    if (day > today || (result.at ?? now) > now) return refuse('INVALID_DATE', `${day} is still to come.`);
    const [first, second, title] = [line(result.names[0]), line(result.names[1]), readTitle(result.title)];
    if (!first.ok) return first;
    if (!second.ok) return second;
    if (!title.ok) return title;
    const { points, winner, ending } = result;
    const [at, keys] = [result.at ?? (day ? noon(day) : now), [first.value.key, second.value.key] as const];
    const row = {
      row: result.row,
      day,
      at,
      keys,
      points,
      winner,
      ending,
      rated: input.rated && result.rated,
      title: title.value,
    };
    // The site's own file states its winner apart from its points, so the two may have been edited out of step.
    const refereed =
      result.playerIds && eventsOf(row, { matchId: '', game, playerIds: ['a', 'b'], author: NOBODY });
    if (refereed && !refereed.ok) return refereed;
    for (const [seat, { key, name }] of [first.value, second.value].entries()) {
      const known = names.get(key) ?? { key, name, givenId: result.playerIds?.[seat], rowCount: 0 };
      // "Bo Chan" is a better name for a new player than "bo chan", whichever comes first.
      const better = known.name === known.name.toLowerCase() ? name : known.name;
      names.set(key, { ...known, name: better, rowCount: known.rowCount + 1 });
    }
    return ok(row);
  }

  const { results, ...notes } = read.value;
  const [rows, problems]: [Row[], Problem[]] = [[], [...notes.problems]];
  await mapPaced(results, (result) => {
    const checked = check(result);
    if (checked.ok) rows.push(checked.value);
    else problems.push({ row: result.row, message: checked.error.message });
  });
  if (names.size > MAX_NAMES) return refuse('TOO_MANY_PLAYERS', 'It has more than 10,000 names.');
  // A list that runs from the newest to the oldest does so within a day too.
  const falls =
    rows.every((row, index) => row.at <= (rows[index - 1] ?? row).at) && rows[0]?.at !== rows.at(-1)?.at;
  if (falls) rows.reverse();
  return ok({
    ...notes,
    rows: rows.sort((a, b) => a.at - b.at),
    names: [...names.values()],
    aliases: aliases.value,
    problems,
  });
}
