import { LEAGUE_IN_KEY } from '@throwdown/access';
import { Matches } from '@throwdown/matches';
import { currentRound } from '@throwdown/referee';
import { query } from '@throwdown/runtime';
import { roundAsSeenBy, type TeamRound, Words } from './conduct';
import { ownStints, readerAt } from '../reader';
import { Rosters, type Seats, type Standing, standingIn, TeamIdsOfSeats } from '../teams/teams';

export interface TeamBriefing {
  readonly teamId: string;
  readonly standing: Standing;
  readonly round: TeamRound;
}

/** For seats that have no account: the open round of each of their teams, as the API would show it. Last joined first. */
export const Briefings = query(LEAGUE_IN_KEY, async (platform, seats: Seats): Promise<TeamBriefing[][]> => {
  const [[loaded], teamIds] = await Promise.all([
    platform.query(Matches, [seats.matchId]),
    platform.query(TeamIdsOfSeats, seats),
  ]);
  if (!loaded || teamIds.length === 0) return seats.seatIds.map(() => []);
  const match = loaded.state;
  const round = currentRound(match);
  const rosters = await platform.query(Rosters, teamIds);
  const words = await platform.query(
    Words,
    teamIds.map((teamId) => ({ leagueId: seats.leagueId, teamId, round })),
  );
  return seats.seatIds.map((seatId) => {
    const reader = readerAt(match, seatId, null);
    const known = rosters.flatMap((team, at) => {
      const standing = team && standingIn(team, match, reader);
      if (!team || !standing || standing === 'OUTSIDER') return [];
      const joinedSeq = ownStints(team.stints, reader).at(-1)?.joinedSeq ?? 0;
      const seen = roundAsSeenBy(reader, team, match, round, words[at] ?? []);
      return [{ joinedSeq, briefing: { teamId: team.id, standing, round: seen } }];
    });
    return known.sort((a, b) => b.joinedSeq - a.joinedSeq).map(({ briefing }) => briefing);
  });
});
