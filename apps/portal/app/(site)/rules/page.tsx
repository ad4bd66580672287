import type { ReactNode } from 'react';
import { victory } from '@/match/rules';
import { Tiles } from '@/match/tile';
import { LETTER_ROWS } from '@/match/word/letters';
import { GAME_LIST, GAMES } from '@/ui/games';
import { HandIcon, HANDS } from '@/ui/hand';
import { Link } from '@/ui/link';
import { describePage } from '@/ui/metadata';
import { PageHead, Section } from '@/ui/page';
import { PalisadesExample, WordExample } from './examples';

export const metadata = describePage('The rules', 'Diplomatic RPS and Word RPS, each taught in a minute.');

function Diplomatic(): ReactNode {
  return (
    <Section id="diplomatic" title="Diplomatic RPS" aside="Any number of players">
      <div className="halves">
        <div className="prose stack">
          <p>
            Everyone throws rock, paper or scissors at once, round after round, until one player is left.
            Between rounds you may bargain, promise and lie.
          </p>
          <ul>
            <li>
              <strong>All three thrown:</strong> the smallest camp is out, whatever beats what. Two camps tied
              for fewest both go.
            </li>
            <li>
              <strong>Two thrown:</strong> the one that loses in the playground is out, whatever the counts.
            </li>
            <li>
              <strong>One thrown,</strong> or three equal camps: nobody is out.
            </li>
            <li>
              <strong>No Throw</strong> (NT): you are out.
            </li>
          </ul>
          <p>
            Everyone antes one rating point. Go out and you lose it, and that round’s survivors share the lost
            antes: the <strong>dividend</strong>. Dividends are yours to keep, so lasting a few rounds can pay
            even if you do not win. Ratings start at 0, and every game sums to exactly zero.
          </p>
          <p>After three rounds in a row with no throw at all, or 100 rounds, those who are left draw.</p>
        </div>
        <PalisadesExample />
      </div>
    </Section>
  );
}

function Word(): ReactNode {
  return (
    <Section id="word" title="Word RPS" aside="Two players">
      <div className="halves">
        <div className="prose stack">
          <p>
            Each round you both throw a letter, or a space. The alphabet is cut in three, the better throw
            takes a point, and the first to the target wins.
          </p>
          <div className="stack-s">
            {LETTER_ROWS.map(([hand, letters]) => (
              <p key={hand} className="row">
                <Tiles text={letters} /> <span className="small soft">{victory(hand)}</span>
              </p>
            ))}
          </div>
          <p>
            The catch: <strong>your own letters must spell words</strong>, and a space ends one. After Q, your
            opponent can guess what is coming.
          </p>
          <p>
            Nothing stops a bluff except a <strong>challenge</strong>. Challenge a word in progress, and your
            opponent must name a word that starts that way. Challenge a word just finished, and the dictionary
            rules. A right challenge wins the match and a wrong one loses it, whatever the score.
          </p>
          <p>
            When the winning point is scored, the other player has a <strong>last call</strong>: challenge, or
            accept the result. A finished word that was let pass for a round stands. The dictionary is{' '}
            <Link href="/credits#dictionary">made from SCOWL</Link>.
          </p>
          <p>
            With <strong>sentences</strong>, a challenge covers your whole text, and you answer with a whole
            sentence. Whoever loses by a ruling has three days to <strong>appeal</strong> to an organizer.
          </p>
        </div>
        <div className="stack">
          <WordExample title="BUNDle against CACKle" texts={['BUND', 'CACK']}>
            B and C are both rock. U, paper, covers A. N, scissors, is blunted by C. D blunts K, and Player 1
            wins 2–1.
          </WordExample>
          <WordExample title="The djinni" texts={['PR', 'DJ']}>
            Player 1, a point down, is sure that no word starts with DJ, and challenges. Player 2 answers
            “djinni”, and wins.
          </WordExample>
        </div>
      </div>
    </Section>
  );
}

export default function RulesPage(): ReactNode {
  const tabs = GAME_LIST.map((game) => ({ href: `#${GAMES[game].slug}`, label: GAMES[game].name }));
  return (
    <>
      <PageHead
        kicker="The rules"
        title="Each game in a minute"
        deck="You know the playground game. These two add other people, and the dictionary."
      />
      <nav className="tabs" aria-label="Games">
        {tabs.map((tab) => (
          <a key={tab.href} href={tab.href}>
            {tab.label}
          </a>
        ))}
      </nav>
      <Diplomatic />
      <Word />
      <div className="halves">
        <Section id="classic" title="Classic RPS" aside="Two players">
          <div className="prose stack">
            <p className="row">
              {HANDS.map((hand) => (
                <span key={hand}>
                  <HandIcon hand={hand} /> {victory(hand)}.
                </span>
              ))}
            </p>
            <p>
              The first to the target wins, with ties replayed. Or play a fixed number of throws, for most
              points.
            </p>
            <p>
              Classic and Word RPS each have a Glicko-2 rating, which starts at 1500. A question mark means
              that it is still provisional.
            </p>
          </div>
        </Section>
        <Section title="In every game">
          <div className="prose stack">
            <p>
              A throw is <strong>sealed</strong> until its round closes, even from organizers, and you may
              change it until then. Others see only that you have thrown.
            </p>
            <p>
              Miss a deadline and you forfeit. If the site was down, the deadline moves instead. See{' '}
              <Link href="/credits">who invented all this</Link>.
            </p>
          </div>
        </Section>
      </div>
    </>
  );
}
