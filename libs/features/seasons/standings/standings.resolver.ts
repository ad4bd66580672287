import type { OverallStanding, Placing, Standing } from '@throwdown/competition';
import {
  type Connection,
  type Context,
  implement,
  type PageArgs,
  readPage,
  toConnection,
} from '@throwdown/graphql';
import { Players } from '@throwdown/leagues';
import type { Lookup } from '@throwdown/runtime';
import { ROUTES } from '../downloads/routes';
import { championIdsOf } from './champions';
import {
  detailsOf,
  type InTable,
  inTable,
  type Rows,
  SeasonStandings,
  type Slice,
  StageStandings,
} from './queries';

declare module '@throwdown/graphql' {
  interface Models {
    Standing: InTable<Standing>;
    SeasonStanding: InTable<OverallStanding>;
  }
}

const MAX_PLACE = 2 ** 30;

async function readTable<Row>(
  context: Context,
  table: Lookup<Slice, Rows<Row>>,
  slice: Slice,
): Promise<Rows<Row>> {
  // A mutation's answer shows the table that the mutation has led to.
  await context.catchUp();
  return context.load(table, slice);
}

/**
 * Rows change places as results come in, so a cursor names the moment of its first page, and later pages show the
 * table as it stood then: nobody is listed twice or left out.
 */
function pagesOf<Row extends Placing>(
  table: Lookup<Slice, Rows<Row>>,
): (of: Slice, args: PageArgs & Pick<Slice, 'asOf'>, context: Context) => Promise<Connection<InTable<Row>>> {
  return async ({ id, leagueId }, args, context) => {
    const page = readPage(args, 'number', 'number');
    const [after, asOf] = page.after ?? [-1, args.asOf];
    const from = Math.min(Math.max(Math.floor(after) + 1, 0), MAX_PLACE);
    const { rows, size, changedAt } = await readTable(context, table, {
      id,
      leagueId,
      asOf,
      from,
      limit: page.limit,
    });
    const nodes = rows.map((row) => inTable(row, id, args.asOf));
    return toConnection(nodes, page, ({ place }) => [place, asOf ?? changedAt], size);
  };
}

export const standingsResolvers = implement('standings.graphql', import.meta.url, {
  Stage: {
    standings: pagesOf(StageStandings),
    async standing({ id, leagueId }, { playerId }, context) {
      const [row] = (await readTable(context, StageStandings, { id, leagueId, playerId })).rows;
      return row && inTable(row, id);
    },
    standingsCsvUrl: ({ id }, _, { link }) => link(ROUTES.stageStandings(id)),
  },
  Season: {
    standings: pagesOf(SeasonStandings),
    async standing({ id, leagueId }, { playerId }, context) {
      const [row] = (await readTable(context, SeasonStandings, { id, leagueId, playerId })).rows;
      return row && inTable(row, id);
    },
    standingsCsvUrl: ({ id }, _, { link }) => link(ROUTES.seasonStandings(id)),
    async champions(season, _, context) {
      const ids = await championIdsOf(season, (table, slice) => readTable(context, table, slice));
      return ids.map((playerId) => context.require(Players, playerId));
    },
  },
  Standing: {
    results: async (row, _, context) => (await detailsOf(row, context)).results,
    tieBreaks: async (row, _, context) => (await detailsOf(row, context)).tieBreaks,
    rankHistory: ({ ranks }) => ranks.map((rank, index) => ({ round: index + 1, rank })),
  },
});
