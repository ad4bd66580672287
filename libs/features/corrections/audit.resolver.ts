import { badInput, type Context, implement, readPage, toConnection } from '@throwdown/graphql';
import { AuthorNames } from '@throwdown/leagues';
import { Reasons } from '@throwdown/matches';
import { RulesChanges } from '@throwdown/noticeboard';
import { AuditCounts, type AuditEntry, AuditPages } from './audit-trail';

declare module '@throwdown/graphql' {
  interface Models {
    AuditEntry: AuditEntry;
  }
}

/** Prose is looked up as it is read, so that it can be blanked. */
async function valueOf(
  entry: AuditEntry,
  side: 'before' | 'after',
  { load }: Context,
): Promise<string | undefined> {
  const { formerRulesId: id, leagueId } = entry;
  return (id ? await load(RulesChanges, { id, leagueId }) : entry)?.[side];
}

export const auditResolvers = implement('audit.graphql', import.meta.url, {
  League: {
    async auditTrail({ leagueId }, { kinds = null, matchId = null, ...args }, { load }) {
      const page = readPage(args, 'number');
      const filter = { leagueId, kinds, matchId };
      const [before = Number.MAX_SAFE_INTEGER] = page.after ?? [];
      if (!Number.isSafeInteger(before)) throw badInput('after is not a cursor of this list.');
      const rows = await load(AuditPages, { ...filter, before, limit: page.limit });
      const total = (): Promise<number> => load(AuditCounts, filter);
      return toConnection(rows, page, ({ position }) => [position], total);
    },
  },
  AuditEntry: {
    before: (entry, _, context) => valueOf(entry, 'before', context),
    after: (entry, _, context) => valueOf(entry, 'after', context),
    authorName: ({ accountId, leagueId }, _, { load }) =>
      accountId ? load(AuthorNames, { accountId, leagueId }) : null,
    organizerName: ({ organizerId, leagueId }, _, { load }) =>
      organizerId ? load(AuthorNames, { accountId: organizerId, leagueId }) : null,
    reason: ({ reasonId, leagueId }, _, { load }) =>
      reasonId ? load(Reasons, { id: reasonId, leagueId }) : null,
  },
});
