import { implement } from '@throwdown/graphql';
import { Leagues } from '@throwdown/leagues';
import { hasPredictability, Predictabilities } from './analysis/seat-reports';
import { AddBots, HouseBots } from './house-bots';
import { SeatBot } from './offers';
import { PRACTICE_LEAGUE_ID, StartPractice } from './practice';

export const botsResolvers = implement('bots.graphql', import.meta.url, {
  Query: {
    practiceLeague: (_, __, { load }) => load(Leagues, PRACTICE_LEAGUE_ID),
  },
  Player: {
    houseBot: ({ id, kind }, _, { load }) => (kind === 'BOT' ? load(HouseBots, id) : null),
  },
  League: {
    isPractice: ({ id }) => id === PRACTICE_LEAGUE_ID,
  },
  Seat: {
    predictability: ({ match, playerId }, _, { load }) =>
      hasPredictability(match.state)
        ? load(Predictabilities, { leagueId: match.leagueId, matchId: match.id, playerId })
        : null,
  },
  Mutation: {
    botsAdd: AddBots,
    offerSeatBot: SeatBot,
    practiceStart: StartPractice,
  },
});
