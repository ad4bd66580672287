import { useEffect } from 'react';

/** Keeps a text at the front of the tab's title, also when the page changes the title under it. */
export function useTitlePrefix(prefix: string | null): void {
  useEffect(() => {
    if (prefix === null) return;
    let own = '';
    let written: string | undefined;
    function write(): void {
      // Between two pages there is no title, and setting one would add an element that React does not know.
      if (document.title === written || document.title === '') return;
      own = document.title;
      document.title = `${prefix} · ${own}`;
      written = document.title;
    }
    const observer = new MutationObserver(write);
    observer.observe(document.head, { subtree: true, childList: true, characterData: true });
    write();
    return () => {
      observer.disconnect();
      if (document.title === written) document.title = own;
    };
  }, [prefix]);
}
