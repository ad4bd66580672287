import { LEAGUE_IN_ANSWER, LEAGUE_IN_KEY } from '@throwdown/access';
import {
  findFixture,
  type Fixture,
  parseFixtureId,
  type SetUp,
  withResults,
  type Stage,
  stages,
} from '@throwdown/competition';
import { inGroups, inOrder, type Queryable, sql } from '@throwdown/database';
import { lookup, type Platform } from '@throwdown/runtime';

export interface StageRow {
  readonly id: string;
  readonly leagueId: string;
  readonly seasonId: string;
  /** Its place among its season's stages. */
  readonly number: number;
  readonly name: string;
  /** When it was last renamed. */
  readonly updatedAt?: Date | null;
}

export interface StageView extends StageRow, SetUp {
  readonly version: number;
  /** A draft has the fixtures that it would start with. */
  readonly state: Stage;
}

export interface FixtureView {
  readonly leagueId: string;
  readonly view: StageView;
  readonly fixture: Fixture;
}

export function fixtureView(view: StageView, fixture: Fixture): FixtureView {
  return { leagueId: view.leagueId, view, fixture };
}

/** In the order they were created. */
export function findSeasonStages(db: Queryable, seasonIds: readonly string[]): Promise<StageRow[]> {
  return db.query<StageRow>(
    sql`select * from stages where season_id = any(${seasonIds}::text[]) order by number`,
  );
}

/** Oldest season first. */
export function findLeagueStages(db: Queryable, leagueIds: readonly string[]): Promise<StageRow[]> {
  return db.query<StageRow>(sql`
    select stages.* from stages join seasons on seasons.id = season_id
    where stages.league_id = any(${leagueIds}::text[]) order by seasons.number, stages.number`);
}

async function viewsOf(
  platform: Platform,
  rows: readonly StageRow[],
  wanted: (stage: Stage) => boolean = () => true,
): Promise<StageView[]> {
  const snapshots = await platform.log.load(
    stages,
    rows.map(({ id }) => id),
  );
  return rows.flatMap((row, index) => {
    const { state, version = 0 } = snapshots[index] ?? {};
    return state && wanted(state) ? { ...state.setUp, ...row, version, state: withDraw(state) } : [];
  });
}

// A large round robin takes a tenth of a second to draw, and anyone may ask for a draft.
const draws = new WeakMap<Stage, Stage>();

function withDraw(stage: Stage): Stage {
  if (stage.status !== 'DRAFT') return stage;
  const drawn = draws.get(stage) ?? withResults(stage, []).stage;
  draws.set(stage, drawn);
  return drawn;
}

function findStages(db: Queryable, ids: readonly string[]): Promise<StageRow[]> {
  return db.query<StageRow>(sql`select * from stages where id = any(${ids}::text[])`);
}

/** Where each stage belongs, without reading its stream. */
export const StageRows = lookup(LEAGUE_IN_ANSWER, async ({ db }, ids: readonly string[]) =>
  inOrder(ids, await findStages(db, ids), ({ id }) => id),
);

export const Stages = lookup(LEAGUE_IN_ANSWER, async (platform, ids: readonly string[]) => {
  const rows = await findStages(platform.db, ids);
  return inOrder(ids, await viewsOf(platform, rows), ({ id }) => id);
});

export const SeasonStages = lookup(LEAGUE_IN_ANSWER, async (platform, seasonIds: readonly string[]) => {
  const views = await viewsOf(platform, await findSeasonStages(platform.db, seasonIds));
  return inGroups(seasonIds, views, ({ seasonId }) => seasonId);
});

/** Like `SeasonStages`, without reading their streams. */
export const SeasonStageRows = lookup(LEAGUE_IN_ANSWER, async ({ db }, seasonIds: readonly string[]) =>
  inGroups(seasonIds, await findSeasonStages(db, seasonIds), ({ seasonId }) => seasonId),
);

/** The started stages that each player is or was in, oldest first. */
export const PlayerStages = lookup(
  LEAGUE_IN_KEY,
  async (platform, players: readonly { id: string; leagueId: string }[]) => {
    const rows = await findLeagueStages(
      platform.db,
      players.map(({ leagueId }) => leagueId),
    );
    const views = await viewsOf(
      platform,
      rows,
      ({ status, entrants }) => status !== 'DRAFT' && players.some(({ id }) => entrants.has(id)),
    );
    return players.map(({ id }) => views.filter(({ state }) => state.entrants.has(id)));
  },
);

export const Fixtures = lookup(LEAGUE_IN_ANSWER, async (platform, ids: readonly string[]) => {
  const views = await platform.query(
    Stages,
    ids.map((id) => parseFixtureId(id).stageId),
  );
  return ids.map((id, index) => {
    const view = views[index];
    const fixture = view && findFixture(view.state, id);
    return fixture && !fixture.bye ? fixtureView(view, fixture) : null;
  });
});
