import type { Stage } from '../stage/stage';
import { qualifiersOf, type StageTable } from './tables';

/** Whether a draft is filled from stages that have not all finished. `siblings` are its season's stages. */
export function isWaiting({ status, setUp }: Stage, siblings: readonly Stage[]): boolean {
  const sourceIds = status === 'DRAFT' ? (setUp.qualification?.stageIds ?? []) : [];
  return siblings.some((sibling) => sourceIds.includes(sibling.id) && sibling.status !== 'FINISHED');
}

/** Who goes through to a stage, in seed order. Null until all the stages that fill it have finished. */
export function qualifiersFor(
  { setUp: { qualification } }: Stage,
  siblings: readonly StageTable[],
): string[] | null {
  if (!qualification) return null;
  const sources = qualification.stageIds.flatMap((id) => siblings.find(({ stage }) => stage.id === id) ?? []);
  return sources.every(({ stage }) => stage.status === 'FINISHED')
    ? qualifiersOf(sources, qualification.count)
    : null;
}
