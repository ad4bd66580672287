import { Module } from '@nestjs/common';
import { type Feature, handlersIn } from '@throwdown/runtime';
import { ExportsController } from './exports.controller';
import { exportsResolvers } from './exports.resolver';
import * as players from './players';
import * as results from './results';

@Module({ providers: handlersIn(players, results), controllers: [ExportsController] })
class ExportsModule {}

/** A league's results, players, fixtures and throws as files for a spreadsheet, which join by their ids. */
export const exportsFeature: Feature = {
  name: 'exports',
  module: ExportsModule,
  graphql: [exportsResolvers],
};
