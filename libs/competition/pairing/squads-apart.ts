/** A player changes seeds only with one this near, which keeps the work in step with the size of the field. */
const REACH = 32;

/** For each seat, the part of the draw that it is in: first its opening match, then each larger part around that. */
export type Parts = readonly (readonly number[])[];

/** Seeds 3 and 4 are equals, then 5 to 8, then 9 to 16, and so on. */
function bandOf(seat: number): number {
  return 32 - Math.clz32(seat);
}

/**
 * Reorders seeds so that squad-mates meet as late as can be found. A player changes only with one of the same band,
 * so the top two stay, and nobody gains or loses a bye. A meeting one round earlier outweighs any number after it.
 */
export function squadsApart(
  seeds: readonly string[],
  squadOf: (playerId: string) => string | undefined,
  parts: Parts,
): string[] {
  const seats = [...seeds];
  const depth = parts[0]?.length ?? 0;
  const opening = new Map<number | undefined, number>();
  for (const [part] of parts) opening.set(part, (opening.get(part) ?? 0) + 1);
  const hasBye = (seat: number): boolean => opening.get(parts[seat]?.[0]) === 1;

  const counts = new Map<string, number[][]>();
  /** Puts the holder of a seat into the count, or takes them out, and adds to `change` the meetings that this makes. */
  function count(seat: number, sign: 1 | -1, change: number[]): void {
    const squad = squadOf(seats[seat] ?? '');
    if (squad === undefined) return;
    const levels = counts.get(squad) ?? Array.from({ length: depth }, (): number[] => []);
    counts.set(squad, levels);
    for (const [level, inPart] of levels.entries()) {
      const part = parts[seat]?.[level] ?? 0;
      const before = inPart[part] ?? 0;
      inPart[part] = before + sign;
      change[level] = (change[level] ?? 0) + (sign > 0 ? before : 1 - before);
    }
  }
  function swap(a: number, b: number): number[] {
    const change = Array<number>(depth).fill(0);
    for (const seat of [a, b]) count(seat, -1, change);
    [seats[a], seats[b]] = [seats[b] as string, seats[a] as string];
    for (const seat of [a, b]) count(seat, 1, change);
    return change;
  }

  for (const seat of seats.keys()) count(seat, 1, []);
  for (let pass = 0, improved = true; improved && pass < 3; pass++) {
    improved = false;
    for (const seat of seats.keys()) {
      for (let other = seat + 1; other <= seat + REACH && other < seats.length; other++) {
        if (bandOf(other) !== bandOf(seat) || hasBye(other) !== hasBye(seat)) break;
        if (squadOf(seats[seat] ?? '') === squadOf(seats[other] ?? '')) continue;
        if ((swap(seat, other).find(Boolean) ?? 0) < 0) improved = true;
        else swap(seat, other);
      }
    }
  }
  return seats;
}
