import { FIRST_PLACE_POINTS } from '../tables/overall';
import type { StageResults } from '../tables/results';
import { overallOf, tableOf } from '../tables/tables';
import { type Bound, type Bounds, boundsOf } from './bounds';
import { everyResult, proofOf } from './certainty';
import { awaitsQualifiers } from './drafts';
import { isOver, playerIdsIn, seatedIn } from './field';

/** Overall points are exact fractions, and their bounds are not. */
const ROUNDING = 1e-6;
/** Each ending of a stage is read pair by pair. */
const MOST_PAIRS = 2_000_000;
const NOTHING: Readonly<Bound> = { low: 0, high: 0 };

/**
 * Proves who must top the overall table and who cannot, from the least and the most that each stage can still give
 * each player. Stages that are near their end are taken ending by ending, in up to `most` combinations.
 */
export function seasonProofOf(
  season: readonly StageResults[],
  most: number,
): (playerId: string) => 0 | 1 | undefined {
  const playerIds = [...playerIdsIn(season)];
  const hopefuls = hopefulsIn(season, most);
  let cases = [playerIds.map(() => NOTHING)];
  for (const results of season) {
    const { id, setUp } = results.stage;
    const open = { low: 0, high: FIRST_PLACE_POINTS * setUp.weight };
    const all = awaitsQualifiers(results.stage)
      ? [new Map(Array.from(hopefuls.get(id) ?? [], (playerId) => [playerId, open]))]
      : casesOf(results, most);
    const own = cases.length * all.length > most ? [widest(all)] : all;
    cases = cases.flatMap((totals) => own.map((shares) => added(totals, playerIds, shares)));
  }

  const verdicts = cases.map(verdictsIn);
  const places = new Map(playerIds.map((playerId, place) => [playerId, place]));
  return (playerId) => {
    const own = new Set(verdicts.map((each) => each[places.get(playerId) ?? -1]));
    return own.size === 1 ? [...own][0] : undefined;
  };
}

function added(totals: readonly Bound[], playerIds: readonly string[], shares: Bounds): Bound[] {
  return totals.map(({ low, high }, place) => {
    const share = shares.get(playerIds[place] ?? '') ?? NOTHING;
    return { low: low + share.low, high: high + share.high };
  });
}

function verdictsIn(totals: readonly Bound[]): (0 | 1 | undefined)[] {
  const bar = totals.reduce((best, { low }) => Math.max(best, low), 0);
  const canReach = ({ high }: Bound): boolean => high + ROUNDING >= bar;
  const isDecided = totals.filter(canReach).length === 1;
  return totals.map((total) => (!canReach(total) ? 0 : isDecided ? 1 : undefined));
}

/** The overall points that a stage can give, for each way that it can end or else for all of them at once. */
function casesOf(results: StageResults, most: number): Bounds[] {
  const { setUp, entrants } = results.stage;
  if (isOver(results.stage)) {
    const rows = overallOf([tableOf(results)]);
    return [new Map(rows.map(({ playerId, points }) => [playerId, { low: +points, high: +points }]))];
  }
  const affordable = Math.min(most, MOST_PAIRS / entrants.size ** 2);
  const tables = everyResult(results, new Map(), affordable, (_, places) => places()) ?? [
    boundsOf(results, new Map()),
  ];
  const cases = tables.map((table) => sharesOf(table, setUp.weight));
  return [...new Map(cases.map((shares) => [JSON.stringify([...shares].sort()), shares])).values()];
}

/** A rival who is surely behind is worth a step, and one who may be is worth anything up to that. */
function sharesOf(table: Bounds, weight: number): Bounds {
  const all = [...table.values()];
  const step = (FIRST_PLACE_POINTS * weight) / Math.max(1, all.length - 1);
  return new Map(
    Array.from(table, ([playerId, own]) => {
      const behind = all.filter(({ high }) => high < own.low).length;
      const ahead = all.filter(({ low }) => low > own.high).length;
      return [playerId, { low: step * behind, high: step * (all.length - 1 - ahead) }];
    }),
  );
}

function widest(cases: readonly Bounds[]): Bounds {
  const bounds = new Map<string, Bound>();
  for (const [playerId, { low, high }] of cases.flatMap((shares) => [...shares])) {
    const known = bounds.get(playerId) ?? { low, high };
    bounds.set(playerId, { low: Math.min(low, known.low), high: Math.max(high, known.high) });
  }
  return bounds;
}

/** All who may yet be in each stage that awaits its qualifiers, by its id. */
function hopefulsIn(season: readonly StageResults[], most: number): Map<string, Set<string>> {
  const hopefuls = new Map<string, Set<string>>();
  for (const playoff of season.filter(({ stage }) => awaitsQualifiers(stage))) {
    const sources = season.filter(({ stage }) =>
      playoff.stage.setUp.qualification?.stageIds.includes(stage.id),
    );
    const areKnown = sources.every(({ stage }) => !awaitsQualifiers(stage));
    const ids = sources.flatMap((own) => {
      if (!areKnown) return [...(hopefuls.get(own.stage.id) ?? seatedIn(own.stage))];
      const rivals = sources.filter((other) => other !== own);
      const prove = proofOf({ own, playoff, rivals, promoted: 0, relegated: 0 }, new Map(), most);
      return seatedIn(own.stage).filter((playerId) => prove(playerId).playoff !== 0);
    });
    hopefuls.set(playoff.stage.id, new Set(ids));
  }
  return hopefuls;
}
