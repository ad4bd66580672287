import { LEAGUE_IN_KEY } from '@throwdown/access';
import { sql } from '@throwdown/database';
import type { Match } from '@throwdown/referee';
import { query } from '@throwdown/runtime';
import type { TeamRound } from './conduct';

const MOST_TEAM_ROUNDS = 200;

export interface Betrayal {
  readonly teamId: string;
  readonly teamName: string;
  readonly round: number;
  readonly playerId: string;
  readonly pledge: string;
  readonly thrown: string;
  readonly victimCount: number;
}

/** The latest rounds of a game's teams in which somebody pledged. */
export const PledgedRounds = query(LEAGUE_IN_KEY, ({ db }, game: { leagueId: string; matchId: string }) =>
  db.query<{ teamId: string; round: number }>(sql`
    select distinct w.team_id, w.round from teams t join team_words w on w.team_id = t.id
    where t.match_id = ${game.matchId} and w.kind = 'PLEDGE'
    order by w.round desc, w.team_id limit ${MOST_TEAM_ROUNDS}::int`),
);

export function betrayalsIn(match: Match, teamId: string, { name, number, conduct }: TeamRound): Betrayal[] {
  const isOut = (playerId: string): boolean => match.eliminations.get(playerId)?.round === number;
  const fallen = conduct.filter(
    ({ playerId, pledgeOutcome, callOutcome }) =>
      (pledgeOutcome ?? callOutcome) === 'KEPT' && isOut(playerId),
  );
  return conduct.flatMap(({ playerId, pledge, thrown }) => {
    if (!pledge || !thrown || pledge === thrown) return [];
    const victimCount = isOut(playerId) ? 0 : fallen.length;
    return { teamId, teamName: name, round: number, playerId, pledge, thrown, victimCount };
  });
}
