import type { Score } from '@throwdown/kernel';
import { add, fraction, type Fraction, ZERO } from './fraction';
import type { Place, RatedMatch } from './rated-match';

/** One player's part in one rated match. */
export interface Entry extends Place {
  readonly matchId: string;
  readonly playerId: string;
  /** Null while they are still in a game played for antes. */
  readonly result: Score['result'] | null;
  /** Their dividends less a lost ante. Null in Glicko-2, where the change depends on earlier matches. */
  readonly exactChange: Fraction | null;
}

const LOST_ANTE = fraction(-1);

/** For each player who was merged away, the player they were merged into. */
export type Merges = ReadonlyMap<string, string>;

/** What a match means for ratings so far: nothing if it is unrated or void. */
export function entriesOf(match: RatedMatch, merges?: Merges): Entry[] {
  if (!match.rated) return [];
  const entries = match.system === 'ANTES' ? antesAndDividends(match) : results(match);
  if (!merges || !entries.some(({ playerId }) => merges.has(playerId))) return entries;
  const merged = entries.map((entry) => ({ ...entry, playerId: afterMerges(entry.playerId, merges) }));
  // A match that someone played against themselves counts for nothing.
  return new Set(merged.map(({ playerId }) => playerId)).size < merged.length ? [] : merged;
}

function afterMerges(playerId: string, merges: Merges): string {
  const into = merges.get(playerId);
  return into === undefined ? playerId : afterMerges(into, merges);
}

function results(match: RatedMatch): Entry[] {
  const { matchId, position, outcome, endedAt: at } = match;
  if (!outcome?.rated || at === null) return [];
  return outcome.scores.map(({ playerId, result }) => {
    return { matchId, playerId, at, position, result, exactChange: null };
  });
}

/** Everyone's gain or loss over the closed rounds, each dated by the last round they were in. */
function antesAndDividends(match: RatedMatch): Entry[] {
  const { matchId, position, rounds, outcome } = match;
  const entries: Entry[] = [];
  const remaining = new Set(match.playerIds);
  let earned = ZERO;
  for (const { at, eliminated, survivors } of rounds) {
    if (eliminated.length === 0) continue;
    const exactChange = add(earned, LOST_ANTE);
    for (const playerId of eliminated) {
      remaining.delete(playerId);
      entries.push({ matchId, playerId, at, position, result: 'LOSS', exactChange });
    }
    earned = add(earned, fraction(eliminated.length, survivors));
  }
  const at = rounds.at(-1)?.at;
  if (at === undefined) return [];
  for (const playerId of remaining) {
    const result = outcome && (outcome.winnerId === playerId ? 'WIN' : 'DRAW');
    entries.push({ matchId, playerId, at, position, result, exactChange: earned });
  }
  return entries;
}
