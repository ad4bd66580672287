import { useRef, type ReactNode } from 'react';
import { choiceName, HandIcon } from '@/ui/hand';
import { useHydrated } from '@/ui/time';
import { LETTER_ROWS } from './letters';
import { victory } from '../rules';
import { useKeys } from '../throwing/use-keys';

interface Props {
  picked: string | null | undefined;
  select(letter: string): void;
  /** Letters that are struck out. */
  tried?: string[];
}

/** The alphabet in its three hands, from which one letter is picked by a tap or a key. */
export function LetterKeys({ picked, select, tried = [] }: Props): ReactNode {
  const hydrated = useHydrated();
  const keys = useRef<HTMLFieldSetElement>(null);

  useKeys((event, target) => {
    // The space bar still presses whichever button has the focus.
    if (event.key === ' ' && target.closest('button, summary')) return;
    const letter = event.key === ' ' ? '_' : event.key.toUpperCase();
    if (!/^[A-Z_]$/.test(letter)) return;
    event.preventDefault();
    select(letter);
    keys.current?.querySelector<HTMLElement>(`[value="${letter}"]`)?.focus();
  });

  return (
    <fieldset ref={keys} className="keyboard" disabled={!hydrated}>
      <legend className="visually-hidden">Your letter</legend>
      {LETTER_ROWS.map(([hand, letters]) => (
        <div key={hand} className="keys" data-hand={hand}>
          <p>
            <HandIcon hand={hand} /> {victory(hand)}
          </p>
          {[...letters].map((letter) => (
            <label key={letter} className="key" data-tried={tried.includes(letter) || undefined}>
              <input
                type="radio"
                name="letter"
                value={letter}
                aria-label={`${choiceName(letter)}, ${hand.toLowerCase()}${tried.includes(letter) ? ', tried' : ''}`}
                checked={picked === letter}
                onChange={() => select(letter)}
              />
              {letter}
            </label>
          ))}
        </div>
      ))}
    </fieldset>
  );
}
