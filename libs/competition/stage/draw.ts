import { bracket } from '../pairing/knockout';
import { enterLate } from '../pairing/late-entry';
import type { PairedRound } from '../pairing/round';
import { roundRobin } from '../pairing/round-robin';
import { pairSwiss } from '../pairing/swiss';
import { cardsOf } from '../tables/cards';
import { eventOf, type Sides, type StageEvent } from './events';
import { verdictOf } from './fixture';
import { plannedRounds } from './set-up';
import { activeIds, fixtureIdAt, type Stage } from './stage';

/** A place in a round: two sides, or one player's bye. */
interface Place {
  readonly round: number;
  readonly slot: number;
  readonly sides: Sides;
  readonly byeId?: string | undefined;
}

function scheduled(stage: Stage, places: readonly Place[]): StageEvent[] {
  return places.map(({ round, slot, sides, byeId }, index) => {
    const place = { fixtureId: fixtureIdAt(stage, stage.fixtures.size + index), round, slot };
    return byeId === undefined
      ? eventOf(stage, 'FixtureScheduled', { ...place, sides })
      : eventOf(stage, 'ByeGiven', { ...place, playerId: byeId });
  });
}

function placesOf(round: number, { pairs }: PairedRound<string>): Place[] {
  return pairs.map(([a, b], index) => ({ round, slot: index + 1, sides: [a, b] }));
}

function emptyPlaces(round: number, length: number): Place[] {
  return Array.from({ length }, (_, index) => ({ round, slot: index + 1, sides: [null, null] }));
}

/** Starts a draft, with every fixture that does not wait for a Swiss pairing. */
export function openingDraw(stage: Stage): StageEvent[] {
  const seeds = activeIds(stage);
  const rounds = plannedRounds(stage.setUp, seeds.length || (stage.setUp.qualification?.count ?? 0));
  return [
    eventOf(stage, 'StageStarted', { rounds }),
    ...scheduled(stage, openingPlaces(stage, seeds, rounds)),
  ];
}

function openingPlaces({ setUp }: Stage, seeds: readonly string[], rounds: number): Place[] {
  const numbers = Array.from({ length: rounds }, (_, index) => index + 1);
  switch (setUp.format) {
    case 'ROUND_ROBIN':
      return roundRobin(seeds, setUp.double).flatMap((round, index) => placesOf(index + 1, round));
    case 'SWISS':
      return [];
    case 'SERIES':
      return numbers.flatMap((round) => emptyPlaces(round, 1));
    case 'KNOCKOUT':
      return numbers.flatMap((round) =>
        round > 1 || seeds.length === 0
          ? emptyPlaces(round, 2 ** (rounds - round))
          : bracket(seeds).map(([upper, lower], index): Place => {
              const byeId = lower === undefined ? upper : undefined;
              return { round, slot: index + 1, sides: [upper ?? null, lower ?? null], byeId };
            }),
      );
  }
}

/** Pairs the next round of a Swiss, from the results so far. */
export function swissDraw(stage: Stage): { events: StageEvent[]; rematches: number } {
  const round = stage.rounds.size + 1;
  const paired = pairSwiss(
    cardsOf(stage)
      .filter(({ entrant }) => entrant.status === 'ACTIVE')
      .map(({ playerId, points, lines }) => ({
        id: playerId,
        points: points.valueOf(),
        opponents: lines.flatMap(({ opponentId }) => opponentId ?? []),
        hadBye: lines.some(({ outcome }) => outcome === 'BYE'),
      })),
  );
  const slot = paired.pairs.length + 1;
  const byes = paired.byes.map((byeId): Place => ({ round, slot, sides: [byeId, null], byeId }));
  return { events: scheduled(stage, [...placesOf(round, paired), ...byes]), rematches: paired.rematches };
}

/** The fixtures of a late entrant to a round robin, and those that make way for them. */
export function lateDraw(stage: Stage, playerId: string): StageEvent[] {
  const opponents = activeIds(stage);
  const slots = new Map<number, number>();
  for (const { round, slot } of stage.fixtures) slots.set(round, Math.max(slot, slots.get(round) ?? 0));
  const nextSlot = (round: number): number => slots.set(round, (slots.get(round) ?? 0) + 1).get(round) ?? 0;

  const bookings = [...stage.fixtures].flatMap((fixture) => {
    const {
      id,
      round,
      sides: [a, b],
      span,
      cancelled,
    } = fixture;
    const fixed = span !== undefined || verdictOf(stage, fixture).settled;
    return a && b && !cancelled ? { id, round, pair: [a, b] as const, fixed } : [];
  });
  const owed = stage.setUp.double ? [...opponents, ...opponents] : opponents;
  const { added, displaced } = enterLate(playerId, owed, bookings, stage.rounds.size + 1);
  return [
    ...displaced.map(({ booking, round }) =>
      eventOf(stage, 'FixtureDisplaced', { fixtureId: booking.id, round, slot: nextSlot(round) }),
    ),
    ...scheduled(
      stage,
      added.map(({ round, pair }) => ({ round, slot: nextSlot(round), sides: [...pair] })),
    ),
  ];
}
