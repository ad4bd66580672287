import { useRef, useState, type ReactNode } from 'react';
import type { MatchFragment } from '@/generated/graphql';
import { choiceName, HandIcon } from '@/ui/hand';
import { useHydrated } from '@/ui/time';
import { LETTER_ROWS } from './letters';
import { useOwnThrow } from './own-throw';
import { victory } from './rules';
import { useKeys } from './use-keys';

const PROMPT = (
  <>
    Pick a letter, then press Throw.<span className="with-keys"> Or type it and press Enter.</span>
  </>
);

/** A letter is picked and then thrown: the round may close at once, so a slip of the thumb must not be a throw. */
export function WordKeyboard({ match, children }: { match: MatchFragment; children: ReactNode }): ReactNode {
  const hydrated = useHydrated();
  const form = useRef<HTMLFormElement>(null);
  const { choice, send, receipt } = useOwnThrow(match, PROMPT);
  const [pick, setPick] = useState<{ after: number; letter: string }>();
  const picked = pick?.after === match.closedRoundCount ? pick.letter : choice;
  const select = (letter: string): void => setPick({ after: match.closedRoundCount, letter });

  useKeys((event, target) => {
    // The space bar still presses whichever button has the focus.
    if (event.key === ' ' && target.closest('button, summary')) return;
    const letter = event.key === ' ' ? '_' : event.key.toUpperCase();
    if (!/^[A-Z_]$/.test(letter)) return;
    event.preventDefault();
    select(letter);
    form.current?.querySelector<HTMLElement>(`[value="${letter}"]`)?.focus();
  });

  return (
    <form
      ref={form}
      className="stack-s"
      onSubmit={(event) => {
        event.preventDefault();
        if (picked && picked !== choice) send(picked);
      }}
    >
      <fieldset className="keyboard" disabled={!hydrated}>
        <legend className="visually-hidden">Your letter</legend>
        {LETTER_ROWS.map(([hand, letters]) => (
          <div key={hand} className="keys" data-hand={hand}>
            <p>
              <HandIcon hand={hand} /> {victory(hand)}
            </p>
            {[...letters].map((letter) => (
              <label key={letter} className="key">
                <input
                  type="radio"
                  name="letter"
                  value={letter}
                  aria-label={`${choiceName(letter)}, ${hand.toLowerCase()}`}
                  checked={picked === letter}
                  onChange={() => select(letter)}
                />
                {letter}
              </label>
            ))}
          </div>
        ))}
      </fieldset>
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
