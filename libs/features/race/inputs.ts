import {
  isManyPlayer,
  isOver,
  playerIdsIn,
  type Ratings,
  type StageResults,
  withResults,
} from '@throwdown/competition';
import type { GameId } from '@throwdown/kernel';
import { glickosOf } from '@throwdown/ratings';
import type { Platform } from '@throwdown/runtime';
import { findPlayed } from '@throwdown/seasons';

/** What some stages lack to be played out. */
export interface Inputs {
  withMatches(this: void, outline: StageResults): StageResults;
  /** Only their own, so that a question is the same whichever others were loaded with it. */
  ratingsIn(this: void, stages: readonly StageResults[]): Ratings;
}

export async function loadInputs(platform: Platform, stages: readonly StageResults[]): Promise<Inputs> {
  const ids = [...new Set(stages.flatMap(({ stage }) => (stage.status === 'DRAFT' ? [] : stage.id)))];
  const [played, all] = await Promise.all([
    ids.length > 0 ? findPlayed(platform.db, ids) : [],
    loadRatings(platform, stages),
  ]);
  return {
    withMatches(outline) {
      const matches = played[ids.indexOf(outline.stage.id)];
      return matches ? withResults(outline.stage, matches) : outline;
    },
    ratingsIn(own) {
      const playerIds = playerIdsIn(own);
      return new Map(
        gamesIn(own).map((game) => [
          game,
          new Map([...(all.get(game) ?? [])].filter(([id]) => playerIds.has(id))),
        ]),
      );
    },
  };
}

/** The games in which ratings still matter. */
function gamesIn(stages: readonly StageResults[]): GameId[] {
  const open = stages.filter(({ stage }) => !isManyPlayer(stage) && !isOver(stage));
  return [...new Set(open.map(({ stage }) => stage.setUp.game))];
}

export async function loadRatings(
  { db }: Platform,
  stages: readonly StageResults[],
  asOf?: number,
): Promise<Ratings> {
  const [games, playerIds] = [gamesIn(stages), [...playerIdsIn(stages)]];
  const ratings = await Promise.all(games.map((game) => glickosOf(db, game, playerIds, asOf)));
  return new Map(games.map((game, index) => [game, ratings[index] ?? new Map()]));
}
