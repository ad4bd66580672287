import type { Entry } from './entries';
import { add, type Fraction, toNumber, ZERO } from './fraction';
import { afterIdling, afterPeriod, type Glicko, NEWCOMER } from './glicko2';
import { byPlace } from './rated-match';

/** A point of a rating history: an entry, and where it left the player. */
export interface Point extends Entry, Figures {
  /** Counts of their matches up to and including this one. */
  readonly played: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

interface Figures {
  readonly change: number;
  readonly value: number;
  /** Null in Glicko-2. */
  readonly exact: Fraction | null;
  /** Null under antes, as is the volatility. */
  readonly deviation: number | null;
  readonly volatility: number | null;
}

const SCORES = { WIN: 1, DRAW: 0.5, LOSS: 0 };

/**
 * Rates one game's entries, given in any order, in the order they were played.
 * `earlier` holds the last point before them of each player who has one.
 */
export function rate(entries: readonly Entry[], earlier: Iterable<Point> = []): Point[] {
  const latest = new Map(Array.from(earlier, (point) => [point.playerId, point]));
  // The first of a match's two Glicko-2 entries must not move the rating that the second is rated against.
  let previous: { entry: Entry; before: Point | undefined } | undefined;

  return entries.toSorted(byPlace).map((entry, index, sorted) => {
    const before = latest.get(entry.playerId);
    let figures: Figures;
    if (entry.exactChange) {
      figures = byAntes(before, entry.exactChange);
    } else {
      const opponent =
        previous?.entry.matchId === entry.matchId
          ? previous.before
          : latest.get(sorted[index + 1]?.playerId ?? '');
      figures = byGlicko(before, opponent, entry);
      previous = { entry, before };
    }
    const point = toPoint(entry, figures, before);
    latest.set(entry.playerId, point);
    return point;
  });
}

function byAntes(before: Point | undefined, change: Fraction): Figures {
  const exact = add(before?.exact ?? ZERO, change);
  return { change: toNumber(change), value: toNumber(exact), exact, deviation: null, volatility: null };
}

function byGlicko(before: Point | undefined, opponent: Point | undefined, { at, result }: Entry): Figures {
  const own = glickoAt(before, at);
  const score = SCORES[result ?? 'DRAW'];
  const { value, deviation, volatility } = afterPeriod(own, [{ opponent: glickoAt(opponent, at), score }]);
  return { change: value - own.value, value, exact: null, deviation, volatility };
}

function glickoAt(point: Point | undefined, at: number): Glicko {
  if (!point?.deviation || !point.volatility) return NEWCOMER;
  const { value, deviation, volatility } = point;
  return afterIdling({ value, deviation, volatility }, at - point.at);
}

// Spelled out because spreading two objects into one is many times slower, and a rebuild makes millions.
function toPoint(entry: Entry, figures: Figures, before: Point | undefined): Point {
  return {
    matchId: entry.matchId,
    playerId: entry.playerId,
    at: entry.at,
    position: entry.position,
    result: entry.result,
    exactChange: entry.exactChange,
    change: figures.change,
    value: figures.value,
    exact: figures.exact,
    deviation: figures.deviation,
    volatility: figures.volatility,
    played: (before?.played ?? 0) + 1,
    wins: (before?.wins ?? 0) + Number(entry.result === 'WIN'),
    draws: (before?.draws ?? 0) + Number(entry.result === 'DRAW'),
    losses: (before?.losses ?? 0) + Number(entry.result === 'LOSS'),
  };
}
