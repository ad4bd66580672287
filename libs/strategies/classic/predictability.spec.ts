import { seededRandom } from '@throwdown/random';
import { analysePredictability, anyHand, payoff, turn, type Hand, type PlayedRound } from '.';

function match(length: number, next: (before: PlayedRound, any: Hand) => Hand): PlayedRound[] {
  const random = seededRandom('predictability');
  let round: PlayedRound = { player: 0, opponent: 0 };
  return Array.from(
    { length },
    () => (round = { player: next(round, anyHand(random)), opponent: anyHand(random) }),
  );
}

it('says nothing of a short match', () => {
  expect(analysePredictability([])).toEqual({
    throws: 0,
    called: 0,
    share: 0,
    verdict: 'TOO_FEW_THROWS',
    habits: [],
  });
  expect(analysePredictability(match(9, () => 0)).verdict).toBe('TOO_FEW_THROWS');
});

it('seldom finds anything in random play', () => {
  const random = seededRandom('chance');
  const reports = Array.from({ length: 40 }, () =>
    analysePredictability(
      Array.from({ length: 40 }, () => ({ player: anyHand(random), opponent: anyHand(random) })),
    ),
  );
  expect(reports.filter(({ verdict }) => verdict !== 'UNPREDICTABLE').length).toBeLessThanOrEqual(4);
  expect(reports.filter(({ habits }) => habits.length > 0).length).toBeLessThanOrEqual(5);
});

it('names a cycle once, not after every result', () => {
  const { verdict, habits } = analysePredictability(match(30, ({ player }) => turn(player, 1)));
  expect(verdict).toBe('PREDICTABLE');
  expect(habits.map(({ text }) => text)).toEqual([
    'You changed to what beats your last throw 29 times out of 29.',
  ]);
});

it('finds a habit that shows only after a win', () => {
  const rounds = match(150, ({ player, opponent }, any) => (payoff(player, opponent) === 1 ? player : any));
  const [habit] = analysePredictability(rounds).habits;
  expect(habit).toMatchObject({ when: 'AFTER_WIN', does: 'REPEAT', times: habit?.outOf });
});

it('finds what a player avoids', () => {
  const { habits } = analysePredictability(
    match(60, ({ player }, any) => turn(player, any === 0 ? 1 : any === 1 ? 2 : 1 + (player % 2))),
  );
  expect(habits[0]?.text).toBe('You repeated your throw 0 times out of 59.');
});
