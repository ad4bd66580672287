import { LEAGUE_IN_KEY } from '@throwdown/access';
import type { StageResults } from '@throwdown/competition';
import { RatingRevisions } from '@throwdown/ratings';
import { type Lookup, lookup, type Platform } from '@throwdown/runtime';
import { SeasonStages, StoredTables } from '@throwdown/seasons';
import { LRUCache } from 'lru-cache';
import { type Plan, planSeason, planStage } from './courses';
import { loadInputs } from './inputs';

export interface RaceKey {
  readonly leagueId: string;
  readonly seasonId: string;
  /** Of the stage or the season whose race it is. */
  readonly id: string;
}

export const Courses = coursesBy(planStage);
export const SeasonCourses = coursesBy((_, season) => planSeason(season));

function coursesBy<Value>(
  plan: (platform: Platform, season: readonly StageResults[], id: string) => Plan<Value> | null,
): Lookup<RaceKey, Value | null> {
  // Each is good for as long as its `mark` is that of its season's stages and its league's ratings.
  const kept = new LRUCache<string, { mark: string; course: Value }>({ max: 100 });
  return lookup(LEAGUE_IN_KEY, async (platform, keys: readonly RaceKey[]) => {
    const seasonIds = keys.map(({ seasonId }) => seasonId);
    const [seasons, tables, revisions] = await Promise.all([
      platform.query(SeasonStages, seasonIds),
      platform.query(StoredTables, seasonIds),
      platform.query(
        RatingRevisions,
        keys.map(({ leagueId }) => leagueId),
      ),
    ]);
    const wanted = keys.map(({ id }, index) => {
      const views = seasons[index] ?? [];
      const versions = views.map((view) => [view.id, view.version]);
      const mark = JSON.stringify([platform.log.epoch, versions, tables[index]?.revision, revisions[index]]);
      const known = kept.get(id);
      if (known?.mark === mark) return { id, mark, known: known.course };
      const season = views.map(({ state }): StageResults => ({ stage: state, games: new Map() }));
      return { id, mark, planned: plan(platform, season, id) };
    });
    const inputs = await loadInputs(
      platform,
      wanted.flatMap(({ planned }) => planned?.toRead ?? []),
    );
    return wanted.map(({ id, mark, known, planned }) => {
      const course = planned?.make(inputs);
      if (course) kept.set(id, { mark, course });
      return known ?? course ?? null;
    });
  });
}
