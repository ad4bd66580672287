import { verdictOf } from './fixture';
import type { Fixture, Stage } from './stage';

const free = new WeakMap<Stage, readonly number[]>();

/** The tables at which no match is on, lowest first. Undefined if the room does not number them. */
export function freeTables(stage: Stage): readonly number[] | undefined {
  const { tableCount } = stage.setUp;
  if (tableCount === undefined) return undefined;
  if (!free.has(stage)) {
    const tables = new Set(Array.from({ length: tableCount }, (_, index) => index + 1));
    for (const fixture of stage.fixtures)
      if (fixture.table && verdictOf(stage, fixture).status === 'PLAYING') tables.delete(fixture.table);
    free.set(stage, [...tables]);
  }
  return free.get(stage);
}

/** Those for which there is a table. Players stay put between their matches, and the rest go in order of the draw. */
export function atTables(stage: Stage, due: readonly Fixture[]): { fixture: Fixture; table?: number }[] {
  const tables = freeTables(stage);
  if (!tables) return due.map((fixture) => ({ fixture }));
  const open = new Set(tables);
  const staying = new Set(due.filter(({ table }) => table !== undefined && open.delete(table)));
  const rest = open.values();
  return due.flatMap((fixture) => {
    const table = staying.has(fixture) ? fixture.table : rest.next().value;
    return table === undefined ? [] : { fixture, table };
  });
}
