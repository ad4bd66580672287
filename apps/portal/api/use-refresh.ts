import { useRouter } from 'next/navigation';
import { useEffect, useRef, useState, useTransition } from 'react';
import { useConnectionLost } from './connection';

const HIDDEN_GAP_MS = 20_000;

/**
 * Gives a function that renders the page again on the server, at least `gapMs` after the last time. Calls that
 * come close together become one. None is made without a connection, where Next would try a full page load.
 */
export function useRefresh(): (gapMs: number) => void {
  const router = useRouter();
  const lost = useConnectionLost();
  const [gap, setGap] = useState<number | null>(null);
  const [refreshing, startTransition] = useTransition();
  const lastAt = useRef(0);

  useEffect(() => {
    if (gap === null || refreshing || lost) return;
    function refresh(): void {
      lastAt.current = Date.now();
      setGap(null);
      startTransition(() => router.refresh());
    }
    const wait = document.hidden && gap > 0 ? Math.max(gap, HIDDEN_GAP_MS) : gap;
    // A delay far below zero would wrap around, as timers count in 32 bits.
    const timer = setTimeout(refresh, Math.max(0, lastAt.current + wait - Date.now()));
    document.addEventListener('visibilitychange', refresh);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, [gap, refreshing, lost, router]);

  return (gapMs) => setGap((asked) => Math.min(asked ?? gapMs, gapMs));
}
