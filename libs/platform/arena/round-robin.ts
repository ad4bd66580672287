import { setImmediate } from 'node:timers/promises';
import { payoff, type Hand } from '@throwdown/classic-strategies';
import { seededRandom } from '@throwdown/random';
import type { Contestant, Forfeit } from './contestant';
import { estimate, type Estimate } from './estimate';

export interface ArenaRules {
  /** For each pair. */
  readonly matches: number;
  readonly throws: number;
  readonly seed: string;
}

/** Scores are throws won less throws lost, for a match. */
export interface Standing extends Estimate {
  readonly name: string;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  readonly forfeits: readonly {
    readonly opponent: string;
    readonly match: number;
    readonly reason: string;
  }[];
  readonly against: readonly (Estimate & { readonly name: string })[];
}

interface Played {
  readonly score: number;
  readonly forfeit?: string;
}

type Sheet = Map<string, Played[]>;

/** Every pair plays. The best mean score comes first. Names must differ. */
export async function playRoundRobin(
  contestants: readonly Contestant[],
  rules: ArenaRules,
): Promise<Standing[]> {
  const entries = contestants.map((contestant) => ({ contestant, sheet: new Map() as Sheet }));
  for (const [index, one] of entries.entries()) {
    for (const other of entries.slice(index + 1)) {
      const results: [Played, Played][] = [];
      for (let match = 1; match <= rules.matches; match++) {
        results.push(await play(one.contestant, other.contestant, match, rules));
        // House bots never wait, and an interrupt must be heard.
        await setImmediate();
      }
      one.sheet.set(
        other.contestant.name,
        results.map(([first]) => first),
      );
      other.sheet.set(
        one.contestant.name,
        results.map(([, second]) => second),
      );
    }
  }
  return entries
    .map(({ contestant, sheet }) => standingOf(contestant.name, sheet))
    .sort((a, b) => b.mean - a.mean);
}

async function play(
  one: Contestant,
  other: Contestant,
  match: number,
  { throws, seed }: ArenaRules,
): Promise<[Played, Played]> {
  // Seeded by name, so that a pair's matches are the same whoever else is entered.
  let [first, second] = await Promise.all([
    one.begin(seededRandom(seed, one.name, other.name, match)),
    other.begin(seededRandom(seed, other.name, one.name, match)),
  ]);
  let score = 0;
  for (let round = 1; typeof first === 'number' && typeof second === 'number'; round++) {
    score += payoff(first, second);
    if (round === throws) return [{ score }, { score: 0 - score }];
    [first, second] = await Promise.all([one.next(first, second), other.next(second, first)]);
  }
  // A forfeit loses every throw, or a bot that was behind would do better to crash.
  const result = (answer: Hand | Forfeit): Played =>
    typeof answer === 'number' ? { score: throws } : { score: -throws, ...answer };
  return [result(first), result(second)];
}

function standingOf(name: string, sheet: Sheet): Standing {
  const scoresOf = (matches: Played[]): number[] => matches.map(({ score }) => score);
  const samples = [...sheet.values()].map(scoresOf);
  const count = (sign: number): number => samples.flat().filter((score) => Math.sign(score) === sign).length;
  return {
    name,
    ...estimate(samples),
    won: count(1),
    drawn: count(0),
    lost: count(-1),
    forfeits: [...sheet].flatMap(([opponent, matches]) =>
      matches.flatMap(({ forfeit }, index) =>
        forfeit ? [{ opponent, match: index + 1, reason: forfeit }] : [],
      ),
    ),
    against: [...sheet].map(([opponent, matches]) => ({ name: opponent, ...estimate([scoresOf(matches)]) })),
  };
}
