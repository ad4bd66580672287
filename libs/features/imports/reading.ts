import type { Of, Schema } from '@throwdown/graphql';
import { ok, type Result } from '@throwdown/kernel';
import type { League } from '@throwdown/leagues';
import { readTitle } from '@throwdown/matches';
import { type GameRecord, readRecord, type RecordContext, refereeRecord } from '@throwdown/records';
import { anteChangeOf, gridOf, type Match, seatViewOf } from '@throwdown/referee';
import { type Platform, readLine } from '@throwdown/runtime';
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

/** All the checking that needs no lock on the league. */
export async function readUpload(
  { log, clock }: Platform,
  league: League,
  input: Schema.MatchImportInput,
): Promise<Result<Reading>> {
  const title = readTitle(input.title);
  if (!title.ok) return title;
  const source = input.source?.trim() ? readLine(input.source, 'source', MAX_SOURCE_LENGTH) : ok(null);
  if (!source.ok) return source;
  const bytes = sourceOf(input);
  if (!bytes.ok) return bytes;

  const read = await readRecord(bytes.value, input);
  if (!read.ok) return blameUpload(input, read);
  const record = { ...read.value, title: title.value ?? read.value.title };
  const span = spanOf(record, league.timeZone, clock.now());
  if (!span.ok) return blameUpload(input, span);

  const [wordList] = await log.load(wordListStream, [league.id]);
  const words = wordList?.state ?? wordListStream.initial;
  const context = { ...span.value, lexicon: lexiconAt(words), wordListVersion: words.size };
  const playerIds = record.players.map((_, index) => String(index));
  const refereed = refereeRecord(record, { ...context, matchId: 'record', playerIds });
  if (!refereed.ok) return blameUpload(input, refereed);
  return ok({
    record,
    source: source.value,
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
