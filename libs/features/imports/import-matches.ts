import type { Unit } from '@throwdown/event-log';
import type { Of, Schema } from '@throwdown/graphql';
import { ok, refuse, type Refused, type Result } from '@throwdown/kernel';
import { findLeague, type League } from '@throwdown/leagues';
import { readRecords } from '@throwdown/records';
import { command, inLeague, NO_SUCH_LEAGUE, type Platform } from '@throwdown/runtime';
import { MAX_BYTES, sourceOf } from '@throwdown/sheets';
import { Pace } from '@throwdown/threads';
import { addRecord, type Placing } from './import-match';
import { noteImport } from './note-import';
import { checkRecord, type Reading, readSource, viewOf } from './reading';

interface Found {
  /** Where it is among the files, sheets and rows. */
  readonly place: string;
  readonly reading: Result<Reading>;
}

interface Stored {
  readonly placings: readonly Result<Placing>[];
  /** A preview has none. */
  readonly position?: string;
}

const MAX_RECORDS = 100;
const PROBLEMS_NAMED = 10;
const TOO_MANY = refuse('TOO_MANY_RECORDS', `Import at most ${MAX_RECORDS} records at a time.`, 'uploads');

export const ImportMatches = command(
  'ORGANIZER',
  inLeague,
  async (platform, input: Schema.MatchesImportInput, caller): Promise<Result<Of<'MatchesImportPayload'>>> => {
    const league = await findLeague(platform.db, input.leagueId);
    if (!league) return NO_SUCH_LEAGUE;
    const read = await readAll(platform, league, input);
    if (!read.ok) return read;
    const found = read.value;

    // A record may repeat an earlier one of the same import, so a preview stores them all too, and is then undone.
    const store = async (unit: Unit): Promise<Result<Stored>> => {
      const placings = await addAll(unit, league, found);
      const count = placings.filter((each) => each.ok && !each.value.duplicate).length;
      await noteImport(unit, count, caller.accountId);
      return (!input.preview && refusalOf(found, placings)) || ok({ placings });
    };
    const written = await platform.log[input.preview ? 'trial' : 'append'](league.id, caller, store);
    if (!written.ok) return written;
    const { placings, position }: Stored = written.value;
    const records = found.map(({ place, reading }, index) => {
      const placing = placings[index];
      const placed = placing?.ok ? placing.value : undefined;
      return {
        place,
        problem: placing?.ok === false ? placing.error.message : null,
        duplicate: placed?.duplicate ?? false,
        // What a preview made is gone, and its ids find nothing.
        matchId: placed?.matchId,
        record: reading.ok ? viewOf(reading.value, placed?.playerIds ?? []) : null,
        warnings: reading.ok ? reading.value.warnings : [],
      };
    });
    const addedCount = records.filter(({ problem, duplicate }) => problem === null && !duplicate).length;
    const [guessedEncoding] = found.flatMap(({ reading }) =>
      reading.ok ? (reading.value.record.guessedEncoding ?? []) : [],
    );
    return ok({ guessedEncoding, position, addedCount, records });
  },
);

async function readAll(
  platform: Platform,
  league: League,
  input: Schema.MatchesImportInput,
): Promise<Result<Found[]>> {
  const { uploads } = input;
  const source = readSource(input.source);
  if (!source.ok) return source;
  if (uploads.length === 0) return refuse('INVALID_SOURCE', 'Give at least one text or file.', 'uploads');
  if (uploads.length > MAX_RECORDS) return TOO_MANY;
  const size = uploads.reduce(
    (sum, { text, file }) => sum + Buffer.byteLength(text ?? '') + Buffer.byteLength(file ?? '', 'base64'),
    0,
  );
  if (size > MAX_BYTES)
    return refuse('FILE_TOO_LARGE', 'Together they are over the limit of 5 MB.', 'uploads');

  const pace = new Pace();
  const found: Found[] = [];
  for (const [index, upload] of uploads.entries()) {
    const name = upload.name?.slice(0, 80) || (uploads.length > 1 ? `Upload ${index + 1}` : '');
    const bytes = sourceOf(upload);
    const grids = bytes.ok ? await readRecords(bytes.value, input) : bytes;
    if (found.length + (grids.ok ? grids.value.length : 1) > MAX_RECORDS) return TOO_MANY;
    if (!grids.ok) found.push({ place: name || 'The upload', reading: grids });
    for (const { sheet, row, read } of grids.ok ? grids.value : []) {
      await pace.giveWay();
      const record = read();
      const place =
        [name, sheet && `sheet "${sheet}"`, row && `from row ${row}`].filter(Boolean).join(', ') ||
        'The upload';
      found.push({
        place: name ? place : place.replace(/^./, (letter) => letter.toUpperCase()),
        reading: record.ok ? await checkRecord(platform, league, record.value, source.value) : record,
      });
    }
  }
  return ok(found);
}

async function addAll(unit: Unit, league: League, found: readonly Found[]): Promise<Result<Placing>[]> {
  const placings = [];
  for (const { reading } of found)
    placings.push(
      reading.ok ? await addRecord(unit, league, reading.value, { allowDuplicate: false }) : reading,
    );
  return placings;
}

function refusalOf(found: readonly Found[], placings: readonly Result<Placing>[]): Refused | undefined {
  const problems = placings.flatMap((each, index) =>
    each.ok ? [] : `${found[index]?.place}: ${each.error.message}`,
  );
  if (problems.length === 0) return undefined;
  const more = problems.length > PROBLEMS_NAMED ? ['A preview shows the rest.'] : [];
  return refuse(
    'RECORDS_INVALID',
    ['Nothing was imported.', ...problems.slice(0, PROBLEMS_NAMED), ...more].join(' '),
    'uploads',
  );
}
