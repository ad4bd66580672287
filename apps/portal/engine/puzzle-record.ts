// What this browser remembers of the daily puzzle. The site is told nothing.
const KEY = 'throwdown-puzzle';
const DAY_MS = 86_400_000;

export const TRIES = 3;

export interface PuzzleRecord {
  day: string;
  tried: string[];
  /** Days solved in a row, up to `solvedOn`. */
  streak: number;
  solvedOn: string | null;
}

export function recordOn(day: string, kept: Partial<PuzzleRecord> | null): PuzzleRecord {
  const { solvedOn = null, streak = 0, tried = [] } = kept ?? {};
  const unbroken = solvedOn !== null && Date.parse(day) - Date.parse(solvedOn) <= DAY_MS;
  return { day, tried: kept?.day === day ? tried : [], streak: unbroken ? streak : 0, solvedOn };
}

export function withTry(record: PuzzleRecord, letter: string, wins: boolean): PuzzleRecord {
  const { day, streak, solvedOn } = record;
  if (solvedOn === day || record.tried.length >= TRIES || record.tried.includes(letter)) return record;
  const tried = [...record.tried, letter];
  if (wins) return { day, tried, streak: streak + 1, solvedOn: day };
  return { ...record, tried, streak: tried.length < TRIES ? streak : 0 };
}

/** It names no letter and no hand. */
export function resultText({ day, tried, streak, solvedOn }: PuzzleRecord, url: string): string {
  const marks = tried.map((_, at) => (solvedOn === day && at === tried.length - 1 ? '✅' : '❌')).join('');
  return `Word RPS puzzle ${day} ${marks}${streak > 1 ? ` ${streak} days in a row` : ''} ${url}`;
}

// A browser that keeps nothing can still play.
export function loadRecord(day: string): PuzzleRecord {
  try {
    return recordOn(day, JSON.parse(localStorage.getItem(KEY) ?? 'null') as PuzzleRecord | null);
  } catch {
    return recordOn(day, null);
  }
}

export function saveRecord(record: PuzzleRecord): void {
  try {
    // Another tab, perhaps left open since yesterday, must not undo a puzzle that is solved.
    if ((loadRecord(record.day).solvedOn ?? '') < record.day)
      localStorage.setItem(KEY, JSON.stringify(record));
  } catch {
    return;
  }
}
