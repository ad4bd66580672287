import { isFixtureHeld, isSeated, type Placing, verdictOf } from '@throwdown/competition';
import { type Context, implement, type Of, pageOf, readPage } from '@throwdown/graphql';
import { Players } from '@throwdown/leagues';
import type { Lookup } from '@throwdown/runtime';
import { SeasonStages } from '../stage/stage-queries';
import { type Rows, SeasonStandings, type Slice, StageStandings, StoredTables } from '../standings/queries';
import * as commands from './change-commands';
import { NO_CHANGE, PreviewEntrantChange } from './entrant-preview';
import { PreviewCopy } from './season-copy';

function leadersOf(
  table: Lookup<Slice, Rows<Placing>>,
): (of: Slice, args: unknown, context: Context) => Promise<Promise<Of<'Player'>>[]> {
  return async ({ id, leagueId }, _, { catchUp, load, require }) => {
    await catchUp();
    const { championIds } = await load(table, { id, leagueId, limit: 0 });
    return championIds.map((playerId) => require(Players, playerId));
  };
}

export const changesResolvers = implement('changes.graphql', import.meta.url, {
  Query: {
    async entrantPreview(_, { input }, { command }) {
      const preview = await command(PreviewEntrantChange, input);
      return preview.ok
        ? { ...preview.value, userErrors: [] }
        : { ...NO_CHANGE, userErrors: [preview.error] };
    },
    async seasonCopyPreview(_, { input }, { command }) {
      const preview = await command(PreviewCopy, input);
      return preview.ok
        ? { ...preview.value, userErrors: [] }
        : { stages: [], deadHeats: [], userErrors: [preview.error] };
    },
  },
  Mutation: {
    entrantReinstate: commands.ReinstateEntrant,
    stageRoundsSet: commands.SetStageRounds,
    pairingsSwap: commands.SwapPairings,
    deadHeatSettle: commands.SettleDeadHeat,
    stageTablesSet: commands.SetStageTables,
    unjoinedRuleSet: commands.SetUnjoinedRule,
    seasonPause: commands.PauseSeason,
    seasonResume: commands.ResumeSeason,
    seasonExtend: commands.ExtendSeason,
  },
  Season: {
    async deadHeats({ id }, _, { catchUp, load }) {
      await catchUp();
      const playoffs = (await load(SeasonStages, id)).filter(({ qualification }) => qualification);
      const tables = await Promise.all(playoffs.map((playoff) => load(StoredTables, playoff.id)));
      return tables.flatMap(
        (table) => table?.summary.deadHeats?.map((heat) => ({ ...heat, playoffId: table.id })) ?? [],
      );
    },
    leaders: leadersOf(SeasonStandings),
  },
  Stage: {
    leaders: leadersOf(StageStandings),
    async awaited({ state }, args, { require }) {
      const ids = [...state.awaitedIds].filter((id) => isSeated(state.entrants.get(id))).sort();
      const players = await Promise.all(ids.map((id) => require(Players, id)));
      return pageOf(players, readPage(args, 'string'), ({ id }) => [id]);
    },
  },
  Fixture: {
    held: ({ view: { state }, fixture }) =>
      state.rollCalled && verdictOf(state, fixture).status === 'SCHEDULED' && isFixtureHeld(state, fixture),
  },
});
