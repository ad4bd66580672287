import { createHash } from 'node:crypto';
import { LEAGUE_IS_KEY } from '@throwdown/access';
import { join, raw, type Sql, sql } from '@throwdown/database';
import type { RecordedEvent } from '@throwdown/event-log';
import { describeAuthors } from '@throwdown/leagues';
import { type Platform, query, type Travel } from '@throwdown/runtime';
import { type EventLine, FORMAT, type Header, type Row, travellingTables } from './format';
import { mapIds } from './ids';

const READ_AT_ONCE = 500;

const line = (value: object): string => `${JSON.stringify(value)}\n`;
const rowLines = (table: string, rows: readonly object[]): string =>
  rows.map((row) => line({ table, row })).join('');

function rowAsJson({ columns }: Travel): Sql {
  return sql`json_build_object(${raw(
    Object.keys(columns)
      .map((name) => `'${name}', "${name}"`)
      .join(', '),
  )})`;
}

function fromLeague(table: string, { where = sql`true` }: Travel, leagueId: string): Sql {
  return sql`from ${raw(table)} where ${raw(table === 'leagues' ? 'id' : 'league_id')} = ${leagueId} and ${where}`;
}

/** One statement reads the head and the tables that must agree with it, so play goes on during an export. */
async function snapshot(
  { db }: Platform,
  tables: readonly [string, Travel][],
  leagueId: string,
): Promise<{ head: number; rows: Row[][] }> {
  const each = tables.map(
    ([table, travel]) =>
      sql`(select coalesce(json_agg(${rowAsJson(travel)}), '[]') ${fromLeague(table, travel, leagueId)})`,
  );
  const [found] = await db.query<{ head: number; rows: Row[][] }>(sql`
    select position as head, json_build_array(${join(each, ', ')}) as rows from league_heads where league_id = ${leagueId}`);
  return found ?? { head: 0, rows: [] };
}

async function* slicedLines(
  { db }: Platform,
  table: string,
  travel: Travel,
  key: Sql,
  leagueId: string,
): AsyncGenerator<string> {
  for (let later = sql`true`; ;) {
    const found = await db.query<{ key: string | number; row: Row }>(sql`
      select ${key} as key, ${rowAsJson(travel)} as row ${fromLeague(table, travel, leagueId)} and ${later}
      order by ${key} limit ${READ_AT_ONCE}`);
    const last = found.at(-1);
    if (!last) return;
    yield rowLines(
      table,
      found.map(({ row }) => row),
    );
    later = sql`${key} > ${last.key}`;
  }
}

function eventLine(event: RecordedEvent): EventLine {
  const { type, decisionEnd, occurredAt, recordedAt, imported, command } = event;
  const [stream, dataVersion, data] = [
    `${event.streamType}/${event.streamId}`,
    event.schemaVersion,
    event.data as Row,
  ];
  return { stream, type, dataVersion, decisionEnd, occurredAt, recordedAt, imported, command, data };
}

async function* contents(platform: Platform, leagueId: string): AsyncGenerator<string> {
  const { db, log, clock, settings, features } = platform;
  const tables = [...travellingTables(features)];
  const whole = tables.filter(([, { slicedBy }]) => !slicedBy);
  const { head, rows } = await snapshot(platform, whole, leagueId);
  const header: Header = {
    exportedAt: new Date(clock.now()).toISOString(),
    leagueId,
    membersOnly: settings.MEMBERS_ONLY === 'on',
  };
  yield line({ ...FORMAT, ...header });
  for (const [index, [table]] of whole.entries()) yield rowLines(table, rows[index] ?? []);
  for (const [table, travel] of tables)
    if (travel.slicedBy) yield* slicedLines(platform, table, travel, raw(travel.slicedBy), leagueId);

  const authorIds = new Set<string>();
  for (let after = 0; after < head; after += READ_AT_ONCE) {
    const events = await log.select(sql`
      events where league_id = ${leagueId} and position > ${after} and position <= ${Math.min(head, after + READ_AT_ONCE)}
      order by position`);
    for (const { data } of events)
      mapIds(data, (id, key) => (/accountId$/i.test(key) && authorIds.add(id), id));
    yield events.map((event) => line(eventLine(event))).join('');
  }
  yield rowLines('former_authors', await describeAuthors(db, leagueId, [...authorIds]));
}

async function* checksummed(platform: Platform, leagueId: string): AsyncGenerator<string> {
  const hash = createHash('sha256');
  try {
    for await (const text of contents(platform, leagueId)) {
      hash.update(text);
      yield text;
    }
  } catch (err) {
    platform.logger.error({ err, leagueId }, 'The export of a league was cut short');
    throw err;
  }
  yield line({ sha256: hash.digest('hex') });
}

/** A league's file, before it is gzipped. It is read only as it is taken. Give it to organizers alone: it has addresses. */
export const LeagueFileLines = query(LEAGUE_IS_KEY, async (platform, leagueId: string) =>
  checksummed(platform, leagueId),
);
