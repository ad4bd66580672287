import type { GameId } from '@throwdown/kernel';
import { type Random, seededRandom } from '@throwdown/random';
import { type Glicko, NEWCOMER, winChance } from '@throwdown/rating';
import type { Ratings } from './field';

/** Settles all that is left to chance in one way that a race could end. */
export interface Luck {
  /** One of several cases, given the chance of each. */
  pick(chances: readonly number[]): number;
  beats(game: GameId, playerId: string, otherId: string): boolean;
}

export function evenly(cases: number): number[] {
  return Array<number>(cases).fill(1 / cases);
}

function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

function ratingOf(ratings: Ratings, game: GameId, playerId: string): Glicko {
  return ratings.get(game)?.get(playerId) ?? NEWCOMER;
}

/** Gives a stream of draws, and then one of their opposites. Errors cancel, and equal finalists get exactly a half. */
function withOpposite(draw: () => number, opposite: (drawn: number) => number): [Random, Random] {
  const drawn: number[] = [];
  let next = 0;
  return [
    () => (drawn[drawn.length] = draw()),
    () => {
      const earlier = drawn[next++];
      return earlier === undefined ? draw() : opposite(earlier);
    },
  ];
}

/** A player's true strength at a game is drawn once for a run, so whoever is underrated is so in all their matches. */
function luckOf(ratings: Ratings, uniform: Random, spread: Random): Luck {
  const byGame: Partial<Record<GameId, Map<string, number>>> = {};
  function strengthOf(game: GameId, playerId: string): number {
    const strengths = (byGame[game] ??= new Map<string, number>());
    const { value, deviation } = ratingOf(ratings, game, playerId);
    const strength = strengths.get(playerId) ?? value + deviation * spread();
    strengths.set(playerId, strength);
    return strength;
  }
  return {
    pick(chances) {
      let left = uniform();
      const index = chances.findIndex((chance) => (left -= chance) < 0);
      return index < 0 ? chances.length - 1 : index;
    },
    beats: (game, playerId, otherId) =>
      uniform() < winChance(strengthOf(game, playerId) - strengthOf(game, otherId)),
  };
}

export function* sampled(ratings: Ratings, runs: number, random: Random): Generator<Luck> {
  for (let run = 0; run < runs; run += 2) {
    const uniform = withOpposite(random, (drawn) => 1 - drawn);
    const spread = withOpposite(
      () => normal(random),
      (drawn) => -drawn,
    );
    yield luckOf(ratings, uniform[0], spread[0]);
    yield luckOf(ratings, uniform[1], spread[1]);
  }
}

type Win = readonly [game: GameId, winnerId: string, loserId: string];

export interface Ending<Value> {
  readonly value: Value;
  /** The chance of all that was picked on the way to it, which leaves out `wins`. */
  readonly picked: number;
  readonly wins: readonly Win[];
}

/** Plays once for every way that luck can fall. Null if there are more than `most`. */
export function everyEnding<Value>(play: (luck: Luck) => Value, most: number): Ending<Value>[] | null {
  const endings: Ending<Value>[] = [];
  const path: { taken: number; cases: number }[] = [];
  do {
    let [depth, picked] = [0, 1];
    const wins: Win[] = [];
    const branch = (cases: number): number => (path[depth++] ??= { taken: 0, cases }).taken;
    const value = play({
      pick(chances) {
        const taken = branch(chances.length);
        picked *= chances[taken] ?? 0;
        return taken;
      },
      beats(game, playerId, otherId) {
        const won = branch(2) === 0;
        wins.push(won ? [game, playerId, otherId] : [game, otherId, playerId]);
        return won;
      },
    });
    // One path shows about how wide the tree is, so a large one is given up at once.
    const width = path.reduce((product, { cases }) => product * cases, 1);
    if (endings.push({ value, picked, wins }) > most || width > most) return null;
    path.length = path.findLastIndex(({ taken, cases }) => taken + 1 < cases) + 1;
    const last = path.at(-1);
    if (last) last.taken++;
  } while (path.length > 0);
  return endings;
}

const STRENGTH_DRAWS = 2048;

/** Gives the chance of an ending: that of its wins, averaged over the strengths that the ratings allow. */
export function weigher(ratings: Ratings): (ending: Ending<unknown>) => number {
  const known = new Map<string, Float64Array>();
  function remembered(key: string, make: (draw: number) => number): Float64Array {
    const values = known.get(key) ?? Float64Array.from({ length: STRENGTH_DRAWS }, (_, draw) => make(draw));
    known.set(key, values);
    return values;
  }
  function strengths(game: GameId, playerId: string): Float64Array {
    const { value, deviation } = ratingOf(ratings, game, playerId);
    // Seeded by the player, so that a stage and its playoff agree on who wins that.
    let [random, spread]: [Random | undefined, number] = [undefined, 0];
    return remembered(
      `${game} ${playerId}`,
      (draw) =>
        value +
        deviation *
          (spread = draw % 2 === 0 ? normal((random ??= seededRandom('strength', game, playerId))) : -spread),
    );
  }
  return ({ picked, wins }) => {
    const products = new Float64Array(STRENGTH_DRAWS).fill(picked);
    for (const [game, winnerId, loserId] of wins) {
      const [winner, loser] = [strengths(game, winnerId), strengths(game, loserId)];
      const chances = remembered(`${game} ${winnerId} ${loserId}`, (draw) =>
        winChance((winner[draw] ?? 0) - (loser[draw] ?? 0)),
      );
      for (let draw = 0; draw < STRENGTH_DRAWS; draw++)
        products[draw] = (products[draw] ?? 0) * (chances[draw] ?? 0);
    }
    return products.reduce((sum, product) => sum + product, 0) / STRENGTH_DRAWS;
  };
}
