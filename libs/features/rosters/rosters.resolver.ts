import { Mutation, ResolveField, Resolver } from '@nestjs/graphql';
import type { Context, Input } from '@throwdown/graphql';
import type { Result } from '@throwdown/kernel';
import { ErasePlayer, MergePlayers, type PlayerPair } from './identity-commands';
import { ImportRoster, type RosterReport, type RosterUpload } from './import-roster';

/** A refusal's payload has none of the report, so its fields fall back to nothing. */
@Resolver('RosterImportPayload')
export class RostersResolver {
  @Mutation()
  rosterImport(_: unknown, { input }: Input<RosterUpload>, context: Context): Promise<Result<object>> {
    return context.command(ImportRoster, input);
  }

  @Mutation()
  playersMerge(_: unknown, { input }: Input<PlayerPair>, context: Context): Promise<Result<object>> {
    return context.command(MergePlayers, input);
  }

  @Mutation()
  playerErase(_: unknown, { input }: Input<{ playerId: string }>, context: Context): Promise<Result<object>> {
    return context.command(ErasePlayer, input);
  }

  @ResolveField()
  columns({ columns = [] }: Partial<RosterReport>): RosterReport['columns'] {
    return columns;
  }

  @ResolveField()
  rows({ rows = [] }: Partial<RosterReport>): RosterReport['rows'] {
    return rows;
  }

  @ResolveField()
  addedCount({ addedCount = 0 }: Partial<RosterReport>): number {
    return addedCount;
  }
}
