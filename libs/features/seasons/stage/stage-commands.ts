import { openMatches, type StageAction } from '@throwdown/competition';
import type { Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, type Result } from '@throwdown/kernel';
import { checkPlayers } from '@throwdown/leagues';
import { command } from '@throwdown/runtime';
import { type Handler, ofEntrant, ofFixture, ofStage, onStage, type StageId } from '../finders';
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
  await noteResults(
    unit,
    id,
    openMatches(await loadStage(unit, id)).map(({ matchId }) => matchId),
  );
  const decided = await act(unit, id, action, official.caller.accountId);
  if (!decided.ok) return decided;
  const carried = await carryIntoMatches(unit, await loadStage(unit, id), decided.value, official);
  if (!carried.ok) return carried;
  await noteResults(unit, id, carried.value);
  await runStage(unit, id);
  return ok({ stageId: id });
}

function toStage<Input extends StageId>(actionOf: (input: Input) => StageAction): Handler<Input, StageId> {
  return onStage((unit, input: Input, { id }, caller) => intervene(unit, id, actionOf(input), { caller }));
}

function toEntrant(type: 'Withdraw' | 'Leave' | 'Return'): Handler<Schema.EntrantInput, StageId> {
  return toStage(({ playerId }) => ({ type, playerId }));
}

function toFixture<Input extends Schema.FixtureKeepInput & { readonly reason?: string }>(
  actionOf: (input: Input) => StageAction,
): Handler<Input, { fixtureId: string }> {
  return onStage(async (unit, input: Input, { id }, caller) => {
    const done = await intervene(unit, id, actionOf(input), { caller, reason: input.reason });
    return done.ok ? ok({ fixtureId: input.fixtureId }) : done;
  });
}

export const PauseStage = command(
  'ORGANIZER',
  ofStage,
  toStage(({ until }: Schema.StagePauseInput) => ({ type: 'Pause', until })),
);

export const ResumeStage = command(
  'ORGANIZER',
  ofStage,
  toStage<StageId>(() => ({ type: 'Resume' })),
);

export const ExtendStage = command(
  'ORGANIZER',
  ofStage,
  toStage(({ days }: Schema.StageExtendInput) => ({ type: 'Extend', days })),
);

export const FinishStage = command(
  'ORGANIZER',
  ofStage,
  toStage<StageId>(() => ({ type: 'CutShort' })),
);

export const AddEntrant = command(
  'ORGANIZER',
  ofStage,
  onStage(async (unit, { stageId, playerId }: Schema.EntrantInput, _, caller) => {
    const stranger = await checkPlayers(unit, unit.leagueId, [playerId], 'playerId');
    return stranger ?? intervene(unit, stageId, { type: 'Add', playerId }, { caller });
  }),
);

export const SubstituteEntrant = command(
  'ORGANIZER',
  ofStage,
  onStage(async (unit, { stageId, playerId, substituteId }: Schema.EntrantSubstituteInput, _, caller) => {
    const stranger = await checkPlayers(unit, unit.leagueId, [substituteId], 'substituteId');
    return stranger ?? intervene(unit, stageId, { type: 'Substitute', playerId, substituteId }, { caller });
  }),
);

export const WithdrawEntrant = command('OWNER', ofEntrant, toEntrant('Withdraw'));

export const GrantLeave = command('OWNER', ofEntrant, toEntrant('Leave'));

export const EndLeave = command('OWNER', ofEntrant, toEntrant('Return'));

export const MoveFixture = command(
  'ORGANIZER',
  ofFixture,
  toFixture(({ fixtureId, opensAt, closesAt = null }: Schema.FixtureMoveInput) => ({
    type: 'Move',
    fixtureId,
    opensAt,
    closesAt,
  })),
);

export const ReplayFixture = command(
  'ORGANIZER',
  ofFixture,
  toFixture(({ fixtureId }: Schema.FixtureReplayInput) => ({ type: 'Replay', fixtureId })),
);

export const KeepFixture = command(
  'ORGANIZER',
  ofFixture,
  toFixture(({ fixtureId }: Schema.FixtureKeepInput) => ({ type: 'Keep', fixtureId })),
);
