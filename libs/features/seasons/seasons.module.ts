import { Module } from '@nestjs/common';
import { stageEvents } from '@throwdown/competition';
import { proseIn, whereNamesStand } from '@throwdown/leagues';
import { whenDeadlineMoved, whenMoreTimeGranted, whereMatchIsPlayed } from '@throwdown/matches';
import { noticeKinds } from '@throwdown/notifications';
import { type Feature, handlersIn } from '@throwdown/runtime';
import * as changeCommands from './changes/change-commands';
import { changesResolvers } from './changes/changes.resolver';
import * as entrantPreview from './changes/entrant-preview';
import { fixtureNoticeReactor, fixturesChanged } from './changes/fixture-notices';
import * as seasonCopy from './changes/season-copy';
import { SeasonDownloadsController } from './downloads/downloads.controller';
import { earlyNotice, earlyNoticeReactor } from './meeting/early-notices';
import * as earlyPlay from './meeting/early-play';
import { earlyPlayResolvers } from './meeting/early-play.resolver';
import { followMatch, stretchFixture } from './meeting/more-time';
import { migrations } from './migrations';
import { seasonNodeResolvers } from './nodes/season-nodes.resolver';
import { tables } from './table-uses';
import { alertChore, seasonAlert } from './season/alert-notices';
import * as alerts from './season/alerts';
import * as removal from './season/removal';
import * as seasonCommands from './season/season-commands';
import { seasonEvents } from './season/season-events';
import { seasonMutations } from './season/season-mutations.resolver';
import * as seasonQueries from './season/season-queries';
import { seasonsResolvers } from './season/seasons.resolver';
import * as draftCommands from './set-up/draft-commands';
import { setUpResolvers } from './set-up/set-up.resolver';
import * as stagePreview from './set-up/stage-preview';
import * as squadCommands from './squads/squad-commands';
import * as squads from './squads/squads';
import { squadsResolvers } from './squads/squads.resolver';
import { tableOfMatch } from './stage/fixture-play';
import { fixturesResolvers } from './stage/fixtures.resolver';
import * as reactions from './stage/reactions';
import * as stageCommands from './stage/stage-commands';
import { stageMutations } from './stage/stage-mutations.resolver';
import * as stageQueries from './stage/stage-queries';
import { stagesResolvers } from './stage/stages.resolver';
import { standingsProjection } from './standings/projection';
import * as standingsQueries from './standings/queries';
import { standingsResolvers } from './standings/standings.resolver';
import { vacuumChores } from './standings/store';

@Module({
  providers: [
    ...handlersIn(seasonCommands, removal, draftCommands, stageCommands, earlyPlay, reactions),
    ...handlersIn(changeCommands, entrantPreview, seasonCopy, squadCommands, squads),
    ...handlersIn(seasonQueries, stageQueries, stagePreview, standingsQueries, alerts),
  ],
  controllers: [SeasonDownloadsController],
})
class SeasonsModule {}

export const seasonsFeature: Feature = {
  name: 'seasons',
  module: SeasonsModule,
  migrations,
  tables,
  events: { ...seasonEvents, ...stageEvents, ...squads.squadEvents },
  listeners: [
    noticeKinds.on(seasonAlert),
    noticeKinds.on(earlyNotice),
    noticeKinds.on(fixturesChanged),
    whenDeadlineMoved.on(followMatch),
    whenMoreTimeGranted.on(stretchFixture),
    whereMatchIsPlayed.on(tableOfMatch),
    whereNamesStand.on(proseIn('SEASON_NAME', { table: 'seasons', key: 'id', column: 'name' })),
    whereNamesStand.on(proseIn('STAGE_NAME', { table: 'stages', key: 'id', column: 'name' })),
    whereNamesStand.on(proseIn('SQUAD_NAME', { table: 'squads', key: 'id', column: 'name' })),
  ],
  graphql: [
    seasonsResolvers,
    seasonNodeResolvers,
    seasonMutations,
    setUpResolvers,
    stagesResolvers,
    stageMutations,
    fixturesResolvers,
    changesResolvers,
    earlyPlayResolvers,
    standingsResolvers,
    squadsResolvers,
  ],
  projections: [standingsProjection],
  reactors: [earlyNoticeReactor, fixtureNoticeReactor, reactions.fixtureResults, reactions.entrantRoster],
  awaitedReactors: [reactions.fixtureResults, reactions.entrantRoster],
  workerChores: (platform) => [...vacuumChores(platform), alertChore(platform)],
  alarms: [reactions.stageAlarm],
};
