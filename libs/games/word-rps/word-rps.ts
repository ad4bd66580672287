import {
  beginDuel,
  doubtRace,
  duelOutcome,
  endOfRace,
  forfeits,
  opponentOf,
  pointsOf,
  scoreDuel,
  targetSchema,
} from '@throwdown/game-basics';
import type { Game } from '@throwdown/kernel';
import { z } from 'zod';
import { evolve, textOf, wait, type WordBoard } from './board';
import { answer, barToChallenge, challengeTo, raise } from './challenges';
import { handOf, LETTERS, readLetter } from './letters';
import { reviewText } from './review';
import { ruling } from './rulings';
import { judge, propose, respond, uphold } from './sentences';

const settings = z
  .strictObject({
    target: targetSchema.default(2),
    defence: z.enum(['ANSWER', 'AUTOMATIC'], 'The defence is ANSWER or AUTOMATIC.').default('ANSWER'),
    sentences: z.boolean('sentences is true or false.').default(false),
  })
  .refine(
    ({ sentences, defence }) => !sentences || defence === 'ANSWER',
    'No dictionary can defend a sentence, so the defence must be ANSWER.',
  );

export const wordRps: Game<WordBoard> = {
  id: 'WORD_RPS',
  name: 'Word RPS',
  rulesVersion: 1,
  ratingSystem: 'GLICKO_2',
  players: { min: 2, max: 2 },
  choices: LETTERS,
  settings,
  bargaining: false,

  readThrow: readLetter,
  handOf,
  begin(terms) {
    const { target, defence, sentences } = terms.settings as z.output<typeof settings>;
    const texts = Object.fromEntries(terms.playerIds.map((id) => [id, '']));
    const unchallenged = { challenge: null, answer: null, proposal: null, refereeCalled: false };
    return { ...beginDuel(terms, target), ...unchallenged, defence, sentences, texts, lastCall: null };
  },
  evolve,
  wait,
  score: (_board, throws) => scoreDuel(new Map([...throws].map(([id, letter]) => [id, handOf(letter)]))),
  decide(board, move) {
    if (move.type === 'Challenge') return raise(board, move);
    if (move.type === 'Answer') return answer(board, move);
    return 'playerId' in move ? respond(board, move) : judge(board, move);
  },
  timeOut(board, late) {
    if (board.proposal) return uphold(board);
    if (board.answer !== null) return propose(board, 'failed');
    if (board.challenge) return [ruling(board.challenge, { stands: false, basis: 'NO_ANSWER' })];
    if (!board.lastCall) return forfeits(board, late);
    const { matchId } = board.terms;
    return late.map((playerId) => ({
      type: 'PlayerConceded',
      data: { matchId, round: board.rounds + 1, playerId },
    }));
  },
  outcome: (board) => duelOutcome(board, board.lastCall?.length === 0 ? endOfRace(board) : null),
  doubtScore: doubtRace,
  target: (board) => board.target,
  view(board, playerId) {
    const text = textOf(board, playerId);
    const open = !barToChallenge(board, opponentOf(board, playerId));
    return {
      points: pointsOf(board, playerId),
      text,
      ...(open && { challengeable: challengeTo(board, playerId).text }),
    };
  },
  review: (board, playerId, lexicon) => reviewText(textOf(board, playerId), lexicon),
};
