// The site's own results.csv, which has a row for each player of each match.
import { endingSchema, type GameId, ok, refuse, type Result } from '@throwdown/kernel';
import { label, type Row } from '@throwdown/sheets';
import type { PastResult, Problem } from './past-result';
import { type Mapper, POINTS } from './written';

const NEEDED = ['ended', 'game', 'player', 'result', 'points', 'match id'];
const INSTANT = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;

export function isExportHeader({ cells }: Row): boolean {
  return cells.length >= NEEDED.length && NEEDED.every((name) => cells.some((cell) => label(cell) === name));
}

export async function readExported(
  header: Row,
  body: readonly Row[],
  game: GameId,
  map: Mapper,
): Promise<{ results: PastResult[]; problems: Problem[]; otherGames: number }> {
  const columns = new Map(header.cells.map((cell, column) => [label(cell), column]));
  const cell = (row: Row, name: string): string => row.cells[columns.get(name) ?? -1] ?? '';
  const matches = new Map<string, Row[]>();
  const others = new Set<string>();
  await map(body, (row) => {
    const id = cell(row, 'match id');
    if (/^[A-Z]+_RPS$/.test(cell(row, 'game')) && cell(row, 'game') !== game) others.add(id);
    else matches.set(id || `row ${row.number}`, [...(matches.get(id) ?? []).slice(0, 2), row]);
  });

  // Everyone who was erased has one name, and they are different people.
  const bearers = new Map<string, Map<string, number>>();
  function nameOf(row: Row): string {
    const [name, id] = [cell(row, 'player'), cell(row, 'player id')];
    const numbers = bearers.get(name) ?? new Map<string, number>();
    const number = numbers.get(id) ?? numbers.size + 1;
    bearers.set(name, numbers.set(id, number));
    return number > 1 ? `${name} (${number})` : name;
  }

  function read(rows: readonly Row[]): Result<PastResult> {
    const [first, second] = rows;
    if (!first || !second || rows.length > 2)
      return refuse('INVALID_RESULT', 'A match needs two rows with its id, one for each player.');
    const ended = cell(first, 'ended');
    if (!INSTANT.test(ended) || Number.isNaN(Date.parse(ended)))
      return refuse(
        'INVALID_DATE',
        'Its time is not as the site wrote it. Import the file as it was downloaded.',
      );
    const ending = endingSchema.safeParse(cell(first, 'ending') || 'PLAYED_OUT').data;
    if (!ending || !rows.every((row) => POINTS.test(cell(row, 'points'))))
      return refuse('INVALID_RESULT', 'Its ending or points are not as the site wrote them.');
    const won = rows.findIndex((row) => cell(row, 'result') === 'WIN');
    return ok({
      row: first.number,
      day: null,
      at: Date.parse(ended),
      names: [nameOf(first), nameOf(second)],
      playerIds: [cell(first, 'player id'), cell(second, 'player id')],
      points: [parseInt(cell(first, 'points'), 10), parseInt(cell(second, 'points'), 10)],
      winner: won < 0 ? null : won === 0 ? 0 : 1,
      ending,
      rated: cell(first, 'rated').toLowerCase() !== 'no',
      title: cell(first, 'match'),
    });
  }

  const [results, problems]: [PastResult[], Problem[]] = [[], []];
  await map([...matches.values()], (rows) => {
    const result = read(rows);
    if (result.ok) results.push(result.value);
    else problems.push({ row: rows[0]?.number ?? 0, message: result.error.message });
  });
  return { results, problems, otherGames: others.size };
}
