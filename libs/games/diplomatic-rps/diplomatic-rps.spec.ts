import { gridsOf } from '../basics/fixtures/grid';
import { diplomaticRps } from '.';

const grid = gridsOf(diplomaticRps);

describe('who goes out', () => {
  test('with all three throws, the smallest camp, whatever beats what', () => {
    grid(`
      A     R | to move
      B     R | to move
      C     S | to move
      D     S | to move
      E     P | out in 1 by THROW
      match   | awaits THROW 1/4`);
  });

  test('with two camps tied for fewest, both', () => {
    grid(`
      A     S | to move
      B     S | to move
      C     R | out in 1 by THROW
      D     P | out in 1 by THROW
      match   | awaits THROW 2/2`);
  });

  test('with all three level, nobody', () => {
    grid(`
      A     R | to move
      B     P | to move
      C     S | to move
      match   | awaits THROW`);
  });

  test('with two throws, the one that loses, however large its camp', () => {
    grid(`
      A     R | wins
      B     S | out in 1 by THROW
      C     S | out in 1 by THROW
      D     S | out in 1 by THROW
      match   | PLAYED_OUT 3/1`);
    grid(`
      A R | out in 1 by THROW
      B P | to move
      C P | to move`);
    grid(`
      A P | out in 1 by THROW
      B S | wins`);
  });

  test('with one throw, nobody', () => {
    grid(`
      A     P | to move
      B     P | to move
      match   | awaits THROW`);
  });

  test('a player who does not throw, and who is no camp', () => {
    grid(`
      A     R  | to move
      B     R  | to move
      C     NT | out in 1 by NO_THROW
      match    | awaits THROW 1/2`);
    grid(`
      A     R  | wins
      B     S  | out in 1 by THROW
      C     NT | out in 1 by NO_THROW
      match    | PLAYED_OUT 2/1`);
  });

  test('with no throw at all, nobody: the round is played again', () => {
    grid(`
      A     NT R | wins
      B     NT S | out in 2 by THROW
      match      | PLAYED_OUT 1/1`);
  });
});

test("a round's dividend is those who went out over those who did not, unreduced", () => {
  grid(`
    A     R P | wins
    B     R R | out in 2 by THROW
    C     R R | out in 2 by THROW
    D     S   | out in 1 by THROW
    E     S   | out in 1 by THROW
    match     | PLAYED_OUT 2/3 2/1`);
  grid(`
    A     P  | to move
    B     P  | to move
    C     P  | to move
    D     P  | to move
    E     R  | out in 1 by THROW
    F     NT | out in 1 by NO_THROW
    match    | awaits THROW 2/4`);
});

describe('those who are left draw', () => {
  test('after 3 rounds in a row with no throw', () => {
    grid(`
      A     R NT NT NT | draws
      B     R NT NT NT | draws
      C     S          | out in 1 by THROW
      match            | ABANDONED 1/2`);
    grid(`
      A     NT NT R NT NT | to move
      B     NT NT R NT NT | to move
      match               | awaits THROW`);
  });

  test('after 100 rounds', () => {
    grid(`
      A R*99 | to move
      B R*99 | to move`);
    grid(`
      A     R*100 | draws
      B     R*100 | draws
      match       | ROUND_LIMIT`);
    grid(`
      A     R*99 P | wins
      B     R*99 R | out in 100 by THROW
      match        | PLAYED_OUT 1/1`);
  });

  test('if they all concede', () => {
    grid(`
      A     R concede .  | draws
      B     R concede NT | draws
      C     S            | out in 1 by THROW
      match              | CONCESSION 1/2`);
  });
});

test('a player who concedes, or is made to forfeit, goes out when the round closes', () => {
  grid(`
    A     concede | waits
    B     .       | to move
    C     .       | to move
    match         | awaits THROW`);
  grid(`
    A     concede | out in 1 by CONCESSION
    B     forfeit | out in 1 by CONCESSION
    C     R       | to move
    D     R       | to move
    match         | awaits THROW 2/2`);
  grid(`
    A     concede | out in 1 by CONCESSION
    B     NT      | wins
    match         | PLAYED_OUT 1/1`);
});

test('a game that is not to be rated is not', () => {
  grid.with({ rated: false })(`
    A     R | wins
    B     S | out in 1 by THROW
    match   | PLAYED_OUT unrated 1/1`);
});

test('there are no challenges', () => {
  grid(`
    A     R challenge | to move
    B     R           | to move
    match             | refused NOT_IN_THIS_GAME, awaits THROW`);
});

test('it is for 2 to 10,000 players, who bargain until the deadline', () => {
  expect(diplomaticRps).toMatchObject({ players: { min: 2, max: 10_000 }, bargaining: true });
});
