import { useEffect, useState } from 'react';
import type { MessageFragment } from '@/generated/graphql';

function stored(key: string): Record<string, string> {
  try {
    return JSON.parse(localStorage.getItem(key) ?? '{}');
  } catch {
    return {};
  }
}

/** Tells which channels end in a message that this browser has not shown. `open` is the one that it shows now. */
export function useUnread(
  matchId: string,
  viewerId: string | undefined,
  latest: ReadonlyMap<string, MessageFragment | undefined>,
  open: string,
): (channel: string) => boolean {
  const [seen, setSeen] = useState<Record<string, string>>();
  const shownId = latest.get(open)?.id;
  useEffect(() => {
    const key = `talk ${matchId}`;
    const next = { ...stored(key), ...(shownId && { [open]: shownId }) };
    setSeen((had) => ({ ...had, ...next }));
    try {
      if (shownId) localStorage.setItem(key, JSON.stringify(next));
    } catch {
      // Without storage, marks last as long as the page.
    }
  }, [matchId, open, shownId]);

  return (channel) => {
    const last = latest.get(channel);
    return Boolean(
      seen && last && channel !== open && last.author.id !== viewerId && seen[channel] !== last.id,
    );
  };
}
