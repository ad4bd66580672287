import { insertRows } from '@throwdown/database';
import { newId, type Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse, type Result, unwrap } from '@throwdown/kernel';
import { addPlayers, findLeague, type League } from '@throwdown/leagues';
import { addRefereedMatch, matchStream } from '@throwdown/matches';
import { refereeRecord } from '@throwdown/records';
import { command, inLeague, NO_SUCH_LEAGUE, type Platform, readLine } from '@throwdown/runtime';
import { blameUpload } from '@throwdown/sheets';
import { findTwin, fingerprintOf, type Reader } from './duplicates';
import { identifyRows } from './naming';
import { noteImport } from './note-import';
import { type Reading, readUpload, viewOf } from './reading';

/** It is kept for retries, so it holds no names. */
export interface Placing {
  readonly matchId: string | null;
  readonly duplicate: boolean;
  readonly playerIds: readonly (string | null)[];
}

const DUPLICATE_WARNING =
  'The league already has this match, so it does not count again. If it is another match with the same throws, give it its date or allow the duplicate.';

const ALREADY_BEGUN = refuse(
  'RECORD_CONTINUES_MATCH',
  'The league has the first rounds of this game as an unfinished match. Enter the remaining rounds there, or void it and import again.',
);

export const ImportMatch = command(
  'ORGANIZER',
  inLeague,
  async (platform, input: Schema.MatchImportInput, caller) => {
    const league = await findLeague(platform.db, input.leagueId);
    if (!league) return NO_SUCH_LEAGUE;
    const read = await readUpload(platform, league, input);
    if (!read.ok) return read;
    const reading = read.value;

    const placed = input.preview
      ? await place(readerOf(platform), league, reading, input)
      : await platform.log.append(league.id, caller, async (unit) => {
          const added = await addRecord(unit, league, reading, input);
          if (added.ok && !added.value.duplicate) await noteImport(unit, 1, caller.accountId);
          return added;
        });
    if (!placed.ok) return blameUpload<never>(input, placed);
    const warnings = placed.value.duplicate ? [DUPLICATE_WARNING, ...reading.warnings] : reading.warnings;
    const record = viewOf(reading, placed.value.playerIds);
    return ok({
      position: null,
      ...placed.value,
      record,
      warnings,
      guessedEncoding: reading.record.guessedEncoding,
      sheet: reading.record.sheet,
      sheets: reading.record.sheets ?? [],
    });
  },
);

/** Stores a record, unless the league has it. */
export async function addRecord(
  unit: Unit,
  league: League,
  reading: Reading,
  options: { allowDuplicate: boolean },
): Promise<Result<Placing>> {
  const reader: Reader = {
    query: (statement) => unit.query(statement),
    match: (id) => unit.load(matchStream, id),
  };
  const found = await place(reader, league, reading, options);
  return found.ok && !found.value.duplicate ? store(unit, reading, found.value) : found;
}

function readerOf({ db, log }: Platform): Reader {
  return {
    query: (statement) => db.query(statement),
    match: async (id) => (await log.load(matchStream, [id]))[0]?.state ?? null,
  };
}

/** Who the rows are, and whether the league has the match already. */
async function place(
  reader: Reader,
  { id: leagueId, timeZone }: League,
  { record, match }: Reading,
  input: { allowDuplicate: boolean },
): Promise<Result<Placing>> {
  const identified = await identifyRows(reader, leagueId, record);
  if (!identified.ok) return identified;
  const playerIds = identified.value;
  const twin = input.allowDuplicate
    ? null
    : await findTwin(reader, { leagueId, timeZone, match, playerIds, startedOn: record.startedOn });
  if (twin?.partial) return ALREADY_BEGUN;
  return ok({ matchId: twin?.matchId ?? null, duplicate: twin !== null, playerIds });
}

async function store(
  unit: Unit,
  { record, context, source }: Reading,
  known: Placing,
): Promise<Result<Placing>> {
  const strangers = record.players.filter((_, index) => known.playerIds[index] === null);
  const added = await addPlayers(
    unit,
    strangers.map(({ name }) => ({ name })),
  );
  if (!added.ok) return added;
  const newIds = added.value.values();
  const playerIds = known.playerIds.map((id) => id ?? newIds.next().value ?? '');

  const matchId = newId();
  const refereed = unwrap(refereeRecord(record, { ...context, matchId, playerIds }));
  const started = await addRefereedMatch(unit, refereed, record.title);
  if (!started.ok) return started;
  const coordinator = readLine(record.coordinator ?? '', 'coordinator');
  const row = {
    matchId,
    leagueId: unit.leagueId,
    coordinator: coordinator.ok ? coordinator.value : null,
    source,
    dated: record.startedOn !== null,
    playerIds,
    ...fingerprintOf(refereed.match),
  };
  await unit.send(insertRows('match_imports', [row]));
  return ok({ matchId, duplicate: false, playerIds });
}
