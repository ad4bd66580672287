import { refuse, type Refused } from '@throwdown/kernel';
import Fraction from 'fraction.js';
import { bracket } from '../pairing/knockout';
import { roundOf } from '../pairing/round';
import type { Particulars } from '../stage/events';
import { hasBegun, isForgone, isSpare, playersOf, verdictOf } from '../stage/fixture';
import type { Place } from '../stage/places';
import type { SetUp } from '../stage/set-up';
import { feedersOf } from '../stage/sources';
import { type Fixture, personOf, type Stage } from '../stage/stage';
import { duels, walkover } from './duels';
import type { Format } from './format';

/** What single and double elimination have in common. */
export const brackets = {
  ...duels,
  maxEntrants: 2000,
  plannedMatches: ({ fixtures }) =>
    fixtures.reduce(
      (sum, { bye, section, bestOf = 1 }) => sum + (bye || section === 'RESET' ? 0 : (bestOf + 1) / 2),
      0,
    ),

  isBracket: true,
  openingPairs: (entrants) => roundOf(bracket([...Array(entrants).keys()])).pairs,
  // Walkovers and byes are not results here: they stand or fall with the bracket.
  mayRedraw: (stage, fixture) => !fixture.cancelled && !hasBegun(stage, fixture),

  needsWinner: true,
  oneMatchAtATime: true,
  enterLate: () => refuse('TOO_LATE', 'The bracket is drawn. A substitute can still take a place in it.'),
  settleAbsence: walkover,

  defaultTieBreaks: [],
  otherTieBreaks: ['SEED'],
  linesOf: (stage, fixture) =>
    duels
      .linesOf(stage, fixture)
      .map(([id, line]) => [id, fixture.section === 'THIRD_PLACE' ? { ...line, consolation: true } : line]),
  pointsOf(lines, reached) {
    // Third place lies halfway between losing a semi-final and losing the final.
    const won = lines
      .filter(({ points }) => points > 0)
      .map(({ round, consolation }) => (consolation ? round - 1.5 : round));
    return new Fraction(2 * Math.max(0, reached - 1, ...won), 2);
  },
  champions(stage) {
    const final = stage.fixtures.findLast((fixture) => hasBegun(stage, fixture) || !isSpare(stage, fixture));
    return (final ? winnersOf(stage, final) : []).map((playerId) => personOf(stage, playerId));
  },
} satisfies Partial<Format>;

/** A final that a correction leaves unfinished in a closed season goes by what was played of it. */
function winnersOf(stage: Stage, final: Fixture): string[] {
  const { winnerId } = verdictOf(stage, final);
  if (!isForgone(stage, final)) return winnerId ? [winnerId] : [];
  if (hasBegun(stage, final)) return playersOf(final.sides);
  const [grandFinal] = final.section === 'RESET' ? feedersOf(stage, final) : [];
  return grandFinal ? winnersOf(stage, grandFinal) : [];
}

/** From the top of the bracket down. A seed with nobody to meet has a bye. */
export function firstRound(seeds: readonly string[], rounds: number): Place[] {
  const pairs = bracket(seeds);
  return Array.from({ length: rounds > 0 ? 2 ** (rounds - 1) : 0 }, (_, index) => {
    const [upper, lower] = pairs[index] ?? [];
    return {
      round: 1,
      slot: index + 1,
      sides: [upper ?? null, lower ?? null],
      byeId: lower === undefined ? upper : undefined,
    };
  });
}

/** Gives each place the length of its round. Of the rules that have begun by then, the latest counts. */
export function withLengths(
  { bestOf, roundRules = [] }: SetUp,
  finalRound: number,
  places: Place[],
): Place[] {
  const rules = roundRules
    .map((rule) => ({ ...rule, from: rule.fromRound < 0 ? finalRound + 1 + rule.fromRound : rule.fromRound }))
    .sort((a, b) => a.from - b.from);
  const lengthIn = (round: number): Particulars => {
    const begun = rules.filter(({ from }) => from <= round);
    const matches = begun.findLast((rule) => rule.bestOf !== null)?.bestOf ?? bestOf ?? 1;
    const target = begun.findLast((rule) => rule.target !== null)?.target;
    return { ...(matches > 1 && { bestOf: matches }), ...(target && { target }) };
  };
  return places.map((place) => ({ ...place, ...lengthIn(place.round) }));
}

export function checkRoundRules({ roundRules = [] }: SetUp, finalRound: number): Refused | null {
  const beyond = roundRules.find(({ fromRound }) => fromRound > finalRound);
  if (!beyond) return null;
  const message = `With this field the final is round ${finalRound}, so no rule can start in round ${beyond.fromRound}.`;
  return refuse('INVALID_SET_UP', message, 'roundRules');
}
