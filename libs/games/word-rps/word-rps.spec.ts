import { gridsOf, lexicon } from '../basics/fixtures/grid';
import { wordRps } from '.';

const grid = gridsOf(wordRps, { target: 10 });

describe('letters', () => {
  test('A to I are rock, which beats the scissors of J to R', () => {
    grid(`
      Ann A I A I | to move 4
      Bo  J J R R | to move 0`);
  });

  test('scissors beat the paper of S to Z and the space', () => {
    grid(`
      Ann J R J | to move 3
      Bo  S Z _ | to move 0`);
  });

  test('paper beats rock', () => {
    grid(`
      Ann S Z _ | to move 3
      Bo  A I A | to move 0`);
  });

  test('two of a kind are level', () => {
    grid(`
      Ann A J S Z | to move 0
      Bo  I R Z _ | to move 0`);
  });

  test('a bluff stands while nobody challenges it', () => {
    grid(`
      Ann   Q Q _ _ | to move 2
      Bo    Z Z Z Z | to move 0
      match         | awaits THROW`);
  });
});

describe('a challenge to a word in progress', () => {
  test('is answered by the challenged player', () => {
    grid(`
      Ann   D J           | to move 2
      Bo    M Y challenge | waits 0
      match               | awaits ANSWER`);
  });

  test('is wrong if they name a word, and the challenger loses whatever the score', () => {
    const { events } = grid(`
      Ann   D J .         djinni | wins 0
      Bo    S A challenge        | loses 2
      match                      | CHALLENGE by DICTIONARY DJINNI`);
    expect(events.at(-1).data).toMatchObject({
      word: 'DJINNI',
      stands: true,
      dictionaryVersion: lexicon.version,
    });
  });

  test('is right if their word is not in the dictionary, even though another is', () => {
    grid(`
      Ann   D J .         djoker | loses 2
      Bo    M Y challenge        | wins 0
      match                      | CHALLENGE by DICTIONARY DJOKER`);
  });

  test('is right if no answer comes in time', () => {
    grid(`
      Ann   D J .         NT | loses 2
      Bo    M Y challenge    | wins 0
      match                  | CHALLENGE by NO_ANSWER`);
  });

  test('stays open after an answer that starts with other letters', () => {
    grid(`
      Ann   D J .         cat | to move 2
      Bo    M Y challenge     | waits 0
      match                   | refused ANSWER_SLIP, awaits ANSWER`);
  });

  test('covers only the letters since the last space', () => {
    grid(`
      Ann   Q _ C .         cat | wins 0
      Bo    Q Z A challenge     | loses 0
      match                     | CHALLENGE by DICTIONARY CAT`);
  });

  test('is ruled on at once with the automatic defence', () => {
    grid.with({ defence: 'AUTOMATIC' })(`
      Ann   D J           | wins 0
      Bo    S A challenge | loses 2
      match               | CHALLENGE by DICTIONARY DJ`);
    grid.with({ defence: 'AUTOMATIC' })(`
      Ann   D Q           | loses 2
      Bo    M Y challenge | wins 0
      match               | CHALLENGE by DICTIONARY DQ`);
  });
});

describe('a challenge just after a space', () => {
  test('is ruled on at once, on the word that the space ended', () => {
    grid(`
      Ann   C A T _           | wins 0
      Bo    C A T S challenge | loses 0
      match                   | CHALLENGE by DICTIONARY CAT`);
    grid(`
      Ann   C A _           | loses 0
      Bo    C A T challenge | wins 0
      match                 | CHALLENGE by DICTIONARY CA`);
  });

  test('is right if the word is empty', () => {
    grid(`
      Ann   A _ _           | loses 0
      Bo    C S S challenge | wins 0
      match                 | CHALLENGE by DICTIONARY`);
  });
});

describe('a challenge is refused', () => {
  test('before the first reveal', () => {
    grid(`
      Ann   challenge | to move 0
      Bo              | to move 0
      match           | refused NOTHING_TO_CHALLENGE, awaits THROW`);
  });

  test('while another is open', () => {
    grid(`
      Ann   C challenge           | waits 0
      Bo    C .         challenge | to move 0
      match                       | refused ALREADY_CHALLENGED, awaits ANSWER`);
  });
});

describe('last call', () => {
  const grid = gridsOf(wordRps);

  test('follows the point that reaches the target, which is 2 by default', () => {
    grid(`
      Ann   D J | waits 2
      Bo    M Y | to move 0
      match     | awaits LAST_CALL`);
  });

  test('is for the trailing player alone', () => {
    grid(`
      Ann   D J challenge | waits 2
      Bo    M Y           | to move 0
      match               | refused NOT_YOUR_MOVE, awaits LAST_CALL`);
  });

  test('can turn the match', () => {
    grid(`
      Ann   D Q .         NT | loses 2
      Bo    M Y challenge    | wins 0
      match                  | CHALLENGE by NO_ANSWER`);
  });

  test('is given up by conceding, or by saying nothing', () => {
    grid(`
      Ann   D J         | wins 2
      Bo    M Y concede | loses 0
      match             | PLAYED_OUT`);
    grid(`
      Ann   D J    | wins 2
      Bo    M Y NT | loses 0
      match        | PLAYED_OUT`);
  });

  test('goes to whoever is not ahead after 200 rounds', () => {
    grid(`
      Ann   D A*199 | waits 1
      Bo    M A*199 | to move 0
      match         | awaits LAST_CALL`);
    grid(`
      Ann   D A*199    | wins 1
      Bo    M A*199 NT | loses 0
      match            | ROUND_LIMIT`);
    grid(`
      Ann   A*200 concede | waits 0
      Bo    A*200         | to move 0
      match               | awaits LAST_CALL`);
    grid(`
      Ann   A*200 concede    | draws 0
      Bo    A*200 .       NT | draws 0
      match                  | ROUND_LIMIT`);
  });
});

test('missing a deadline forfeits, and conceding loses', () => {
  grid(`
    Ann   D NT | loses 1
    Bo    M Y  | wins 0
    match      | FORFEIT`);
  grid(`
    Ann   NT | loses 0
    Bo    NT | loses 0
    match    | DOUBLE_FORFEIT unrated`);
  grid(`
    Ann   D concede | loses 1
    Bo    M         | wins 0
    match           | CONCESSION`);
});

test('a review shows which letters were open at each throw, and where a text left the dictionary', () => {
  const { board } = grid(`
    Ann C A T Q Q _ M | to move 0
    Bo  C A T Q Q _ M | to move 0`);
  const steps = wordRps
    .review(board, 'Ann', lexicon)
    .map(({ fragment, open }) => `${fragment}:${open.join('')}`);
  expect(steps).toEqual([':ACDIMSZ', 'C:A', 'CA:T', 'CAT:S_', 'CATQ:', 'CATQQ:', ':ACDIMSZ']);
});

test.each([{ target: 0 }, { target: 201 }, { defence: 'NONE' }, { sentences: true, defence: 'AUTOMATIC' }])(
  '%j is refused',
  (settings) => {
    expect(wordRps.settings.safeParse(settings).success).toBe(false);
  },
);
