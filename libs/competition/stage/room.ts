import { playersIn, verdictOf } from './fixture';
import type { Fixture, Stage } from './stage';

const playing = new WeakMap<Stage, readonly Fixture[]>();
const free = new WeakMap<Stage, readonly number[]>();

export function fixturesInPlay(stage: Stage): readonly Fixture[] {
  const found =
    playing.get(stage) ??
    stage.fixtures
      .toArray()
      .filter((each) => each.matchIds.length > 0 && verdictOf(stage, each).status === 'PLAYING');
  playing.set(stage, found);
  return found;
}

/**
 * Those whose players are free. A fixture that a correction has reopened holds its players while it waits, or each
 * would go on to a further match before the other had finished.
 */
export function withPlayersFree(stage: Stage, ready: readonly Fixture[]): Fixture[] {
  if (ready.length === 0) return [];
  const taken = new Set(fixturesInPlay(stage).flatMap(playersIn));
  return ready.filter((fixture) => {
    const isFree = playersIn(fixture).every((playerId) => !taken.has(playerId));
    for (const playerId of playersIn(fixture)) taken.add(playerId);
    return isFree;
  });
}

/** The tables at which no match is on, lowest first. Undefined if the room does not number them. */
export function freeTables(stage: Stage): readonly number[] | undefined {
  const { tableCount } = stage.setUp;
  if (tableCount === undefined) return undefined;
  if (!free.has(stage)) {
    const tables = new Set(Array.from({ length: tableCount }, (_, index) => index + 1));
    for (const { table } of fixturesInPlay(stage)) if (table) tables.delete(table);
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
