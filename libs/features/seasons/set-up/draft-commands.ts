import { activeIds, type SetUp, type Stage } from '@throwdown/competition';
import { tablesTopic } from '@throwdown/consumers';
import { sql } from '@throwdown/database';
import { newId, type Unit } from '@throwdown/event-log';
import type { Schema } from '@throwdown/graphql';
import { ok, refuse, type Refused, type Result } from '@throwdown/kernel';
import { checkPlayers, findLeague } from '@throwdown/leagues';
import { readLine } from '@throwdown/runtime';
import { seasonCommand, stageCommand, type StageId } from '../finders';
import { act, findQualifiers, followSources, loadSeasonStages, runStage } from '../stage/run-stage';
import { MAX_STAGES, SEASON_CLOSED } from '../season/season';
import { withSquadsApart } from '../squads/squads';
import { readSetUp, type SetUpChange, withChange } from './set-up-input';
import { findSeasonStages, type StageRow } from '../stage/stage-queries';

export const CreateStage = seasonCommand(async (unit, input: Schema.StageCreateInput, season) => {
  const created = season.closedAt === null ? await createStage(unit, input) : SEASON_CLOSED;
  if (created.ok) await followSources(unit, input.seasonId);
  return created;
});

export async function createStage(unit: Unit, input: Schema.StageCreateInput): Promise<Result<StageId>> {
  const name = readLine(input.name, 'name');
  if (!name.ok) return name;
  const setUp = readSetUp(input, await timeZoneOf(unit));
  if (!setUp.ok) return setUp;
  const earlier = await findSeasonStages(unit, [input.seasonId]);
  if (earlier.length >= MAX_STAGES)
    return refuse('LIMIT_REACHED', `A season has at most ${MAX_STAGES} stages.`);

  const playerIds = input.playerIds ?? [];
  const row = {
    id: newId(),
    seasonId: input.seasonId,
    name: name.value,
    number: (earlier.at(-1)?.number ?? 0) + 1,
  };
  const added = await addStage(unit, row, setUp.value, playerIds);
  if (!added.ok) return added;
  return (
    checkSources(setUp.value, earlier) ??
    (await checkPlayers(unit, unit.leagueId, playerIds, 'playerIds')) ??
    ok({ stageId: row.id })
  );
}

export async function addStage(
  unit: Unit,
  { id, seasonId, number, name }: Omit<StageRow, 'leagueId'>,
  setUp: SetUp,
  playerIds: readonly string[],
): Promise<Result<unknown>> {
  await unit.query(sql`
    insert into stages (id, league_id, season_id, number, name)
    values (${id}, ${unit.leagueId}, ${seasonId}, ${number}, ${name})`);
  return act(unit, id, { type: 'Create', stageId: id, seasonId, setUp, playerIds });
}

export const UpdateStage = stageCommand(
  async (unit, { stageId, name, ...rest }: Schema.StageUpdateInput, stage) => {
    if (name != null) {
      const line = readLine(name, 'name');
      if (!line.ok) return line;
      await unit.query(sql`update stages set name = ${line.value} where id = ${stageId}`);
      unit.signal(tablesTopic(unit.leagueId));
    }
    const changesSetUp = Object.keys(rest).some((field) => field !== 'idempotencyKey');
    const configured = changesSetUp ? await configure(unit, stage, rest) : ok(null);
    if (!configured.ok) return configured;
    await followSources(unit, stage.seasonId);
    return ok({ stageId });
  },
);

async function configure(unit: Unit, stage: Stage, change: SetUpChange): Promise<Result<unknown>> {
  const playerIds = change.playerIds === undefined ? undefined : (change.playerIds ?? []);
  const input = { ...withChange(stage.setUp, change), playerIds: playerIds ?? [...stage.entrants.keys()] };
  const setUp = readSetUp(input, await timeZoneOf(unit));
  if (!setUp.ok) return setUp;
  const configured = await act(unit, stage.id, { type: 'Configure', setUp: setUp.value, playerIds });
  if (!configured.ok) return configured;
  const rows = await findSeasonStages(unit, [stage.seasonId]);
  const earlier = rows.slice(
    0,
    rows.findIndex(({ id }) => id === stage.id),
  );
  return (
    checkSources(setUp.value, earlier) ??
    (await checkPlayers(unit, unit.leagueId, playerIds ?? [], 'playerIds')) ??
    configured
  );
}

export const DeleteStage = stageCommand(async (unit, { stageId }: StageId, { seasonId }) => {
  const siblings = await loadSeasonStages(unit, seasonId);
  const deleted = await act(unit, stageId, { type: 'Delete' });
  if (!deleted.ok) return deleted;
  if (siblings.some(({ setUp }) => setUp.qualification?.stageIds.includes(stageId))) {
    return refuse('STAGE_IN_USE', 'A later stage is filled from this one. Change or delete that first.');
  }
  await unit.query(sql`delete from stages where id = ${stageId}`);
  return ok({ seasonId });
});

export const StartStage = stageCommand(async (unit, { stageId }: StageId, stage) => {
  const started = await startStage(unit, stage);
  return started.ok ? ok({ stageId }) : started;
});

export async function startStage(unit: Unit, stage: Stage): Promise<Result<unknown>> {
  const { id, seasonId, status, setUp } = stage;
  if (status === 'DRAFT' && !setUp.qualification) {
    const seeds = activeIds(stage);
    const playerIds = await withSquadsApart(unit, stage, seeds);
    if (playerIds.join() !== seeds.join()) await act(unit, id, { type: 'Configure', setUp, playerIds });
  }
  const started =
    status === 'DRAFT' && setUp.qualification ? await fill(unit, id) : await act(unit, id, { type: 'Start' });
  if (!started.ok) return started;
  await runStage(unit, id);
  await followSources(unit, seasonId);
  return started;
}

async function fill(unit: Unit, stageId: string): Promise<Result<unknown>> {
  const { playerIds, settled } = await findQualifiers(unit, stageId);
  if (!playerIds)
    return refuse('STAGE_WAITING', 'This stage starts by itself once the stages that fill it have finished.');
  const filled = await act(unit, stageId, settled ? { type: 'Fill', playerIds } : { type: 'Hold' });
  if (!filled.ok || filled.value.length > 0) return filled;
  if (!settled)
    return refuse(
      'DEAD_HEAT',
      'This stage starts by itself once the dead heat for its last places is settled.',
    );
  return refuse(
    'TOO_FEW_ENTRANTS',
    `Only ${playerIds.length} went through, which is too few for this set-up.`,
  );
}

/** Only an earlier stage can fill one, so no stage waits for itself. */
function checkSources({ qualification }: SetUp, earlier: readonly StageRow[]): Refused | null {
  if (!qualification || qualification.stageIds.every((id) => earlier.some((row) => row.id === id)))
    return null;
  return refuse(
    'INVALID_SET_UP',
    'A stage can be filled only from earlier stages of its season.',
    'qualification',
  );
}

async function timeZoneOf(unit: Unit): Promise<string> {
  return (await findLeague(unit, unit.leagueId))?.timeZone ?? 'UTC';
}
