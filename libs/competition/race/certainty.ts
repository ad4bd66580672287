import { formatOf } from '../formats/formats';
import type { MatchResult } from '../stage/events';
import { playersOf, verdictOf } from '../stage/fixture';
import { findFixture, type Fixture, isSeated, type Stage } from '../stage/stage';
import { groupsOf } from '../tables/groups';
import type { StageResults } from '../tables/results';
import { rankTable } from '../tables/table';
import { tableOf } from '../tables/tables';
import type { TieBreak } from '../tables/tie-breaks';
import { afterWin, type Bound, type Bounds, boundsOf, contendersIn, knocksOut } from './bounds';
import {
  areApart,
  type Goal,
  GOALS,
  isManyPlayer,
  openFixtures,
  opponentsIn,
  type RaceField,
  roundsToPair,
  seatedIn,
  type Supposed,
} from './field';
import { winnersOf } from './finish';
import { evenly, everyEnding, type Luck } from './luck';
import { DRAWN, type Play, readsScores, wonBy } from './matches';
import { playOut } from './play-out';

/** The goals that a player is sure to reach, or to miss. */
export type Certain = Partial<Record<Goal, 0 | 1 | undefined>>;

/** What is certain for a player: as things stand, or if they win or lose an open fixture. */
export type Proof = (playerId: string, given?: { fixture: Fixture; won: boolean }) => Certain;

const BOTH_LOST: MatchResult = { kind: 'BOTH_LOST', winnerId: null, scores: {}, forfeit: true };

/**
 * Proves what it can, and never from a sample: from the points that are left, and where there are no more than `most`
 * ways to end, by trying them all. Draws, forfeits by one or both, and every score count as possible.
 */
export function proofOf(field: RaceField, supposed: Supposed, most: number): Proof {
  const { stage } = field.own;
  const contenders = formatOf(stage).champions && contendersIn(stage, supposed);
  const hasTable = !contenders || field.playoff !== null;
  const bounds = hasTable ? boundsOf(field.own, supposed) : undefined;
  const judge = judgeOf(field);

  const endings = everyResult(field.own, supposed, most, (results, places) => ({
    stage: results.stage,
    places: hasTable ? places() : undefined,
    winnerIds: contenders && winnersOf(results),
  }));

  return (playerId, given) => {
    const otherId = given && opponentsIn(stage, given.fixture).find((id) => id !== playerId);
    const winnerId = given?.won ? playerId : otherId;
    const then =
      bounds &&
      otherId &&
      (given.won ? afterWin(bounds, playerId, otherId) : afterWin(bounds, otherId, playerId));
    const byPoints = bounds ? judge(playerId, then || bounds) : {};
    if (contenders) {
      const beaten =
        given?.won === false && given.fixture.section !== 'THIRD_PLACE' && knocksOut(stage, given.fixture);
      byPoints.first = beaten || !contenders.has(playerId) ? 0 : undefined;
    }
    const cases = (endings ?? [])
      .filter((ending) => !given || winnerIn(ending.stage, given.fixture) === winnerId)
      .map(({ places, winnerIds }): Certain => {
        const certain = places ? judge(playerId, places) : {};
        return winnerIds ? { ...certain, first: winnerIds.includes(playerId) ? 1 : 0 } : certain;
      });
    const inAll = (goal: Goal): 0 | 1 | undefined =>
      cases.every((each) => each[goal] === cases[0]?.[goal]) ? cases[0]?.[goal] : undefined;
    return Object.fromEntries(GOALS.map((goal) => [goal, byPoints[goal] ?? inAll(goal)]));
  };
}

/** Reads each way for a stage to end. Null if there are more than `most`, or they cannot be listed. */
export function everyResult<Value>(
  from: StageResults,
  supposed: Supposed,
  most: number,
  read: (results: StageResults, places: () => Bounds) => Value,
): Value[] | null {
  const { stage } = from;
  if (isManyPlayer(stage) || roundsToPair(stage) > 0) return null;
  const busyIds = new Set(openFixtures(stage).flatMap((fixture) => opponentsIn(stage, fixture)));
  const endings = everyEnding((luck) => {
    const results = playOut(from, anyResult(luck, supposed));
    return read(results, () => placesIn(results, busyIds));
  }, most);
  return endings && endings.map(({ value }) => value);
}

