import { pick, pickWeighted, secureRandom, seededRandom, type Random } from '.';

const draws = (random: Random, length = 5) => Array.from({ length }, random);

it('repeats for a seed, and for no other', () => {
  expect(draws(seededRandom('a', 1))).toEqual(draws(seededRandom('a', '1')));
  expect(draws(seededRandom('a', 1))).not.toEqual(draws(seededRandom('a1')));
});

it.each([
  ['seeded', seededRandom(1)],
  ['secure', secureRandom],
])('spreads %s draws evenly from 0 to 1', (_, random) => {
  const tenths = draws(random, 20_000).map((drawn) => Math.floor(drawn * 10));
  expect(new Set(tenths)).toEqual(new Set([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]));
  for (const tenth of new Set(tenths))
    expect(tenths.filter((each) => each === tenth).length).toBeGreaterThan(1700);
});

it('picks by weight, and evenly when nothing has any', () => {
  const picks = (weightOf: (item: number) => number) =>
    [0, 0.24, 0.26, 0.99].map((drawn) => pickWeighted([0, 1, 3], weightOf, () => drawn));
  expect(picks((item) => item)).toEqual([1, 1, 3, 3]);
  expect(picks(() => 0)).toEqual([0, 0, 0, 3]);
  expect(() => pick([], secureRandom)).toThrow('nothing to pick');
});
