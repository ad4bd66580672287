// What this browser remembers of the daily puzzle. The site is told nothing.
const KEY = 'throwdown-puzzle';
const DAY_MS = 86_400_000;

export const TRIES = 3;

export interface PuzzleRecord {
  day: string;
  tried: string[];
  /** Days solved in a row, up to `solvedOn`. */
  streak: number;
  bestStreak: number;
  solvedCount: number;
  solvedOn: string | null;
}

/** When the next day's puzzle comes. */
export const endOf = (day: string): number => Date.parse(day) + DAY_MS;

export function recordOn(day: string, kept: Partial<PuzzleRecord> | null): PuzzleRecord {
  const { solvedOn = null, streak = 0, bestStreak = streak, solvedCount = streak, tried = [] } = kept ?? {};
  const unbroken = solvedOn !== null && Date.parse(day) <= endOf(solvedOn);
  return {
    day,
    tried: kept?.day === day ? tried : [],
    streak: unbroken ? streak : 0,
    ...{ bestStreak, solvedCount, solvedOn },
  };
}

export function withTry(record: PuzzleRecord, letter: string, wins: boolean): PuzzleRecord {
  const { day, streak, bestStreak, solvedCount, solvedOn } = record;
  if (solvedOn === day || record.tried.length >= TRIES || record.tried.includes(letter)) return record;
  const tried = [...record.tried, letter];
  if (!wins) return { ...record, tried, streak: tried.length < TRIES ? streak : 0 };
  return {
    day,
    tried,
    streak: streak + 1,
    bestStreak: Math.max(bestStreak, streak + 1),
    solvedCount: solvedCount + 1,
    solvedOn: day,
  };
}

/** It names no letter and no hand. */
export function resultText({ day, tried, streak, solvedOn }: PuzzleRecord): string {
  const marks = tried.map((_, at) => (solvedOn === day && at === tried.length - 1 ? '✅' : '❌')).join('');
  return `Word RPS puzzle ${day} ${marks}${streak > 1 ? ` ${streak} days in a row` : ''}`;
}

// A browser that keeps nothing can still play.
function stored(): Partial<PuzzleRecord> | null {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? 'null') as PuzzleRecord | null;
  } catch {
    return null;
  }
}

export const loadRecord = (day: string): PuzzleRecord => recordOn(day, stored());

/** A try counts on top of those made in other tabs, and a tab that was left open since yesterday undoes nothing. */
export function recordTry(shown: PuzzleRecord, letter: string, wins: boolean): PuzzleRecord {
  const kept = stored();
  if ((kept?.day ?? '') > shown.day) return withTry(shown, letter, wins);
  const known = recordOn(shown.day, kept);
  const record = withTry(known.tried.length >= shown.tried.length ? known : shown, letter, wins);
  try {
    localStorage.setItem(KEY, JSON.stringify(record));
  } catch {
    return record;
  }
  return record;
}
