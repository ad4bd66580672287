import type { StageAction } from '@throwdown/competition';
import type { Schema } from '@throwdown/graphql';
import { ok } from '@throwdown/kernel';
import { command, type WritingCommand } from '@throwdown/runtime';
import { ofEntrant, ofFixture, onStage, stageCommand, type StageId } from '../finders';
import { changeEntrants, intervene, intervention } from './intervene';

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

export const AddEntrant = stageCommand((unit, { stageId, playerId }: Schema.EntrantInput, _, caller) =>
  changeEntrants(unit, stageId, { type: 'Add', playerId }, caller),
);

export const SubstituteEntrant = stageCommand(
  (unit, { stageId, playerId, substituteId }: Schema.EntrantSubstituteInput, _, caller) =>
    changeEntrants(unit, stageId, { type: 'Substitute', playerId, substituteId }, caller),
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

export const AnswerFixtureTimeRequest = fixtureCommand(
  ({ fixtureId, grant }: Schema.FixtureMoreTimeAnswerInput) => ({
    type: 'AnswerTimeRequest',
    fixtureId,
    grant,
  }),
);
