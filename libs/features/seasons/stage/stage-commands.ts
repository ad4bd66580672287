import type { Caller } from '@throwdown/access';
import {
  NO_SUCH_FIXTURE,
  openMatches,
  parseFixtureId,
  type Stage,
  type StageAction,
  stages,
} from '@throwdown/competition';
import type { Unit, Written } from '@throwdown/event-log';
import { ok, type Result } from '@throwdown/kernel';
import { checkPlayers } from '@throwdown/leagues';
import { undeclaredCommand as command, type Platform } from '@throwdown/runtime';
import { withStage } from '../finders';
import type { StageRequest } from '../set-up/draft-commands';
import { carryIntoMatches, type Official } from './match-effects';
import { act, loadStage, noteResults, runStage } from './run-stage';

export interface StagePause extends StageRequest {
  readonly until: number;
}

export interface StageExtension extends StageRequest {
  readonly days: number;
}

export interface EntrantRequest extends StageRequest {
  readonly playerId: string;
}

export interface Substitution extends EntrantRequest {
  readonly substituteId: string;
}

export interface FixtureRequest {
  readonly fixtureId: string;
}

export interface FixtureMove extends FixtureRequest {
  readonly opensAt: number;
  readonly closesAt?: number | null;
}

export interface FixtureReplay extends FixtureRequest {
  readonly reason: string;
}

/** Carries out what a person asked of a stage, with all that follows for its matches and its calendar. */
async function intervene(
  unit: Unit,
  { id }: Stage,
  action: StageAction,
  official: Official,
): Promise<Result<StageRequest>> {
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

function onStage(platform: Platform, stageId: string, caller: Caller, action: StageAction): Promise<Written> {
  return withStage(platform, { stageId }, caller, (unit, stage) =>
    intervene(unit, stage, action, { caller }),
  );
}

function onEntrant(
  platform: Platform,
  { stageId, playerId }: EntrantRequest,
  caller: Caller,
  type: 'Withdraw' | 'Leave' | 'Return',
): Promise<Written> {
  return withStage(platform, { stageId, selfId: playerId }, caller, (unit, stage) =>
    intervene(unit, stage, { type, playerId }, { caller }),
  );
}

async function onFixture(
  platform: Platform,
  action: StageAction & FixtureRequest,
  official: Official,
): Promise<Written> {
  const { fixtureId } = action;
  const { stageId } = parseFixtureId(fixtureId);
  if ((await platform.log.leagueOf(stages, stageId)) === null) return NO_SUCH_FIXTURE;
  return withStage(platform, { stageId }, official.caller, async (unit, stage) => {
    const done = await intervene(unit, stage, action, official);
    return done.ok ? ok({ fixtureId }) : done;
  });
}

export const PauseStage = command((platform, { stageId, until }: StagePause, caller) =>
  onStage(platform, stageId, caller, { type: 'Pause', until }),
);

export const ResumeStage = command((platform, { stageId }: StageRequest, caller) =>
  onStage(platform, stageId, caller, { type: 'Resume' }),
);

export const ExtendStage = command((platform, { stageId, days }: StageExtension, caller) =>
  onStage(platform, stageId, caller, { type: 'Extend', days }),
);

export const FinishStage = command((platform, { stageId }: StageRequest, caller) =>
  onStage(platform, stageId, caller, { type: 'CutShort' }),
);

export const AddEntrant = command((platform, { stageId, playerId }: EntrantRequest, caller) =>
  withStage(platform, { stageId }, caller, async (unit, stage) => {
    const stranger = await checkPlayers(unit, unit.leagueId, [playerId], 'playerId');
    return stranger ?? intervene(unit, stage, { type: 'Add', playerId }, { caller });
  }),
);

export const SubstituteEntrant = command(
  (platform, { stageId, playerId, substituteId }: Substitution, caller) =>
    withStage(platform, { stageId }, caller, async (unit, stage) => {
      const stranger = await checkPlayers(unit, unit.leagueId, [substituteId], 'substituteId');
      return stranger ?? intervene(unit, stage, { type: 'Substitute', playerId, substituteId }, { caller });
    }),
);

export const WithdrawEntrant = command((platform, input: EntrantRequest, caller) =>
  onEntrant(platform, input, caller, 'Withdraw'),
);

export const GrantLeave = command((platform, input: EntrantRequest, caller) =>
  onEntrant(platform, input, caller, 'Leave'),
);

export const EndLeave = command((platform, input: EntrantRequest, caller) =>
  onEntrant(platform, input, caller, 'Return'),
);

export const MoveFixture = command((platform, { fixtureId, opensAt, closesAt = null }: FixtureMove, caller) =>
  onFixture(platform, { type: 'Move', fixtureId, opensAt, closesAt }, { caller }),
);

export const ReplayFixture = command((platform, { fixtureId, reason }: FixtureReplay, caller) =>
  onFixture(platform, { type: 'Replay', fixtureId }, { caller, reason }),
);

export const KeepFixture = command((platform, { fixtureId }: FixtureRequest, caller) =>
  onFixture(platform, { type: 'Keep', fixtureId }, { caller }),
);
