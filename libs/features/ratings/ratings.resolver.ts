import { tablesTopic } from '@throwdown/consumers';
import { type Context, implement, pageOf, partId, readPage, toConnection } from '@throwdown/graphql';
import { type GameId, gameIdSchema } from '@throwdown/kernel';
import { Leagues, type Player, Players } from '@throwdown/leagues';
import { Matches } from '@throwdown/matches';
import { isProvisional } from '@throwdown/rating';
import {
  END_OF_TIME,
  HistoryCounts,
  HistoryPages,
  MatchChangeCounts,
  MatchChangePages,
  MatchChanges,
} from './histories';
import type { PointRow } from './rows';
import {
  PlayerRatings,
  type Rating,
  RatingCounts,
  RatingPages,
  RatingRevisions,
  RatingsAsOf,
  tableKey,
} from './tables';

declare module '@throwdown/graphql' {
  interface Models {
    Rating: Rating;
    RatingChange: PointRow;
  }
}

async function ratingOf(
  { load }: Context,
  { id, leagueId }: Player,
  game: GameId,
  asOf?: number,
): Promise<Rating | undefined> {
  const ratings = await (asOf === undefined
    ? load(PlayerRatings, id)
    : load(RatingsAsOf, { leagueId, game, asOf }));
  return ratings.find((rating) => rating.playerId === id && rating.game === game);
}

export const ratingsResolvers = implement('ratings.graphql', import.meta.url, {
  League: {
    async ratings({ leagueId }, { game, asOf, ...args }, { load }) {
      const ladder = { leagueId, game };
      const page = readPage(args, 'number', 'string');
      if (asOf != null) return pageOf(await load(RatingsAsOf, { ...ladder, asOf }), page, tableKey);
      const rows = await load(RatingPages, { ...ladder, ...page });
      return toConnection(rows, page, tableKey, () => load(RatingCounts, ladder));
    },
    ratingsCsvUrl({ slug }, { game, asOf }, { link }) {
      const moment = asOf == null ? '' : `&asOf=${new Date(asOf).toISOString()}`;
      return link(`/leagues/${slug}/ratings.csv?game=${game}${moment}`);
    },
    ratingHistoryCsvUrl: ({ slug }, { game }, { link }) =>
      link(`/leagues/${slug}/rating-history.csv?game=${game}`),
  },
  Player: {
    ratings: ({ id }, _, { load }) => load(PlayerRatings, id),
    rating: (player, { game, asOf }, context) => ratingOf(context, player, game, asOf ?? undefined),
  },
  Match: {
    async ratingChanges({ id: matchId, leagueId, state }, args, { load }) {
      const page = readPage(args, 'number', 'string');
      // Antes move as each round closes, and other ratings only by the outcome.
      const moved = state.outcome || (state.terms.ratingSystem === 'ANTES' && state.rounds.size > 0);
      if (!moved) return pageOf<PointRow>([], page, () => []);
      const rows = await load(MatchChangePages, { matchId, ...page });
      const total = (): Promise<number> => load(MatchChangeCounts, { leagueId, matchId });
      return toConnection(rows, page, (row) => [-row.change, row.playerId], total);
    },
  },
  Rating: {
    id: ({ playerId, game, asOf }) => partId('Rating', [playerId, game], asOf),
    async __find([playerId = '', named], context, asOf) {
      const [player, game] = [await context.load(Players, playerId), gameIdSchema.safeParse(named).data];
      return player && game && ratingOf(context, player, game, asOf);
    },
    provisional: ({ deviation }) => isProvisional(deviation),
    lastChange: ({ change }) => change,
    lastPlayedAt: ({ at }) => at,
    historyCsvUrl: ({ playerId, game }, _, { link }) =>
      link(`/players/${playerId}/rating-history.csv?game=${game}`),
    async history({ leagueId, playerId, game, asOf }, { newestFirst, ...args }, { load }) {
      const history = { playerId, game, until: asOf ?? END_OF_TIME };
      const page = readPage(args, 'number', 'number');
      const rows = await load(HistoryPages, {
        ...history,
        ...page,
        newestFirst: newestFirst !== (page.backwards ?? false),
      });
      const total = (): Promise<number> => load(HistoryCounts, { ...history, leagueId });
      return toConnection(rows, page, (row) => [row.at, row.position], total);
    },
  },
  RatingChange: {
    id: ({ matchId, playerId }) => partId('RatingChange', [matchId, playerId]),
    __find: ([matchId = '', playerId = ''], { load }) => load(MatchChanges, { matchId, playerId }),
    provisional: ({ deviation }) => isProvisional(deviation),
  },
  Subscription: {
    async matchRated(_, { matchId }, { require, live, load }) {
      const { leagueId } = await require(Matches, matchId, 'match');
      let sent: number | undefined;
      return live([tablesTopic(leagueId)], async () => {
        const revision = await load(RatingRevisions, leagueId);
        if (revision === sent) return undefined;
        sent = revision;
        return require(Matches, matchId, 'match');
      });
    },
    async ratingsUpdated(_, { leagueId }, { require, live, load }) {
      await require(Leagues, leagueId, 'league');
      let sent: number | undefined;
      return live([tablesTopic(leagueId)], async () => {
        const [revision, league] = await Promise.all([
          load(RatingRevisions, leagueId),
          require(Leagues, leagueId, 'league'),
        ]);
        if (revision === sent) return undefined;
        sent = revision;
        return league;
      });
    },
  },
});
