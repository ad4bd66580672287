import { Module } from '@nestjs/common';
import { type Feature, handlersIn } from '@throwdown/runtime';
import * as auditTrail from './audit-trail';
import { auditProjection } from './audit.projection';
import { auditResolvers } from './audit.resolver';
import { previewResolvers } from './correction-preview.resolver';
import { migrations } from './migrations';
import * as preview from './preview';

@Module({ providers: handlersIn(preview, auditTrail) })
class CorrectionsModule {}

/** What comes before and after a correction: its preview, and the audit trail. The match itself records it. */
export const correctionsFeature: Feature = {
  name: 'corrections',
  module: CorrectionsModule,
  migrations,
  graphql: [previewResolvers, auditResolvers],
  projections: [auditProjection],
};
