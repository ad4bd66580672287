import { HANDS } from '@throwdown/game-basics';
import type { Context, Of } from '@throwdown/graphql';
import { isOver } from '@throwdown/referee';
import type { LoadedMatch } from '../matches';
import { lexiconAt, WordLists } from '@throwdown/word-lists';

/** Null while the match is on, since it would be a hint. */
export async function reviewOf(
  { leagueId, state }: LoadedMatch,
  playerId: string,
  context: Context,
): Promise<Of<'TextReview'> | null> {
  const { game, board, terms } = state;
  if (!game.review || !isOver(state)) return null;
  const lexicon = lexiconAt(await context.load(WordLists, leagueId), terms.wordListVersion);
  const steps = game.review(board, playerId, lexicon).map(({ open, ...step }) => ({
    ...step,
    sound: open.includes(step.choice),
    openLetters: open,
    openHands: HANDS.filter((hand) => open.some((letter) => game.handOf(letter) === hand)),
  }));
  return { steps, leftDictionaryIn: steps.find(({ sound }) => !sound)?.round };
}
