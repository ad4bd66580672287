import { type Refused, refuse } from '@throwdown/kernel';
import type { GridRefused } from './records/column';
import type { Command, Fix } from './commands';
import { Draft } from './draft';
import { begin } from './evolve';
import { gridOf, type GridRow, playGrid } from './records/grid';
import { currentRound, isOver, type Match } from './match';
import { forfeit } from './officiate';
import { barToPlay } from './play';
import { statedOutcome } from './results';

const MAX_FIXES = 1000;
const MAX_FIXED_ROUND = 1001;

export function correctResult(draft: Draft, { result, author }: Command<'CorrectResult'>): Refused | void {
  const { outcome: previous, terms } = draft.match;
  if (!previous) return refuse('MATCH_NOT_FINISHED', 'This match has no result to correct yet.');
  const stated = statedOutcome(draft.match, result);
  if (!stated.ok) return stated;

  const outcome = stated.value;
  const same =
    outcome.ending === previous.ending &&
    outcome.winnerId === previous.winnerId &&
    outcome.scores.every((score, seat) => score.points === previous.scores[seat]?.points);
  if (same) return refuse('NO_CHANGE', 'That is already the result.');
  draft.emit('ResultCorrected', {
    game: terms.game,
    ratingSystem: terms.ratingSystem,
    outcome,
    previous,
    author,
  });
}

export function correctRecord(
  draft: Draft,
  { fixes, lexicon, author }: Command<'CorrectRecord'>,
): GridRefused | void {
  const { match, now } = draft;
  const unfit = checkFixes(match, fixes);
  if (unfit) return unfit;

  const before = gridOf(match);
  const again = new Draft(begin(match.terms, match.startedAt), now);
  again.playedAt = match.startedAt;
  const refusal = playGrid(again, withFixes(before, fixes), {
    lexicon,
    timeOf: (round) => match.rounds.get(round - 1)?.closedAt ?? match.endedAt ?? now,
    complete: isOver(match) || match.mode === 'IMPORTED',
  });
  if (refusal) return refusal;

  // The event gives cells as the referee read them, so that no free text gets into the log.
  const after = gridOf(again.match);
  const cell = (rows: GridRow[], { playerId, round }: Fix): string | null =>
    rows[match.seats.get(playerId) ?? 0]?.cells[round - 1] ?? null;
  const changed = fixes
    .map((fix) => ({
      round: fix.round,
      playerId: fix.playerId,
      was: cell(before, fix),
      now: cell(after, fix),
    }))
    .filter((fix) => fix.was !== fix.now);
  if (changed.length === 0) return refuse('NO_CHANGE', 'The record already says that.', 'fixes');

  draft.emit('RecordCorrected', { fixes: changed, author });
  for (const event of again.events) {
    draft.playedAt = event.occurredAt ?? null;
    draft.add(event);
  }
  draft.playedAt = null;

  // A forfeit in the open round is in no cell yet, and still holds.
  const playerIds = [...match.concessions.filter(({ round }) => round === currentRound(match)).keys()].filter(
    (id) => !barToPlay(draft.match, id),
  );
  if (isOver(match) || isOver(draft.match) || playerIds.length === 0) return;
  return forfeit(draft, { type: 'Forfeit', playerIds, author: null });
}

function checkFixes(match: Match, fixes: readonly Fix[]): Refused | null {
  if (match.mode === 'ONLINE') {
    return refuse(
      'PLAYED_ONLINE',
      'A sealed throw cannot be changed. Correct the result, or void the match.',
    );
  }
  if (match.mode === 'RESULT_ONLY') return refuse('NO_RECORD', 'This match has a result and no throws.');
  if (fixes.length > MAX_FIXES)
    return refuse('TOO_MANY_FIXES', 'Fix at most 1,000 cells at a time.', 'fixes');
  if (fixes.some(({ playerId }) => !match.seats.has(playerId))) {
    return refuse('NOT_IN_MATCH', 'A fix is for a player who is not in this match.', 'fixes');
  }
  if (fixes.some(({ round }) => round < 1 || round > MAX_FIXED_ROUND)) {
    return refuse('WRONG_ROUND', 'A fix is for a round that no match can have.', 'fixes');
  }
  if (new Set(fixes.map(({ playerId, round }) => `${round} ${playerId}`)).size < fixes.length) {
    return refuse('DUPLICATE_FIX', 'A cell is fixed twice.', 'fixes');
  }
  return null;
}

function withFixes(rows: readonly GridRow[], fixes: readonly Fix[]): GridRow[] {
  const cells = new Map(rows.map((row) => [row.playerId, [...row.cells]]));
  for (const { playerId, round, entry } of fixes) {
    const row = cells.get(playerId);
    if (row) row[round - 1] = entry;
  }
  return [...cells].map(([playerId, row]) => ({ playerId, cells: row }));
}
