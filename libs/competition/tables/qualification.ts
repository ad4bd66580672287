import type Fraction from 'fraction.js';
import { formatOf } from '../formats/formats';
import { keepApart, type Qualifier } from '../pairing/groups-apart';
import { activeIds, type Stage } from '../stage/stage';
import { type DeadHeat, heatsAcross } from './dead-heats';
import { finishersOf, type StageTable } from './tables';

interface Candidate extends Qualifier {
  readonly playerId: string;
  readonly average: Fraction;
}

/** Whether a draft starts by itself, once its sources have finished and have no dead heat. `siblings` are its season's stages. */
export function isWaiting({ status, setUp, held }: Stage, siblings: readonly Stage[]): boolean {
  const sourceIds = status === 'DRAFT' ? (setUp.qualification?.stageIds ?? []) : [];
  return held || siblings.some((sibling) => sourceIds.includes(sibling.id) && sibling.status !== 'FINISHED');
}

/** Null until all the stages that fill it have finished. */
function finishedSources({ setUp }: Stage, siblings: readonly StageTable[]): StageTable[] | null {
  const sources = setUp.qualification?.stageIds.flatMap(
    (id) => siblings.find(({ stage }) => stage.id === id) ?? [],
  );
  return sources?.every(({ stage }) => stage.status === 'FINISHED') ? sources : null;
}

/** All the winners, then all the runners-up, and so on; among those, the most points for each round played first. */
function byMerit(sources: readonly StageTable[]): Candidate[] {
  const candidates = sources.flatMap((table) =>
    finishersOf(table).map(({ playerId, points, lines }, place) => ({
      playerId,
      groupId: table.stage.id,
      place,
      average: points.div(Math.max(1, lines.length)),
    })),
  );
  const seen = new Set<string>();
  return candidates.sort(compare).filter(({ playerId }) => !seen.has(playerId) && seen.add(playerId));
}

function compare(a: Candidate, b: Candidate): number {
  return a.place - b.place || b.average.compare(a.average);
}

function idsOf(candidates: readonly Candidate[]): string[] {
  return candidates.map(({ playerId }) => playerId);
}

/** Who goes through to a stage, in seed order. Null until all the stages that fill it have finished. */
export function qualifiersFor(stage: Stage, siblings: readonly StageTable[]): string[] | null {
  const sources = finishedSources(stage, siblings);
  if (!sources) return null;
  const through = byMerit(sources).slice(0, stage.setUp.qualification?.count);
  // A stage that was drawn before groups were kept apart keeps its draw.
  if (sources.length < 2 || idsOf(through).join() === activeIds(stage).join()) return idsOf(through);
  return idsOf(keepApart(through, formatOf(stage).openingPairs?.(through.length) ?? []));
}

/** The dead heats for a stage's last places. Between stages, the one that is named first goes first. */
export function deadHeatsFor(stage: Stage, siblings: readonly StageTable[]): DeadHeat[] {
  const sources = finishedSources(stage, siblings) ?? [];
  const candidates = byMerit(sources);
  const through = candidates.slice(0, stage.setUp.qualification?.count);
  const throughIds = new Set(idsOf(through));
  const within = sources.flatMap((table) =>
    heatsAcross('PLAYOFF', table.stage, finishersOf(table), throughIds),
  );

  const last = through.at(-1);
  const playerIds = last ? idsOf(candidates.filter((each) => compare(each, last) === 0)) : [];
  const places = playerIds.filter((id) => throughIds.has(id)).length;
  if (places === playerIds.length) return within;
  return [...within, { line: 'PLAYOFF', stageId: null, playerIds, places, settledBy: 'STAGE_ORDER' }];
}
