import { type Decider, type MatchTerms, ok, type Refused, refuse } from '@throwdown/kernel';
import { appeal, decideAppeal } from './appeals';
import { callTime, expire, extend, moveWindow, pause, resume, rewind } from './clock';
import type { GridResult } from './records/column';
import type { MatchCommand } from './commands';
import { correctRecord, correctResult } from './corrections';
import { countDown } from './countdown';
import { type DatedEvent, Draft } from './draft';
import { begin, evolve } from './evolve';
import { moveOn } from './flow';
import type { MatchState } from './match';
import { enterRound, forfeit, recordResult } from './officiate';
import { move, play } from './play';
import { checkSetup } from './setup';
import { answerTimeRequest } from './window/times';

/** Referees a match of any game. Who may give a command is for the caller to check. */
export const matchDecider = { initial: null as MatchState, evolve, decide } satisfies Decider<
  MatchState,
  MatchCommand,
  DatedEvent
>;

function decide(command: MatchCommand, match: MatchState): GridResult<readonly DatedEvent[]> {
  if (command.type === 'Start') {
    if (match) return refuse('ALREADY_STARTED', 'This match has already started.');
    const terms = checkSetup(command.setup, command.now);
    return terms.ok ? ok(openingEvents(terms.value, command.now)) : terms;
  }
  if (!match) return refuse('NOT_FOUND', 'There is no such match.', 'matchId');
  const draft = new Draft(match, command.now);
  return carryOut(draft, command) || ok(draft.events);
}

/** How a match with these terms begins. */
export function openingEvents(terms: MatchTerms, now: number): DatedEvent[] {
  const draft = new Draft(begin(terms, now), now);
  const deadline = terms.windowEndsAt;
  // A match that is only a result has no round to open.
  if (terms.mode === 'RESULT_ONLY') return [{ type: 'MatchStarted', data: terms }];
  if (deadline === null) moveOn(draft, 'START');
  else draft.emit('DeadlineSet', { deadline, cause: 'SCHEDULE', author: null });
  return [{ type: 'MatchStarted', data: terms }, ...draft.events];
}

function carryOut(draft: Draft, command: Exclude<MatchCommand, { type: 'Start' }>): Refused | void {
  if (command.type === 'Expire') return expire(draft, command);
  if (command.type === 'Rewind') return rewind(draft);
  if (draft.match.voided) return refuse('MATCH_VOID', 'This match was voided.');
  if (command.type === 'Void') return draft.emit('MatchVoided', { author: command.author });
  if (command.type === 'CorrectResult') return correctResult(draft, command);
  if (command.type === 'CorrectRecord') return correctRecord(draft, command);
  if (command.type === 'Appeal') return appeal(draft, command);
  if (command.type === 'DecideAppeal') return decideAppeal(draft, command);
  if (draft.match.outcome) return refuse('MATCH_FINISHED', 'This match is over.');

  switch (command.type) {
    case 'CallTime':
      return callTime(draft, command);
    case 'Extend':
      return extend(draft, command);
    case 'MoveWindow':
      return moveWindow(draft, command);
    case 'CountDown':
      return countDown(draft, command);
    case 'AnswerTimeRequest':
      return answerTimeRequest(draft, command);
    case 'Pause':
      return pause(draft, command);
    case 'Resume':
      return resume(draft, command);
    case 'Forfeit':
      return forfeit(draft, command);
    case 'EnterRound':
      return enterRound(draft, command);
    case 'RecordResult':
      return recordResult(draft, command);
    case 'JudgeGrammar':
    case 'Rule':
      return move(draft, command);
    default:
      return play(draft, command);
  }
}
