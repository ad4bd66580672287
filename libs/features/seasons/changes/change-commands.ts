import { isPaused, NO_SUCH_STAGE, type Stage, type StageAction, stages } from '@throwdown/competition';
import type { Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse, type Refused, type Result, unwrap } from '@throwdown/kernel';
import { type Actor, command, type WritingCommand } from '@throwdown/runtime';
import { isClosed, ofStage, seasonCommand, type SeasonId, stageCommand } from '../finders';
import { SEASON_CLOSED } from '../season/season';
import { changeEntrants, intervene, intervention } from '../stage/intervene';
import { act, followSources, loadSeasonStages, readTables, runStage } from '../stage/run-stage';

export const ReinstateEntrant = stageCommand((unit, { stageId, playerId }: Schema.EntrantInput, _, caller) =>
  changeEntrants(unit, stageId, { type: 'Reinstate', playerId }, caller),
);

export const SetStageRounds = intervention(({ rounds }: Schema.StageRoundsSetInput) => ({
  type: 'SetRounds',
  rounds,
}));

export const SetStageTables = intervention(({ tableCount = null }: Schema.StageTablesSetInput) => ({
  type: 'SetTables',
  tableCount,
}));

export const SwapPairings = intervention(({ playerId, otherId }: Schema.PairingsSwapInput) => ({
  type: 'Swap',
  playerId,
  otherId,
}));

export const SetUnjoinedRule = intervention(({ rule }: Schema.UnjoinedRuleSetInput) => ({
  type: 'SetUnjoinedRule',
  rule,
}));

/** It is allowed in a closed season too, since promotion is decided after that. */
export const SettleDeadHeat = command(
  'ORGANIZER',
  ofStage,
  ({ log }, { stageId, playerIds }: Schema.DeadHeatSettleInput, caller) =>
    log.append(caller.leagueId, caller, async (unit) => {
      const [table] = (await unit.load(stages, stageId)) ? await readTables(unit, [stageId]) : [];
      if (!table) return NO_SUCH_STAGE;
      const settled = await act(unit, stageId, { type: 'SettleTie', table, playerIds }, caller.accountId);
      if (!settled.ok) return settled;
      if (!(await isClosed(unit, table.stage.seasonId))) await runStage(unit, stageId);
      return ok({ stageId });
    }),
);

interface SeasonAct {
  readonly action: StageAction;
  /** Which of the running stages it is for, and the refusal if there is none. */
  suits(stage: Stage, now: number): boolean;
  readonly otherwise: Refused;
}

function wholeSeason<Input extends SeasonId>(
  actOf: (input: Input) => SeasonAct,
): WritingCommand<Input, SeasonId> {
  return seasonCommand(async (unit, input: Input, { closedAt }, caller) =>
    closedAt === null ? actOnSeason(unit, input.seasonId, actOf(input), caller) : SEASON_CLOSED,
  );
}

async function actOnSeason(
  unit: Unit,
  seasonId: string,
  { action, suits, otherwise }: SeasonAct,
  caller: Actor,
): Promise<Result<SeasonId>> {
  const before = await loadSeasonStages(unit, seasonId);
  const running = before.filter((stage) => stage.status === 'RUNNING' && suits(stage, unit.now));
  if (running.length === 0) return otherwise;
  const days = Math.max(...running.map((stage) => daysLost(stage, action, unit.now)));
  // Drafts go first, so that they need not also follow their sources.
  for (const { id } of before) unwrap(await act(unit, id, { type: 'Postpone', days }, caller.accountId));
  for (const { id } of running) {
    const done = await intervene(unit, id, action, { caller });
    if (!done.ok) return done;
  }
  await followSources(unit, seasonId);
  return ok({ seasonId });
}

/** How far an action would put a stage's calendar back. 0 if it would be refused. */
function daysLost(stage: Stage, action: StageAction, now: number): number {
  const decided = stages.decide({ ...action, byAccountId: null, now }, stage);
  const [event] = decided.ok ? decided.value : [];
  return event && 'days' in event.data ? event.data.days : 0;
}

export const PauseSeason = wholeSeason(({ until }: Schema.SeasonPauseInput) => ({
  action: { type: 'Pause', until },
  suits: () => true,
  otherwise: refuse('STAGE_NOT_STARTED', 'No stage of this season is running.'),
}));

export const ResumeSeason = wholeSeason<SeasonId>(() => ({
  action: { type: 'Resume' },
  suits: isPaused,
  otherwise: refuse('NOT_PAUSED', 'No stage of this season is paused.'),
}));

export const ExtendSeason = wholeSeason(({ days }: Schema.SeasonExtendInput) => ({
  action: { type: 'Extend', days },
  suits: ({ setUp }) => setUp.calendar !== null || setUp.play.timing !== null,
  otherwise: refuse('NO_DEADLINE', 'No running stage of this season has deadlines to extend.'),
}));
