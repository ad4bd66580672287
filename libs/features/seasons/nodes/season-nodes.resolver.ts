import { type Placing, stages } from '@throwdown/competition';
import { type Context, implement, partId } from '@throwdown/graphql';
import { LastLogged, latest, leagueLink } from '@throwdown/leagues';
import { listMatches, matchUpdatedAt } from '@throwdown/matches';
import type { Lookup } from '@throwdown/runtime';
import { seasonPath, stagePath } from '../paths';
import { seasons } from '../season/season';
import { Seasons } from '../season/season-queries';
import { SeasonStageRows, SeasonStages, Stages, type StageView } from '../stage/stage-queries';
import {
  type InTable,
  inTable,
  type Rows,
  SeasonStandings,
  type Slice,
  StageStandings,
} from '../standings/queries';

function stageLink(context: Context, stage: StageView, round?: number): Promise<string> {
  return leagueLink(context, stage.leagueId, stagePath(stage, round));
}

async function stageUpdatedAt({ load }: Context, { id, leagueId, updatedAt }: StageView): Promise<number> {
  return latest(updatedAt, await load(LastLogged, { leagueId, type: stages.type, id }));
}

async function findRow<Row extends Placing>(
  { load }: Context,
  table: Lookup<Slice, Rows<Row>>,
  of: Slice | null,
  { playerId = '', asOf }: Pick<Slice, 'playerId' | 'asOf'>,
): Promise<InTable<Row> | undefined> {
  if (!of) return undefined;
  const [row] = (await load(table, { id: of.id, leagueId: of.leagueId, playerId, asOf })).rows;
  return row && inTable(row, of.id, asOf);
}

export const seasonNodeResolvers = implement('season-nodes.graphql', import.meta.url, {
  Season: {
    url: ({ id, leagueId }, _, context) => leagueLink(context, leagueId, seasonPath(id)),
    async updatedAt({ id, leagueId, updatedAt }, _, context) {
      const [logged, views] = await Promise.all([
        context.load(LastLogged, { leagueId, type: seasons.type, id }),
        context.load(SeasonStages, id),
      ]);
      return latest(
        updatedAt,
        logged,
        ...(await Promise.all(views.map((view) => stageUpdatedAt(context, view)))),
      );
    },
    async matches({ id, leagueId }, args, context) {
      const within = (await context.load(SeasonStageRows, id)).map((stage) => stage.id);
      return listMatches(context, { ...args, leagueId, within });
    },
  },
  Stage: {
    url: (view, _, context) => stageLink(context, view),
    updatedAt: (view, _, context) => stageUpdatedAt(context, view),
    matches: ({ id, leagueId }, args, context) => listMatches(context, { ...args, leagueId, within: [id] }),
  },
  StageRound: {
    id: ({ view, number }) => partId('StageRound', [view.id, number]),
    async __find([stageId = '', round], { load }) {
      const [view, number] = [await load(Stages, stageId), Math.floor(Number(round))];
      return view && number >= 1 && number <= view.state.roundCount ? { view, number } : null;
    },
    url: ({ view, number }, _, context) => stageLink(context, view, number),
  },
  Fixture: {
    url({ view, fixture }, _, context) {
      const matchId = fixture.matchIds.at(-1);
      return matchId ? context.link(`/matches/${matchId}`) : stageLink(context, view, fixture.round);
    },
    async updatedAt({ leagueId, view, fixture }, _, context) {
      // A draft's fixtures are drawn afresh from its set-up.
      if (view.state.status === 'DRAFT') return stageUpdatedAt(context, view);
      const played = await Promise.all(fixture.matchIds.map((id) => matchUpdatedAt(context, leagueId, id)));
      return latest(fixture.changedAt, ...played);
    },
  },
  Standing: {
    id: ({ tableId, playerId, asOf }) => partId('Standing', [tableId, playerId], asOf),
    __find: async ([stageId = '', playerId], context, asOf) =>
      findRow(context, StageStandings, await context.load(Stages, stageId), { playerId, asOf }),
  },
  SeasonStanding: {
    id: ({ tableId, playerId, asOf }) => partId('SeasonStanding', [tableId, playerId], asOf),
    __find: async ([seasonId = '', playerId], context, asOf) =>
      findRow(context, SeasonStandings, await context.load(Seasons, seasonId), { playerId, asOf }),
  },
});
