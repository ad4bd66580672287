import { openMatches, type StageAction } from '@throwdown/competition';
import type { Unit } from '@throwdown/event-log';
import { ok, type Result } from '@throwdown/kernel';
import { checkPlayers } from '@throwdown/leagues';
import type { Actor, WritingCommand } from '@throwdown/runtime';
import { stageCommand, type StageId } from '../finders';
import { carryIntoMatches, type Official } from './match-effects';
import { act, followSources, loadStage, noteResults, runStage } from './run-stage';

export type EntrantAction =
  | { readonly type: 'Add' | 'Withdraw' | 'Reinstate'; readonly playerId: string }
  | Extract<StageAction, { type: 'Substitute' }>;

/** Carries out what a person asked of a stage, with all that follows for its matches, its calendar and later stages. */
export async function intervene(
  unit: Unit,
  id: string,
  action: StageAction,
  official: Official,
): Promise<Result<StageId>> {
  // The reactor may not have told the stage yet of a match that has just ended.
  const before = await loadStage(unit, id);
  await noteResults(
    unit,
    id,
    openMatches(before).map(({ matchId }) => matchId),
  );
  const decided = await act(unit, id, action, official.caller.accountId);
  if (!decided.ok) return decided;
  const carried = await carryIntoMatches(unit, await loadStage(unit, id), decided.value, official);
  if (!carried.ok) return carried;
  await noteResults(unit, id, carried.value);
  await runStage(unit, id);
  await followSources(unit, before.seasonId);
  return ok({ stageId: id });
}

export function intervention<Input extends StageId>(
  actionOf: (input: Input) => StageAction,
): WritingCommand<Input, StageId> {
  return stageCommand((unit, input: Input, { id }, caller) =>
    intervene(unit, id, actionOf(input), { caller }),
  );
}

/** Whoever comes in must be a player of the league. */
export async function changeEntrants(
  unit: Unit,
  id: string,
  action: EntrantAction,
  caller: Actor,
): Promise<Result<StageId>> {
  const [newcomerId, field] =
    action.type === 'Substitute' ? [action.substituteId, 'substituteId'] : [action.playerId, 'playerId'];
  const stranger =
    action.type === 'Withdraw' ? null : await checkPlayers(unit, unit.leagueId, [newcomerId], field);
  return stranger ?? intervene(unit, id, action, { caller });
}
