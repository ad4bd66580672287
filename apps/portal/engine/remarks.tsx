import type { ReactNode } from 'react';
import type { JudgedThrowFragment } from '@/generated/graphql';
import { Tile } from '@/match/tile';
import { choiceName } from '@/ui/hand';
import { Link } from '@/ui/link';

const AND = new Intl.ListFormat('en');
const OR = new Intl.ListFormat('en', { type: 'disjunction' });

const only = (hands: string[]): string =>
  `only ${AND.format(hands.map((hand) => hand.toLowerCase()))} ${hands.length > 1 ? 'were' : 'was'} open`;

function why({
  flaw,
  choice,
  fragment,
  opponentFragment,
  opponentHands,
  handsAfter,
}: JudgedThrowFragment): string {
  const made = fragment + choice;
  if (flaw === 'WRONG_HAND') return `After the opponent’s ${opponentFragment}, ${only(opponentHands)}.`;
  if (flaw === 'CORNERED') return `After ${made}, ${only(handsAfter)}.`;
  if (flaw === 'LATER')
    return choice === '_'
      ? 'Ending the word here did worse in the rounds that follow.'
      : `${made} does worse in the rounds that follow.`;
  if (choice !== '_') return `A bluff: no word starts with ${made}.`;
  return fragment ? `A bluff: ${fragment} is not a word.` : 'A bluff: a space must end a word.';
}

function Flaw({ judged }: { judged: JudgedThrowFragment }): ReactNode {
  const { cost, stronger } = judged;
  return (
    <>
      <p>
        {why(judged)}{' '}
        {cost !== null && (
          <span className="soft">It gave up {Math.round(100 * cost)} points of winning chance.</span>
        )}
      </p>
      {stronger.length > 0 && (
        <p>
          <strong>Stronger:</strong>{' '}
          {OR.format(stronger.map(({ letter, word }) => `${choiceName(letter)} (${word})`))}.
        </p>
      )}
    </>
  );
}

interface Props {
  matchId: string;
  throws: JudgedThrowFragment[];
  missedChallenges: number[];
}

/** The rounds in which a player could have done better. */
export function Remarks({ matchId, throws, missedChallenges }: Props): ReactNode {
  const remarked = throws.filter(({ flaw, round }) => flaw || missedChallenges.includes(round));
  if (remarked.length === 0) return <p className="soft">The engine finds no fault with these throws.</p>;
  return (
    <ol className="list">
      {remarked.map((judged) => (
        <li key={judged.round} className="remark">
          <Tile choice={judged.choice} />
          <div className="small">
            <Link href={`/matches/${matchId}?round=${judged.round}`}>Round {judged.round}</Link>
            {judged.flaw && <Flaw judged={judged} />}
            {missedChallenges.includes(judged.round) && (
              <p>
                <strong>A missed challenge:</strong> after this round the opponent’s text fitted no word.
              </p>
            )}
          </div>
        </li>
      ))}
    </ol>
  );
}
