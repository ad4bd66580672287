import { gridsOf } from '../basics/fixtures/grid';
import { wordRps } from '.';

const grid = gridsOf(wordRps, { sentences: true });

describe('a challenge covers the whole text', () => {
  test('and is answered with a sentence, which goes to the judge', () => {
    grid(`
      Ann   M Y _ C .         my_cat_sat | waits 0
      Bo    M Y _ C challenge .          | waits 0
      match . . . . .         .          | awaits GRAMMAR`);
  });

  test('so an answer that starts otherwise is a slip', () => {
    grid(`
      Ann   M Y _ C .         cats_sat | to move 0
      Bo    M Y _ C challenge          | waits 0
      match                            | refused ANSWER_SLIP, awaits ANSWER`);
  });

  test('so an earlier word outside the dictionary loses at once', () => {
    grid(`
      Ann   Q _ C           | loses 0
      Bo    M Y C challenge | wins 0
      match                 | CHALLENGE by DICTIONARY Q`);
  });

  test('and so does such a word in the answer', () => {
    grid(`
      Ann   M Y _ C .         my_cat_zat | loses 0
      Bo    M Y _ C challenge            | wins 0
      match                              | CHALLENGE by DICTIONARY ZAT`);
  });
});

describe("the judge's verdict is a proposal", () => {
  test('which the side that it goes against may accept', () => {
    grid(`
      Ann   M Y _ C .         my_cat_sat                 | wins 0
      Bo    M Y _ C challenge .          .        accept | loses 0
      match . . . . .         .          accepted        | CHALLENGE by GRAMMAR MY_CAT_SAT`);
    grid(`
      Ann   M Y _ C .         my_cat_sat .        accept | loses 0
      Bo    M Y _ C challenge .                          | wins 0
      match . . . . .         .          rejected        | CHALLENGE by GRAMMAR MY_CAT_SAT`);
  });

  test('and the other side may not', () => {
    grid(`
      Ann   M Y _ C .         my_cat_sat .        accept | waits 0
      Bo    M Y _ C challenge .                          | to move 0
      match . . . . .         .          accepted        | refused NOT_YOUR_MOVE, awaits VERDICT`);
  });

  test('which silence accepts', () => {
    grid(`
      Ann   M Y _ C .         my_cat_sat .        NT | loses 0
      Bo    M Y _ C challenge .                      | wins 0
      match . . . . .         .          rejected    | CHALLENGE by GRAMMAR MY_CAT_SAT`);
  });

  test('that the sentence stands, if there is no judge', () => {
    grid(`
      Ann   M Y _ C .         my_cat_sat             | wins 0
      Bo    M Y _ C challenge .          .        NT | loses 0
      match . . . . .         .          no-judge    | CHALLENGE by NO_JUDGE MY_CAT_SAT`);
  });
});

describe('a referee', () => {
  test('is called by the side that disputes the proposal, and may rule either way', () => {
    grid(`
      Ann   M Y _ C .         my_cat_sat .        dispute        | wins 0
      Bo    M Y _ C challenge .                                  | loses 0
      match . . . . .         .          rejected .       stands | CHALLENGE by REFEREE MY_CAT_SAT`);
    grid(`
      Ann   M Y _ C .         my_cat_sat                        | loses 0
      Bo    M Y _ C challenge .          .        dispute       | wins 0
      match . . . . .         .          accepted .       falls | CHALLENGE by REFEREE MY_CAT_SAT`);
  });

  test('is called if the judge crashes, or gives no verdict in time', () => {
    grid(`
      Ann   M Y _ C .         my_cat_sat        | waits 0
      Bo    M Y _ C challenge .                 | waits 0
      match . . . . .         .          failed | awaits REFEREE`);
    grid(`
      Ann   M Y _ C .         my_cat_sat    | waits 0
      Bo    M Y _ C challenge .             | waits 0
      match . . . . .         .          NT | awaits REFEREE`);
  });

  test('who does not rule in time lets the proposal hold', () => {
    grid(`
      Ann   M Y _ C .         my_cat_sat .        dispute    | loses 0
      Bo    M Y _ C challenge .                              | wins 0
      match . . . . .         .          rejected .       NT | CHALLENGE by GRAMMAR MY_CAT_SAT`);
    grid(`
      Ann   M Y _ C .         my_cat_sat           | wins 0
      Bo    M Y _ C challenge .                    | loses 0
      match . . . . .         .          failed NT | CHALLENGE by NO_JUDGE MY_CAT_SAT`);
  });

  test('cannot rule without being called', () => {
    grid(`
      Ann   M Y _ C .         my_cat_sat                | waits 0
      Bo    M Y _ C challenge .                         | to move 0
      match . . . . .         .          accepted falls | refused NO_CASE, awaits VERDICT`);
  });
});
