import { implement, mapPage, pageOf, readPage } from '@throwdown/graphql';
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

export const pledgesResolvers = implement('pledges.graphql', import.meta.url, {
  Talk: {
    published: ({ state }) => isPublished(state),
    async betrayals({ id: matchId, leagueId, state }, args, { query, load, require }) {
      const pledged = isPublished(state) ? await query(PledgedRounds, { leagueId, matchId }) : [];
      const found = pledged.map(async ({ teamId, round }) => {
        const [team, words] = await Promise.all([
          require(Rosters, teamId, 'team'),
          load(Words, { leagueId, teamId, round }),
        ]);
        return betrayalsIn(state, teamId, roundAsPublished(team, state, round, words));
      });
      const keyOf = (each: Betrayal): [number, number, string] => [
        -each.victimCount,
        -each.round,
        each.teamId + each.playerId,
      ];
      const sorted = (await Promise.all(found))
        .flat()
        .sort(
          (a, b) =>
            b.victimCount - a.victimCount || b.round - a.round || (keyOf(a)[2] < keyOf(b)[2] ? -1 : 1),
        );
      return pageOf(sorted, readPage(args, 'number', 'number', 'string'), keyOf);
    },
    async publishedTeams({ id: matchId, leagueId, state }, { round, ...args }, { query, load, require }) {
      const seatIds = state.terms.playerIds.filter((seatId) => playedIn(state, seatId, round));
      const shown = isPublished(state) && round >= 1 && round <= state.rounds.size;
      const teams = shown
        ? await query(TeamsInRound, { leagueId, matchId, round, seatIds, joinable: false })
        : [];
      return mapPage(pageOf(teams, readPage(args, 'string', 'string'), byName), async ({ id: teamId }) => {
        const [team, words] = await Promise.all([
          require(Rosters, teamId, 'team'),
          load(Words, { leagueId, teamId, round }),
        ]);
        return roundAsPublished(team, state, round, words);
      });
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
      const inOrder = conduct.toSorted((a, b) => (a.playerId < b.playerId ? -1 : 1));
      return pageOf(inOrder, readPage(args, 'string'), ({ playerId }) => [playerId]);
    },
  },
  Mutation: {
    teamCall: CallThrow,
    teamPledge: PledgeThrow,
  },
});
