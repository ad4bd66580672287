'use client';

import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import type { PuzzleFragment, PuzzleOutcome } from '@/generated/graphql';
import { LetterKeys } from '@/match/word/letter-keys';
import { Tiles } from '@/match/tile';
import { ShareButton } from '@/share/share-button';
import { count, timeLeft } from '@/ui/format';
import { choiceName, handOf } from '@/ui/hand';
import { Link } from '@/ui/link';
import { Notice, Stats } from '@/ui/page';
import { useHydrated, useNow } from '@/ui/time';
import {
  endOf,
  loadRecord,
  type PuzzleRecord,
  recordOn,
  recordTry,
  resultText,
  TRIES,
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

/** For a tab that was left open. The old puzzle stays until they ask, since they may be in the middle of it. */
function NewPuzzle({ day }: { day: string }): ReactNode {
  const [now, router] = [useNow(), useRouter()];
  if (now === null || now < endOf(day)) return null;
  return (
    <button type="button" className="button primary" onClick={() => router.refresh()}>
      Open today’s new puzzle
    </button>
  );
}

function NextPuzzle({ day }: { day: string }): ReactNode {
  const now = useNow();
  if (now === null || now >= endOf(day)) return null;
  return (
    <p>
      The next puzzle comes in <span className="figure">{timeLeft(endOf(day) - now)}</span>. Meanwhile,{' '}
      <Link href="/practice">play a bot</Link>.
    </p>
  );
}

function Result({ record }: { record: PuzzleRecord }): ReactNode {
  const { day, solvedOn, streak, bestStreak, solvedCount } = record;
  const text = resultText(record);
  return (
    <>
      <h2>{solvedOn === day ? `Solved: ${count(streak, 'day')} in a row` : 'Not today'}</h2>
      <Stats
        items={[
          ['Solved', solvedCount],
          ['Streak', streak],
          ['Best streak', bestStreak],
        ]}
      />
      <div className="row spread">
        <p className="small">{text}</p>
        <ShareButton path="/puzzle" text={text} look="button primary" />
      </div>
      <NextPuzzle day={day} />
    </>
  );
}

export function DailyPuzzle({ puzzle }: { puzzle: PuzzleFragment }): ReactNode {
  const { day, letters } = puzzle;
  const hydrated = useHydrated();
  const [played, setPlayed] = useState<PuzzleRecord>();
  const [picked, setPicked] = useState<string>();
  const record = played ?? (hydrated ? loadRecord(day) : recordOn(day, null));
  const outcomeOf = (letter: string): PuzzleOutcome =>
    letters.find((each) => each.letter === letter)?.outcome ?? 'NO_WORD';
  const { tried, streak } = record;
  const over = record.solvedOn === day || tried.length >= TRIES;
  const fresh = picked && !tried.includes(picked) ? picked : null;

  return (
    <div className="stack puzzle">
      <NewPuzzle day={day} />
      <dl className="stack-s">
        <dt>They need 1 point, and are spelling</dt>
        <dd>
          <Tiles text={puzzle.opponentFragment + (over ? puzzle.opponentLine : '')} />
        </dd>
        <dt>You need {puzzle.pointsNeeded} points, and are spelling</dt>
        <dd>
          <Tiles text={puzzle.fragment + (over ? puzzle.line : '')} wonFrom={puzzle.fragment.length} />
        </dd>
      </dl>
      <div className="stack-s" aria-live="polite">
        {/* Only the latest while there are tries left, so that the keys stay on a phone's screen. */}
        {tried.slice(over ? 0 : -1).map((letter) => (
          <Notice key={letter} tone={outcomeOf(letter) === 'WINS' ? 'good' : undefined}>
            <strong>{letter === '_' ? 'A space' : letter}</strong> {OUTCOMES[outcomeOf(letter)]}
          </Notice>
        ))}
        {over && <Explanation puzzle={puzzle} />}
      </div>
      {over ? (
        <Result record={record} />
      ) : (
        <form
          className="stack-s"
          onSubmit={(event) => {
            event.preventDefault();
            if (!fresh) return;
            setPlayed(recordTry(record, fresh, outcomeOf(fresh) === 'WINS'));
          }}
        >
          <LetterKeys picked={fresh} select={setPicked} tried={tried} />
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
