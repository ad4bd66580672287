import { type Decider, ok, refuse } from '@throwdown/kernel';
import type { StageTable } from '../tables/tables';
import * as draft from './decisions/draft-decisions';
import { answerEarly, arrangeEarly, type EarlyAction } from './decisions/early-play';
import * as entrants from './decisions/entrant-decisions';
import { eventOf, type MatchResult, type StageEvent, toInstant } from './events';
import { evolve } from './evolve';
import { advance } from './progress';
import { reinstate } from './decisions/reinstatement';
import * as rounds from './decisions/round-decisions';
import * as running from './decisions/running-decisions';
import type { SetUp, UnjoinedRule } from './set-up';
import { findFixture, type Span, type Stage } from './stage';

type FixtureAction = { readonly fixtureId: string } & (
  | {
      readonly type: 'StartFixture';
      readonly matchId: string;
      readonly span: Span;
      readonly table?: number | undefined;
    }
  | { readonly type: 'NoteResult'; readonly matchId: string; readonly result: MatchResult | null }
  | { readonly type: 'Move'; readonly opensAt: number; readonly closesAt: number | null }
  | { readonly type: 'Replay' | 'Keep' }
  | { readonly type: 'FollowMatch'; readonly closesAt: number }
  | { readonly type: 'AnswerTimeRequest'; readonly grant: boolean }
  | EarlyAction
);

export type StageAction =
  | {
      readonly type: 'Create';
      readonly stageId: string;
      readonly seasonId: string;
      readonly setUp: SetUp;
      readonly playerIds: readonly string[];
    }
  | { readonly type: 'Configure'; readonly setUp: SetUp; readonly playerIds?: readonly string[] | undefined }
  | { readonly type: 'Fill' | 'CallRoll'; readonly playerIds: readonly string[] }
  | { readonly type: 'SettleTie'; readonly table: StageTable; readonly playerIds: readonly string[] }
  | { readonly type: 'SetRounds'; readonly rounds: number }
  | { readonly type: 'SetTables'; readonly tableCount: number | null }
  | { readonly type: 'SetUnjoinedRule'; readonly rule: UnjoinedRule }
  | { readonly type: 'Swap'; readonly playerId: string; readonly otherId: string }
  | { readonly type: 'Delete' | 'UndoDraw' | 'Hold' | 'Start' | 'Advance' | 'Resume' | 'CutShort' }
  | { readonly type: 'Pause'; readonly until: number }
  | { readonly type: 'Extend' | 'Postpone'; readonly days: number }
  | { readonly type: 'Add' | 'Withdraw' | 'Reinstate' | 'Leave' | 'Return'; readonly playerId: string }
  | { readonly type: 'Substitute'; readonly playerId: string; readonly substituteId: string }
  | { readonly type: 'Merge'; readonly playerId: string; readonly intoId: string }
  | FixtureAction;

export type StageCommand = StageAction & running.Act;

export const NO_SUCH_STAGE = refuse('NOT_FOUND', 'There is no such stage.', 'stageId');
export const NO_SUCH_FIXTURE = refuse('NOT_FOUND', 'There is no such fixture.', 'fixtureId');

function decide(command: StageCommand, stage: Stage | null): draft.Decision {
  if (command.type === 'Create')
    return draft.create(command.stageId, command.seasonId, command.setUp, command.playerIds);
  if (!stage) return NO_SUCH_STAGE;
  switch (command.type) {
    case 'Configure':
      return draft.configure(stage, command.setUp, command.playerIds);
    case 'Delete':
      return draft.remove(stage);
    case 'UndoDraw':
      return draft.undoDraw(stage, command.byAccountId);
    case 'Start':
      return draft.start(stage, command.now);
    case 'Fill':
      return ok(draft.fill(stage, command.playerIds, command.now));
    case 'Hold':
      return ok(draft.hold(stage));
    case 'Postpone':
      return ok(stage.status === 'DRAFT' ? draft.postpone(stage, command.days, command.byAccountId) : []);
    case 'CallRoll':
      return ok(rounds.callRoll(stage, command.playerIds, command.now));
    case 'SetUnjoinedRule':
      return rounds.setUnjoinedRule(stage, command.rule, command);
    case 'SetRounds':
      return rounds.setRounds(stage, command.rounds, command);
    case 'SetTables':
      return rounds.setTables(stage, command.tableCount, command);
    case 'Swap':
      return rounds.swap(stage, command.playerId, command.otherId, command);
    case 'SettleTie':
      return rounds.settleTie(command.table, command.playerIds, command);
    case 'Advance':
      return ok(advance(stage, command.now));
    case 'Pause':
      return running.pause(stage, command.until, command);
    case 'Resume':
      return running.resume(stage, command);
    case 'Extend':
      return running.extend(stage, command.days, command);
    case 'CutShort':
      return running.cutShort(stage, command);
    case 'Add':
      return entrants.add(stage, command.playerId, command.now, command.byAccountId);
    case 'Reinstate':
      return reinstate(stage, command.playerId, command);
    case 'Withdraw':
      return entrants.withdraw(stage, command.playerId, command.byAccountId);
    case 'Leave':
    case 'Return':
      return entrants.setAway(stage, command.playerId, command.type === 'Leave', command.byAccountId);
    case 'Substitute':
      return entrants.substitute(stage, command.playerId, command.substituteId, command.byAccountId);
    case 'Merge':
      return ok(entrants.merge(stage, command.playerId, command.intoId));
    default:
      return decideFixture(command, stage);
  }
}

function decideFixture(command: FixtureAction & running.Act, stage: Stage): draft.Decision {
  const fixture = findFixture(stage, command.fixtureId);
  if (!fixture || fixture.bye) return NO_SUCH_FIXTURE;
  switch (command.type) {
    case 'StartFixture': {
      const { fixtureId, matchId, span, table } = command;
      const times = { opensAt: toInstant(span.opensAt), closesAt: toInstant(span.closesAt) };
      return ok([
        eventOf(stage, 'FixtureStarted', { fixtureId, matchId, ...times, ...(table && { table }) }),
      ]);
    }
    case 'NoteResult':
      return ok(running.noteResult(stage, fixture, command.matchId, command.result));
    case 'Move':
      return running.move(stage, fixture, command.opensAt, command.closesAt, command);
    case 'FollowMatch':
      return ok(running.followMatch(stage, fixture, command.closesAt));
    case 'AnswerTimeRequest':
      return answerEarly(stage, fixture, command.grant, command);
    case 'Replay':
      return running.replay(stage, fixture, command);
    case 'Keep':
      return running.keep(stage, fixture, command);
    default:
      return arrangeEarly(stage, fixture, command, command.now);
  }
}

/** The stream of one stage. */
export const stages: Decider<Stage | null, StageCommand, StageEvent> & { readonly type: string } = {
  type: 'stage',
  initial: null,
  evolve,
  decide,
};
