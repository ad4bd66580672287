import { type Queryable, type Sql, sql } from '@throwdown/database';
import { findCurrentPlayers, idsOfPlayer } from '@throwdown/leagues';
import { finishedWith } from '@throwdown/matches';
import { choicesOf, gridOf, isOver, type Match, type MatchState } from '@throwdown/referee';
import { digest } from '@throwdown/runtime';
import { dayOf } from './dating';

/** A record that has been refereed, and the league's players for those of its rows that have one. */
export interface Newcomer {
  readonly leagueId: string;
  readonly timeZone: string;
  readonly match: Match;
  readonly playerIds: readonly (string | null)[];
  readonly startedOn: string | null;
}

export interface Twin {
  readonly matchId: string;
  /** The league has only the first rounds of the record. */
  readonly partial: boolean;
}

/** Reads the log, through a unit of work or outside one. */
export interface Reader extends Queryable {
  match(matchId: string): Promise<MatchState>;
}

interface Candidate {
  readonly matchId: string;
  readonly dated: boolean;
  /** It was imported with these very throws, whatever has been corrected since. */
  readonly sameThrows: boolean;
}

const PLAYERS_PER_RENAME = 5;

function rowsOf(match: Match, rounds = Infinity): string[] {
  return gridOf(match).map(({ cells }) => cells.slice(0, rounds).join());
}

function digestOf(match: Match, rounds?: number): string {
  return digest([match.game.id, ...rowsOf(match, rounds).sort()].join('\n'));
}

/** What is kept of an import to know it again. The order of rows and the spelling of throws do not matter. */
export function fingerprintOf(match: Match): { opening: string; throws: string | null } {
  return { opening: digestOf(match, 1), throws: isOver(match) ? digestOf(match) : null };
}

/** The match of the league that a record tells of again, if there is one. */
export async function findTwin(reader: Reader, newcomer: Newcomer): Promise<Twin | null> {
  for (const { matchId, dated, sameThrows } of await candidates(reader, newcomer)) {
    const old = await reader.match(matchId);
    if (!old || old.voided) continue;
    if (dated && newcomer.startedOn && !sameDay(newcomer.startedOn, dayOf(old.startedAt, newcomer.timeZone)))
      continue;
    const partial = !isOver(old) && old.rounds.size < newcomer.match.rounds.size;
    const rounds = partial ? old.rounds.size : undefined;
    const corrected = sameThrows && old.interventions.some(({ kind }) => kind === 'RECORD_CORRECTED');
    if (!corrected && digestOf(old, rounds) !== digestOf(newcomer.match, rounds)) continue;
    // The cells of a corrected record no longer tell who is who.
    if (await sameSeats(reader, old, newcomer, corrected ? 0 : rounds)) return { matchId, partial };
  }
  return null;
}

/** 7/2/99 is one record, whichever way round it is read. */
function sameDay(a: string, b: string): boolean {
  return a.split('-').sort().join() === b.split('-').sort().join();
}

/** Imports are known at once. Matches played here, whose grid may have been downloaded, are known from the list. */
async function candidates(db: Queryable, { leagueId, match, playerIds }: Newcomer): Promise<Candidate[]> {
  const { opening, throws } = fingerprintOf(match);
  const known = playerIds.filter((id) => id !== null);
  if (known.length === 0) return [];
  const selves = (ids: string[]): Sql =>
    sql`array(select id from ${idsOfPlayer(sql`any(${ids}::text[])`)} p)`;
  // One player's throws fit hundreds of short duels, and each candidate has to be read from the log.
  const seats = known.slice(0, 2).map((id) => ({
    ids: selves([id]),
    throws: choicesOf(match, match.terms.playerIds[playerIds.indexOf(id)] ?? '')
      .map((choice) => choice?.[0] ?? '')
      .join(''),
  }));
  return db.query<Candidate>(sql`
    select match_id, dated, coalesce(throws = ${throws}::text, false) as same_throws from match_imports
    where league_id = ${leagueId} and opening = ${opening} and (throws is null or throws = ${throws}::text)
      and exists (select unnest(player_ids) intersect select unnest(${selves(known)}))
    union all
    select s.match_id collate "default", coalesce(i.dated, true), false
    from ${finishedWith(seats)} s left join match_imports i on i.match_id = s.match_id collate "default"
    where s.game = ${match.game.id}`);
}

/** A name that the league does not know may be someone who has been erased or, in a large game, renamed. */
async function sameSeats(
  db: Queryable,
  old: Match,
  { match, playerIds }: Newcomer,
  rounds?: number,
): Promise<boolean> {
  const seated = await findCurrentPlayers(db, old.terms.playerIds);
  const oldRows = rowsOf(old, rounds);
  const rowOf = new Map(seated.map((player, seat) => [player?.id, oldRows[seat]]));
  const rows = rowsOf(match, rounds);
  if (playerIds.some((id, seat) => id !== null && rowOf.get(id) !== rows[seat])) return false;
  const unknown = playerIds.filter((id) => id === null).length;
  const renamed = unknown - seated.filter((player) => player?.erased).length;
  return renamed <= Math.floor(playerIds.length / PLAYERS_PER_RENAME);
}
