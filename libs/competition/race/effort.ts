import { formatOf } from '../formats/formats';
import type { Stage } from '../stage/stage';
import { isManyPlayer, isOver, openFixtures, type RaceField, roundsToPair, stagesOf } from './field';

// Work is counted and never timed, so that the same state gives the same figures on any machine.
// A unit is about a microsecond.
const WORK = { table: 4, match: 6, draw: 30, seat: 16, pairing: 0.6 };
const PAIRING_BLOCK = 32;
const MOST_WORK_PER_RUN = 15_000;

/** How much work a race may take, and the fewest runs that it is given all the same. */
const EFFORTS = {
  FULL: { work: 1_000_000, fewestRuns: 300 },
  QUICK: { work: 250_000, fewestRuns: 200 },
};
export type Effort = keyof typeof EFFORTS;
const MOST_RUNS = 10_000;

function workOn(stage: Stage, needsTable: boolean): number {
  const format = formatOf(stage);
  const { qualification } = stage.setUp;
  const undrawn = stage.status === 'DRAFT' && qualification;
  const size = undrawn ? qualification.count : stage.entrants.size;
  const rounds = undrawn ? format.plannedRounds(stage.setUp, size) : stage.roundCount;
  if (isManyPlayer(stage)) return size * rounds * WORK.seat;

  const toPair = undrawn && format.pairRound ? rounds : roundsToPair(stage);
  const drawn =
    undrawn && !format.isBracket ? (rounds * size) / 2 : stage.fixtures.size + (toPair * size) / 2;
  const matches = openFixtures(stage).reduce(
    (sum, { bestOf = 1 }) => sum + bestOf,
    drawn - stage.fixtures.size,
  );
  const tables = toPair + Number(needsTable || !format.champions);
  return (
    matches * WORK.match * (format.isBracket ? 2 : 1) +
    tables * (drawn + size) * WORK.table +
    toPair * size * Math.min(size, PAIRING_BLOCK) * WORK.pairing +
    (undrawn ? drawn * WORK.draw : 0)
  );
}

function workPerRun(field: RaceField): number {
  const { playoff } = field;
  const needsTable = (stage: Stage): boolean => playoff !== null && stage !== playoff.stage;
  return stagesOf(field).reduce((sum, { stage }) => sum + workOn(stage, needsTable(stage)), 1);
}

/** How often the rest of a race is played. It is 0 if there is too much left. */
export function runsFor(field: RaceField, effort: Effort): number {
  if (stagesOf(field).every(({ stage }) => stage.status !== 'DRAFT' && isOver(stage))) return 1;
  const each = workPerRun(field);
  if (each > MOST_WORK_PER_RUN) return 0;
  const { work, fewestRuns } = EFFORTS[effort];
  return Math.min(MOST_RUNS, Math.max(fewestRuns, 100 * Math.floor(work / each / 100)));
}
