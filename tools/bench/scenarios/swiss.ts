import { pairSwiss, type SwissPlayer, type SwissRound } from '@throwdown/competition';
import { type Random, seededRandom } from '@throwdown/random';
import type { Finding } from '../findings';
import type { Lab } from '../lab';
import { check, inTurn, timed } from '../measure';
import { loadPeer } from '../peers/load';

const ROUND = 5;
/** Odd, so that there are byes. The smallest plays so many rounds that rematches are hard to avoid. */
const TOURNAMENTS = [
  { entrants: 11, rounds: 7 },
  { entrants: 33, rounds: 7 },
  { entrants: 101, rounds: 9 },
];

type Field = readonly SwissPlayer<string>[];
type Round = Pick<SwissRound<string>, 'pairs' | 'byes'>;
type Pairer = (field: Field) => Round;

interface Peer {
  Swiss(players: readonly object[], round: number): { player1: string; player2: string | null }[];
}

async function peerPairer(): Promise<Pairer> {
  const { Swiss } = await loadPeer<Peer>('tournament-pairings');
  return (field) => {
    const players = field.map(({ id, points, opponents, hadBye }) => {
      return { id, score: points, avoid: [...opponents], receivedBye: hadBye };
    });
    const games = Swiss(players, ROUND);
    return {
      pairs: games.flatMap(({ player1, player2 }) => (player2 === null ? [] : [[player1, player2] as const])),
      byes: games.flatMap(({ player1, player2 }) => (player2 === null ? [player1] : [])),
    };
  };
}

const FAULTS = {
  rematches: 'Rematches',
  gaps: 'Points between opponents',
  wideGaps: 'Pairs more than a point apart',
  extraByes: 'Second byes, and byes beyond the one that an odd field needs',
  highByes: 'Byes given while someone on fewer points had had none',
};
type Faults = Record<keyof typeof FAULTS, number>;

function faultsOf(field: Field, { pairs, byes }: Round): Faults {
  const seated = [...pairs.flat(), ...byes];
  check(
    seated.length === field.length && new Set(seated).size === field.length,
    'everyone to be placed once',
  );
  const byId = new Map(field.map((player) => [player.id, player]));
  const points = (id: string): number => byId.get(id)?.points ?? NaN;
  const gaps = pairs.map(([a, b]) => Math.abs(points(a) - points(b)));
  const lowest = Math.min(...field.filter(({ hadBye }) => !hadBye).map((player) => player.points));
  return {
    rematches: pairs.filter(([a, b]) => byId.get(a)?.opponents.includes(b)).length,
    gaps: gaps.reduce((sum, gap) => sum + gap, 0),
    wideGaps: gaps.filter((gap) => gap > 1).length,
    extraByes: byes.length - (field.length % 2) + byes.filter((id) => byId.get(id)?.hadBye).length,
    highByes: byes.filter((id) => points(id) > lowest).length,
  };
}

export async function* swiss(lab: Lab): AsyncIterable<Finding> {
  const peer = await peerPairer();
  const field = play(lab.scaled(500) * 2, ROUND - 1, pairSwiss, seededRandom('swiss')).field;
  const time = async (pair: Pairer): Promise<number> => {
    let round: Round = { pairs: [], byes: [] };
    const ms = await timed(() => (round = pair(field)));
    check(faultsOf(field, round).extraByes === 0, 'everyone to be paired');
    return ms;
  };
  const { ours } = await inTurn({ runs: 5, warmUps: 0 }, { ours: () => time(pairSwiss) });
  const name = 'Pairing a Swiss round, against tournament-pairings';
  yield { name, unit: 'ms', ours, baseline: [await time(peer)], target: { atMost: 1 } };

  const [ourRounds, theirRounds] = [pairSwiss<string>, peer].map((pair) => {
    const random = seededRandom('tournaments');
    return TOURNAMENTS.flatMap(({ entrants, rounds }) =>
      Array.from({ length: lab.scaled(10) }, () => play(entrants, rounds, pair, random).faults).flat(),
    );
  });
  for (const [fault, title] of Object.entries(FAULTS) as [keyof Faults, string][]) {
    const total = (rounds: Faults[] = []): number[] => [rounds.reduce((sum, each) => sum + each[fault], 0)];
    const unit = `in ${ourRounds?.length} rounds`;
    yield {
      name: `${title}, against tournament-pairings`,
      unit,
      ours: total(ourRounds),
      baseline: total(theirRounds),
    };
  }
}

/** A tenth of the games are draws, and the first of a pair wins a little over half of the rest. */
function play(
  entrants: number,
  rounds: number,
  pair: Pairer,
  random: Random,
): { field: Field; faults: Faults[] } {
  const faults: Faults[] = [];
  let field: Field = Array.from({ length: entrants }, (_, index) => {
    return { id: `p${index}`, points: 0, opponents: [], hadBye: false };
  });
  for (let round = 0; round < rounds; round++) {
    const games = new Map<string, { opponent: string; points: number }>();
    const paired = pair(field);
    faults.push(faultsOf(field, paired));
    for (const [upper, lower] of paired.pairs) {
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
  return { field, faults };
}
