import { gridsOf } from '../basics/fixtures/grid';
import { classicRps } from '.';

const grid = gridsOf(classicRps);

test('rock beats scissors, scissors beat paper and paper beats rock', () => {
  grid.with({ target: 3 })(`
    Ann R S P | wins 3
    Bo  S P R | loses 0`);
  grid.with({ target: 3 })(`
    Ann S P R | loses 0
    Bo  R S P | wins 3`);
  grid(`
    Ann R P S | to move 0
    Bo  R P S | to move 0`);
});

test('the first to 2 wins, unless another target is set', () => {
  grid(`
    Ann   R P R | wins 2
    Bo    S S S | loses 1
    match       | PLAYED_OUT`);
  grid.with({ target: 1 })(`
    Ann R | wins 1
    Bo  S | loses 0`);
});

describe('with a fixed number of throws', () => {
  test('all are played, even once the winner is known', () => {
    grid.with({ throws: 3 })(`
      Ann R R | to move 2
      Bo  S S | to move 0`);
    grid.with({ throws: 3 })(`
      Ann   R R R | wins 2
      Bo    S S P | loses 1
      match       | PLAYED_OUT`);
  });

  test('level is a draw', () => {
    grid.with({ throws: 2 })(`
      Ann   R R | draws 1
      Bo    S P | draws 1
      match     | PLAYED_OUT`);
  });

  test('the limit of 200 rounds does not apply', () => {
    grid.with({ throws: 1000 })(`
      Ann   R*999 R | wins 1
      Bo    R*999 S | loses 0
      match         | PLAYED_OUT`);
  });

  test('a win by forfeit stands for a majority of them', () => {
    const { board } = grid.with({ throws: 6 })(`
      Ann R R  | wins 0
      Bo  R NT | loses 0`);
    expect(classicRps.outcome(board).target).toBe(4);
  });
});

test('a match to a target stops after 200 rounds: the leader wins, and level is a draw', () => {
  grid(`
    Ann R R*198 | to move 1
    Bo  S R*198 | to move 0`);
  grid(`
    Ann   R R*199 | wins 1
    Bo    S R*199 | loses 0
    match         | ROUND_LIMIT`);
  grid(`
    Ann   R*200 | draws 0
    Bo    R*200 | draws 0
    match       | ROUND_LIMIT`);
});

describe('whatever the score', () => {
  test('missing a deadline forfeits', () => {
    grid(`
      Ann   R NT | loses 1
      Bo    S P  | wins 0
      match      | FORFEIT`);
  });

  test('a forfeit before the first reveal is unrated', () => {
    grid(`
      Ann   NT | loses 0
      Bo    P  | wins 0
      match    | FORFEIT unrated`);
  });

  test('if both miss it, both lose, unrated', () => {
    grid(`
      Ann   R NT | loses 1
      Bo    S NT | loses 0
      match      | DOUBLE_FORFEIT unrated`);
  });

  test('conceding loses, and is rated even before the first reveal', () => {
    grid(`
      Ann   R concede | loses 1
      Bo    S         | wins 0
      match           | CONCESSION`);
    grid(`
      Ann   concede | loses 0
      Bo            | wins 0
      match         | CONCESSION`);
  });
});

test('there are no challenges', () => {
  grid(`
    Ann   R challenge | to move 0
    Bo    R           | to move 0
    match             | refused NOT_IN_THIS_GAME, awaits THROW`);
});

test.each([
  { target: 0 },
  { target: 201 },
  { target: 1.5 },
  { throws: 0 },
  { throws: 1001 },
  { target: 2, throws: 3 },
])('%j is refused', (settings) => {
  expect(classicRps.settings.safeParse(settings).success).toBe(false);
});
