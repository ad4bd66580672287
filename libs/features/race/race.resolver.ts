import { knownFixtures, type RaceResult, type Runner } from '@throwdown/competition';
import { tablesTopic } from '@throwdown/consumers';
import { badInput, type Context, implement, pageOf, readPage } from '@throwdown/graphql';
import { fixtureView, type StageRow, StageRows, Stages, type StageView } from '@throwdown/seasons';
import { type Course, Courses, type RaceKey } from './queries';
import { readSupposed } from './supposed';

interface Race {
  readonly view: StageView;
  readonly course: Course;
  readonly playoffId: string | undefined;
  /** Null if it is too large. */
  readonly result: RaceResult | null;
}

declare module '@throwdown/graphql' {
  interface Models {
    Race: Race;
    Contender: Runner & { readonly course: Course };
  }
}

const MOST_EXCHANGED = 8;
/** Results that come close together are one change. */
const QUIET_MS = 1500;

function keyOf({ id, leagueId, seasonId }: StageRow, exchange: number | null = null): RaceKey {
  if (exchange !== null && (exchange < 0 || exchange > MOST_EXCHANGED))
    throw badInput(`exchange must be from 0 to ${MOST_EXCHANGED}.`);
  return { leagueId, seasonId, stageId: id, exchange };
}

/** Null until the stage starts. */
async function runOf(key: RaceKey, context: Context): Promise<Pick<Race, 'course' | 'result'> | null> {
  await context.catchUp();
  const course = await context.load(Courses, key);
  if (!course || course.field.own.stage.status === 'DRAFT') return null;
  return { course, result: course.runs > 0 ? await course.result() : null };
}

async function raceOf(
  view: StageView,
  exchange: number | null | undefined,
  context: Context,
): Promise<Race | null> {
  const run = await runOf(keyOf(view, exchange), context);
  return run && { ...run, view, playoffId: run.course.field.playoff?.stage.id };
}

const indexes = new WeakMap<RaceResult, ReadonlyMap<string, Runner>>();

function runnerIn(result: RaceResult | null | undefined, playerId: string): Runner | undefined {
  if (!result) return undefined;
  const index = indexes.get(result) ?? new Map(result.runners.map((runner) => [runner.playerId, runner]));
  indexes.set(result, index);
  return index.get(playerId);
}

export const raceResolvers = implement('race.graphql', import.meta.url, {
  Stage: {
    race: (view, { exchange }, context) => raceOf(view, exchange, context),
  },
  Standing: {
    async chances({ stageId, playerId }, _, context) {
      const stage = await context.load(StageRows, stageId);
      const race = stage && (await runOf(keyOf(stage), context));
      return runnerIn(race?.result, playerId)?.chances;
    },
  },
  Race: {
    method: ({ result }) => (!result ? 'TOO_LARGE' : result.runs === null ? 'ENUMERATED' : 'SIMULATED'),
    runs: ({ result }) => result?.runs,
    promoted: ({ course }) => course.field.promoted,
    relegated: ({ course }) => course.field.relegated,
    contenders({ course, result }, args) {
      const contenders = (result?.runners ?? []).map((runner, place) => ({ ...runner, course, place }));
      return pageOf(contenders, readPage(args, 'number'), ({ place }) => [place]);
    },
    contender({ course, result }, { playerId }) {
      const runner = runnerIn(result, playerId);
      return runner && { ...runner, course };
    },
    openFixtures({ view, course, result }, args) {
      const fixtures = result ? knownFixtures(course.field.own.stage) : [];
      return pageOf(
        fixtures.map((fixture, place) => ({ ...fixtureView(view, fixture), place })),
        readPage(args, 'number', 'number', 'number'),
        ({ fixture, place }) => [fixture.round, fixture.slot, place],
      );
    },
    async whatIf(race, { results }, { address, now }) {
      const supposed = readSupposed(race.course.field.own.stage, results);
      if (!race.result || supposed.size === 0) return race;
      return { ...race, result: await race.course.whatIf(supposed, { address, now: now() }) };
    },
  },
  Contender: {
    history: async ({ course, playerId }) =>
      (await course.history()).flatMap(({ round, at, result }) => {
        const runner = runnerIn(result, playerId);
        return runner ? { round, at, chances: runner.chances } : [];
      }),
  },
  Subscription: {
    async raceUpdated(_, { stageId, exchange }, context) {
      const { leagueId } = keyOf(await context.require(Stages, stageId, 'stage'), exchange);
      let sent: RaceResult | null | undefined;
      const read = async (): Promise<Race | undefined> => {
        const race = await raceOf(await context.require(Stages, stageId, 'stage'), exchange, context);
        if (!race || race.result === sent) return undefined;
        sent = race.result;
        return race;
      };
      return context.live([tablesTopic(leagueId)], read, QUIET_MS);
    },
  },
});
