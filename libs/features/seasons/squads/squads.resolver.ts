import { type Placing, squadTable } from '@throwdown/competition';
import { type Context, implement, mapPage, type Of, pageOf, readPage } from '@throwdown/graphql';
import { Players } from '@throwdown/leagues';
import type { Lookup } from '@throwdown/runtime';
import { type Rows, SeasonStandings, type Slice, StageStandings } from '../standings/queries';
import { RenameSquad, UpdateSquads } from './squad-commands';
import { type SquadName, SquadNames, SquadsOfSeason } from './squads';

declare module '@throwdown/graphql' {
  interface Models {
    Squad: SquadName;
  }
}

/** It adds up the stored rows of the players' table. */
async function standingsOf(
  context: Context,
  table: Lookup<Slice, Rows<Placing>>,
  seasonId: string,
  slice: Slice,
): Promise<Of<'SquadStanding'>[]> {
  const { best, members, names } = await context.load(SquadsOfSeason, { seasonId, leagueId: slice.leagueId });
  if (members.size === 0) return [];
  await context.catchUp();
  const { rows } = await context.load(table, slice);
  return squadTable(rows, (playerId) => members.get(playerId), best).flatMap((row) => {
    const squad = names.find(({ id }) => id === row.squadId);
    return squad ? { ...row, squad } : [];
  });
}

export const squadsResolvers = implement('squads.graphql', import.meta.url, {
  Season: {
    async squads({ id, leagueId }, _, { load }) {
      const { members, names } = await load(SquadsOfSeason, { seasonId: id, leagueId });
      const inUse = new Set(members.values());
      return names.filter((squad) => inUse.has(squad.id));
    },
    squadRules: ({ id, leagueId }, _, { load }) => load(SquadsOfSeason, { seasonId: id, leagueId }),
    squadStandings: ({ id, leagueId }, { asOf }, context) =>
      standingsOf(context, SeasonStandings, id, { id, leagueId, asOf }),
  },
  Stage: {
    squadStandings: ({ id, leagueId, seasonId }, { asOf }, context) =>
      standingsOf(context, StageStandings, seasonId, { id, leagueId, asOf }),
  },
  Squad: {
    __load: SquadNames,
    async players({ id, seasonId, leagueId }, args, { load, require }) {
      const { members } = await load(SquadsOfSeason, { seasonId, leagueId });
      const own = [...members].flatMap(([playerId, squadId], index) =>
        squadId === id ? { playerId, index } : [],
      );
      return mapPage(
        pageOf(own, readPage(args, 'number'), ({ index }) => [index]),
        ({ playerId }) => require(Players, playerId),
      );
    },
  },
  Mutation: { squadsUpdate: UpdateSquads, squadRename: RenameSquad },
});
