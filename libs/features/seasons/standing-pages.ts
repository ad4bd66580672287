import { type Sheet, sheetAsOf } from '@throwdown/competition';
import { type Connection, type PageArgs, pageOf, readPage } from '@throwdown/graphql';

export interface StandingsArgs extends PageArgs {
  readonly asOf?: number | null;
}

const lastChanges = new WeakMap<Sheet, number>();

/** The time of the latest thing on a sheet that `sheetAsOf` can leave out. */
function lastChangeOf(sheet: Sheet): number {
  const { stage, games } = sheet;
  const last =
    lastChanges.get(sheet) ??
    [
      stage.startedAt,
      ...stage.rounds.map(({ opensAt }) => opensAt),
      ...stage.fixtures.map(({ award }) => award?.at),
      ...[...stage.entrants.values()].flatMap(({ enteredAt, leftAt }) => [enteredAt, leftAt]),
      ...[...games.values()].flatMap(({ endedAt, rounds }) => [endedAt, rounds.at(-1)?.at]),
    ].reduce<number>((latest, time) => Math.max(latest, time ?? 0), 0);
  lastChanges.set(sheet, last);
  return last;
}

/**
 * Pages a table. Rows change places as results come in, so a cursor names the moment of its first page, and later
 * pages show the table as it stood then: nobody is listed twice or left out.
 */
export function pageStandings<Row extends { readonly place: number }>(
  sheets: readonly Sheet[],
  args: StandingsArgs,
  rowsOf: (sheets: readonly Sheet[]) => readonly Row[],
): Connection<Row> {
  const page = readPage(args, 'number', 'number');
  const moment = page.after?.[1] ?? args.asOf ?? Math.max(0, ...sheets.map(lastChangeOf));
  const then = sheets.map((sheet) => (lastChangeOf(sheet) > moment ? sheetAsOf(sheet, moment) : sheet));
  return pageOf(rowsOf(then), page, ({ place }) => [place, moment]);
}
