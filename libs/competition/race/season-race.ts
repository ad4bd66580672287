import { formatOf } from '../formats/formats';
import { checkField } from '../stage/set-up-rules';
import type { Stage } from '../stage/stage';
import type { StageResults } from '../tables/results';
import { championsOf, type StageTable, tableOf } from '../tables/tables';
import { awaitsQualifiers, begun, drawnWith, qualifiersByLot } from './drafts';
import { isOver, playerIdsIn, type Ratings, seatedIn } from './field';
import type { Luck } from './luck';
import { byLuck, type Play } from './matches';
import { playOut } from './play-out';
import { seasonProofOf } from './season-certainty';
import { chanceFrom, countWays, mostEndings } from './ways';

export interface SeasonQuestion<Results = StageResults> {
  /** All its stages, oldest first, so each comes after those that fill it. */
  readonly season: readonly Results[];
  readonly ratings: Ratings;
  readonly runs: number;
}

export interface SeasonRunner {
  readonly playerId: string;
  /** Of topping the overall table. */
  readonly chances: { readonly first: number };
}

export interface SeasonResult {
  /** Null if every ending was counted. */
  readonly runs: number | null;
  /** Best chance first. */
  readonly runners: readonly SeasonRunner[];
}

/** The first draft that has too few players to start, or will have. A season with one cannot be played out. */
export function unreadyIn(season: readonly StageResults[]): Stage | undefined {
  const fields = new Map<string, { ids: readonly string[]; size: number }>();
  for (const { stage } of season) {
    const { setUp } = stage;
    const { stageIds = [], count = Infinity } = (awaitsQualifiers(stage) && setUp.qualification) || {};
    const sources = stageIds.flatMap((id) => fields.get(id) ?? []);
    const ids = [...new Set([...seatedIn(stage), ...sources.flatMap((source) => source.ids)])];
    const offered = sources.reduce((sum, { size }) => sum + size, stage.entrants.size);
    const size = Math.min(count, ids.length, offered);
    fields.set(stage.id, { ids, size });
    if (stage.status !== 'DRAFT') continue;
    const refused = !setUp.qualification && formatOf(stage).checkStart?.(setUp, size);
    if (size < 2 || checkField(setUp, size) || refused) return stage;
  }
  return undefined;
}

/** Each player's chance of topping the overall table. The same question always has the same answer. */
export function runSeasonRace(question: SeasonQuestion): SeasonResult {
  const season = question.season.map(begun);
  const shares = new Map<string, number>();
  let total = 0;
  const runs = countWays(season, question, leadersOf(season), (leaderIds, weight) => {
    total += weight;
    for (const id of leaderIds) shares.set(id, (shares.get(id) ?? 0) + weight / leaderIds.length);
  });

  const isSettled = season.every(({ stage }) => isOver(stage));
  const certain = isSettled ? undefined : seasonProofOf(season, mostEndings(question.runs));
  const runners = Array.from(playerIdsIn(season), (playerId) => ({
    playerId,
    chances: { first: chanceFrom((shares.get(playerId) ?? 0) / total, isSettled, certain?.(playerId)) },
  }));
  return { runs, runners: runners.sort((a, b) => b.chances.first - a.chances.first) };
}

/** Plays the rest of a season once, and gives those at the top of its table. */
function leadersOf(season: readonly StageResults[]): (luck: Luck) => string[] {
  const over = new Set(season.filter(({ stage }) => isOver(stage)));
  const ranked = new Map<StageResults, StageTable>();
  function finalTable(results: StageResults, play: Play): StageTable {
    const table = ranked.get(results) ?? tableOf(playOut(results, play));
    if (over.has(results)) ranked.set(results, table);
    return table;
  }
  return (luck) => {
    const play = byLuck(luck, new Map());
    const tables: StageTable[] = [];
    for (const results of season) {
      const { stage } = results;
      const seeds = awaitsQualifiers(stage) ? qualifiersByLot(stage, tables, luck) : null;
      if (seeds && seeds.length < 2) continue;
      tables.push(finalTable(seeds ? drawnWith(stage, seeds) : results, play));
    }
    return championsOf(tables, null);
  };
}
