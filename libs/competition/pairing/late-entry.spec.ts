import fc from 'fast-check';
import { keepApart } from './groups-apart';
import { bracket } from './knockout';
import { type Booking, fitIn } from './late-entry';
import { roundOf } from './round';
import { roundRobin } from './round-robin';

const seeds = (count: number) => Array.from({ length: count }, (_, i) => i + 1);

/** The timetable once a newcomer has joined, with the rounds that have opened, and any `pinned` fixture, left alone. */
function withNewcomer(
  count: number,
  opened: number,
  double = false,
  pinned: (index: number) => boolean = () => false,
) {
  const before = roundRobin(seeds(count), double)
    .flatMap(({ pairs }, i) => pairs.map((pair) => ({ round: i + 1, pair })))
    .map((booking, index) => ({ ...booking, fixed: booking.round <= opened || pinned(index) }));
  const opponents = double ? [...seeds(count), ...seeds(count)] : seeds(count);
  const { added, displaced } = fitIn(
    opponents.map((id) => [id, count + 1] as const),
    before,
    opened + 1,
  );
  const moved = new Map(displaced.map(({ booking, round }) => [booking, round]));
  const all: Booking<number>[] = [
    ...before.map((each) => ({ ...each, round: moved.get(each) ?? each.round })),
    ...added,
  ];
  return { all, added, displaced, rounds: Math.max(...all.map(({ round }) => round)) };
}

test('a late entrant meets everybody, nobody plays twice in a round, and what is fixed stays', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 14 }),
      fc.boolean(),
      fc.nat(),
      fc.integer({ min: 3, max: 60 }),
      (count, double, pick, every) => {
        const opened = pick % (roundRobin(seeds(count), double).length + 1);
        const { all, added, displaced } = withNewcomer(
          count,
          opened,
          double,
          (index) => index % every === every - 1,
        );
        const seats = all.flatMap(({ round, pair }) => pair.map((player) => `${round}:${player}`));
        expect([all.length, new Set(seats).size]).toEqual([
          ((count + 1) * count) / (double ? 1 : 2),
          seats.length,
        ]);
        expect(displaced.filter(({ booking }) => booking.fixed)).toEqual([]);
        expect([...added, ...displaced].filter(({ round }) => round <= opened)).toEqual([]);
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

test.each([2, 4, 6, 8, 10, 12, 16, 24, 126])(
  'one who joins %i players by week 1 adds only the two rounds that an odd field needs',
  (count) => {
    expect([withNewcomer(count, 0).rounds, withNewcomer(count, 1).rounds]).toEqual([count + 1, count + 1]);
  },
);

test('later on, the newcomer plays in every round that is left', () => {
  expect([2, 3, 5].map((opened) => withNewcomer(8, opened).rounds)).toEqual([10, 11, 13]);
});

test('a late entrant to an odd field takes the byes and disturbs nobody', () => {
  const { added, displaced } = withNewcomer(5, 1);
  expect([added.map(({ round }) => round), displaced]).toEqual([[6, 3, 5, 2, 4], []]);
});

test('qualifiers from one group are kept apart whenever any order that leaves the winners alone does so', () => {
  const orders = <T>(items: T[]): T[][] =>
    items.length < 2
      ? [items]
      : items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 4 }), fc.array(fc.nat(3), { maxLength: 5 }), (groups, others) => {
      const winners = seeds(groups).map((group) => ({ groupId: String(group - 1), place: 0 }));
      const rest = others.map((group, at) => ({
        groupId: String(group % groups),
        place: 1 + Math.floor(at / groups),
      }));
      const { pairs } = roundOf(bracket([...Array(groups + rest.length).keys()]));
      const clashes = (order: typeof rest) =>
        pairs.filter(([a, b]) => order[a]!.groupId === order[b]!.groupId).length;
      const drawn = keepApart([...winners, ...rest], pairs);
      expect([drawn.slice(0, groups), new Set(drawn).size]).toEqual([winners, groups + rest.length]);
      expect(clashes(drawn)).toBe(Math.min(...orders(rest).map((order) => clashes([...winners, ...order]))));
    }),
    { seed: 1, numRuns: 300 },
  );
});
