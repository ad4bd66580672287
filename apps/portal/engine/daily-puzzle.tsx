'use client';

import { useState, type ReactNode } from 'react';
import type { PuzzleFragment, PuzzleOutcome } from '@/generated/graphql';
import { LetterKeys } from '@/match/word/letter-keys';
import { Tiles } from '@/match/tile';
import { CopyField } from '@/ui/forms/copy-field';
import { count } from '@/ui/format';
import { choiceName, handOf } from '@/ui/hand';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/page';
import { useHydrated } from '@/ui/time';
import {
  loadRecord,
  type PuzzleRecord,
  recordOn,
  resultText,
  saveRecord,
  TRIES,
  withTry,
} from './puzzle-record';

const OUTCOMES: Record<PuzzleOutcome, string> = {
  WINS: 'is the one.',
  NO_WORD: 'spells no word here, and would lose to a challenge.',
  LOSES_ROUND: 'loses this round, and so the match.',
  TIES_ROUND: 'only ties this round, and then nothing is sure.',
  FAILS_LATER: 'wins this round, but no word goes on from it to a sure win.',
};

function Explanation({ puzzle }: { puzzle: PuzzleFragment }): ReactNode {
  const { fragment, opponentFragment, line, word, opponentHands, opponentWord } = puzzle;
  const inTurn = (hands: string[]): string => hands.join(', then ').toLowerCase();
  return (
    <p className="prose">
      However they go on from {opponentFragment}, as in “{opponentWord}”, they must throw{' '}
      {inTurn(opponentHands)}. So you need {inTurn([...line].map(handOf))}. After {fragment} only{' '}
      <strong>{choiceName(line.charAt(0))}</strong> leads to that, as in “{word}”.
    </p>
  );
}

export function DailyPuzzle({ puzzle, url }: { puzzle: PuzzleFragment; url: string }): ReactNode {
  const { day, letters } = puzzle;
  const hydrated = useHydrated();
  const [played, setPlayed] = useState<PuzzleRecord>();
  const [picked, setPicked] = useState<string>();
  const record = played ?? (hydrated ? loadRecord(day) : recordOn(day, null));
  const outcomeOf = (letter: string): PuzzleOutcome =>
    letters.find((each) => each.letter === letter)?.outcome ?? 'NO_WORD';
  const { tried, streak } = record;
  const solved = record.solvedOn === day;
  const over = solved || tried.length >= TRIES;
  const fresh = picked && !tried.includes(picked) ? picked : null;

  return (
    <div className="stack puzzle">
      <dl className="stack-s">
        <dt>They need 1 point, and are spelling</dt>
        <dd>
          <Tiles text={puzzle.opponentFragment + (over ? puzzle.opponentLine : '')} />
        </dd>
        <dt>You need {puzzle.pointsNeeded} points, and are spelling</dt>
        <dd>
          <Tiles text={puzzle.fragment + (over ? puzzle.line : '')} />
        </dd>
      </dl>
      <div className="stack-s" aria-live="polite">
        {tried.map((letter) => (
          <Notice key={letter} tone={outcomeOf(letter) === 'WINS' ? 'good' : undefined}>
            <strong>{letter === '_' ? 'A space' : letter}</strong> {OUTCOMES[outcomeOf(letter)]}
          </Notice>
        ))}
        {over && <Explanation puzzle={puzzle} />}
      </div>
      {over ? (
        <>
          <h2>{solved ? `Solved: ${count(streak, 'day')} in a row` : 'Not today'}</h2>
          <CopyField label="Your result, which gives nothing away" value={resultText(record, url)} />
          <p>
            The next puzzle comes at midnight UTC. Meanwhile, <Link href="/practice">play a bot</Link>.
          </p>
        </>
      ) : (
        <form
          className="stack-s"
          onSubmit={(event) => {
            event.preventDefault();
            if (!fresh) return;
            const next = withTry(record, fresh, outcomeOf(fresh) === 'WINS');
            saveRecord(next);
            setPlayed(next);
          }}
        >
          <LetterKeys picked={picked} select={setPicked} />
          <button className="button primary" aria-disabled={!fresh} disabled={!hydrated}>
            {fresh ? `Throw ${choiceName(fresh)}` : 'Pick a letter'}
          </button>
          <p className="small soft">
            {count(TRIES - tried.length, 'try', 'tries')} left.
            {streak > 0 && ` Your streak is ${count(streak, 'day')}.`}
          </p>
          <noscript>
            <details>
              <summary>The answer</summary>
              <Explanation puzzle={puzzle} />
            </details>
          </noscript>
        </form>
      )}
    </div>
  );
}
