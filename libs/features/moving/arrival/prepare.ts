import type { RecordedEvent } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { DAY, ok, type Result } from '@throwdown/kernel';
import type { LeagueEvent } from '@throwdown/leagues';
import type { Platform } from '@throwdown/runtime';
import { mapPaced, Pace } from '@throwdown/threads';
import { BadFile, unsound } from '../file/bad-file';
import { type Row, travellingTables } from '../file/format';
import { mapRowIds, newIdsFor } from '../file/ids';
import { readContents } from '../file/read';
import { decisionsOf, History, renew } from './history';
import { type Hold, holdPlay, type StreamEvent } from './hold';
import { Replay } from './replay';

/** All that an import writes. */
export interface Arrival extends Omit<Hold, 'events'> {
  readonly leagueId: string;
  readonly league: Schema.LeagueCreateInput & { readonly createdAt: Date };
  readonly events: readonly RecordedEvent[];
  /** Those of every table but `leagues`. */
  readonly rows: ReadonlyMap<string, readonly Row[]>;
}

interface Importer {
  readonly accountId: string;
  readonly cause: { readonly command: string; readonly requestId: string };
}

function leagueIn(rows: readonly Row[] = [], closed: boolean): Arrival['league'] {
  const [row, another] = rows;
  const { slug, name, description, time_zone, created_at, visibility, join_approval } = row ?? {};
  if (another || [slug, name, time_zone, created_at, visibility].includes(undefined))
    throw unsound('It must have exactly one league, whole.');
  const details = {
    slug,
    name,
    description,
    timeZone: time_zone,
    visibility: closed ? 'PRIVATE' : visibility,
    joinApproval: join_approval,
  };
  return { ...(details as Schema.LeagueCreateInput), createdAt: new Date(created_at as string) };
}

/** Pages and chores take it for granted that a season or stage is in its table and in the log alike. */
function checkSeasons(rows: Arrival['rows'], history: History, { stages }: Replay): void {
  const [seasonRows = [], stageRows = []] = [rows.get('seasons'), rows.get('stages')];
  const agree =
    seasonRows.every(({ id }) => history.has('season', id)) &&
    stageRows.length === stages.size &&
    stageRows.every(({ id, season_id }) => stages.get(String(id))?.seasonId === season_id);
  if (!agree) throw unsound('Its seasons and stages are not those that its events tell of.');
}

async function prepare(
  { features, clock, settings, log }: Platform,
  file: Buffer,
  { accountId, cause }: Importer,
): Promise<Arrival> {
  const pace = new Pace();
  const tables = travellingTables(features);
  const { header, events, ...contents } = await readContents(file, tables, pace);
  const exportedAt = Date.parse(header.exportedAt);
  if (exportedAt > clock.now() + DAY)
    throw unsound(
      `It was exported on ${header.exportedAt.slice(0, 10)}, which by this site's clock has yet to come.`,
    );
  if (events.length === 0) throw unsound('It has no events.');
  const league = leagueIn(
    contents.rows.get('leagues'),
    header.membersOnly && settings.MEMBERS_ONLY === 'off',
  );

  const rename = await newIdsFor(contents.ids, pace);
  const leagueId = rename(header.leagueId);
  const rows = new Map<string, Row[]>();
  for (const [table, travel] of tables) {
    const renamed = (row: Row): Row => Object.assign(mapRowIds(row, travel, rename), { league_id: leagueId });
    if (table !== 'leagues') rows.set(table, await mapPaced(contents.rows.get(table) ?? [], renamed, pace));
  }

  const stillSealed = await renew(events, rename, pace);
  const history = new History(leagueId, cause.requestId);
  const replay = new Replay(leagueId, new Set(rows.get('players')?.map(({ id }) => id)));
  for (const decision of decisionsOf(events)) {
    replay.add(history.add(decision.filter((event) => !stillSealed.has(event))));
    if (pace.due) await pace.giveWay();
  }
  await replay.finish(pace);
  checkSeasons(rows, history, replay);
  // Sliced tables are read after the log's head, so they may have rows of a match that began during the export.
  const isKnown = ({ match_id: id }: Row): boolean =>
    id === undefined || history.has('match', id) || history.has('offer', id);
  for (const [table, some] of rows) rows.set(table, some.filter(isKnown));

  const now = clock.now();
  const { events: held, ...hold } = await holdPlay(replay, { exportedAt, now, accountId }, pace);
  const { timeZone, visibility } = league;
  const welcome: LeagueEvent[] = [
    {
      type: 'LeagueImported',
      data: {
        exportedAt: header.exportedAt,
        timeZone,
        visibility: visibility ?? undefined,
        byAccountId: accountId,
      },
    },
    { type: 'OrganizerAdded', data: { accountId, byAccountId: accountId } },
  ];
  const arriving: StreamEvent[] = [
    ...welcome.map((event) => ({ ...event, streamType: 'league', streamId: leagueId })),
    ...held,
  ];
  history.add(
    arriving.map(({ type, data, streamType, streamId, occurredAt = now }) => ({
      type,
      data: data as Row,
      streamType,
      streamId,
      occurredAt,
      schemaVersion: log.versions.latest(type),
      recordedAt: now,
      imported: false,
      command: cause.command,
    })),
  );
  return { leagueId, league, events: history.events, rows, ...hold };
}

/** Reads and checks a whole file, and stores nothing. It gives way to other requests as it goes. */
export async function prepareArrival(
  platform: Platform,
  file: Buffer,
  importer: Importer,
): Promise<Result<Arrival>> {
  try {
    return ok(await prepare(platform, file, importer));
  } catch (error) {
    // All of it is a calculation on the file, so whatever the referee or a stage cannot digest is the file's fault.
    return (error instanceof BadFile ? error : unsound((error as Error).message.slice(0, 500))).refusal;
  }
}
