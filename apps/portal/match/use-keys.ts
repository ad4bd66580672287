import { useEffect, useEffectEvent } from 'react';

const TYPING = 'input:not([type=radio]), textarea, select, [role=dialog], [data-own-keys]';

/** Hears keys pressed anywhere on the page, except in a field, a dialog or the talk, where a letter is not a throw. */
export function useKeys(onKey: (event: KeyboardEvent, target: Element) => void): void {
  const handle = useEffectEvent(onKey);
  useEffect(() => {
    function listener(event: KeyboardEvent): void {
      const { target } = event;
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (target instanceof Element && !target.closest(TYPING)) handle(event, target);
    }
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
