import { refuse } from '@throwdown/kernel';
import Fraction from 'fraction.js';
import { bracket, knockoutLength } from '../pairing/knockout';
import { roundOf } from '../pairing/round';
import type { Source } from '../stage/events';
import { hasBegun, verdictOf } from '../stage/fixture';
import type { Place } from '../stage/places';
import { fixtureIdAt, personOf, roundsUpTo, type Stage } from '../stage/stage';
import { duels, walkover } from './duels';
import type { Format } from './format';

export const knockout: Format = {
  ...duels,
  name: 'knockout',
  maxEntrants: 2000,
  options: [],
  plannedRounds: (_, entrants) => knockoutLength(entrants),
  plannedMatches: (entrants) => entrants - 1,

  draw,
  openingPairs: (entrants) => roundOf(bracket([...Array(entrants).keys()])).pairs,
  impliedSources: (stage) => winnersBefore(stage, stage.fixtures.size, stage.roundCount),
  // Walkovers and byes are not results here: they stand or fall with the bracket.
  mayRedraw: (stage, fixture) => !fixture.cancelled && !hasBegun(stage, fixture),
  roundName({ fixtures }, round) {
    const toGo = (fixtures.last()?.round ?? round) - round;
    return ['Final', 'Semi-finals', 'Quarter-finals'][toGo] ?? `Round of ${2 ** (toGo + 1)}`;
  },

  isBracket: true,
  needsWinner: true,
  enterLate: () => refuse('TOO_LATE', 'The bracket is drawn. A substitute can still take a place in it.'),
  settleAbsence: walkover,

  defaultTieBreaks: [],
  otherTieBreaks: ['SEED'],
  pointsOf(lines, reached) {
    const won = lines.filter(({ points }) => points > 0).map(({ round }) => round);
    return new Fraction(Math.max(0, reached - 1, ...won));
  },
  champions(stage) {
    const final = stage.fixtures.last();
    const winnerId = final && verdictOf(stage, final).winnerId;
    return winnerId ? [personOf(stage, winnerId)] : [];
  },
};

function draw(stage: Stage, seeds: readonly string[], rounds: number): Place[] {
  const firstRound = bracket(seeds);
  const places: Place[] = [];
  for (const round of roundsUpTo(rounds)) {
    for (let slot = 1; slot <= 2 ** (rounds - round); slot++) {
      const [upper, lower] = (round === 1 && firstRound[slot - 1]) || [];
      const place: Place = { round, slot, sides: [upper ?? null, lower ?? null] };
      if (round > 1) places.push({ ...place, sources: winnersBefore(stage, places.length, rounds) });
      else places.push({ ...place, byeId: lower === undefined ? upper : undefined });
    }
  }
  return places;
}

/** Fixtures are scheduled round by round, top to bottom, so each one after the first round takes the next two. */
function winnersBefore(stage: Stage, index: number, rounds: number): Source[] {
  const upper = 2 * index - 2 ** rounds;
  if (upper < 0) return [];
  return [upper, upper + 1].map((at) => ({ take: 'WINNER', fixtureId: fixtureIdAt(stage, at) }));
}
