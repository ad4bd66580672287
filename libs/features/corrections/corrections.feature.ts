import type { Feature } from '@throwdown/runtime';
import * as auditTrail from './audit-trail';
import { auditProjection } from './audit.projection';
import { auditSchema } from './audit.schema';
import { AuditEntriesResolver, CorrectionsResolver } from './corrections.resolver';
import { migrations } from './migrations';
import * as preview from './preview';
import { previewSchema } from './preview.schema';

/** What comes before and after a correction: its preview, and the audit trail. The match itself records it. */
export const correctionsFeature: Feature = {
  name: 'corrections',
  migrations,
  operations: [preview, auditTrail],
  typeDefs: [previewSchema, auditSchema],
  resolvers: [CorrectionsResolver, AuditEntriesResolver],
  projections: [auditProjection],
};
