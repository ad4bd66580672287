import { refuse } from '@throwdown/kernel';
import { dropMasks } from '../pairing/drops';
import { knockoutLength } from '../pairing/knockout';
import type { Particulars, Source } from '../stage/events';
import type { Place } from '../stage/places';
import { type Fixture, fixtureIdAt, type Stage } from '../stage/stage';
import { brackets, checkRoundRules, firstRound, withLengths } from './brackets';
import type { Format } from './format';

/**
 * The winners' bracket is played in round 1 and the even rounds, and the losers' bracket in every round from 2. Those
 * who lose in an even round drop into the next.
 */
export const doubleElimination: Format = {
  ...brackets,
  name: 'double elimination',
  options: ['finalReset', 'waitForRound', 'bestOf', 'roundRules'],
  defaults: { finalReset: true, waitForRound: false },
  plannedRounds: ({ finalReset }, entrants) =>
    2 * knockoutLength(entrants) + Number(entrants > 1 && finalReset === true),
  checkStart: (setUp, entrants) =>
    entrants < 3
      ? refuse(
          'TOO_FEW_ENTRANTS',
          `A double elimination needs at least three entrants, and there are ${entrants}.`,
        )
      : checkRoundRules(setUp, 2 * knockoutLength(entrants)),

  draw,
  roundsAtDepth: ({ finalReset }, depth) => 2 * depth + Number(finalReset === true),
  roundName: (stage, round) =>
    ['Grand final', 'Grand final reset'][round - finalRoundOf(stage)] ?? `Round ${round}`,
  fixtureName,
};

/** Null where a bye leaves nobody to come. */
type Feed = Source | null;

function draw(stage: Stage, seeds: readonly string[], rounds: number): Place[] {
  const levels = Math.floor(rounds / 2);
  if (levels === 0) return [];
  const places = firstRound(seeds, levels);
  const outOf = (index: number): { winner: Feed; loser: Feed } => {
    const fixtureId = fixtureIdAt(stage, index);
    const loser: Feed = places[index]?.byeId === undefined ? { take: 'LOSER', fixtureId } : null;
    return { winner: { take: 'WINNER', fixtureId }, loser };
  };
  // A place that only one player can reach is left out, and that player goes straight on.
  const meet = (
    round: number,
    [upper, lower]: (Feed | undefined)[],
    more?: Particulars,
  ): ReturnType<typeof outOf> => {
    if (!upper || !lower) return { winner: upper ?? lower ?? null, loser: null };
    const last = places.at(-1);
    const slot = last?.round === round ? last.slot + 1 : 1;
    return outOf(places.push({ round, slot, sides: [null, null], sources: [upper, lower], ...more }) - 1);
  };

  let main = places.map((_, index) => outOf(index));
  let losers = main.map(({ loser }) => loser);
  for (const [index, mask] of dropMasks(levels).slice(1).entries()) {
    const round = 2 * index + 2;
    main = inPairs(main.map(({ winner }) => winner)).map((pair) => meet(round, pair));
    losers = inPairs(losers)
      .map((pair) => meet(round, pair, { section: 'LOSERS' }).winner)
      .map(
        (survivor, at) => meet(round + 1, [main[at ^ mask]?.loser, survivor], { section: 'LOSERS' }).winner,
      );
  }
  const final = meet(2 * levels, [main[0]?.winner, losers[0]], { section: 'GRAND_FINAL' });
  if (stage.setUp.finalReset) meet(rounds, [final.loser, final.winner], { section: 'RESET' });
  return withLengths(stage.setUp, 2 * levels, places);
}

function inPairs(feeds: readonly Feed[]): Feed[][] {
  return Array.from({ length: feeds.length / 2 }, (_, at) => feeds.slice(2 * at, 2 * at + 2));
}

function finalRoundOf({ fixtures }: Stage): number {
  return fixtures.findLast(({ section }) => section === 'GRAND_FINAL')?.round ?? Infinity;
}

function fixtureName(stage: Stage, { round, section }: Fixture): string | undefined {
  const toGo = finalRoundOf(stage) - round;
  if (toGo <= 0) return undefined;
  if (section === 'LOSERS') {
    const first = stage.fixtures.find((each) => each.section === 'LOSERS')?.round ?? round;
    return `Losers’ ${['final', 'semi-final'][toGo - 1] ?? `round ${round - first + 1}`}`;
  }
  const level = Math.floor(round / 2) + 1;
  return `Winners’ ${['final', 'semi-finals'][finalRoundOf(stage) / 2 - level] ?? `round ${level}`}`;
}
