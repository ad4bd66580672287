import type { Random } from '@throwdown/random';
import type { WordBot, WordView } from './word-bot';

export type WordPlayer = Pick<WordBot, 'letter' | 'challenges' | 'challengesAtLastCall' | 'answer'>;

/** What a bot does next in a match that is waiting for it. */
export type WordMove =
  | { readonly type: 'Throw'; readonly choice: string }
  | { readonly type: 'Answer'; readonly answer: string }
  | { readonly type: 'Challenge' | 'Concede' };

export function wordMove(
  player: WordPlayer,
  wait: 'THROW' | 'ANSWER' | 'LAST_CALL',
  view: WordView,
  random: Random,
): WordMove {
  if (wait === 'ANSWER') return { type: 'Answer', answer: player.answer(view) };
  if (wait === 'LAST_CALL')
    return { type: player.challengesAtLastCall(view, random) ? 'Challenge' : 'Concede' };
  return player.challenges(view, random)
    ? { type: 'Challenge' }
    : { type: 'Throw', choice: player.letter(view, random) };
}
