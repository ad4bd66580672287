// What is worked out from `match_list` and `match_seats` so that no read depends on how long the history is.
import { insertRows, raw, rowsOf, sendRows, sql, type Sql, type Transaction } from '@throwdown/database';
import { games } from '@throwdown/games';
import type { GameId } from '@throwdown/kernel';
import { type Tally, tallyOf } from './habits';
import { isDuel, LEAGUE_SCOPE, listedAs, pairScope, playerScope } from './scopes';

/** The `game` of a head-to-head record over all games. */
export const ANY_GAME = '';

type Seat = readonly [seatId: string, playerId: string, points: number | null, throws: string | null];

export interface SeatedMatch {
  readonly matchId: string;
  readonly leagueId: string;
  readonly game: GameId;
  readonly status: string;
  readonly rated: boolean;
  readonly position: number;
  readonly startedAt: number;
  readonly endedAt: number | null;
  readonly winnerId: string | null;
  readonly ending: string | null;
  readonly seats: readonly Seat[];
}

/** A match in one list. Only a player's own lists have a seat, and only a finished match has its throws. */
interface Listing {
  readonly seatId: string | null;
  readonly throws: string | null;
  readonly against: string | null;
  readonly tally: Tally;
}

interface Table {
  readonly name: string;
  readonly key: readonly string[];
}

const LIST = ['league_id', 'scope', 'game', 'status', 'rated'];
const LISTINGS: Table = { name: 'match_listings', key: [...LIST, 'started_at', 'position'] };
const TOTALS: Table = { name: 'match_totals', key: LIST };
const RECORDS: Table = { name: 'head_to_heads', key: ['league_id', 'player_id', 'game', 'opponent_id'] };

export async function readSeated(tx: Transaction, matchIds: readonly string[]): Promise<SeatedMatch[]> {
  if (matchIds.length === 0) return [];
  return tx.query<SeatedMatch>(sql`
    select m.match_id, league_id, game, status, rated, position, winner_id, ending,
      round(date_part('epoch', started_at) * 1000) as started_at, round(date_part('epoch', ended_at) * 1000) as ended_at, (
        select coalesce(json_agg(json_build_array(
          s.player_id, ${listedAs(sql`m.league_id`, sql`s.player_id`)}, points, case when status = 'FINISHED' then throws end
        ) order by s.player_id collate "C"), '[]') from match_seats s where s.match_id = m.match_id
      ) as seats
    from unnest(${matchIds}::text[]) as asked (id), lateral (select * from match_list where match_id = asked.id limit 1) m`);
}

/** Takes out what some matches counted for as they were, and puts in what they count for as they are. */
export async function relist(
  tx: Transaction,
  before: readonly SeatedMatch[],
  after: readonly SeatedMatch[],
): Promise<void> {
  const [totals, records] = [new Sums(), new Sums()];
  const listingsOf = async (matches: readonly SeatedMatch[], sign: number): Promise<Map<string, object>> => {
    const rows = new Map<string, object>();
    for (const match of matches) {
      const { matchId, leagueId, game, status, rated, position, startedAt, endedAt } = match;
      for (const [scope, { seatId, throws, against, tally }] of scopesOf(match)) {
        const row = {
          leagueId,
          scope,
          game,
          status,
          rated,
          startedAt,
          position,
          endedAt,
          matchId,
          seatId,
          throws,
          against,
        };
        rows.set(`${matchId} ${scope} ${status} ${rated} ${endedAt} ${seatId} ${throws} ${against}`, row);
        if (rows.size % 100 === 0) await tx.giveWay();
        totals.add({ leagueId, scope, game, status, rated }, sign, tally);
      }
      for (const { playerId, opponentId, tally } of resultsOf(match)) {
        for (const of of [game, ANY_GAME])
          records.add({ leagueId, playerId, game: of, opponentId }, sign, tally);
      }
    }
    return rows;
  };
  const [stale, fresh] = [await listingsOf(before, -1), await listingsOf(after, 1)];
  for (const key of stale.keys()) if (fresh.delete(key)) stale.delete(key);

  await sendRows(tx, [...stale.values()], (rows) => deleteRows(LISTINGS, rows));
  await sendRows(tx, [...fresh.values()], (rows) => insertRows(LISTINGS.name, rows));
  await totals.store(tx, TOTALS);
  await records.store(tx, RECORDS);
}

