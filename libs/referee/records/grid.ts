import { DUEL_ROUND_LIMIT } from '@throwdown/game-basics';
import { type Lexicon, type MatchTerms, ok } from '@throwdown/kernel';
import {
  CHALLENGE,
  CONCEDE,
  type GridRefusal,
  type GridRefused,
  type GridResult,
  isEmpty,
  NO_THROW,
  playColumn,
} from './column';
import { type DatedEvent, Draft } from '../draft';
import { begin } from '../evolve';
import { closeWait, moveOn } from '../flow';
import { isOver, type Match, waitOf } from '../match';
import { checkSetup, type MatchSetup } from '../setup';

/**
 * One player's cells, from round 1. A cell is a throw, `NT`, `concede`, `challenge` or the answer to one, as
 * typed. An empty cell is null or ''.
 */
export interface GridRow {
  readonly playerId: string;
  readonly cells: readonly (string | null)[];
}

export interface GridRecord extends Pick<
  MatchSetup,
  'matchId' | 'game' | 'settings' | 'rated' | 'origin' | 'wordListVersion'
> {
  readonly rows: readonly GridRow[];
  readonly lexicon: Lexicon;
  /** The rounds are dated evenly between these two times. */
  readonly startedAt: number;
  readonly endedAt: number;
}

export interface RefereedGrid {
  /** From MatchStarted on, each with its `occurredAt`. */
  readonly events: readonly DatedEvent[];
  readonly match: Match;
}

/**
 * Referees a whole record. Its end concedes last call; if it stops earlier, the match is left unfinished. A
 * game for points with no stated target is played to the leader's final score, and at least to the default.
 */
export function refereeGrid(record: GridRecord): GridResult<RefereedGrid> {
  const { rows, startedAt } = record;
  const setup = { ...record, mode: 'IMPORTED', playerIds: rows.map((row) => row.playerId) } as const;
  const terms = checkSetup(setup, startedAt);
  if (!terms.ok) return terms;

  const target = impliedTarget(record, begin(terms.value, startedAt));
  if (target === null) return replayGrid(terms.value, record);
  return refereeGrid({ ...record, settings: { ...record.settings, target } });
}

/** Referees a record by terms that are already settled, and by their version of the rules. */
export function replayGrid(
  terms: MatchTerms,
  { rows, lexicon, startedAt, endedAt }: Pick<GridRecord, 'rows' | 'lexicon' | 'startedAt' | 'endedAt'>,
): GridResult<RefereedGrid> {
  const draft = new Draft(begin(terms, startedAt), endedAt);
  draft.playedAt = startedAt;
  draft.add({ type: 'MatchStarted', data: terms });
  const width = widthOf(rows);
  const timeOf = (round: number): number => startedAt + Math.round(((endedAt - startedAt) * round) / width);
  const refusal = playGrid(draft, rows, { lexicon, timeOf, complete: true });
  return refusal ?? ok({ events: draft.events, match: draft.match });
}

function impliedTarget(record: GridRecord, { game, board }: Match): number | null {
  const least = game.target(board);
  const stated = Object.entries(record.settings ?? {}).some(
    ([name, value]) => (name === 'target' || name === 'throws') && value != null,
  );
  if (stated || least === null) return null;

  const unending = refereeGrid({ ...record, settings: { ...record.settings, target: DUEL_ROUND_LIMIT } });
  if (!unending.ok) return DUEL_ROUND_LIMIT;
  const { match } = unending.value;
  const points = (id: string): number => game.view(match.board, id).points ?? 0;
  const best = Math.max(...match.terms.playerIds.map(points));
  // Had the best score been the target, play would have stopped with the round that first reached it.
  const reachedLast = match.terms.playerIds.every(
    (id) => points(id) < best || id === match.rounds.last()?.scorerId,
  );
  return Math.max(least, reachedLast ? best : best + 1);
}

function widthOf(rows: readonly GridRow[]): number {
  return rows.reduce(
    (width, { cells }) => Math.max(width, cells.findLastIndex((cell) => !isEmpty(cell)) + 1),
    0,
  );
}

/** Plays rows onto a match that has no rounds yet. In a `complete` grid, the end concedes last call. */
export function playGrid(
  draft: Draft,
  rows: readonly GridRow[],
  { lexicon, timeOf, complete }: { lexicon: Lexicon; timeOf: (round: number) => number; complete: boolean },
): GridRefused | undefined {
  moveOn(draft, 'START');
  const width = widthOf(rows);
  for (let round = 1; round <= width; round++) {
    const column = new Map<string, string>();
    for (const { playerId, cells } of rows) {
      const cell = cells[round - 1];
      if (!isEmpty(cell)) column.set(playerId, cell);
    }
    draft.playedAt = timeOf(round);
    const refusal = playColumn(draft, round, column, lexicon);
    if (refusal) return refusal;
  }
  if (complete && waitOf(draft.match)?.kind === 'LAST_CALL') closeWait(draft, 'EARLY');
  return undefined;
}

/** A match as a grid that referees to the same rounds. It holds nothing that is sealed. */
export function gridOf(match: Match): GridRow[] {
  return match.terms.playerIds.map((playerId) => {
    const conceded = match.concessions.get(playerId);
    const cells = match.rounds
      .take(match.eliminations.get(playerId)?.round ?? match.rounds.size)
      .toArray()
      .map(
        ({ number, throws }) =>
          throws.get(playerId)?.choice ?? (conceded?.round === number ? CONCEDE : NO_THROW),
      );
    const last = finalCell(match, playerId);
    return { playerId, cells: last === null ? cells : [...cells, last] };
  });
}

/** What a player did to end the match after its last closed round. */
function finalCell(match: Match, playerId: string): string | null {
  const { challenge, game, board } = match;
  if (!isOver(match)) return null;
  if (challenge?.ruling?.challengerId === playerId) return CHALLENGE;
  if (challenge?.answer) return challenge.answer;

  const conceded = match.concessions.get(playerId);
  if (!conceded || conceded.round <= match.rounds.size) return null;
  // The end of a record concedes last call without a cell.
  const ending = game.outcome(board)?.ending;
  if (ending === undefined || ending === 'PLAYED_OUT' || ending === 'ROUND_LIMIT') return null;
  return conceded.forfeited ? NO_THROW : CONCEDE;
}

/** The refusal as one message that says where the fault is. */
export function describeGridRefusal(
  { playerId, round, message }: GridRefusal,
  nameOf: (playerId: string) => string,
): string {
  return playerId === undefined ? message : `${nameOf(playerId)}, round ${round}: ${message}`;
}
