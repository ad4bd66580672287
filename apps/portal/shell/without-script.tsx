'use client';

import { useServerInsertedHTML } from 'next/navigation';
import { useRef } from 'react';

const NOTE =
  'This page cannot be shown. Check its address. If it is only for members, turn on JavaScript and sign in.';

const STYLE = `#__next_error__ { color-scheme: light dark }
#__next_error__ body::before { display: block; margin: 2rem 1rem; font: 1.25rem system-ui; content: '${NOTE}' }
#__next_error__ #way-out { display: inline-block; margin: 0 1rem; font: 1.25rem system-ui }`;

/**
 * When a page calls `notFound` or `forbidden`, Next sends an empty body, with no stylesheet, for its scripts to fill.
 * Only what was inserted in the head survives, so that is where a browser without JavaScript gets its note.
 * Such a browser ends the head at the link and puts it in the body, so on every other page it stays hidden.
 */
export function NoteWithoutScript(): null {
  const inserted = useRef(false);
  useServerInsertedHTML(() => {
    if (inserted.current) return null;
    inserted.current = true;
    return (
      <noscript>
        <style>{STYLE}</style>
        <a id="way-out" href="/" hidden>
          Go to the front page
        </a>
      </noscript>
    );
  });
  return null;
}
