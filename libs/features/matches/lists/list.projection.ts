import type { Pause, Projection } from '@throwdown/consumers';
import {
  insertRows,
  inSlices,
  json,
  ROWS_PER_SLICE,
  sendRows,
  sql,
  type Transaction,
} from '@throwdown/database';
import type { RecordedEvent } from '@throwdown/event-log';
import { type MatchEvent, matchEvents, type MatchEventType } from '@throwdown/kernel';
import type { LeagueEvent } from '@throwdown/leagues';
import { givesMoreTime } from '@throwdown/referee';
import { mapPaced } from '@throwdown/threads';
import { readSeated, relist, type SeatedMatch } from './listings';
import { wakePlayers } from './moves';
import { markUpdated } from './sifted';

type Event = RecordedEvent<MatchEvent>;
type PlayersMerged = Extract<LeagueEvent, { type: 'PlayersMerged' }>;
type Merge = PlayersMerged['data'];

type MatchStatus = 'IN_PLAY' | 'FINISHED' | 'VOID';

interface MatchRow {
  readonly matchId: string;
  readonly leagueId: string;
  readonly position: number;
  readonly game: string;
  readonly mode: string;
  readonly rated: boolean;
  readonly status: MatchStatus;
  readonly startedAt: Date;
  readonly activeAt: Date;
  /** What it was started for, such as a fixture. */
  readonly originId: string | null;
  /** When its last change was logged, and where. */
  readonly updatedAt: Date;
  readonly updatedPosition: number;
  readonly endedAt: Date | null;
  readonly hasDeadline: boolean;
  readonly winnerId: string | null;
  readonly ending: string | null;
  readonly dispute: 'APPEAL' | 'REFEREE' | 'MORE_TIME' | null;
}

interface SeatChange {
  throws: string;
  eliminated: boolean;
  points: number | null;
}

const UNDECIDED = { status: 'IN_PLAY', endedAt: null, winnerId: null, ending: null, dispute: null } as const;

function rowAfter(row: MatchRow | undefined, event: Event): MatchRow | undefined {
  const at = new Date(event.occurredAt);
  const updated = { updatedAt: new Date(event.recordedAt), updatedPosition: event.position };
  if (event.type !== 'MatchStarted')
    return row && { ...row, activeAt: at, ...updated, ...changeTo(row, event, at) };
  const { matchId, game, mode, rated, origin } = event.data;
  const { leagueId, position } = event;
  return {
    matchId,
    leagueId,
    position,
    game,
    mode,
    rated,
    ...UNDECIDED,
    startedAt: at,
    activeAt: at,
    originId: origin?.id ?? null,
    ...updated,
    hasDeadline: false,
  };
}

function changeTo(row: MatchRow, { type, data }: Event, at: Date): Partial<MatchRow> {
  const timeSettled = row.dispute === 'MORE_TIME' && { dispute: null };
  switch (type) {
    case 'DeadlineSet':
      return { hasDeadline: true, ...(givesMoreTime(data) && timeSettled) };
    case 'MoreTimeRequested':
      return { dispute: 'MORE_TIME' };
    case 'RoundOpened':
      return { hasDeadline: false, ...timeSettled };
    case 'VerdictProposed':
      return { hasDeadline: false };
    case 'MatchEnded':
    case 'ResultCorrected': {
      const { winnerId, ending, rated } = data.outcome;
      return { status: 'FINISHED', endedAt: row.endedAt ?? at, winnerId, ending, rated, dispute: null };
    }
    case 'RefereeCalled':
      return { dispute: 'REFEREE' };
    case 'RulingAppealed':
      return { dispute: 'APPEAL' };
    case 'MoreTimeAnswered':
    case 'AppealDecided':
      return { dispute: null };
    case 'RecordCorrected':
      return UNDECIDED;
    case 'MatchVoided':
      return { ...UNDECIDED, status: 'VOID', endedAt: row.endedAt ?? at };
    default:
      return {};
  }
}

async function writeMatches(tx: Transaction, events: readonly Event[]): Promise<void> {
  const ids = [...new Set(events.map(({ streamId }) => streamId))];
  const old = await tx.query<MatchRow>(
    sql`delete from match_list where match_id = any(${ids}::text[]) returning *`,
  );
  const rows = new Map(old.map((row) => [row.matchId, row]));
  for (const event of events) {
    const row = rowAfter(rows.get(event.streamId), event);
    if (row) rows.set(row.matchId, row);
  }
  await tx.send(insertRows('match_list', [...rows.values()]));
}

