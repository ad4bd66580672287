import { unchecked } from '@throwdown/graphql';
import type { Feature } from '@throwdown/runtime';
import * as auditTrail from './audit-trail';
import { auditProjection } from './audit.projection';
import { AuditEntriesResolver, CorrectionsResolver } from './corrections.resolver';
import { migrations } from './migrations';
import * as preview from './preview';

/** What comes before and after a correction: its preview, and the audit trail. The match itself records it. */
export const correctionsFeature: Feature = {
  name: 'corrections',
  migrations,
  operations: [preview, auditTrail],
  graphql: [
    unchecked('correction-preview.graphql', import.meta.url),
    unchecked('audit.graphql', import.meta.url),
  ],
  resolvers: [CorrectionsResolver, AuditEntriesResolver],
  projections: [auditProjection],
};
