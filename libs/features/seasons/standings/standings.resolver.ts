import { ResolveField, Resolver } from '@nestjs/graphql';
import type { Placing, Standing, StandingDetails } from '@throwdown/competition';
import { projectedTopic } from '@throwdown/consumers';
import { type Connection, type Context, type PageArgs, readPage, toConnection } from '@throwdown/graphql';
import type { Lookup } from '@throwdown/runtime';
import { type Rows, type Slice, StoredDetails, StoredTables } from './queries';
import { seasonTopic } from '../season/season';

const MAX_PLACE = 2 ** 30;

export interface StandingsArgs extends PageArgs {
  readonly asOf?: number | null;
}

export async function readTable<Row>(
  context: Context,
  lookup: Lookup<Slice, Rows<Row>>,
  slice: Slice,
): Promise<Rows<Row>> {
  // A mutation's answer shows the table that the mutation has led to.
  await context.catchUp();
  return context.load(lookup, slice);
}

/**
 * Rows change places as results come in, so a cursor names the moment of its first page, and later pages show the
 * table as it stood then: nobody is listed twice or left out.
 */
export async function pageStandings<Row extends Placing>(
  context: Context,
  lookup: Lookup<Slice, Rows<Row>>,
  id: string,
  args: StandingsArgs,
): Promise<Connection<Row>> {
  const page = readPage(args, 'number', 'number');
  const [after, asOf] = page.after ?? [-1, args.asOf];
  const from = Math.min(Math.max(Math.floor(after) + 1, 0), MAX_PLACE);
  const { rows, size, changedAt } = await readTable(context, lookup, { id, asOf, from, limit: page.limit });
  return toConnection(rows, page, ({ place }) => [place, asOf ?? changedAt], size);
}

/** Sends a stage or a season when the stored table `id` has changed, or any of the other `parts` of what it shows. */
export function watch<Value>(
  context: Context,
  { leagueId, seasonId }: { readonly leagueId: string; readonly seasonId: string },
  read: () => Promise<{ value: Value; id: string; parts: unknown[] } | null>,
): AsyncIterator<Value> {
  let sent = '';
  return context.live([projectedTopic(leagueId), seasonTopic(seasonId)], async () => {
    const found = await read();
    if (!found) return undefined;
    const mark = JSON.stringify([found.parts, (await context.load(StoredTables, found.id))?.revision]);
    if (mark === sent) return undefined;
    sent = mark;
    return found.value;
  });
}

async function detailsOf(
  { stageId, playerId, details }: Standing,
  context: Context,
): Promise<StandingDetails> {
  return details?.() ?? context.load(StoredDetails, { stageId, playerId });
}

@Resolver('Standing')
export class StandingsResolver {
  @ResolveField()
  async results(row: Standing, _: unknown, context: Context): Promise<StandingDetails['results']> {
    return (await detailsOf(row, context)).results;
  }

  @ResolveField()
  async tieBreaks(row: Standing, _: unknown, context: Context): Promise<StandingDetails['tieBreaks']> {
    return (await detailsOf(row, context)).tieBreaks;
  }

  @ResolveField()
  rankHistory({ ranks }: Standing): { round: number; rank: number }[] {
    return ranks.map((rank, index) => ({ round: index + 1, rank }));
  }
}
