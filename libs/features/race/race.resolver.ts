import { knownFixtures, type RaceResult, type Runner } from '@throwdown/competition';
import { tablesTopic } from '@throwdown/consumers';
import { badInput, type Context, implement, pageOf, readPage } from '@throwdown/graphql';
import { fixtureView, type StageRow, StageRows, Stages, type StageView } from '@throwdown/seasons';
import type { Course } from './courses';
import { Courses } from './queries';
import { methodOf, QUIET_MS, runnerIn } from './results';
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

function checkExchange(exchange: number | null = null): number | null {
  if (exchange !== null && (exchange < 0 || exchange > MOST_EXCHANGED))
    throw badInput(`exchange must be from 0 to ${MOST_EXCHANGED}.`);
  return exchange;
}

/** Null until the stage starts. */
async function runOf(
  { id, leagueId, seasonId }: StageRow,
  exchange: number | null,
  context: Context,
): Promise<Pick<Race, 'course' | 'result'> | null> {
  await context.catchUp();
  const course = (await context.load(Courses, { id, leagueId, seasonId }))?.(exchange);
  return course ? { course, result: course.runs > 0 ? await course.result(context) : null } : null;
}

async function raceOf(
  view: StageView,
  exchange: number | null | undefined,
  context: Context,
): Promise<Race | null> {
  const run = await runOf(view, checkExchange(exchange), context);
  return run && { ...run, view, playoffId: run.course.field.playoff?.stage.id };
}

export const raceResolvers = implement('race.graphql', import.meta.url, {
  Stage: {
    race: (view, { exchange }, context) => raceOf(view, exchange, context),
  },
  Standing: {
    async chances({ stageId, playerId }, _, context) {
      const stage = await context.load(StageRows, stageId);
      const race = stage && (await runOf(stage, null, context));
      return runnerIn(race?.result, playerId)?.chances;
    },
  },
  Race: {
    method: ({ result }) => methodOf(result),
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
    async whatIf(race, { results }, context) {
      const supposed = readSupposed(race.course.field.own.stage, results);
      if (!race.result || supposed.size === 0) return race;
      return { ...race, result: await race.course.whatIf(supposed, context) };
    },
  },
  Contender: {
    history: async ({ course, playerId }, _, context) =>
      (await course.history(context)).flatMap(({ round, at, result }) => {
        const runner = runnerIn(result, playerId);
        return runner ? { round, at, chances: runner.chances } : [];
      }),
  },
  Subscription: {
    async raceUpdated(_, { stageId, exchange }, context) {
      const { leagueId } = await context.require(Stages, stageId, 'stage');
      checkExchange(exchange);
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
