import { useState, type ReactNode } from 'react';
import type { MatchFragment } from '@/generated/graphql';
import { choiceName } from '@/ui/hand';
import { useHydrated } from '@/ui/time';
import { LetterKeys } from './letter-keys';
import { useOwnThrow } from '../throwing/own-throw';

const PROMPT = (
  <>
    Pick a letter, then press Throw.<span className="with-keys"> Or type it and press Enter.</span>
  </>
);

/** A letter is picked and then thrown: the round may close at once, so a slip of the thumb must not be a throw. */
export function WordKeyboard({ match, children }: { match: MatchFragment; children: ReactNode }): ReactNode {
  const hydrated = useHydrated();
  const { choice, send, receipt } = useOwnThrow(match, PROMPT);
  const [pick, setPick] = useState<{ after: number; letter: string }>();
  const picked = pick?.after === match.closedRoundCount ? pick.letter : choice;
  const select = (letter: string): void => setPick({ after: match.closedRoundCount, letter });

  return (
    <form
      className="stack-s"
      onSubmit={(event) => {
        event.preventDefault();
        if (picked && picked !== choice) send(picked);
      }}
    >
      <LetterKeys picked={picked} select={select} />
      <div className="word-actions">
        <button className="button primary" aria-disabled={!picked || picked === choice} disabled={!hydrated}>
          {picked ? `Throw ${choiceName(picked)}` : 'Throw'}
        </button>
        {children}
      </div>
      {receipt}
    </form>
  );
}
