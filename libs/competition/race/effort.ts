import { formatOf } from '../formats/formats';
import { knockoutLength } from '../pairing/knockout';
import type { Stage } from '../stage/stage';
import type { StageResults } from '../tables/results';
import { awaitsQualifiers } from './drafts';
import {
  isManyPlayer,
  isOver,
  openFixtures,
  playerIdsIn,
  type RaceField,
  raceFieldOf,
  roundsToPair,
  stagesOf,
} from './field';

// Work is counted and never timed, so that the same state gives the same figures on any machine.
// A unit is about a microsecond.
const WORK = { table: 4, match: 6, draw: 30, seat: 16, pairing: 0.6, share: 6 };
const PAIRING_BLOCK = 32;
const MOST_WORK_PER_RUN = 15_000;

/** How much work a race may take, and the fewest runs that it is given all the same. */
const EFFORTS = {
  FULL: { work: 1_000_000, fewestRuns: 300 },
  QUICK: { work: 250_000, fewestRuns: 200 },
};
export type Effort = keyof typeof EFFORTS;
const MOST_RUNS = 10_000;

/** A draft has no fixtures yet, so they are reckoned from its set-up. */
function matchesIn(stage: Stage, size: number, rounds: number): Record<'drawn' | 'left' | 'toPair', number> {
  const format = formatOf(stage);
  if (stage.status !== 'DRAFT') {
    const toPair = roundsToPair(stage);
    const unpaired = (toPair * size) / 2;
    const left = openFixtures(stage).reduce((sum, { bestOf = 1 }) => sum + bestOf, unpaired);
    return { drawn: stage.fixtures.size + unpaired, left, toPair };
  }
  const { bestOf, roundRules = [] } = stage.setUp;
  const lives = rounds > knockoutLength(size) ? 2 : 1;
  const drawn = format.isBracket ? lives * size : (rounds * size) / 2;
  const longest = Math.max(bestOf ?? 1, ...roundRules.map((rule) => rule.bestOf ?? 1));
  return { drawn, left: drawn * longest, toPair: format.pairRound ? rounds : 0 };
}

/** No more can qualify than the `players` that there are. */
function sizeOf(stage: Stage, players: number): number {
  return awaitsQualifiers(stage)
    ? Math.min(stage.setUp.qualification?.count ?? 0, players)
    : stage.entrants.size;
}

function workOn(stage: Stage, size: number, needsTable: boolean): number {
  const format = formatOf(stage);
  const rounds = stage.status === 'DRAFT' ? format.plannedRounds(stage.setUp, size) : stage.roundCount;
  if (isManyPlayer(stage)) return size * rounds * WORK.seat;

  const { drawn, left, toPair } = matchesIn(stage, size, rounds);
  const tables = toPair + Number(needsTable || !format.champions);
  return (
    left * WORK.match * (format.isBracket ? 2 : 1) +
    tables * (drawn + size) * WORK.table +
    toPair * size * Math.min(size, PAIRING_BLOCK) * WORK.pairing +
    (awaitsQualifiers(stage) ? drawn * WORK.draw : 0)
  );
}

function runsAt(
  stages: readonly StageResults[],
  effort: Effort,
  workFor: (stage: Stage, size: number) => number,
): number {
  if (stages.every(({ stage }) => isOver(stage))) return 1;
  const players = playerIdsIn(stages).size;
  const each = stages.reduce((sum, { stage }) => sum + workFor(stage, sizeOf(stage, players)), 1);
  if (each > MOST_WORK_PER_RUN) return 0;
  const { work, fewestRuns } = EFFORTS[effort];
  return Math.min(MOST_RUNS, Math.max(fewestRuns, 100 * Math.floor(work / each / 100)));
}

/** How often the rest of a race is played. It is 0 if there is too much left. */
export function runsFor(field: RaceField, effort: Effort): number {
  const { playoff } = field;
  return runsAt(stagesOf(field), effort, (stage, size) =>
    workOn(stage, size, playoff !== null && stage !== playoff.stage),
  );
}

/** The same for a whole season, in which a stage that is over is read and ranked only once. */
export function runsForSeason(season: readonly StageResults[]): number {
  // A season of one stage is that stage's race, and must show the same figures.
  const [only] = season;
  if (only && season.length === 1) return runsFor(raceFieldOf(only, season), 'FULL');
  return runsAt(
    season,
    'FULL',
    (stage, size) => size * WORK.share + (isOver(stage) ? stage.fixtures.size : workOn(stage, size, true)),
  );
}
