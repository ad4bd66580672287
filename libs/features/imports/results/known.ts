// The results that a league already has, against which a file's rows are told to be new or not.
import { empty, findInSlices, type Queryable, sql } from '@throwdown/database';
import { DAY, type GameId } from '@throwdown/kernel';
import { findCurrentPlayers, type League } from '@throwdown/leagues';
import { finishedSeats } from '@throwdown/matches';
import { mapPaced, type Pace } from '@throwdown/threads';
import { dayOf } from '../dating';
import type { Row } from './reading';

export interface Known {
  readonly matchId: string;
  readonly day: string;
  readonly playerIds: readonly string[];
  readonly points: readonly number[] | null;
  readonly winner: number | null;
}

interface Seat {
  readonly matchId: string;
  readonly position: number;
  readonly startedAt: Date;
  readonly endedAt: Date;
  readonly seatId: string;
  readonly points: number;
  readonly result: string;
}

/** An even number, so that a match's two seats come together. */
const SEATS_PER_READ = 1000;
const DAYS_PER_READ = 100;
/** Stands for anyone who was erased, and for any name that the league does not know. */
const UNKNOWN = '?';

/** The finished matches of the days that these rows span, however they came into the league. */
export async function readListed(
  db: Queryable,
  league: League,
  game: GameId,
  rows: readonly Row[],
): Promise<Known[]> {
  const [from, until] = [rows[0], rows.at(-1)];
  if (!from?.day || !until) return [];
  const known: Known[] = [];
  const days = new Map<number, string>();
  for (let last: Seat | undefined, more = true; more;) {
    const seats: Seat[] = await db.query<Seat>(sql`
      select match_id, position, started_at, ended_at, seat_id, points, result from ${finishedSeats} s
      where league_id = ${league.id} and game = ${game}
        and ended_at between ${new Date(from.at - DAY)} and ${new Date(until.at + DAY)}
        ${last ? sql`and (started_at, position) > (${last.startedAt}::timestamptz, ${last.position}::bigint)` : empty}
      order by started_at, position limit ${SEATS_PER_READ}`);
    await mapPaced(seats, (seat, index) => {
      const pair = index % 2 === 0 ? seats.slice(index, index + 2) : [];
      if (pair.length < 2) return;
      const at = seat.endedAt.getTime();
      const day = days.get(at) ?? dayOf(at, league.timeZone);
      const winner = pair.findIndex(({ result }) => result === 'WIN');
      days.set(at, day);
      known.push({
        matchId: seat.matchId,
        day,
        playerIds: pair.map(({ seatId }) => seatId),
        points: pair.map(({ points }) => points),
        winner: winner < 0 ? null : winner,
      });
    });
    [last, more] = [seats.at(-1), seats.length === SEATS_PER_READ];
  }
  return known;
}

/** These are there from the moment of their import, before any list has them. */
export function readImported(
  db: Queryable,
  leagueId: string,
  game: GameId,
  rows: readonly Row[],
): Promise<Known[]> {
  return findInSlices<Known>(
    db,
    rows.map(({ day }) => day),
    (days) => sql`
    select match_id, day, player_ids, points, winner from imported_results
    where league_id = ${leagueId} and game = ${game} and day = any(${days}::text[])`,
    DAYS_PER_READ,
  );
}

/** Each known match accounts for one row at most, so a pair can have met twice in an evening with the same score. */
export class KnownResults {
  private readonly byMeeting = new Map<string, Known[]>();
  private readonly taken = new Set<string>();

  static async of(
    db: Queryable,
    known: readonly Known[],
    pace: Pick<Pace, 'giveWay'>,
  ): Promise<KnownResults> {
    const seatIds = [...new Set(known.flatMap(({ playerIds }) => playerIds))];
    const players = seatIds.length > 0 ? await findCurrentPlayers(db, seatIds) : [];
    const current = new Map(seatIds.map((id, index) => [id, players[index]]));
    const results = new KnownResults();
    const add = (each: Known): void => {
      const seated = each.playerIds.map((id) => current.get(id));
      results.add({ ...each, playerIds: seated.map((player) => player?.id ?? UNKNOWN) });
      if (seated.some((player) => player?.erased))
        results.add({
          ...each,
          playerIds: seated.map((player) => (player && !player.erased ? player.id : UNKNOWN)),
        });
    };
    await mapPaced(known, add, pace);
    return results;
  }

  /** Whether the league has this result. If so, it is used up. A side with no score fits any score with that winner. */
  take(row: Row, playerIds: readonly (string | null)[]): boolean {
    const ids = playerIds.map((id) => id ?? UNKNOWN);
    const fitsAs = (known: Known, seats: readonly number[]): boolean =>
      seats.every(
        (other, seat) =>
          known.playerIds[other] === ids[seat] &&
          (known.winner === other) === (row.winner === seat) &&
          (!known.points || !row.points || known.points[other] === row.points[seat]),
      );
    const meetings = this.byMeeting.get(meetingOf(row.day, ids)) ?? [];
    const at = meetings.findIndex(
      (known) => !this.taken.has(known.matchId) && (fitsAs(known, [0, 1]) || fitsAs(known, [1, 0])),
    );
    const [same] = at < 0 ? [] : meetings.splice(at, 1);
    if (same) this.taken.add(same.matchId);
    return same !== undefined;
  }

  /** Whether they met that day with a result that no row has accounted for. */
  metOtherwise({ day }: Row, playerIds: readonly (string | null)[]): boolean {
    const meetings =
      this.byMeeting.get(
        meetingOf(
          day,
          playerIds.map((id) => id ?? ''),
        ),
      ) ?? [];
    return day !== '' && meetings.some(({ matchId }) => !this.taken.has(matchId));
  }

  private add(known: Known): void {
    const key = meetingOf(known.day, known.playerIds);
    const meetings = this.byMeeting.get(key) ?? [];
    this.byMeeting.set(key, meetings);
    meetings.push(known);
  }
}

function meetingOf(day: string, playerIds: readonly string[]): string {
  return `${day} ${playerIds.toSorted().join(' ')}`;
}