/** What the events add to each seat, by match and player. A corrected record starts again from nothing. */
function seatChanges(events: readonly Event[]): object[] {
  const matches = new Map<string, Map<string, SeatChange>>();
  const seat = (matchId: string, playerId: string): SeatChange => {
    const seats = matches.get(matchId) ?? new Map<string, SeatChange>();
    const change = seats.get(playerId) ?? { throws: '', eliminated: false, points: null };
    matches.set(matchId, seats.set(playerId, change));
    return change;
  };
  for (const { type, data } of events) {
    if (type === 'RecordCorrected') matches.delete(data.matchId);
    if (type === 'ThrowRevealed') seat(data.matchId, data.playerId).throws += data.choice[0];
    if (type === 'PlayerEliminated') seat(data.matchId, data.playerId).eliminated = true;
    if (type === 'MatchEnded' || type === 'ResultCorrected') {
      for (const { playerId, points } of data.outcome.scores) seat(data.matchId, playerId).points = points;
    }
  }
  return [...matches].flatMap(([match, seats]) =>
    [...seats].map(([player, change]) => ({ match, player, ...change })),
  );
}

/** No reader comes to a seat until its match is listed, so those of a large game can be committed ahead of it. */
async function addSeats(
  tx: Transaction,
  events: readonly Event[],
  leagueId: string,
  pause: Pause,
): Promise<void> {
  const added = events.flatMap(({ type, data }) =>
    type === 'MatchStarted'
      ? data.playerIds.map((playerId) => ({ matchId: data.matchId, playerId, leagueId }))
      : [],
  );
  for (const seats of inSlices(added, ROWS_PER_SLICE)) {
    await tx.send(sql`${insertRows('match_seats', seats)} on conflict do nothing`);
    if (added.length > ROWS_PER_SLICE) await pause();
  }
}

async function writeSeats(tx: Transaction, events: readonly Event[], leagueId: string): Promise<void> {
  const restated = events.filter(({ type }) => type === 'RecordCorrected').map(({ streamId }) => streamId);
  if (restated.length > 0) {
    await tx.send(sql`
      update match_seats set throws = '', eliminated = false, points = null where match_id = any(${restated}::text[])`);
  }

  // An upsert always goes by the key. A join could be planned on statistics from before a large match began.
  await sendRows(
    tx,
    seatChanges(events),
    (changes) => sql`
    insert into match_seats as s (match_id, player_id, league_id, throws, eliminated, points)
    select match, player, ${leagueId}, throws, eliminated, points
    from jsonb_to_recordset(${json(changes)}) as c (match text, player text, throws text, eliminated boolean, points int)
    on conflict (match_id, player_id) do update set throws = s.throws || excluded.throws,
      eliminated = s.eliminated or excluded.eliminated, points = coalesce(excluded.points, s.points)`,
  );
}

/**
 * Lists matches that came whole, as a result and no more. Years of them may come at once, so nothing is read back:
 * after a read, their rows could no longer be written in slices.
 */
async function writeResults(
  tx: Transaction,
  events: readonly Event[],
  leagueId: string,
): Promise<SeatedMatch[]> {
  const rows = new Map<string, MatchRow>();
  const seated: SeatedMatch[] = [];
  const fold = (event: Event): void => {
    const row = rowAfter(rows.get(event.streamId), event);
    if (!row) return;
    rows.set(row.matchId, row);
    if (event.type !== 'MatchEnded') return;
    const scores = event.data.outcome.scores.toSorted((a, b) => (a.playerId < b.playerId ? -1 : 1));
    const seats = scores.map(({ playerId, points }) => [playerId, playerId, points, ''] as const);
    seated.push({
      ...row,
      game: event.data.game,
      startedAt: row.startedAt.getTime(),
      endedAt: event.occurredAt,
      seats,
    });
  };
  await mapPaced(events, fold, tx);
  await sendRows(tx, [...rows.values()], (some) => insertRows('match_list', some));
  await sendRows(
    tx,
    seated.flatMap(({ matchId, seats }) =>
      seats.map(([playerId, , points]) => ({ matchId, playerId, leagueId, points })),
    ),
    (some) => insertRows('match_seats', some),
  );
  return seated;
}

