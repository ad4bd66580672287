import { unchecked } from '@throwdown/graphql';
import { stageEvents } from '@throwdown/competition';
import { proseIn, whereNamesStand } from '@throwdown/leagues';
import type { Feature } from '@throwdown/runtime';
import * as alerts from './season/alerts';
import * as draftCommands from './set-up/draft-commands';
import { seasonEvents } from './season/season-events';
import { SeasonFilesController } from './downloads/downloads.controller';
import {
  FixturesResolver,
  MatchFixtureResolver,
  PlayerFixturesResolver,
  StageRoundsResolver,
} from './stage/fixtures.resolver';
import { migrations } from './migrations';
import { SeasonMutationsResolver } from './mutations.resolver';
import * as reactions from './stage/reactions';
import * as seasonCommands from './season/season-commands';
import * as seasonQueries from './season/season-queries';
import { LeagueSeasonsResolver, SeasonsResolver } from './season/seasons.resolver';
import * as stageCommands from './stage/stage-commands';
import * as stagePreview from './set-up/stage-preview';
import * as stageQueries from './stage/stage-queries';
import { PreviewRoundsResolver, StagesResolver } from './stage/stages.resolver';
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
    whereNamesStand.on(proseIn('SEASON_NAME', { table: 'seasons', key: 'id', column: 'name' })),
    whereNamesStand.on(proseIn('STAGE_NAME', { table: 'stages', key: 'id', column: 'name' })),
  ],
  graphql: [
    unchecked('season/seasons.graphql', import.meta.url),
    unchecked('stage/stages.graphql', import.meta.url),
    unchecked('stage/fixtures.graphql', import.meta.url),
    unchecked('standings/standings.graphql', import.meta.url),
    unchecked('set-up/set-up.graphql', import.meta.url),
    unchecked('season/season-mutations.graphql', import.meta.url),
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
