import { ok } from '@throwdown/kernel';
import { joinableRound } from '../calendar/schedule';
import { fitIn } from '../pairing/late-entry';
import type { Pair } from '../pairing/round';
import { roundRobin as bergerTables, roundRobinLength } from '../pairing/round-robin';
import { eventOf, type StageEvent } from '../stage/events';
import { involves, playersOf, verdictOf } from '../stage/fixture';
import { type Place, placesOf, scheduled } from '../stage/places';
import { activeIds, bySeed, type Fixture, holderOf, personOf, type Stage, takesPart } from '../stage/stage';
import { duels } from './duels';
import type { Format } from './format';

export const roundRobin: Format = {
  ...duels,
  name: 'round robin',
  maxEntrants: 128,
  options: ['double'],
  plannedRounds: ({ double }, entrants) => roundRobinLength(entrants, double),

  draw: ({ setUp }, seeds) =>
    bergerTables(seeds, setUp.double).flatMap((round, at) => placesOf(at + 1, round)),
  needsResults: false,
  byesIn: restingIn,

  enterLate: (stage, playerId, now) => ok(lateDraw(stage, playerId, now)),
  strikesOut: hasPlayedUnderHalf,

  defaultTieBreaks: ['HEAD_TO_HEAD', 'HEAD_TO_HEAD_DIFFERENCE', 'SONNEBORN_BERGER'],
  otherTieBreaks: ['SCORE_DIFFERENCE', 'WINS', 'SEED'],
};

/** Whoever has no fixture rests, which unlike a bye is worth nothing. */
function restingIn(stage: Stage, round: number, fixtures: readonly Fixture[]): string[] {
  const busy = fixtures.flatMap(({ sides, cancelled }) => (cancelled ? [] : playersOf(sides)));
  // A substitute and whoever they replaced hold one seed between them.
  const seeds = new Set(busy.map((playerId) => stage.entrants.get(personOf(stage, playerId))?.seed));
  return bySeed(stage).flatMap(({ playerId, seed }) =>
    !seeds.has(seed) && takesPart(stage, playerId, round) ? playerId : [],
  );
}

/** The fixtures that a player lacks, and those that make way for them. */
function lateDraw(stage: Stage, playerId: string, now: number): StageEvent[] {
  const slots = new Map<number, number>();
  for (const { round, slot } of stage.fixtures) slots.set(round, Math.max(slot, slots.get(round) ?? 0));
  const nextSlot = (round: number): number => slots.set(round, (slots.get(round) ?? 0) + 1).get(round) ?? 0;

  const bookings = [...stage.fixtures].flatMap((fixture) => {
    const { id, round, sides, span, cancelled } = fixture;
    const [a, b] = playersOf(sides).map((side) => holderOf(stage, side));
    const fixed = span !== undefined || verdictOf(stage, fixture).settled;
    return a && b && !cancelled ? { id, round, pair: [a, b] as const, fixed } : [];
  });
  const own = bookings.filter(({ pair }) => pair.includes(playerId));
  const owed = (stage.setUp.double ? [0, 1] : [0]).flatMap((leg) =>
    activeIds(stage)
      .filter((id) => id !== playerId && own.filter(({ pair }) => pair.includes(id)).length <= leg)
      .map((id): Pair<string> => (leg === 0 ? [id, playerId] : [playerId, id])),
  );

  // The open round cannot be drawn again, but whoever rests in it can still play.
  const open = joinableRound(stage, now);
  const busy = new Set(bookings.flatMap(({ round, pair }) => (round === open ? pair : [])));
  const first = owed.find((pair) => !pair.some((id) => busy.has(id)));
  const atOnce = open !== null && first ? [{ round: open, pair: first }] : [];
  const rest = owed.filter((pair) => pair !== atOnce[0]?.pair);

  const { added, displaced } = fitIn(rest, bookings, stage.rounds.size + 1);
  const moves = displaced.map(({ booking, round }) =>
    eventOf(stage, 'FixtureDisplaced', { fixtureId: booking.id, round, slot: nextSlot(round) }),
  );
  const places = [...atOnce, ...added].map(({ round, pair }): Place => ({
    round,
    slot: nextSlot(round),
    sides: [...pair],
  }));
  return [...moves, ...scheduled(stage, places)];
}

function hasPlayedUnderHalf(stage: Stage, playerId: string): boolean {
  const statuses = stage.fixtures
    .filter((fixture) => involves(stage, fixture, playerId))
    .map((fixture) => verdictOf(stage, fixture).status)
    .filter((status) => status !== 'CANCELLED');
  return 2 * statuses.count((status) => status === 'PLAYED') < statuses.size;
}
