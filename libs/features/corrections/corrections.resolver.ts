import { Query, ResolveField, Resolver } from '@nestjs/graphql';
import {
  badInput,
  type Connection,
  type Context,
  type Input,
  type PageArgs,
  readPage,
  toConnection,
} from '@throwdown/graphql';
import type { Refusal } from '@throwdown/kernel';
import { AuthorNames, type League } from '@throwdown/leagues';
import { Reasons } from '@throwdown/matches';
import { NO_EFFECT } from '@throwdown/seasons';
import { AuditCounts, type AuditEntry, AuditPages } from './audit-trail';
import { type Correction, type Preview, PreviewCorrection } from './preview';

@Resolver('League')
export class CorrectionsResolver {
  @Query()
  async correctionPreview(
    _: unknown,
    { input }: Input<Correction>,
    context: Context,
  ): Promise<Preview & { userErrors: Refusal[] }> {
    const preview = await context.query(PreviewCorrection, {
      correction: input,
      caller: await context.caller(),
    });
    return preview.ok
      ? { ...preview.value, userErrors: [] }
      : { ...NO_EFFECT, ratings: [], userErrors: [preview.error] };
  }

  @ResolveField()
  async auditTrail(
    { id: leagueId }: League,
    args: PageArgs & { kinds?: string[] | null; matchId?: string | null },
    context: Context,
  ): Promise<Connection<AuditEntry>> {
    const page = readPage(args, 'number');
    const filter = { leagueId, kinds: args.kinds ?? null, matchId: args.matchId ?? null };
    const [before = Number.MAX_SAFE_INTEGER] = page.after ?? [];
    if (!Number.isSafeInteger(before)) throw badInput('after is not a cursor of this list.');
    const rows = await context.load(AuditPages, { ...filter, before, limit: page.limit });
    return toConnection(
      rows,
      page,
      ({ position }) => [position],
      () => context.load(AuditCounts, filter),
    );
  }
}

@Resolver('AuditEntry')
export class AuditEntriesResolver {
  @ResolveField()
  authorName(
    { accountId, leagueId }: AuditEntry,
    _: unknown,
    context: Context,
  ): Promise<string | null> | null {
    return accountId ? context.load(AuthorNames, { accountId, leagueId }) : null;
  }

  @ResolveField()
  reason({ reasonId, leagueId }: AuditEntry, _: unknown, context: Context): Promise<string | null> | null {
    return reasonId ? context.load(Reasons, { id: reasonId, leagueId }) : null;
  }
}
