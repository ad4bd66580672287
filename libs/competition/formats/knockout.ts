import { refuse } from '@throwdown/kernel';
import { knockoutLength } from '../pairing/knockout';
import type { Source } from '../stage/events';
import type { Place } from '../stage/places';
import { fixtureIdAt, type Stage } from '../stage/stage';
import { brackets, checkRoundRules, firstRound, withLengths } from './brackets';
import type { Format } from './format';

export const knockout: Format = {
  ...brackets,
  name: 'knockout',
  options: ['thirdPlace', 'waitForRound', 'bestOf', 'roundRules'],
  plannedRounds: (_, entrants) => knockoutLength(entrants),
  checkStart: (setUp, entrants) =>
    setUp.thirdPlace && entrants < 4
      ? refuse(
          'TOO_FEW_ENTRANTS',
          `A third-place match needs at least four entrants, and there are ${entrants}.`,
          'thirdPlace',
        )
      : checkRoundRules(setUp, knockoutLength(entrants)),

  draw,
  impliedSources: (stage) => winnersBefore(stage, stage.fixtures.size, stage.roundCount),
  roundName({ fixtures }, round) {
    const toGo = (fixtures.last()?.round ?? round) - round;
    return ['Final', 'Semi-finals', 'Quarter-finals'][toGo] ?? `Round of ${2 ** (toGo + 1)}`;
  },
  fixtureName: (_, { section }) => section && 'Third place',
};

function draw(stage: Stage, seeds: readonly string[], rounds: number): Place[] {
  const places = firstRound(seeds, rounds);
  const hasSemiFinals = rounds > 1 && seeds.length !== 3;
  for (let round = 2; round <= rounds; round++) {
    for (let slot = 1; slot <= 2 ** (rounds - round); slot++) {
      const sources = winnersBefore(stage, places.length, rounds);
      if (round === rounds && stage.setUp.thirdPlace && hasSemiFinals) {
        const losers = sources.map((source): Source => ({ ...source, take: 'LOSER' }));
        places.push({ round, slot: 2, sides: [null, null], sources: losers, section: 'THIRD_PLACE' });
      }
      places.push({ round, slot, sides: [null, null], sources });
    }
  }
  return withLengths(stage.setUp, rounds, places);
}

/** Fixtures are scheduled round by round, top to bottom, so each one after the first round takes the next two. */
function winnersBefore(stage: Stage, index: number, rounds: number): Source[] {
  const upper = 2 * index - 2 ** rounds;
  if (upper < 0) return [];
  return [upper, upper + 1].map((at) => ({ take: 'WINNER', fixtureId: fixtureIdAt(stage, at) }));
}
