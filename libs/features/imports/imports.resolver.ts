import { Mutation, ResolveField, Resolver } from '@nestjs/graphql';
import type { Context, Input } from '@throwdown/graphql';
import type { Result } from '@throwdown/kernel';
import type { LoadedMatch } from '@throwdown/matches';
import { linkTo } from '@throwdown/settings';
import { hasRecord, Provenances } from './export-match';
import { ImportMatch, type ImportReport } from './import-match';
import type { RecordUpload } from './reading';

@Resolver('MatchImportPayload')
export class ImportsResolver {
  @Mutation()
  matchImport(_: unknown, { input }: Input<RecordUpload>, context: Context): Promise<Result<object>> {
    return context.command(ImportMatch, input);
  }

  @ResolveField()
  duplicate({ duplicate = false }: Partial<ImportReport>): boolean {
    return duplicate;
  }
}

@Resolver('Match')
export class MatchRecordResolver {
  @ResolveField()
  async coordinator({ id }: LoadedMatch, _: unknown, context: Context): Promise<string | null> {
    return (await context.load(Provenances, id))?.coordinator ?? null;
  }

  @ResolveField()
  async source({ id }: LoadedMatch, _: unknown, context: Context): Promise<string | null> {
    return (await context.load(Provenances, id))?.source ?? null;
  }

  @ResolveField()
  recordCsvUrl({ id, state }: LoadedMatch, _: unknown, { platform }: Context): string | null {
    return hasRecord(state) ? linkTo(platform.settings, `/matches/${id}/record.csv`) : null;
  }
}
