import { unchecked } from '@throwdown/graphql';
import { stageEvents } from '@throwdown/competition';
import { whenErased } from '@throwdown/leagues';
import { blankNames, type Feature } from '@throwdown/runtime';
import * as alerts from './alerts';
import * as draftCommands from './draft-commands';
import { seasonEvents } from './season-events';
import { SeasonFilesController } from './files.controller';
import {
  FixturesResolver,
  MatchFixtureResolver,
  PlayerFixturesResolver,
  StageRoundsResolver,
} from './fixtures.resolver';
import { migrations } from './migrations';
import { SeasonMutationsResolver } from './mutations.resolver';
import * as reactions from './reactions';
import * as seasonCommands from './season-commands';
import * as seasonQueries from './season-queries';
import { LeagueSeasonsResolver, SeasonsResolver } from './seasons.resolver';
import * as stageCommands from './stage-commands';
import * as stagePreview from './stage-preview';
import * as stageQueries from './stage-queries';
import { PreviewRoundsResolver, StagesResolver } from './stages.resolver';
import { standingsProjection } from './standings/projection';
import * as standingsQueries from './standings/queries';
import { StandingsResolver } from './standings/standings.resolver';
import { vacuumChores } from './standings/store';

export const seasonsFeature: Feature = {
  name: 'seasons',
  migrations,
  events: { ...seasonEvents, ...stageEvents },
  operations: [
    seasonCommands,
    draftCommands,
    stageCommands,
    reactions,
    seasonQueries,
    stageQueries,
    stagePreview,
    standingsQueries,
    alerts,
  ],
  listeners: [
    whenErased.on(async (unit, person) => {
      for (const table of ['seasons', 'stages'])
        await blankNames(unit, person, { table, key: 'id', column: 'name' });
    }),
  ],
  graphql: [
    unchecked('seasons.graphql', import.meta.url),
    unchecked('stages.graphql', import.meta.url),
    unchecked('fixtures.graphql', import.meta.url),
    unchecked('standings.graphql', import.meta.url),
    unchecked('set-up.graphql', import.meta.url),
    unchecked('season-mutations.graphql', import.meta.url),
  ],
  resolvers: [
    SeasonsResolver,
    StandingsResolver,
    LeagueSeasonsResolver,
    StagesResolver,
    PreviewRoundsResolver,
    StageRoundsResolver,
    FixturesResolver,
    PlayerFixturesResolver,
    MatchFixtureResolver,
    SeasonMutationsResolver,
  ],
  entities: { Season: seasonQueries.Seasons, Stage: stageQueries.Stages, Fixture: stageQueries.Fixtures },
  controllers: [SeasonFilesController],
  projections: [standingsProjection],
  reactors: [reactions.fixtureResults, reactions.entrantRoster],
  awaitedReactors: [reactions.fixtureResults, reactions.entrantRoster],
  workerChores: vacuumChores,
  alarms: [reactions.stageAlarm],
};
