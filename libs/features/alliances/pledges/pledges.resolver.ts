import { type Context, implement, mapPage, pageOf, readPage, sortedBy } from '@throwdown/graphql';
import type { LoadedMatch } from '@throwdown/matches';
import { currentRound } from '@throwdown/referee';
import { ownStints } from '../reader';
import { viewOf } from '../teams/team-view';
import { byName, Rosters, TeamsInRound } from '../teams/teams';
import { type Betrayal, betrayalsIn, PledgedRounds } from './betrayals';
import { isPublished, playedIn, roundAsPublished, roundAsSeenBy, type TeamRound, Words } from './conduct';
import { CallThrow, PledgeThrow } from './pledge-commands';

declare module '@throwdown/graphql' {
  interface Models {
    TeamRound: TeamRound;
  }
}

async function publishedRound(
  { load, require }: Context,
  { leagueId, state }: LoadedMatch,
  teamId: string,
  round: number,
): Promise<TeamRound> {
  const [team, words] = await Promise.all([
    require(Rosters, teamId, 'team'),
    load(Words, { leagueId, teamId, round }),
  ]);
  return roundAsPublished(team, state, round, words);
}

const worstFirst = ({ victimCount, round, teamId, playerId }: Betrayal): [number, number, string] => [
  -victimCount,
  -round,
  teamId + playerId,
];

const byPlayer = ({ playerId }: { playerId: string }): [string] => [playerId];

export const pledgesResolvers = implement('pledges.graphql', import.meta.url, {
  Talk: {
    published: ({ state }) => isPublished(state),
    async betrayals(match, args, context) {
      const { id: matchId, leagueId, state } = match;
      const pledged = isPublished(state) ? await context.query(PledgedRounds, { leagueId, matchId }) : [];
      const found = await Promise.all(
        pledged.map(async ({ teamId, round }) =>
          betrayalsIn(state, teamId, await publishedRound(context, match, teamId, round)),
        ),
      );
      const page = readPage(args, 'number', 'number', 'string');
      return pageOf(sortedBy(found.flat(), worstFirst), page, worstFirst);
    },
    async publishedTeams(match, { round, ...args }, context) {
      const { id: matchId, leagueId, state } = match;
      const seatIds = state.terms.playerIds.filter((seatId) => playedIn(state, seatId, round));
      const shown = isPublished(state) && round >= 1 && round <= state.rounds.size;
      const teams = shown
        ? await context.query(TeamsInRound, { leagueId, matchId, round, seatIds, joinable: false })
        : [];
      return mapPage(pageOf(teams, readPage(args, 'string', 'string'), byName), ({ id }) =>
        publishedRound(context, match, id, round),
      );
    },
  },
  Team: {
    async round(source, { number }, context) {
      const { team, match, reader } = await viewOf(context, source);
      const round = number ?? currentRound(match.state);
      if (!reader || ownStints(team.stints, reader).length === 0) return null;
      if (round < 1 || round > currentRound(match.state)) return null;
      const words = await context.load(Words, { leagueId: team.leagueId, teamId: team.id, round });
      return roundAsSeenBy(reader, team, match.state, round, words);
    },
  },
  TeamRound: {
    conduct({ conduct }, args) {
      return pageOf(sortedBy(conduct, byPlayer), readPage(args, 'string'), byPlayer);
    },
  },
  Mutation: {
    teamCall: CallThrow,
    teamPledge: PledgeThrow,
  },
});
