import type { Of, Schema } from '@throwdown/graphql';
import { ok, type Result } from '@throwdown/kernel';
import type { League } from '@throwdown/leagues';
import { readTitle } from '@throwdown/matches';
import { type GameRecord, readRecord, type RecordContext, refereeRecord } from '@throwdown/records';
import { anteChangeOf, gridOf, type Match, seatViewOf } from '@throwdown/referee';
import { type Platform, readOptionalLine } from '@throwdown/runtime';
import { sourceOf, blameUpload } from '@throwdown/sheets';
import { lexiconAt, wordListStream } from '@throwdown/word-lists';
import { spanOf } from './dating';

/** A record that the referee has passed, before its rows are anybody's. */
export interface Reading {
  readonly record: GameRecord;
  readonly source: string | null;
  readonly context: Omit<RecordContext, 'matchId' | 'playerIds'>;
  /** Its players' ids are the indexes of the rows. */
  readonly match: Match;
  readonly warnings: readonly string[];
}

const MAX_SOURCE_LENGTH = 200;

export function readSource(typed: string | null | undefined): Result<string | null> {
  return readOptionalLine(typed, 'source', MAX_SOURCE_LENGTH);
}

/** All the checking that needs no lock on the league. */
export async function readUpload(
  platform: Platform,
  league: League,
  input: Schema.MatchImportInput,
): Promise<Result<Reading>> {
  const title = readTitle(input.title);
  if (!title.ok) return title;
  const source = readSource(input.source);
  if (!source.ok) return source;
  const bytes = sourceOf(input);
  if (!bytes.ok) return bytes;

  const read = await readRecord(bytes.value, input);
  if (!read.ok) return blameUpload(input, read);
  const record = { ...read.value, title: title.value ?? read.value.title };
  return blameUpload(input, await checkRecord(platform, league, record, source.value));
}

export async function checkRecord(
  { log, clock }: Platform,
  league: League,
  record: GameRecord,
  source: string | null,
): Promise<Result<Reading>> {
  const span = spanOf(record, league.timeZone, clock.now());
  if (!span.ok) return span;

  const [wordList] = await log.load(wordListStream, [league.id]);
  const words = wordList?.state ?? wordListStream.initial;
  const context = { ...span.value, lexicon: lexiconAt(words), wordListVersion: words.size };
  const playerIds = record.players.map((_, index) => String(index));
  const refereed = refereeRecord(record, { ...context, matchId: 'record', playerIds });
  if (!refereed.ok) return refereed;
  return ok({
    record,
    source,
    context,
    match: refereed.value.match,
    warnings: refereed.value.warnings,
  });
}

export function viewOf({ record, match }: Reading, playerIds: readonly (string | null)[]): Of<'GameRecord'> {
  const players = gridOf(match).map(({ playerId: seat, cells }, index) => ({
    name: record.players[index]?.name ?? '',
    playerId: playerIds[index],
    cells: cells.map((cell) => cell ?? ''),
    points: seatViewOf(match, seat).points,
    anteChange: anteChangeOf(match, seat)?.toFraction(),
  }));
  const winnerSeat = match.seats.get(match.outcome?.winnerId ?? '') ?? -1;
  return { ...record, roundCount: match.rounds.size, winner: players[winnerSeat]?.name ?? null, players };
}
