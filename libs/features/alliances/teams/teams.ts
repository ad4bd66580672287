import { LEAGUE_IN_ANSWER, LEAGUE_IN_KEY } from '@throwdown/access';
import { inGroups, inOrder, type Queryable, sql } from '@throwdown/database';
import type { Schema } from '@throwdown/graphql';
import { isStillIn } from '@throwdown/matches';
import type { Match } from '@throwdown/referee';
import { lookup, query } from '@throwdown/runtime';
import { ownStints, type Reader, type Stint } from '../reader';

export interface Team {
  readonly id: string;
  readonly leagueId: string;
  readonly matchId: string;
  readonly name: string;
  readonly nameKey: string;
  readonly open: boolean;
  readonly founderId: string;
}

interface Invitation {
  readonly teamId: string;
  readonly playerId: string;
  readonly inviterId: string;
}

/** A team with all who have been in it or are asked to be. Show a viewer only what is theirs to see. */
export interface Roster extends Team {
  /** In the order of joining. */
  readonly stints: readonly Stint[];
  readonly invitations: readonly Invitation[];
}

export type Standing = Schema.TeamStanding;

export async function findTeam(db: Queryable, id: string): Promise<Team | null> {
  return (await db.query<Team>(sql`select * from teams where id = ${id}`))[0] ?? null;
}

export async function findRosters(db: Queryable, ids: readonly string[]): Promise<(Roster | null)[]> {
  const teams = await db.query<Team>(sql`select * from teams where id = any(${ids}::text[])`);
  const stints = await db.query<Stint>(
    sql`select * from team_stints where team_id = any(${ids}::text[]) order by joined_seq`,
  );
  const invitations = await db.query<Invitation>(
    sql`select * from team_invitations where team_id = any(${ids}::text[]) order by player_id`,
  );
  const stintsOf = inGroups(ids, stints, ({ teamId }) => teamId);
  const invitationsOf = inGroups(ids, invitations, ({ teamId }) => teamId);
  return inOrder(ids, teams, ({ id }) => id).map(
    (team, at) => team && { ...team, stints: stintsOf[at] ?? [], invitations: invitationsOf[at] ?? [] },
  );
}

export const Rosters = lookup(LEAGUE_IN_ANSWER, ({ db }, ids: readonly string[]) => findRosters(db, ids));

export function membersOf({ stints }: Roster, match: Match): Stint[] {
  return stints.filter(({ leftSeq, playerId }) => leftSeq === null && isStillIn(match, playerId));
}

/** The member who was last handed the whip, or else the one of longest standing. So it passes on by itself. */
export function whipOf(team: Roster, match: Match): string | null {
  return membersOf(team, match).sort((a, b) => b.appointedSeq - a.appointedSeq)[0]?.playerId ?? null;
}

export function standingIn(team: Roster, match: Match, reader: Reader | null): Standing {
  if (!reader) return 'OUTSIDER';
  const stint = ownStints(team.stints, reader).at(-1);
  const stillIn = isStillIn(match, reader.seatId);
  if (stint?.leftSeq === null) {
    if (!stillIn) return 'ELIMINATED';
    return whipOf(team, match) === reader.seatId ? 'WHIP' : 'MEMBER';
  }
  if (stillIn && team.invitations.some(({ playerId }) => playerId === reader.seatId)) return 'INVITED';
  if (!stint) return 'OUTSIDER';
  return stint.thrownOut ? 'THROWN_OUT' : 'LEFT';
}

export function isMember(standing: Standing): boolean {
  return standing === 'WHIP' || standing === 'MEMBER';
}

export interface Seats {
  readonly leagueId: string;
  readonly matchId: string;
  readonly seatIds: readonly string[];
}

/** The teams that any of these seats is in, was in, or is invited to. */
export const TeamIdsOfSeats = query(LEAGUE_IN_KEY, async ({ db }, { matchId, seatIds }: Seats) => {
  const theirs = sql`where match_id = ${matchId} and player_id = any(${seatIds}::text[])`;
  const rows = await db.query<{ teamId: string }>(
    sql`select team_id from team_stints ${theirs} union select team_id from team_invitations ${theirs}`,
  );
  return rows.map(({ teamId }) => teamId);
});

interface RoundFilter extends Seats {
  readonly round: number;
  /** Only the open teams that have a member now. */
  readonly joinable: boolean;
}

/** The teams that had one of these seats as a member in a round, by name. */
export const TeamsInRound = query(
  LEAGUE_IN_KEY,
  ({ db }, { matchId, round, seatIds, joinable }: RoundFilter) => {
    return db.query<Team>(sql`
    select * from teams where match_id = ${matchId} and id in (
      select team_id from team_stints
      where match_id = ${matchId} and player_id in (select unnest(${seatIds}::text[])) and joined_round <= ${round}
        and (left_round is null or (left_round >= ${round} and not ${joinable}::boolean))
    ) and (open or not ${joinable}::boolean)
    order by name_key, id collate "C"`);
  },
);

/** As bytes, since that is how the database orders names and `pageOf` compares strings in another way. */
export const byName = ({ nameKey: key, id }: Pick<Team, 'nameKey' | 'id'>): [string, string] => [
  Buffer.from(key).toString('hex'),
  id,
];
