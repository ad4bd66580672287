// The best that each player has done in a game. It is folded from their points, and remembered, so that a later read
// takes only the points that have come since.
import { isDeepStrictEqual } from 'node:util';
import { inGroups, type Queryable, sql } from '@throwdown/database';
import type { Schema } from '@throwdown/graphql';
import { type Point, PROVISIONAL_ABOVE } from '@throwdown/rating';
import { LRUCache } from 'lru-cache';
import { END_OF_TIME } from './histories';
import { placesOf } from './replay';
import { currentFigures } from './rows';

/** On PGlite every league waits for the statement that is running. */
const POINTS_PER_READ = 500;
const PLAYERS_PER_READ = 100;

/** A figure, and where it was first reached. */
export interface Mark {
  readonly value: number;
  readonly matchId: string;
  readonly at: number;
}

type Step = Pick<
  Point,
  'playerId' | 'matchId' | 'at' | 'position' | 'result' | 'value' | 'change' | 'deviation' | 'played' | 'wins'
> & { readonly replayId: string | null; readonly finished: true | null };

export interface Bests {
  readonly last: Step;
  /** Streaks count from one win. */
  readonly marks: Partial<Record<Schema.RatedRecordKind, Mark>>;
}

function withStep(before: Bests | undefined, step: Step): Bests {
  const { matchId, at, result } = step;
  const marks = { ...before?.marks };
  const raise = (kind: Schema.RatedRecordKind, value: number): void => {
    if (value > (marks[kind]?.value ?? 0)) marks[kind] = { value, matchId, at };
  };
  if (result === 'WIN') raise('CURRENT_STREAK', (marks.CURRENT_STREAK?.value ?? 0) + 1);
  else if (result !== null) marks.CURRENT_STREAK = undefined;
  raise('LONGEST_STREAK', marks.CURRENT_STREAK?.value ?? 0);
  raise('MOST_WINS', step.wins);
  raise('MOST_PLAYED', step.played);
  if ((step.deviation ?? 0) <= PROVISIONAL_ABOVE) {
    raise('HIGHEST_RATING', step.value);
    raise('BIGGEST_GAIN', step.change);
  }
  return { last: step, marks };
}

const known = new LRUCache<string, Bests>({ max: 20_000 });

/** Of those of these players who have a point by the moment `until`. */
export async function bestsOf(
  db: Queryable,
  game: string,
  playerIds: readonly string[],
  until = END_OF_TIME,
): Promise<Map<string, Bests>> {
  const kept = until === END_OF_TIME ? known : undefined;
  const waiting = [...new Set(playerIds)].map((id): [string, Bests?] => [id, kept?.get(`${game} ${id}`)]);
  const found = new Map<string, Bests>();
  while (waiting.length > 0) {
    const some = waiting.splice(0, PLAYERS_PER_READ);
    const limit = Math.ceil(POINTS_PER_READ / some.length);
    const from = placesOf(some.map(([id, bests]) => [id, bests?.last ?? { at: -END_OF_TIME, position: 0 }]));
    const rows = await db.query<Step>(sql`
      select p.* from ${from}, lateral (
        select player_id, match_id, at, position, result, replay_id,
          (select true from rating_replays where id = point.replay_id) as finished,
          figures.value, figures.change, figures.deviation, figures.played, figures.wins
        from rating_points point, lateral (${currentFigures}) figures
        where player_id = place.player_id and game = ${game}
          and (at, position) >= (place.at, place.position) and at <= ${until}
        order by at, position limit ${limit}
      ) p`);
    const histories = inGroups(
      some.map(([id]) => id),
      rows,
      ({ playerId }) => playerId,
    );
    for (const [index, [id, before]] of some.entries()) {
      const steps = histories[index] ?? [];
      // A change to an earlier match is replayed through every later point, so it shows in the last one that was read.
      if (before && !isDeepStrictEqual(steps[0], before.last)) {
        waiting.push([id]);
        continue;
      }
      const bests = steps.slice(before ? 1 : 0).reduce<Bests | undefined>(withStep, before);
      if (steps.length === limit) waiting.push([id, bests]);
      else if (bests) found.set(id, bests);
    }
  }
  for (const [id, bests] of found) kept?.set(`${game} ${id}`, bests);
  return found;
}
