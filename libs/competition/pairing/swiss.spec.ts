import fc from 'fast-check';
import { pairSwiss, type SwissPlayer, type SwissRound } from './swiss';

type Player = SwissPlayer<string>;

const field = (ids: string[]): Player[] => ids.map((id) => ({ id, points: 0, opponents: [], hadBye: false }));
const numbered = (count: number) => field(Array.from({ length: count }, (_, i) => `p${i}`));
const show = ({ pairs }: SwissRound<string>) => pairs.map((pair) => pair.toSorted().join('')).sort();

/** `score` gives the first player's points from a pair. */
function play(
  players: Player[],
  round: Omit<SwissRound<string>, 'rematches'>,
  score: () => number,
): Player[] {
  const results = new Map<string, [string, number]>();
  for (const [a, b] of round.pairs) {
    const points = score();
    results.set(a, [b, points]).set(b, [a, 1 - points]);
  }
  return players.map((player) => {
    const result = results.get(player.id);
    return result
      ? { ...player, points: player.points + result[1], opponents: [...player.opponents, result[0]] }
      : { ...player, points: player.points + 1, hadBye: true };
  });
}

/** Each round is written as pairs of letters, the winner first. */
const after = (ids: string, ...rounds: string[]) =>
  rounds.reduce(
    (players, round) =>
      play(players, { pairs: round.split(' ').map((p) => [p[0]!, p[1]!]), byes: [] }, () => 1),
    field([...ids]),
  );

function fewestRematches([first, ...rest]: Player[]): number {
  if (!first) return 0;
  return Math.min(
    ...rest.map((p) => Number(first.opponents.includes(p.id)) + fewestRematches(rest.filter((q) => q !== p))),
  );
}

const scores = fc.infiniteStream(fc.constantFrom(0, 0.5, 1, 1));

test('the first round is the top half against the bottom half, with the bye to the last seed', () => {
  expect(pairSwiss(field([...'ABCDE']))).toEqual({
    pairs: [
      ['A', 'C'],
      ['B', 'D'],
    ],
    byes: ['E'],
    rematches: 0,
  });
});

test('it looks past the nearest score to avoid a rematch', () => {
  expect(show(pairSwiss(after('ABCD', 'AB CD', 'AC BD')))).toEqual(['AD', 'BC']);
});

test('when every round has a rematch, it pairs with the fewest and says so', () => {
  const round = pairSwiss(after('ABCDEF', 'AD BE CF', 'AE BF CD', 'AF BD CE'));
  expect([round.pairs.length, round.rematches]).toEqual([3, 1]);
});

test('rematches, then a second bye, then the score of the bye are as low as any round could make them', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 9 }), scores, (count, results) => {
      let players = numbered(count);
      for (let number = 1; number <= count; number++) {
        const round = pairSwiss(players);
        expect([...round.pairs.flat(), ...round.byes].sort()).toEqual(players.map(({ id }) => id).sort());
        const cost = (rematches: number, bye?: Player) =>
          rematches * 1000 + Number(bye?.hadBye ?? 0) * 100 + (bye?.points ?? 0);
        const options = (count % 2 === 1 ? players : [undefined]).map((bye) =>
          cost(fewestRematches(players.filter((player) => player !== bye)), bye),
        );
        const bye = players.find(({ id }) => id === round.byes[0]);
        expect(cost(round.rematches, bye)).toBe(Math.min(...options));
        players = play(players, round, () => results.next().value);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

test.each([
  [1999, 12],
  [97, 40],
])('a field of %i plays %i rounds with no rematch and no second bye', (count, rounds) => {
  const results = fc.sample(scores, { seed: 2, numRuns: 1 })[0]!;
  let players = numbered(count);
  for (let number = 1; number <= rounds; number++) {
    players = play(players, pairSwiss(players), () => results.next().value);
  }
  expect(players.filter(({ hadBye }) => hadBye)).toHaveLength(rounds);
  expect(players.filter((p) => new Set(p.opponents).size + Number(p.hadBye) !== rounds)).toEqual([]);
});
