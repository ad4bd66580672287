import type { Stage } from '@throwdown/competition';
import { implement, pageOf, readPage } from '@throwdown/graphql';
import { calendarLink } from '@throwdown/leagues';
import { ROUTES } from '../downloads/routes';
import { SquadVersions } from '../squads/squads';
import { SeasonStages } from '../stage/stage-queries';
import { unmet, watch } from '../standings/watch';
import { type Alert, alertKey, SeasonAlerts } from './alerts';
import { LeagueSeasons, Seasons, type SeasonView } from './season-queries';

declare module '@throwdown/graphql' {
  interface Models {
    Season: SeasonView;
    SeasonAlert: Alert;
  }
}

export const seasonsResolvers = implement('seasons.graphql', import.meta.url, {
  Query: {
    season: (_, { id }, { load }) => load(Seasons, id),
  },
  League: {
    async seasons({ id, leagueId }, args, { load, holds }) {
      const page = readPage(args, 'number');
      const withHidden = args.includeHidden && (await holds('ORGANIZER', { leagueId }));
      const all = (await load(LeagueSeasons, id)).filter(({ hidden }) => withHidden || !hidden);
      const wanted = all
        .filter(({ closedAt }) => args.closed == null || args.closed === (closedAt !== null))
        .filter(({ tournament }) => tournament === (args.tournament ?? tournament));
      return pageOf(wanted, page, ({ number }) => [-number]);
    },
    async currentSeason({ id }, _, { load }) {
      const all = (await load(LeagueSeasons, id)).filter(({ hidden, tournament }) => !hidden && !tournament);
      const has = async (season: SeasonView, wanted: (stage: Stage) => boolean): Promise<boolean> =>
        (await load(SeasonStages, season.id)).some(({ state }) => wanted(state));
      // An old season that is reopened does not take the league's page back.
      const open = all.filter(({ firstClosedAt }) => firstClosedAt === null);
      for (const season of open.toReversed()) {
        if (await has(season, ({ status, rounds }) => status === 'RUNNING' && rounds.size > 0)) return season;
      }
      for (const season of new Set([...open, ...all])) {
        if (await has(season, ({ status }) => status !== 'DRAFT')) return season;
      }
      return null;
    },
    async seasonAlerts({ id }, args, { load }) {
      const page = readPage(args, 'number', 'string');
      return pageOf(await load(SeasonAlerts, id), page, alertKey);
    },
  },
  Season: {
    __load: Seasons,
    stages: ({ id }, _, { load }) => load(SeasonStages, id),
    calendarUrl: ({ id, leagueId }, _, context) => calendarLink(context, leagueId, ROUTES.seasonCalendar(id)),
  },
  Subscription: {
    async seasonUpdated(_, { seasonId }, context) {
      const { leagueId } = await context.require(Seasons, seasonId, 'season');
      return watch(context, { id: seasonId, leagueId }, async () => {
        const [season, stages] = await Promise.all([
          context.require(Seasons, seasonId, 'season'),
          context.load(SeasonStages, seasonId),
        ]);
        return [
          season,
          season.name,
          season.closedAt,
          await context.load(SquadVersions, { seasonId, leagueId }),
          stages.map(({ id, name, version }) => [id, name, version]),
          await Promise.all(stages.map((stage) => unmet(context, stage))),
        ];
      });
    },
  },
});
