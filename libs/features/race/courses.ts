import {
  fieldAsOf,
  mapField,
  type RaceField,
  raceFieldOf,
  type RaceResult,
  type Ratings,
  runsFor,
  runsForSeason,
  type SeasonResult,
  type StageResults,
  stagesOf,
  type Supposed,
  unreadyIn,
} from '@throwdown/competition';
import type { Platform } from '@throwdown/runtime';
import { Pace } from '@throwdown/threads';
import type { Asker } from './allowance';
import { type Inputs, loadRatings } from './inputs';
import { simulate, simulateSeason } from './simulator';

const NOTHING: Supposed = new Map();
const MOST_POINTS = 12;
/** A whole race is this many what-ifs' work. */
const COST_OF_EXCHANGE = 4;

/** All that a stage's race is worked out from, as it stands. Reading it simulates nothing. */
export interface Course {
  readonly field: RaceField;
  /** 0 if there is too much left. */
  readonly runs: number;
  /** The first two are begun when they are first asked for. */
  result(asker: Asker): Promise<RaceResult>;
  history(asker: Asker): Promise<Moment[]>;
  whatIf(supposed: Supposed, asker: Asker): Promise<RaceResult>;
}

/** A stage's course, given how many change divisions. Null leaves that to the race. */
export type CourseFor = (exchange: number | null) => Course;

export interface SeasonCourse {
  readonly unreadyStageId: string | undefined;
  /** Null if it cannot be played out. */
  result(): Promise<SeasonResult | null>;
}

/** The race as it stood once this many rounds had had their turn. */
export interface Moment {
  readonly round: number;
  readonly at: number;
  readonly result: RaceResult;
}

/** The stages alone show whether a race is too large, and then its thousands of matches are not read. */
export interface Plan<Value> {
  readonly toRead: readonly StageResults[];
  make(inputs: Inputs): Value;
}

/** Null until the stage starts. */
export function planStage(
  platform: Platform,
  season: readonly StageResults[],
  stageId: string,
): Plan<CourseFor> | null {
  const own = season.find(({ stage }) => stage.id === stageId);
  if (!own || own.stage.status === 'DRAFT') return null;
  const outline = raceFieldOf(own, season);
  const toRead = runsFor(outline, 'FULL') > 0 ? stagesOf(outline) : [];
  return {
    toRead,
    make({ withMatches, ratingsIn }) {
      const field = toRead.length > 0 ? mapField(outline, withMatches) : outline;
      const ratings = ratingsIn(toRead.length > 0 ? stagesOf(field) : []);
      const usual = courseOf(platform, field, ratings, false);
      const others = new Map<number, Course>();
      return (exchange) => {
        if (exchange === null) return usual;
        const { promoted, relegated } = others.get(exchange)?.field ?? raceFieldOf(own, season, exchange);
        if (promoted === field.promoted && relegated === field.relegated) return usual;
        const other =
          others.get(exchange) ?? courseOf(platform, { ...field, promoted, relegated }, ratings, true);
        others.set(exchange, other);
        return other;
      };
    },
  };
}

/** Null until one of its stages starts. */
export function planSeason(outline: readonly StageResults[]): Plan<SeasonCourse> | null {
  if (outline.every(({ stage }) => stage.status === 'DRAFT')) return null;
  const unreadyStageId = unreadyIn(outline)?.id;
  if (unreadyStageId !== undefined || runsForSeason(outline) === 0)
    return { toRead: [], make: () => ({ unreadyStageId, result: async () => null }) };
  return {
    toRead: outline,
    make({ withMatches, ratingsIn }) {
      const season = outline.map(withMatches);
      const question = { season, ratings: ratingsIn(season), runs: runsForSeason(season) };
      return {
        unreadyStageId,
        result: once(async () => (question.runs > 0 ? simulateSeason(question) : null)),
      };
    },
  };
}

function courseOf(platform: Platform, field: RaceField, ratings: Ratings, isSupposed: boolean): Course {
  const runs = runsFor(field, 'FULL');
  const question = { field, ratings, supposed: NOTHING, runs };
  return {
    field,
    runs,
    result: once((asker: Asker) =>
      simulate(question, isSupposed ? { kind: 'SUPPOSED', asker, cost: COST_OF_EXCHANGE } : undefined),
    ),
    history: once((asker: Asker) => historyOf(platform, field, asker)),
    whatIf: (supposed, asker) =>
      simulate(
        { ...question, supposed, runs: runsFor(field, 'QUICK') },
        { kind: 'SUPPOSED', asker, cost: 1 },
      ),
  };
}

/** What has failed is tried again. */
function once<Args extends unknown[], Value>(work: (...args: Args) => Promise<Value>): typeof work {
  let known: Promise<Value> | undefined;
  return (...args) =>
    (known ??= work(...args).catch((error: unknown) => {
      known = undefined;
      throw error;
    }));
}

/** One moment after another, so that other races get their turn in between. Past ones are the same questions again. */
async function historyOf(platform: Platform, now: RaceField, asker: Asker): Promise<Moment[]> {
  const { rounds, roundCount, startedAt } = now.own.stage;
  const step = Math.ceil(roundCount / MOST_POINTS);
  const moments: Moment[] = [];
  const pace = new Pace();
  for (let round = 0; round < rounds.size; round += step) {
    const at = Math.max(rounds.get(round)?.opensAt ?? 0, startedAt ?? 0);
    await pace.giveWay();
    const field = fieldAsOf(now, at);
    const runs = runsFor(field, 'QUICK');
    if (runs === 0) continue;
    const ratings = await loadRatings(platform, stagesOf(field), at);
    const result = await simulate(
      { field, ratings, supposed: NOTHING, runs },
      { kind: 'PAST', asker, cost: 1 },
    );
    moments.push({ round, at, result });
  }
  return moments;
}
