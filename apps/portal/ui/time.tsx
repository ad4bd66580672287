'use client';

import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { timeLeft } from './format';

const DAY = { day: 'numeric', month: 'short' } as const;
const CLOCK = { hour: '2-digit', minute: '2-digit', timeZoneName: 'short' } as const;
const FORMATS = {
  date: { ...DAY, year: 'numeric' },
  time: CLOCK,
  'date-time': { weekday: 'short', ...DAY, ...CLOCK },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

// Making a formatter costs many times more than using one.
const formatters = new Map<string, Intl.DateTimeFormat>();

function formatter(show: keyof typeof FORMATS, timeZone: string | undefined): Intl.DateTimeFormat {
  const key = `${show} ${timeZone}`;
  const made = formatters.get(key) ?? new Intl.DateTimeFormat('en-GB', { ...FORMATS[show], timeZone });
  formatters.set(key, made);
  return made;
}

/** False on the server and while hydrating. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    () => () => undefined,
    () => true,
    () => false,
  );
}

interface TimeProps {
  at: string;
  show?: keyof typeof FORMATS;
  /** Fixes the zone, as for the day a match was played. Otherwise it is the visitor's, or UTC without JavaScript. */
  zone?: string;
}

export function Time({ at, show = 'date-time', zone }: TimeProps): ReactNode {
  const hydrated = useHydrated();
  const timeZone = zone ?? (hydrated ? undefined : 'UTC');
  return (
    <time key={timeZone} dateTime={at} suppressHydrationWarning>
      {formatter(show, timeZone).format(new Date(at))}
    </time>
  );
}

let skew: number | undefined;

/** Deadlines are the server's, and a phone's clock can be minutes out. */
export function ClockSync({ serverTime }: { serverTime: number }): null {
  useEffect(() => {
    const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    if (load) skew ??= serverTime - (Date.now() - performance.now() + load.responseStart);
  }, [serverTime]);
  return null;
}

/** The server's time, ticking. Null until the page is hydrated. */
export function useNow(): number | null {
  const [now, setNow] = useState<number | null>(null);
  useEffect(() => {
    // A small difference is only the time that the page took to arrive.
    const tick = (): void => setNow(Date.now() + (skew && Math.abs(skew) > 3000 ? skew : 0));
    tick();
    const timer = setInterval(tick, 500);
    return () => clearInterval(timer);
  }, []);
  return now;
}

const URGENT_MS = 10_000;

interface CountdownProps {
  until: string;
  /** The words around the time that is left. */
  before?: string;
  after?: string;
  /** What comes before the moment itself, which is all that can be shown without JavaScript. */
  lead?: string;
}

export function Countdown({ until, before, after, lead }: CountdownProps): ReactNode {
  const now = useNow();
  if (now === null)
    return (
      <>
        {lead}
        <Time at={until} />
      </>
    );
  const left = Date.parse(until) - now;
  return (
    <>
      {before}
      <time
        role="timer"
        className={left < URGENT_MS ? 'figure bad' : 'figure'}
        dateTime={until}
        title={new Date(until).toLocaleString()}
      >
        {timeLeft(left)}
      </time>
      {after}
    </>
  );
}
