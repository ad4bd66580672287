import fc from 'fast-check';
import { bracket } from './knockout';
import type { Booking } from './late-entry';
import { roundRobin } from './round-robin';

const seeds = (count: number) => Array.from({ length: count }, (_, i) => i + 1);
const table = (count: number) =>
  roundRobin(seeds(count))
    .map(({ pairs }) => pairs.map((pair) => pair.join('-')).join(' '))
    .join(' | ');
const bookingsOf = (count: number, double: boolean) =>
  roundRobin(seeds(count), double).flatMap(({ pairs }, i) => pairs.map((pair) => ({ round: i + 1, pair })));

function expectComplete(bookings: readonly Booking<number>[], count: number, legs: number) {
  const meetings = new Map<string, number>();
  for (const { pair } of bookings) {
    const key = pair.toSorted().join();
    meetings.set(key, (meetings.get(key) ?? 0) + 1);
  }
  expect([...meetings.values()]).toEqual(Array((count * (count - 1)) / 2).fill(legs));
  const seats = bookings.flatMap(({ round, pair }) => pair.map((player) => `${round}:${player}`));
  expect(new Set(seats).size).toBe(seats.length);
}

test("the rounds are FIDE's Berger tables", () => {
  expect(table(4)).toBe('1-4 2-3 | 4-3 1-2 | 2-4 3-1');
  expect(table(6)).toBe('1-6 2-5 3-4 | 6-4 5-3 1-2 | 2-6 3-1 4-5 | 6-5 1-4 2-3 | 3-6 4-2 5-1');
});

test('in an odd field whoever would meet the highest number rests', () => {
  expect(roundRobin(seeds(5)).map(({ byes }) => byes)).toEqual([[1], [4], [2], [5], [3]]);
});

test('everybody meets everybody, and nobody plays twice in a round', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 40 }), fc.boolean(), (count, double) =>
      expectComplete(bookingsOf(count, double), count, double ? 2 : 1),
    ),
    { seed: 1, numRuns: 40 },
  );
});

test('a bracket keeps the top seeds apart and gives them the byes', () => {
  const show = (count: number) => bracket(seeds(count)).map(([a, b]) => `${a}-${b ?? 'bye'}`);
  expect(show(2)).toEqual(['1-2']);
  expect(show(5)).toEqual(['1-bye', '4-5', '2-bye', '3-bye']);
  expect(show(8)).toEqual(['1-8', '4-5', '2-7', '3-6']);
});
