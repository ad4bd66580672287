import fc from 'fast-check';
import { bracket, knockoutLength } from './knockout';
import { squadsApart } from './squads-apart';

/** `squads` has a letter for each seed, or a dot for one who is in none. */
function draw(squads: string): { seats: number[]; meetings(order: readonly number[]): number[] } {
  const seeds = [...Array(squads.length).keys()];
  const pairs = bracket(seeds);
  const depth = knockoutLength(seeds.length) - 1;
  const parts = seeds.map((seat) =>
    Array.from({ length: depth }, (_, level) => pairs.findIndex((pair) => pair.includes(seat)) >> level),
  );
  const squadOf = (seed: string | number): string | undefined =>
    squads[Number(seed)]?.replace('.', '') || undefined;
  const meetings = (order: readonly number[]): number[] =>
    Array.from(
      { length: depth },
      (_, level) =>
        seeds.flatMap((a) =>
          seeds.filter(
            (b) =>
              a < b &&
              parts[a][level] === parts[b][level] &&
              squadOf(order[a]) &&
              squadOf(order[a]) === squadOf(order[b]),
          ),
        ).length,
    );
  return { seats: squadsApart(seeds.map(String), squadOf, parts).map(Number), meetings };
}

test('four squad-mates who would share a quarter of sixteen are put in four quarters, where their seeds allow', () => {
  const { seats, meetings } = draw('a......aa......a');
  expect(meetings([...seats.keys()])).toEqual([2, 6, 6]);
  expect(meetings(seats)).toEqual([0, 0, 2]);
});

test('nobody leaves their band or a bye, and squad-mates never meet earlier for it', () => {
  const fields = fc.array(fc.constantFrom(...'abcd.'), { minLength: 4, maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(fields, (letters) => {
      const { seats, meetings } = draw(letters.join(''));
      const byes = 2 ** knockoutLength(letters.length) - letters.length;
      const kind = (seat: number): string => `${Math.ceil(Math.log2(seat + 1))} ${seat < byes}`;
      expect(seats.toSorted((a, b) => a - b)).toEqual([...seats.keys()]);
      expect(seats.map(kind)).toEqual([...seats.keys()].map(kind));
      const before = meetings([...seats.keys()]);
      expect(
        meetings(seats)
          .map((count, level) => count - before[level])
          .find(Boolean) ?? 0,
      ).toBeLessThanOrEqual(0);
    }),
    { seed: 1, numRuns: 100 },
  );
});
