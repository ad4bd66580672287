import { useEffect, useEffectEvent } from 'react';

const FIELD = 'input:not([type=radio]), textarea, select';
const OWN_KEYS = `${FIELD}, [role=dialog], [data-own-keys]`;

/** The page on which the visitor entered a field, until they leave it by their own act: one that vanishes drops its keys on the page. */
let typingOn: string | null = null;

function follow(event: Event): void {
  const { target } = event;
  if (!(target instanceof Element)) return;
  const leaves = event instanceof KeyboardEvent ? event.key === 'Escape' : !target.closest(OWN_KEYS);
  if (target.matches(FIELD)) typingOn = location.pathname;
  else if (leaves) typingOn = null;
}

// Not in the hook: the board's controls may appear only as the field goes.
if (typeof window !== 'undefined') {
  for (const type of ['focusin', 'pointerdown', 'keydown']) addEventListener(type, follow, true);
}

/** Whether the visitor is writing something, so that nothing should take the focus from them. */
export function isTyping(): boolean {
  return typingOn !== null && typingOn === location.pathname;
}

/** Hears keys pressed anywhere on the page, except in a field, a dialog or the talk, where a letter is not a throw. */
export function useKeys(onKey: (event: KeyboardEvent, target: Element) => void): void {
  const handle = useEffectEvent(onKey);
  useEffect(() => {
    function listener(event: KeyboardEvent): void {
      const { target } = event;
      if (isTyping() || event.ctrlKey || event.metaKey || event.altKey) return;
      if (target instanceof Element && !target.closest(OWN_KEYS)) handle(event, target);
    }
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
