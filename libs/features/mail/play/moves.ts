import type { Caller } from '@throwdown/access';
import type { Written } from '@throwdown/event-log';
import {
  AcceptVerdict,
  AnswerChallenge,
  CallReferee,
  Concede,
  RaiseChallenge,
  SayReady,
  SubmitThrow,
} from '@throwdown/matches';
import { type Match, opponentOf, seatViewOf } from '@throwdown/referee';
import type { Platform } from '@throwdown/runtime';
import type { MatchTurn } from '../recipients/tokens';

const CHALLENGE = 'CHALLENGE';
const CONCEDE = 'CONCEDE';
const READY = 'READY';
const ACCEPT = 'ACCEPT';
const REFEREE = 'REFEREE';

export function canChallenge(match: Match, seatId: string): boolean {
  const opponent = opponentOf(match, seatId);
  return opponent !== undefined && seatViewOf(match, opponent).challengeable !== undefined;
}

/** The moves that a turn offers besides throwing and answering. Conceding is final, so it is offered only at last call. */
export function otherMoves(match: Match, seatId: string, { wait }: MatchTurn): string[] {
  if (wait === 'READY') return [READY];
  if (wait === 'VERDICT') return [ACCEPT, REFEREE];
  if (wait === 'LAST_CALL') return [CHALLENGE, CONCEDE];
  return wait === 'THROW' && canChallenge(match, seatId) ? [CHALLENGE] : [];
}

/** The move that a phrase stands for in this turn, if any. */
export function readMove(match: Match, seatId: string, turn: MatchTurn, phrase: string): string | null {
  const word = phrase.trim().toUpperCase();
  if (turn.wait === 'ANSWER') {
    const answer = word.replaceAll(' ', '_');
    return /^[A-Z_]+$/.test(answer) && answer.startsWith(match.challenge?.text ?? '') ? answer : null;
  }
  if (otherMoves(match, seatId, turn).includes(word)) return word;
  const choice = turn.wait === 'THROW' ? match.game.readThrow(phrase) : null;
  return choice?.ok ? choice.value : null;
}

/** Makes a move that `readMove` gave. */
export function makeMove(
  platform: Platform,
  { matchId, round, wait }: MatchTurn,
  move: string,
  caller: Caller,
): Promise<Written<{ matchId: string; commitment?: string | null }>> {
  if (wait === 'ANSWER') return platform.command(AnswerChallenge, { matchId, answer: move }, caller);
  if (move === CHALLENGE) return platform.command(RaiseChallenge, { matchId, round: round - 1 }, caller);
  if (move === READY) return platform.command(SayReady, { matchId }, caller);
  if (move === ACCEPT) return platform.command(AcceptVerdict, { matchId }, caller);
  if (move === REFEREE) return platform.command(CallReferee, { matchId }, caller);
  if (move === CONCEDE) return platform.command(Concede, { matchId }, caller);
  return platform.command(SubmitThrow, { matchId, round, choice: move }, caller);
}