export function winnerIn(stage: Stage, { id }: Fixture): string | null {
  const fixture = findFixture(stage, id);
  return fixture ? verdictOf(stage, fixture).winnerId : null;
}

function anyResult(luck: Luck, supposed: Supposed): Play {
  return (_, { id, sides, needsWinner }) => {
    const [upper = '', lower = ''] = playersOf(sides);
    // A forfeit settles a best of several at once, and where a winner is needed a draw leads to one.
    const wins = [wonBy(upper, lower, 1), wonBy(lower, upper, 1)].map((win) => ({
      ...win,
      forfeit: needsWinner,
    }));
    const all = needsWinner ? [...wins, BOTH_LOST] : [...wins, DRAWN, BOTH_LOST];
    const result = supposed.has(id)
      ? all.find(({ winnerId }) => winnerId === supposed.get(id))
      : all[luck.pick(evenly(all.length))];
    return { result: result ?? DRAWN };
  };
}

/**
 * The order of a final table, as far as it follows from who won. Scores are left open, and in a Swiss so is whether a
 * win was by forfeit. A tie-break that reads either cannot part players of whom one had a match left.
 */
function placesIn(results: StageResults, busyIds: ReadonlySet<string>): Bounds {
  const { rows, stage } = tableOf(results);
  const cards = rows.map(({ card }) => card).sort((a, b) => a.entrant.seed - b.entrant.seed);
  const readsForfeits = cards.some(({ lines }) => lines.some(({ unplayed }) => unplayed !== undefined));
  const isOpen = (tieBreak: TieBreak): boolean =>
    readsScores(tieBreak) || (readsForfeits && (tieBreak === 'BUCHHOLZ' || tieBreak === 'SONNEBORN_BERGER'));
  const { tieBreaks } = stage.setUp;
  const firstOpen = tieBreaks.findIndex(isOpen);
  const sure = firstOpen < 0 ? rows : rankTable(cards, tieBreaks.slice(0, firstOpen));
  const ranks = new Map(rows.map(({ card, rank }) => [card.playerId, rank]));
  return new Map(
    groupsOf(sure, (a, b) => a.rank - b.rank).flatMap((group) => {
      const isLevel = group.some(({ card }) => busyIds.has(card.playerId));
      return group.map(({ card: { playerId }, rank }): [string, Bound] => {
        const place = -(isLevel ? rank : (ranks.get(playerId) ?? rank));
        return [playerId, { low: place, high: place }];
      });
    }),
  );
}

/** Reads a player's best and worst place off the bounds, and holds those against each line. */
function judgeOf(field: RaceField): (playerId: string, bounds: Bounds) => Certain {
  const { playoff, rivals, promoted, relegated } = field;
  const { stage } = field.own;
  const fields = [stage, ...rivals.map((rival) => rival.stage)].map(seatedIn);
  const seated = new Set(fields[0]);
  const { count = 0 } = playoff?.stage.setUp.qualification ?? {};
  // All the winners go through first, then all the runners-up, and so on.
  const within = (places: number): number =>
    fields.reduce((sum, { length }) => sum + Math.min(length, places), 0);
  const elsewhere = new Set(fields.slice(1).flat());
  const sure = (reached: boolean, missed: boolean): 0 | 1 | undefined =>
    reached ? 1 : missed ? 0 : undefined;

  return (playerId, bounds) => {
    const own = bounds.get(playerId);
    const gone: Certain = { playoff: elsewhere.has(playerId) ? undefined : 0, promotion: 0, relegation: 0 };
    // Someone who was replaced before they had played is in no table.
    if (!own) return { ...gone, first: 0 };
    let [best, worst, beaten, caught] = [0, 0, false, false];
    for (const [otherId, { low, high }] of bounds) {
      if (otherId === playerId) continue;
      beaten ||= low > own.high;
      caught ||= high >= own.low;
      if (!seated.has(otherId)) continue;
      best += Number(low > own.high);
      worst += Number(high >= own.low);
    }
    const first = sure(!caught, beaten);
    if (!isSeated(stage.entrants.get(playerId))) return { ...gone, first };
    const safe = seated.size - relegated;
    return {
      first,
      playoff: sure(within(worst + 1) <= count, areApart(field) && within(best) >= count),
      promotion: sure(worst < promoted, best >= promoted),
      relegation: sure(best >= safe, worst < safe),
    };
  };
}
