import type { Queryable } from '@throwdown/database';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { findPlayersByName } from '@throwdown/leagues';
import type { GameRecord } from '@throwdown/records';
import { readLine } from '@throwdown/runtime';

/** For each row of a record, the league's player of that name, or null. A name that fits two is never guessed. */
export async function identifyRows(
  db: Queryable,
  leagueId: string,
  { players }: GameRecord,
): Promise<Result<(string | null)[]>> {
  const names = [];
  for (const { row, name } of players) {
    const line = readLine(name, 'name');
    if (!line.ok) return refuse(line.error.code, `Row ${row}: ${line.error.message}`);
    names.push(line.value);
  }
  const fitting = await findPlayersByName(db, leagueId, names);
  // Beside a row for "Sam Reed (2)", plain "Sam Reed" can only be the other one.
  const certain = new Set(fitting.flatMap((each) => (each.length === 1 ? each.map(({ id }) => id) : [])));
  const rowOf = new Map<string, number>();
  const ids = [];
  for (const [index, { row, name }] of players.entries()) {
    const all = fitting[index] ?? [];
    const free = all.filter(({ id }) => !certain.has(id));
    const [player, other] = free.length > 0 ? free : all;
    if (player && other) {
      const message = `Row ${row}: "${name}" fits both ${player.name} and ${other.name}. Rename or merge one of them, then use the name that is meant.`;
      return refuse('AMBIGUOUS_PLAYER', message);
    }
    if (player && rowOf.has(player.id)) {
      return refuse('DUPLICATE_PLAYER', `Rows ${rowOf.get(player.id)} and ${row} are both ${player.name}.`);
    }
    if (player) rowOf.set(player.id, row);
    ids.push(player?.id ?? null);
  }
  return ok(ids);
}
