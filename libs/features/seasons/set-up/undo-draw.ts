import { openMatches, type Stage } from '@throwdown/competition';
import type { Unit } from '@throwdown/event-log';
import type { Result } from '@throwdown/kernel';
import { voidMatch } from '@throwdown/matches';
import type { Actor } from '@throwdown/runtime';
import { act, loadStage, noteResults } from '../stage/run-stage';

/** Makes a stage with no result an empty draft again, and voids the matches that are on. */
export async function undoDraw(unit: Unit, stage: Stage, caller: Actor): Promise<Result<unknown>> {
  const matchIdsOf = (each: Stage): string[] => openMatches(each).map(({ matchId }) => matchId);
  // The reactor may not have told the stage yet of a match that has just ended.
  await noteResults(unit, stage.id, matchIdsOf(stage));
  const open = matchIdsOf(await loadStage(unit, stage.id));
  const undone = await act(unit, stage.id, { type: 'UndoDraw' }, caller.accountId);
  if (!undone.ok) return undone;
  for (const matchId of open) {
    const voided = await voidMatch(unit, caller, { matchId, reason: 'The draw was undone.' });
    if (!voided.ok) return voided;
  }
  return undone;
}
