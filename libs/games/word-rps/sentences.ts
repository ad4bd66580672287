import {
  type Judgement,
  type Lexicon,
  type MatchEvent,
  type Move,
  ok,
  refuse,
  type Result,
} from '@throwdown/kernel';
import { type Challenge, wait, type WordBoard } from './board';
import { lastWord, SPACE } from './letters';
import { readSentence } from './read-sentence';
import { lookedUp, ruling } from './rulings';

/** The ruling against the first of these words that is not in the dictionary, if there is one. */
export function rulingOnWords(
  challenge: Challenge,
  words: readonly string[],
  lexicon: Lexicon,
): MatchEvent[] {
  const unknown = words.find((word) => word === '' || !lexicon.has(word.toLowerCase()));
  return unknown === undefined ? [] : [lookedUp(challenge, unknown, false, lexicon)];
}

/** The answer is recorded before its grammar is judged, so a slow judge costs nobody their clock. */
export function answerWithSentence(
  challenge: Challenge,
  typed: string,
  lexicon: Lexicon,
): Result<MatchEvent[]> {
  const read = readSentence(typed);
  if (!read.ok) return refuse('INVALID_ANSWER', read.error.message, 'answer');
  const words = read.value.map((word) => word.toUpperCase());
  const answer = words.join(SPACE);
  if (!(answer + SPACE).startsWith(challenge.text)) {
    const { scope, text } = lastWord(challenge.text);
    const closed = scope === 'WORD' ? ` ${text} is a finished word, so a space comes after it.` : '';
    return refuse('ANSWER_SLIP', `The sentence must start with ${challenge.text}.${closed}`, 'answer');
  }
  const { matchId, challengedId: playerId } = challenge;
  return ok([
    { type: 'ChallengeAnswered', data: { matchId, playerId, answer } },
    ...rulingOnWords(challenge, words, lexicon),
  ]);
}

export function propose(
  { terms: { matchId } }: WordBoard,
  grammar: Extract<Judgement, { type: 'JudgeGrammar' }>['grammar'],
): MatchEvent[] {
  const basis = grammar === 'accepted' || grammar === 'rejected' ? 'GRAMMAR' : 'NO_JUDGE';
  const proposed: MatchEvent = {
    type: 'VerdictProposed',
    data: { matchId, stands: grammar !== 'rejected', basis },
  };
  return grammar === 'failed'
    ? [proposed, { type: 'RefereeCalled', data: { matchId, playerId: null } }]
    : [proposed];
}

/** The proposed verdict becomes the ruling. */
export function uphold({ challenge, proposal, answer }: WordBoard): MatchEvent[] {
  return challenge && proposal ? [ruling(challenge, { ...proposal, word: answer })] : [];
}

export function respond(
  board: WordBoard,
  { type, playerId }: Extract<Move, { type: 'AcceptVerdict' | 'CallReferee' }>,
): Result<MatchEvent[]> {
  const { kind, playerIds } = wait(board);
  if (kind !== 'VERDICT') return refuse('NO_VERDICT', 'No verdict is waiting to be accepted.');
  if (!playerIds.has(playerId))
    return refuse('NOT_YOUR_MOVE', 'That is for the player whom the verdict goes against.');
  if (type === 'AcceptVerdict') return ok(uphold(board));
  return ok([{ type: 'RefereeCalled', data: { matchId: board.terms.matchId, playerId } }]);
}

export function judge(board: WordBoard, judgement: Judgement): Result<MatchEvent[]> {
  const { challenge, answer } = board;
  const { kind } = wait(board);
  if (judgement.type === 'JudgeGrammar') {
    return ok(kind === 'GRAMMAR' ? propose(board, judgement.grammar) : []);
  }
  if (!challenge || kind !== 'REFEREE') return refuse('NO_CASE', 'No referee has been called in this match.');
  const { stands, author } = judgement;
  return ok([
    { type: 'RefereeRuled', data: { matchId: challenge.matchId, stands, author } },
    ruling(challenge, { stands, basis: 'REFEREE', word: answer }),
  ]);
}
