// The review's findings, in words.
import type { JudgedThrowFragment } from '@/generated/graphql';

const AND = new Intl.ListFormat('en-GB');
const OR = new Intl.ListFormat('en-GB', { type: 'disjunction' });

const listed = (hands: string[]): string => AND.format(hands).toLowerCase();

/** Why a text cannot be a word. */
export function bluffText({ fragment, choice }: Pick<JudgedThrowFragment, 'fragment' | 'choice'>): string {
  if (choice !== '_') return `no word starts with ${fragment + choice}`;
  return fragment ? `${fragment} is not a word` : 'a space must end a word';
}

export function whyText(judged: JudgedThrowFragment): string {
  const { flaw, choice, fragment, opponentFragment, opponentHands, handsAfter } = judged;
  if (flaw === 'BLUFF') return `It loses to a challenge: ${bluffText(judged)}.`;
  if (flaw === 'WRONG_HAND')
    return `After ${opponentFragment} the opponent had only ${listed(opponentHands)}, so another hand was better.`;
  if (flaw === 'CORNERED')
    return `${fragment + choice} leaves only ${listed(handsAfter)} for the next round.`;
  return choice === '_'
    ? 'Going on with the word was better than ending it here.'
    : `The words that start with ${fragment + choice} are easier to beat in the rounds to come.`;
}

/** Such as "Mistake, −14% chance". */
export function verdictText({ flaw, cost }: JudgedThrowFragment): string {
  const lost = Math.round(100 * (cost ?? 0));
  const verdict = flaw === 'BLUFF' ? 'Bluff' : lost >= 20 ? 'Blunder' : lost >= 10 ? 'Mistake' : 'Inaccuracy';
  return lost > 0 ? `${verdict}, −${lost}% chance` : verdict;
}

export function strongerText({ stronger }: JudgedThrowFragment): string {
  return OR.format(
    stronger.map(({ letter, word }) =>
      letter === '_' ? `a space to end “${word}”` : `${letter} as in “${word}”`,
    ),
  );
}