/** The matches that `writeResults` can take: imported as a result, with nothing happening to them or their players since. */
async function wholeResults(
  tx: Transaction,
  events: readonly RecordedEvent<MatchEvent | PlayersMerged>[],
): Promise<Set<string>> {
  const ids = new Set<string>();
  if (!events.every(isOfMatch)) return ids;
  const note = (event: Event): void => {
    if (event.type === 'MatchStarted' && event.data.mode === 'RESULT_ONLY') ids.add(event.streamId);
    else if (event.type !== 'ResultRecorded' && event.type !== 'MatchEnded') ids.delete(event.streamId);
  };
  await mapPaced(events, note, tx);
  return ids;
}

/** Every match of a player who is merged away, under any id that they have had. */
async function matchesOf(tx: Transaction, leagueId: string, merges: readonly Merge[]): Promise<string[]> {
  if (merges.length === 0) return [];
  const ids = merges.map(({ duplicateId }) => duplicateId);
  const rows = await tx.query<{ matchId: string }>(sql`
    select match_id from match_seats where player_id = any(${ids}::text[] || array(
      select duplicate_id from match_merges where league_id = ${leagueId} and player_id = any(${ids}::text[])))`);
  return rows.map(({ matchId }) => matchId);
}

async function writeMerge(
  tx: Transaction,
  leagueId: string,
  { playerId, duplicateId }: Merge,
): Promise<void> {
  await tx.send(
    sql`update match_merges set player_id = ${playerId} where league_id = ${leagueId} and player_id = ${duplicateId}`,
  );
  await tx.send(insertRows('match_merges', [{ leagueId, duplicateId, playerId }]));
}

function isOfMatch(event: RecordedEvent<MatchEvent | PlayersMerged>): event is Event {
  return event.type !== 'PlayersMerged';
}

/** These move a match from one list to another, or change what it counts for. */
const RELISTING: readonly MatchEventType[] = [
  'MatchEnded',
  'ResultCorrected',
  'RecordCorrected',
  'MatchVoided',
];

/** What lists and statistics are chosen from. A match itself is read from the log. */
export const matchListProjection: Projection<MatchEvent | PlayersMerged> = {
  name: 'match-list',
  version: 4,
  tables: ['match_list', 'match_seats', 'match_listings', 'match_totals', 'head_to_heads', 'match_merges'],
  handles: [...(Object.keys(matchEvents) as MatchEventType[]), 'PlayersMerged'],
  async wakes(tx, events) {
    const whole = await wholeResults(tx, events);
    return wakePlayers(
      tx,
      events.filter(isOfMatch).filter(({ streamId }) => !whole.has(streamId)),
    );
  },
  async apply(tx, all, leagueId, _, pause) {
    const whole = await wholeResults(tx, all);
    const events = all.filter(isOfMatch).filter(({ streamId }) => !whole.has(streamId));
    await addSeats(tx, events, leagueId, pause);
    const merges = all.flatMap((event) => (event.type === 'PlayersMerged' ? event.data : []));
    const idsWith = (types: readonly MatchEventType[]): string[] =>
      events.filter(({ type }) => types.includes(type)).map(({ streamId }) => streamId);
    const started = new Set(idsWith(['MatchStarted']));
    const merged = await matchesOf(tx, leagueId, merges);
    const changed = new Set([...idsWith(RELISTING), ...merged]);
    const known = [...changed].filter((id) => !started.has(id));

    const before = await readSeated(tx, known);
    if (events.length > 0) await writeMatches(tx, events);
    await writeSeats(tx, events, leagueId);
    for (const merge of merges) await writeMerge(tx, leagueId, merge);
    const lastMerge = all.findLast(({ type }) => type === 'PlayersMerged');
    if (lastMerge) await tx.send(markUpdated(merged, lastMerge));
    const after = await readSeated(tx, [...known, ...started]);
    const results = all.filter(isOfMatch).filter(({ streamId }) => whole.has(streamId));
    await relist(tx, before, [...after, ...(await writeResults(tx, results, leagueId))]);
  },
};
