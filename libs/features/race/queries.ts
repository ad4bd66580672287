import { LEAGUE_IN_KEY } from '@throwdown/access';
import {
  fieldAsOf,
  isManyPlayer,
  isOver,
  mapField,
  type RaceField,
  raceFieldOf,
  type RaceResult,
  type Ratings,
  runsFor,
  type StageResults,
  stagesOf,
  type Supposed,
  withResults,
} from '@throwdown/competition';
import type { GameId } from '@throwdown/kernel';
import { glickosOf, RatingRevisions } from '@throwdown/ratings';
import { lookup, type Platform } from '@throwdown/runtime';
import { findPlayed, SeasonStages, StoredTables } from '@throwdown/seasons';
import { Pace } from '@throwdown/threads';
import { LRUCache } from 'lru-cache';
import { type Asker, simulate } from './simulator';

const NOTHING: Supposed = new Map();
const MOST_POINTS = 12;

export interface RaceKey {
  readonly leagueId: string;
  readonly seasonId: string;
  readonly stageId: string;
  readonly exchange: number | null;
}

/** All that a race is worked out from, as it stands. Reading it simulates nothing. */
export interface Course {
  readonly field: RaceField;
  /** 0 if there is too much left. */
  readonly runs: number;
  /** The first two are begun when they are first asked for. */
  result(): Promise<RaceResult>;
  history(): Promise<Moment[]>;
  whatIf(supposed: Supposed, asker: Asker): Promise<RaceResult>;
}

/** The race as it stood once this many rounds had had their turn. */
export interface Moment {
  readonly round: number;
  readonly at: number;
  readonly result: RaceResult;
}

/** Each is good for as long as its `mark` is that of its season's stages and its league's ratings. */
const courses = new LRUCache<string, { mark: string; course: Course }>({ max: 100 });

/** Null if there is no such stage. */
export const Courses = lookup(LEAGUE_IN_KEY, async (platform, keys: readonly RaceKey[]) => {
  const seasonIds = keys.map(({ seasonId }) => seasonId);
  const [seasons, tables, revisions] = await Promise.all([
    platform.query(SeasonStages, seasonIds),
    platform.query(StoredTables, seasonIds),
    platform.query(
      RatingRevisions,
      keys.map(({ leagueId }) => leagueId),
    ),
  ]);
  const wanted = keys.map(({ stageId, exchange }, index) => {
    const views = seasons[index] ?? [];
    const versions = views.map(({ id, version }) => [id, version]);
    const mark = JSON.stringify([platform.log.epoch, versions, tables[index]?.revision, revisions[index]]);
    const name = `${stageId} ${exchange}`;
    const known = courses.get(name);
    if (known?.mark === mark) return { name, mark, known: known.course };
    const season = views.map(({ state }): StageResults => ({ stage: state, games: new Map() }));
    const own = season.find(({ stage }) => stage.id === stageId);
    return { name, mark, outline: own && raceFieldOf(own, season, exchange) };
  });
  const loaded = await loadCourses(
    platform,
    wanted.flatMap(({ outline }) => outline ?? []),
  );
  return wanted.map(({ name, mark, known, outline }) => {
    const course = outline && loaded.get(outline);
    if (course) courses.set(name, { mark, course });
    return known ?? course ?? null;
  });
});

/** An outline has only the stages. They show whether it is too large, and then its thousands of matches are not read. */
async function loadCourses(
  platform: Platform,
  outlines: readonly RaceField[],
): Promise<Map<RaceField, Course>> {
  const fitting = outlines.filter((outline) => runsFor(outline, 'FULL') > 0);
  const started = fitting.flatMap(stagesOf).filter(({ stage }) => stage.status !== 'DRAFT');
  const ids = [...new Set(started.map(({ stage }) => stage.id))];
  const [played, ratings] = await Promise.all([
    ids.length > 0 ? findPlayed(platform.db, ids) : [],
    loadRatings(platform, fitting),
  ]);
  function withMatches(results: StageResults): StageResults {
    const matches = played[ids.indexOf(results.stage.id)];
    return matches ? withResults(results.stage, matches) : results;
  }
  return new Map(
    outlines.map((outline) => {
      const field = fitting.includes(outline) ? mapField(outline, withMatches) : outline;
      return [outline, courseOf(platform, field, ratingsIn(field, ratings))];
    }),
  );
}

function courseOf(platform: Platform, field: RaceField, ratings: Ratings): Course {
  const runs = runsFor(field, 'FULL');
  return {
    field,
    runs,
    result: once(async () => simulate({ field, ratings, supposed: NOTHING, runs })),
    history: once(() => historyOf(platform, field)),
    whatIf: (supposed, asker) => simulate({ field, ratings, supposed, runs: runsFor(field, 'QUICK') }, asker),
  };
}

/** What has failed is tried again. */
function once<Value>(work: () => Promise<Value>): () => Promise<Value> {
  let known: Promise<Value> | undefined;
  return () =>
    (known ??= work().catch((error: unknown) => {
      known = undefined;
      throw error;
    }));
}

/** The games in which ratings still matter, and all who may yet play them. */
function ratedIn(fields: readonly RaceField[]): { games: GameId[]; playerIds: Set<string> } {
  const stages = fields.flatMap(stagesOf).map(({ stage }) => stage);
  const open = stages.filter((stage) => !isManyPlayer(stage) && (stage.status === 'DRAFT' || !isOver(stage)));
  return {
    games: [...new Set(open.map(({ setUp }) => setUp.game))],
    playerIds: new Set(stages.flatMap(({ entrants }) => [...entrants.keys()])),
  };
}

async function loadRatings({ db }: Platform, fields: readonly RaceField[], asOf?: number): Promise<Ratings> {
  const { games, playerIds } = ratedIn(fields);
  const ratings = await Promise.all(games.map((game) => glickosOf(db, game, [...playerIds], asOf)));
  return new Map(games.map((game, index) => [game, ratings[index] ?? new Map()]));
}

/** Only its own, so that a question is the same whichever others were loaded with it. */
function ratingsIn(field: RaceField, all: Ratings): Ratings {
  const { games, playerIds } = ratedIn([field]);
  return new Map(
    games.map((game) => [game, new Map([...(all.get(game) ?? [])].filter(([id]) => playerIds.has(id)))]),
  );
}

/** One moment after another, so that other races get their turn in between. Past ones are the same questions again. */
async function historyOf(platform: Platform, now: RaceField): Promise<Moment[]> {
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
    const ratings = await loadRatings(platform, [field], at);
    moments.push({ round, at, result: await simulate({ field, ratings, supposed: NOTHING, runs }) });
  }
  return moments;
}
