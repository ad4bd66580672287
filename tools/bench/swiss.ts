import { pairSwiss, type SwissPlayer } from '@throwdown/pairing';
import { Swiss } from 'tournament-pairings';

export interface PairingTiming {
  readonly ms: number;
  readonly pairs: number;
  readonly rematches: number;
}

export interface SwissTimings {
  readonly entrants: number;
  readonly round: number;
  readonly throwdown: PairingTiming;
  readonly tournamentPairings: PairingTiming;
}

type Field = readonly SwissPlayer<string>[];
type Pairs = readonly (readonly [string, string])[];

/** Times each side once, on the same field. Ours has been warmed up by pairing the earlier rounds. */
export function benchSwiss(entrants = 1000, round = 5): SwissTimings {
  const field = fieldAfter(entrants, round - 1);
  const theirField = field.map(({ id, points, opponents, hadBye }) => {
    return { id, score: points, avoid: [...opponents], receivedBye: hadBye };
  });
  const theirs = (): Pairs =>
    Swiss(theirField, round).flatMap(({ player1, player2 }) =>
      player2 === null ? [] : [[String(player1), String(player2)] as const],
    );
  return {
    entrants,
    round,
    throwdown: time(field, () => pairSwiss(field).pairs),
    tournamentPairings: time(field, theirs),
  };
}

function time(field: Field, pair: () => Pairs): PairingTiming {
  const start = performance.now();
  const pairs = pair();
  const ms = performance.now() - start;
  const met = new Map(field.map(({ id, opponents }) => [id, opponents]));
  return { ms, pairs: pairs.length, rematches: pairs.filter(([a, b]) => met.get(a)?.includes(b)).length };
}

/** The same results in every run: a tenth are draws, and the upper player wins a little over half of the rest. */
function fieldAfter(entrants: number, rounds: number): Field {
  let seed = 1;
  const random = (): number => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  let field: Field = Array.from({ length: entrants }, (_, index) => {
    return { id: `p${index}`, points: 0, opponents: [], hadBye: false };
  });
  for (let round = 0; round < rounds; round++) {
    const games = new Map<string, { opponent: string; points: number }>();
    for (const [upper, lower] of pairSwiss(field).pairs) {
      const luck = random();
      const points = luck < 0.1 ? 0.5 : Number(luck < 0.6);
      games.set(upper, { opponent: lower, points }).set(lower, { opponent: upper, points: 1 - points });
    }
    field = field.map((player) => {
      const game = games.get(player.id);
      if (!game) return { ...player, points: player.points + 1, hadBye: true };
      return {
        ...player,
        points: player.points + game.points,
        opponents: [...player.opponents, game.opponent],
      };
    });
  }
  return field;
}
