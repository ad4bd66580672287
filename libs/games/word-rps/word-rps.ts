import {
  beginDuel,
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
import { answer, barToChallenge, raise, ruling } from './challenges';
import { handOf, lastWord, LETTERS, readLetter } from './letters';

const settings = z.strictObject({
  target: targetSchema.default(2),
  defence: z.enum(['ANSWER', 'AUTOMATIC'], 'The defence is ANSWER or AUTOMATIC.').default('ANSWER'),
});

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
  begin(terms) {
    const { target, defence } = settings.parse(terms.settings);
    const texts = Object.fromEntries(terms.playerIds.map((id) => [id, '']));
    return { ...beginDuel(terms, target), defence, texts, challenge: null, lastCall: null };
  },
  evolve,
  wait,
  score: (_board, throws) => scoreDuel(new Map([...throws].map(([id, letter]) => [id, handOf(letter)]))),
  decide: (board, move) => (move.type === 'Challenge' ? raise(board, move) : answer(board, move)),
  timeOut(board, late) {
    if (board.challenge) return [ruling(board.challenge, null)];
    if (!board.lastCall) return forfeits(board, late);
    const { matchId } = board.terms;
    return late.map((playerId) => ({
      type: 'PlayerConceded',
      data: { matchId, round: board.rounds + 1, playerId },
    }));
  },
  outcome: (board) => duelOutcome(board, board.lastCall?.length === 0 ? endOfRace(board) : null),
  target: (board) => board.target,
  view(board, playerId) {
    const text = textOf(board, playerId);
    const open = !barToChallenge(board, opponentOf(board, playerId));
    return { points: pointsOf(board, playerId), text, ...(open && { challengeable: lastWord(text).text }) };
  },
};
