import { opponentOf } from '@throwdown/game-basics';
import { type MatchEvent, type Move, ok, type Refused, refuse, type Result } from '@throwdown/kernel';
import { type Challenge, textOf, type WordBoard } from './board';
import { lastWord, SPACE } from './letters';
import { lookedUp } from './rulings';
import { answerWithSentence, rulingOnWords } from './sentences';

/** Longer than any text that a match can reach. */
const MAX_ANSWER_LENGTH = 250;

/** Why this player cannot challenge now, if they cannot. */
export function barToChallenge(board: WordBoard, playerId: string): Refused | null {
  if (board.challenge) return refuse('ALREADY_CHALLENGED', 'A challenge has already been raised.');
  if (board.rounds === 0) return refuse('NOTHING_TO_CHALLENGE', 'No letter has been revealed yet.');
  if (board.lastCall && !board.lastCall.includes(playerId)) {
    return refuse('NOT_YOUR_MOVE', 'Last call is for a player who is not ahead and has not conceded.');
  }
  return null;
}

/** What a challenge to this player would be about. */
export function challengeTo(board: WordBoard, playerId: string): Pick<Challenge, 'scope' | 'text'> {
  const text = textOf(board, playerId);
  return board.sentences ? { scope: 'SENTENCE', text } : lastWord(text);
}

export function raise(
  board: WordBoard,
  { playerId, round, lexicon }: Extract<Move, { type: 'Challenge' }>,
): Result<MatchEvent[]> {
  const bar = barToChallenge(board, playerId);
  if (bar) return bar;
  if (round !== board.rounds)
    return refuse('WRONG_ROUND', `The last revealed round is ${board.rounds}.`, 'round');

  const challengedId = opponentOf(board, playerId);
  const { scope, text } = challengeTo(board, challengedId);
  const challenge = {
    matchId: board.terms.matchId,
    round,
    challengerId: playerId,
    challengedId,
    scope,
    text,
  };
  const raised: MatchEvent = { type: 'ChallengeRaised', data: challenge };
  if (scope === 'SENTENCE')
    return ok([raised, ...rulingOnWords(challenge, text.split(SPACE).slice(0, -1), lexicon)]);
  if (scope === 'FRAGMENT' && board.defence === 'ANSWER') return ok([raised]);

  const letters = text.toLowerCase();
  const stands = scope === 'WORD' ? letters !== '' && lexicon.has(letters) : lexicon.hasPrefix(letters);
  return ok([raised, lookedUp(challenge, text, stands, lexicon)]);
}

export function answer(
  { challenge, answer: given }: WordBoard,
  { playerId, answer: typed, lexicon }: Extract<Move, { type: 'Answer' }>,
): Result<MatchEvent[]> {
  if (!challenge) return refuse('NO_CHALLENGE', 'There is no challenge to answer.');
  if (playerId !== challenge.challengedId)
    return refuse('NOT_YOUR_MOVE', 'Only the challenged player answers.');
  if (given !== null) return refuse('ALREADY_ANSWERED', 'The challenge has been answered.');
  if (challenge.scope === 'SENTENCE') return answerWithSentence(challenge, typed, lexicon);

  // The dictionary folds accents, and a phone's keyboard adds them unasked.
  const word = typed.normalize('NFD').replace(/\p{M}/gu, '').trim().replace(/_$/, '').toUpperCase();
  if (!/^[A-Z]+$/.test(word) || word.length > MAX_ANSWER_LENGTH) {
    return refuse('INVALID_ANSWER', `Answer with one word of up to ${MAX_ANSWER_LENGTH} letters.`, 'answer');
  }
  if (!word.startsWith(challenge.text)) {
    return refuse('ANSWER_SLIP', `The answer must start with ${challenge.text}.`, 'answer');
  }
  return ok([
    { type: 'ChallengeAnswered', data: { matchId: challenge.matchId, playerId, answer: word } },
    lookedUp(challenge, word, lexicon.has(word.toLowerCase()), lexicon),
  ]);
}
