import { openMatches, type StageAction } from '@throwdown/competition';
import type { Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, type Result } from '@throwdown/kernel';
import { checkPlayers } from '@throwdown/leagues';
import { command, type WritingCommand } from '@throwdown/runtime';
import { ofEntrant, ofFixture, onStage, stageCommand, type StageId } from '../finders';
import { carryIntoMatches, type Official } from './match-effects';
import { act, loadStage, noteResults, runStage } from './run-stage';

/** Carries out what a person asked of a stage, with all that follows for its matches and its calendar. */
async function intervene(
  unit: Unit,
  id: string,
  action: StageAction,
  official: Official,
): Promise<Result<StageId>> {
  // The reactor may not have told the stage yet of a match that has just ended.
  const openIds = openMatches(await loadStage(unit, id)).map(({ matchId }) => matchId);
  await noteResults(unit, id, openIds);
  const decided = await act(unit, id, action, official.caller.accountId);
  if (!decided.ok) return decided;
  const carried = await carryIntoMatches(unit, await loadStage(unit, id), decided.value, official);
  if (!carried.ok) return carried;
  await noteResults(unit, id, carried.value);
  await runStage(unit, id);
  return ok({ stageId: id });
}

function intervention<Input extends StageId>(
  actionOf: (input: Input) => StageAction,
): WritingCommand<Input, StageId> {
  return stageCommand((unit, input: Input, { id }, caller) =>
    intervene(unit, id, actionOf(input), { caller }),
  );
}

function entrantCommand(type: 'Withdraw' | 'Leave' | 'Return'): WritingCommand<Schema.EntrantInput, StageId> {
  const handle = onStage((unit, { playerId }: Schema.EntrantInput, { id }, caller) =>
    intervene(unit, id, { type, playerId }, { caller }),
  );
  return command('OWNER', ofEntrant, handle);
}

function fixtureCommand<Input extends Schema.FixtureKeepInput & { readonly reason?: string }>(
  actionOf: (input: Input) => StageAction,
): WritingCommand<Input, { fixtureId: string }> {
  const handle = onStage(async (unit, input: Input, { id }, caller) => {
    const done = await intervene(unit, id, actionOf(input), { caller, reason: input.reason });
    return done.ok ? ok({ fixtureId: input.fixtureId }) : done;
  });
  return command('ORGANIZER', ofFixture, handle);
}

export const PauseStage = intervention(({ until }: Schema.StagePauseInput) => ({ type: 'Pause', until }));

export const ResumeStage = intervention<StageId>(() => ({ type: 'Resume' }));

export const ExtendStage = intervention(({ days }: Schema.StageExtendInput) => ({ type: 'Extend', days }));

export const FinishStage = intervention<StageId>(() => ({ type: 'CutShort' }));

export const AddEntrant = stageCommand(
  async (unit, { stageId, playerId }: Schema.EntrantInput, _, caller) => {
    const stranger = await checkPlayers(unit, unit.leagueId, [playerId], 'playerId');
    return stranger ?? intervene(unit, stageId, { type: 'Add', playerId }, { caller });
  },
);

export const SubstituteEntrant = stageCommand(
  async (unit, { stageId, playerId, substituteId }: Schema.EntrantSubstituteInput, _, caller) => {
    const stranger = await checkPlayers(unit, unit.leagueId, [substituteId], 'substituteId');
    return stranger ?? intervene(unit, stageId, { type: 'Substitute', playerId, substituteId }, { caller });
  },
);

export const WithdrawEntrant = entrantCommand('Withdraw');
export const GrantLeave = entrantCommand('Leave');
export const EndLeave = entrantCommand('Return');

export const MoveFixture = fixtureCommand(
  ({ fixtureId, opensAt, closesAt = null }: Schema.FixtureMoveInput) => ({
    type: 'Move',
    fixtureId,
    opensAt,
    closesAt,
  }),
);

export const ReplayFixture = fixtureCommand(({ fixtureId }: Schema.FixtureReplayInput) => ({
  type: 'Replay',
  fixtureId,
}));

export const KeepFixture = fixtureCommand(({ fixtureId }: Schema.FixtureKeepInput) => ({
  type: 'Keep',
  fixtureId,
}));
