import fc from 'fast-check';
import { firstSteps, roundTicks } from './ticks';

test.each([
  [1337, 1662, 10, [1300, 1400, 1500, 1600, 1700]],
  [-1, 6.64, 0.1, [-2, 0, 2, 4, 6, 8]],
  [0, 0.3, 0.1, [0, 0.1, 0.2, 0.3]],
  [1500, 1500, 10, [1500, 1510]],
])('from %d to %d', (low, high, finest, ticks) => {
  expect(roundTicks(low, high, finest)).toEqual(ticks);
});

test('a few ticks take in any range', () => {
  const rating = fc.integer({ min: -400_000, max: 400_000 }).map((hundredths) => hundredths / 100);
  const takesIn = (a: number, b: number): void => {
    const ticks = roundTicks(Math.min(a, b), Math.max(a, b), 0.1);
    expect(ticks.length).toBeLessThanOrEqual(8);
    expect(ticks[0]).toBeLessThanOrEqual(Math.min(a, b));
    expect(ticks.at(-1)).toBeGreaterThanOrEqual(Math.max(a, b));
  };
  fc.assert(fc.property(rating, rating, takesIn), { seed: 1 });
});

test('a day of several matches is marked at its first', () => {
  expect(firstSteps(['1 Dec', '1 Dec', '1 Dec', '2 Dec', '9 Dec', '9 Dec'])).toEqual([1, 4, 5]);
});
