import Fraction from 'fraction.js';
import { formatOf } from '../formats/formats';
import { bracket, knockoutLength } from '../pairing/knockout';
import { type Parts, squadsApart } from '../pairing/squads-apart';
import type { Stage } from '../stage/stage';
import { groupsOf, withRanks } from '../tables/groups';

type SquadOf = (playerId: string) => string | undefined;

function partsOf(stage: Stage, size: number): Parts {
  const format = formatOf(stage);
  const seats = [...Array(size).keys()];
  const rounds = format.plannedRounds(stage.setUp, size);
  const meetings: readonly (readonly (number | undefined)[])[] = format.isBracket
    ? bracket(seats)
    : (format.openingPairs?.(size) ??
      format
        .draw(stage, seats.map(String), rounds)
        .filter(({ round }) => round === 1)
        .map(({ sides, playerIds }) =>
          (playerIds ?? sides).map((side) => (side === null ? undefined : Number(side))),
        ));
  const opening = new Map(
    meetings.flatMap((meeting, index) => meeting.map((seat) => [seat, index] as const)),
  );
  const depth = format.isBracket ? Math.max(1, knockoutLength(size) - 1) : 1;
  return seats.map((seat) =>
    Array.from({ length: depth }, (_, level) => (opening.get(seat) ?? size + seat) >> level),
  );
}

/** The seeds of a stage, so that squad-mates meet late in a bracket, and in other formats not in the first round. */
export function keepSquadsApart(stage: Stage, seeds: readonly string[], squadOf: SquadOf): string[] {
  return seeds.length < 4 ? [...seeds] : squadsApart(seeds, squadOf, partsOf(stage, seeds.length));
}

export interface SquadRow {
  readonly squadId: string;
  readonly rank: number;
  readonly points: number;
  /** Those who count, best first. */
  readonly scorers: readonly { readonly playerId: string; readonly points: number }[];
  readonly playerCount: number;
}

/** Each squad's `best` highest in a table, added up. A stage's rows have exact points, and an overall table's are read as the fractions that they round from. */
export function squadTable(
  rows: readonly { readonly playerId: string; readonly points: number; readonly exactPoints?: string }[],
  squadOf: SquadOf,
  best: number,
): SquadRow[] {
  const bySquad = new Map<string, (typeof rows)[number][]>();
  for (const row of rows) {
    const squadId = squadOf(row.playerId);
    if (squadId === undefined) continue;
    if (!bySquad.has(squadId)) bySquad.set(squadId, []);
    bySquad.get(squadId)?.push(row);
  }
  const totals = [...bySquad].map(([squadId, own]) => {
    const scorers = own.toSorted((a, b) => b.points - a.points).slice(0, best);
    const total = scorers.reduce(
      (sum, { points, exactPoints }) => sum.add(exactPoints ?? points),
      new Fraction(0),
    );
    return { squadId, total, scorers, playerCount: own.length };
  });
  return withRanks(groupsOf(totals, (a, b) => b.total.compare(a.total))).map(({ total, ...row }) => ({
    ...row,
    points: total.valueOf(),
  }));
}