/** A player's finished match adds to their habits. Two seats of a void match may be one player, who lists it once. */
function scopesOf({ game, seats }: SeatedMatch): Map<string, Listing> {
  const scopes = new Map<string, Listing>();
  seats.forEach(([seatId, playerId, , throws], index) => {
    const against = isDuel(game) ? (seats[1 - index]?.[3] ?? null) : null;
    const tally = throws === null ? [] : tallyOf(games[game], { throws, against });
    scopes.set(playerScope(playerId), { seatId, throws, against, tally });
  });
  const unseated = { seatId: null, throws: null, against: null, tally: [] };
  if (isDuel(game) && scopes.size === 2) scopes.set(pairScope(seats.map(([, id]) => id)), unseated);
  return scopes.set(LEAGUE_SCOPE, unseated);
}

/** Wins, draws, losses, points for and points against. Only the seats of a game for two have points. */
function resultsOf(match: SeatedMatch): { playerId: string; opponentId: string; tally: Tally }[] {
  const { status, seats, winnerId, ending } = match;
  if (status !== 'FINISHED') return [];
  return seats.flatMap(([seatId, playerId, points], index) => {
    const other = seats[1 - index];
    if (points === null || !other) return [];
    const [won, lost] = [winnerId === seatId, winnerId === other[0] || ending === 'DOUBLE_FORFEIT'];
    return {
      playerId,
      opponentId: other[1],
      tally: [won, !won && !lost, lost, points, other[2]].map(Number),
    };
  });
}

/** Changes to the `matches` and `tally` of a table's rows. A row that no match is left in goes. */
class Sums {
  private readonly changes = new Map<string, { key: object; matches: number; tally: number[] }>();

  add(key: object, sign: number, tally: Tally): void {
    const id = Object.values(key).join('\n');
    const change = this.changes.get(id) ?? { key, matches: 0, tally: [] };
    this.changes.set(id, change);
    change.matches += sign;
    tally.forEach((count, place) => (change.tally[place] = (change.tally[place] ?? 0) + sign * count));
  }

  async store(tx: Transaction, table: Table): Promise<void> {
    const rows = [...this.changes.values()]
      .filter(({ matches, tally }) => matches !== 0 || tally.some((count) => count !== 0))
      .map(({ key, matches, tally }) => Object.assign(key, { matches, tally }));
    const name = raw(table.name);
    await sendRows(tx, rows, (some) => {
      const add = sql`
        ${insertRows(table.name, some)} on conflict (${raw(table.key.join(', '))}) do update
        set matches = ${name}.matches + excluded.matches, tally = array(
          select coalesce(a, 0) + coalesce(b, 0) from unnest(${name}.tally, excluded.tally) as counts (a, b))`;
      const shrunk = some.filter(({ matches }) => matches < 0);
      return shrunk.length > 0 ? [add, deleteRows(table, shrunk, sql`matches = 0`)] : add;
    });
  }
}

/** By address, so that the plan is one look-up a row whatever the table's statistics say. */
function deleteRows({ name, key }: Table, rows: readonly object[], condition: Sql = sql`true`): Sql {
  const same = raw(key.map((column) => `${column} = gone.${column}`).join(' and '));
  return sql`
    delete from ${raw(name)} where ctid = any(array(
      select (select ctid from ${raw(name)} where ${same}) from ${rowsOf(name, rows)} gone)) and ${condition}`;
}
