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

/** What a match means for ratings so far: nothing if it is unrated or void. */
export function entriesOf(match: RatedMatch): Entry[] {
  if (!match.rated) return [];
  if (match.system === 'ANTES') return antesAndDividends(match);
  const { matchId, position, outcome, endedAt: at } = match;
  if (!outcome?.rated || at === null) return [];
  return outcome.scores.map(({ playerId, result }) => {
    return { matchId, playerId, at, position, result, exactChange: null };
  });
}

/** Everyone's gain or loss over the closed rounds, rated or not, each dated by the last round they were in. */
export function antesAndDividends(match: RatedMatch): (Entry & { exactChange: Fraction })[] {
  const { matchId, position, rounds, outcome } = match;
  const entries: (Entry & { exactChange: Fraction })[] = [];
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
