import { Module } from '@nestjs/common';
import { implement, onlyFor } from '@throwdown/graphql';
import { type Feature, handlersIn } from '@throwdown/runtime';
import { mayHaveOwnData, MovingDownloadsController, PERSONAL_DATA_PATH } from './downloads.controller';
import { LeagueFileLines } from './file/write';
import { ImportLeague } from './import-league';
import { PersonalData } from './personal-data';

@Module({
  providers: handlersIn({ ImportLeague, LeagueFileLines, PersonalData }),
  controllers: [MovingDownloadsController],
})
class MovingModule {}

const resolvers = implement('moving.graphql', import.meta.url, {
  Mutation: { leagueImport: ImportLeague },
  League: {
    exportUrl: onlyFor('ORGANIZER', ({ slug }, _, { link }) => link(`/leagues/${slug}/league.throwdown`)),
  },
  Viewer: {
    dataUrl: async (_, __, { caller, link }) =>
      mayHaveOwnData(await caller()) ? link(PERSONAL_DATA_PATH) : null,
  },
});

/** Takes data out of the site, a league's or a person's, and brings a league in. */
export const movingFeature: Feature = { name: 'moving', module: MovingModule, graphql: [resolvers] };
