import { ok, refuse, type Result } from '@throwdown/kernel';
import {
  type GridRecord,
  type GridRefusal,
  isOver,
  type RefereedGrid,
  refereeGrid,
} from '@throwdown/referee';
import { clip } from './line';
import type { GameRecord } from './read-record';
import { checkTallies } from './tallies';

export interface RecordContext extends Pick<
  GridRecord,
  'matchId' | 'lexicon' | 'startedAt' | 'endedAt' | 'wordListVersion'
> {
  /** One for each row of the record, in its order. */
  readonly playerIds: readonly string[];
}

export interface RefereedRecord extends RefereedGrid {
  /** The record's own, and any that refereeing adds. */
  readonly warnings: readonly string[];
}

/** Plays a record through the referee. A refusal names the row and the round. */
export function refereeRecord(
  record: GameRecord,
  { playerIds, ...context }: RecordContext,
): Result<RefereedRecord> {
  const rows = playerIds.map((playerId, index) => ({ playerId, cells: record.players[index]?.cells ?? [] }));
  // "First to 3" in the heading of a game without points is no setting.
  const settings = record.game === 'DIPLOMATIC_RPS' ? {} : record.settings;
  const refereed = refereeGrid({ ...context, game: record.game, rated: record.rated, settings, rows });
  if (!refereed.ok) return refuse(refereed.error.code, explain(refereed.error, record, playerIds));

  const { events, match } = refereed.value;
  const warnings = [
    ...record.warnings,
    ...checkTallies(record.tallies, match.rounds.toArray(), record.spaced),
  ];
  if (!isOver(match))
    warnings.push(`The record stops after round ${match.rounds.size}, before the game is over.`);
  return ok({ events, match, warnings });
}

function explain(
  { code, playerId, round, message }: GridRefusal,
  record: GameRecord,
  playerIds: readonly string[],
): string {
  const player = record.players[playerIds.indexOf(playerId ?? '')];
  if (!player || round === undefined) return message;
  const where = `Row ${record.roundRows?.[round - 1] ?? player.row}, round ${round} (${clip(player.name)})`;
  const hints = [];
  const initial = / (\S)$/u.exec(player.name)?.[1];
  if (record.spaced && initial && !/\d/.test(initial)) {
    hints.push(`"${initial}" is not a throw, so it was read as part of the name.`);
  } else if (record.spaced && code === 'INVALID_CHOICE' && round === 2) {
    hints.push('If it is part of the name, put commas or tabs between the cells.');
  }
  if (player.cells.length === 0) hints.push('If this row is not a player, put a blank row above it.');
  if (record.game === 'WORD_RPS' && code === 'MISSING_THROW') hints.push('A space is written _.');
  if (record.game === 'DIPLOMATIC_RPS' && record.players.length === 2 && code.startsWith('THROW_AFTER')) {
    hints.push(
      'It was read as Diplomatic RPS: put "Game: Classic RPS" or "Game: Word RPS" above it if it is not.',
    );
  }
  return [`${where}: ${message}`, ...hints].join(' ');
}
