import { pick, seededRandom } from '@throwdown/random';
import { championsIn, chancesIn, endingsOf, fieldOf, named, raceOf, sent, won } from '../fixtures/endings';
import { resultOf, Run } from '../fixtures/run';
import { openMatches, playersOf } from '../stage/fixture';
import type { FormatId } from '../stage/set-up';
import { withResults } from '../tables/results';
import { finishersOf, tableOf } from '../tables/tables';
import { runsFor } from './effort';
import { mapField, raceFieldOf } from './field';
import type { RaceResult } from './race';

const VALUES = { A: 1700, B: 1560, C: 1500, D: 1380, E: 1620, F: 1450 };

function ratingsWith(deviationOfA: number) {
  return new Map(
    Object.entries(VALUES).map(([id, value]) => [
      id,
      { value, deviation: id === 'A' ? deviationOfA : 0, volatility: 0.06 },
    ]),
  );
}

/** By brute force through the decider. A's strength is integrated over its deviation. */
function exactFirsts(run: Run, loserPoints: number[], deviationOfA: number): Record<string, number> {
  const grid = Array.from({ length: 33 }, (_, at) => (at - 16) / 4).map((z) => [z, Math.exp((-z * z) / 2)]);
  const mass = grid.reduce((sum, [, density]) => sum + density, 0);
  const firsts = {};
  const results = (a, b) => loserPoints.flatMap((points) => [won(a, b, points), won(b, a, points)]);
  for (const { run: ended, path } of endingsOf(run, results)) {
    let chance = 0;
    for (const [z, density] of grid) {
      const strength = (id) => VALUES[id] + (id === 'A' ? z * deviationOfA : 0);
      chance += path.reduce((product, { winnerId, scores }) => {
        const loserId = Object.keys(scores).find((id) => id !== winnerId);
        return product / (1 + 10 ** ((strength(loserId) - strength(winnerId)) / 400)) / loserPoints.length;
      }, density / mass);
    }
    const champions = championsIn(ended);
    for (const id of champions) firsts[id] = (firsts[id] ?? 0) + chance / champions.length;
  }
  return firsts;
}

function expectFirsts(race: RaceResult, exact: Record<string, number>, within: number): void {
  for (const { playerId, chances } of race.runners)
    expect(Math.abs(chances.first - (exact[playerId] ?? 0))).toBeLessThan(within);
}

describe('against every ending that the decider can reach', () => {
  test.each([
    ['a round robin', () => new Run('ROUND_ROBIN', 'ABCD').play('D>A B>C'), [0, 1]],
    ['a Swiss with byes', () => new Run('SWISS', 'ABCDE'), [0]],
    ['a knockout with byes', () => new Run('KNOCKOUT', 'ABCDEF', { thirdPlace: true }), [0]],
    ['a best of three', () => new Run('KNOCKOUT', 'ABC', { bestOf: 3 }).play('C>B'), [0]],
    ['a double elimination', () => new Run('DOUBLE_ELIMINATION', 'ABCD'), [0]],
    [
      'a stage with a leaver',
      () => new Run('KNOCKOUT', 'ABCDE').do({ type: 'Withdraw', playerId: 'A' }),
      [0],
    ],
  ])('%s has the same chances', (_, make, loserPoints) => {
    const race = raceOf(fieldOf(make()), ratingsWith(0));
    expect(race.runs).toBeNull();
    expectFirsts(race, exactFirsts(make(), loserPoints, 0), 2e-6);
  });

  test('an uncertain rating is one strength for all of a player’s matches, counted or sampled', () => {
    const run = new Run('ROUND_ROBIN', 'ABCD', { tieBreaks: ['HEAD_TO_HEAD'] });
    const exact = exactFirsts(run, [0], 300);
    expectFirsts(raceOf(fieldOf(run), ratingsWith(300)), exact, 0.01);
    // Scores, which change nothing in a bracket, make too many endings to count.
    const scored = new Run('KNOCKOUT', 'ABCDEF', { bestOf: 3, tieBreaks: ['SCORE_DIFFERENCE'] }).play(
      'C>F C>F D>E D>E',
    );
    const sampled = raceOf(fieldOf(scored), ratingsWith(300), 2000);
    expect(sampled.runs).toBe(2000);
    expectFirsts(sampled, exactFirsts(scored, [0], 300), 0.03);
  });

  test.each<FormatId>(['ROUND_ROBIN', 'SWISS', 'KNOCKOUT', 'DOUBLE_ELIMINATION'])(
    'nothing that a %s calls certain can be undone by any score, draw or forfeit',
    (format) => {
      const random = seededRandom('certain', format);
      const isTable = format === 'ROUND_ROBIN' || format === 'SWISS';
      const anyResult = (a, b) => [
        ...[won(a, b), won(b, a), resultOf(a, 'x', b)],
        ...(isTable
          ? [won(a, b, 1), won(b, a, 1), resultOf(a, '=', b), { ...won(b, a), forfeit: true }]
          : []),
      ];
      let proved = 0;
      for (let season = 0; season < 8; season++) {
        const run = new Run(format, 'ABCDE');
        for (
          let left = { ROUND_ROBIN: 8, SWISS: 4, KNOCKOUT: 1, DOUBLE_ELIMINATION: 5 }[format];
          left > 0;
          left--
        ) {
          const [{ fixture }] = openMatches(run.stage);
          const [a, b] = playersOf(fixture.sides);
          run.note(
            fixture,
            pick(
              anyResult(a, b).filter(({ kind }) => kind !== 'BOTH_LOST'),
              random,
            ),
          );
        }
        const { runners } = raceOf({ ...fieldOf(run), relegated: isTable ? 2 : 0 }, new Map(), 200);
        for (const { run: ended } of endingsOf(run, anyResult)) {
          const champions = championsIn(ended);
          const rows = finishersOf(tableOf(withResults(ended.stage, [])));
          for (const { playerId, chances, stakes } of runners) {
            const decider = ended.stage.fixtures.find(({ id }) => id === stakes?.fixtureId)?.matchIds.at(-1);
            const winnerId = ended.stage.results.get(decider ?? '')?.winnerId;
            const rank = rows.find((row) => row.playerId === playerId).rank;
            for (const said of [
              chances,
              winnerId && (winnerId === playerId ? stakes.ifWon : stakes.ifLost),
            ]) {
              if (said?.first === 0) expect(champions).not.toContain(playerId);
              if (said?.first === 1) expect(champions).toEqual([playerId]);
              if (said?.relegation === 0) expect(rank).toBeLessThan(rows[3].rank);
              if (said?.relegation === 1) expect(rank).toBeGreaterThan(rows[2].rank);
              proved += Number(said?.first === 0);
            }
          }
        }
      }
      expect(proved).toBeGreaterThan(0);
    },
  );
});

test('a lead that only a tie-break protects is clinched, and a huge favourite is not', () => {
  const giant = new Map([['A', { value: 9000, deviation: 0, volatility: 0.06 }]]);
  expect(chancesIn(raceOf(fieldOf(new Run('ROUND_ROBIN', 'ABCDEF')), giant, 200))).toMatchObject({
    A: { first: 0.999999 },
    F: { first: 0.000001 },
  });
  // D and B can reach A's two points, but A has beaten both. C cannot.
  const level = new Run('ROUND_ROBIN', 'ABCD').play('A>D B>C A>B D>C');
  expect(chancesIn(raceOf(fieldOf(level)))).toMatchObject({
    A: { first: 1 },
    B: { first: 0 },
    D: { first: 0 },
  });
});

test('a fixture is worth what supposing its result gives', () => {
  const run = new Run('ROUND_ROBIN', 'ABCD').play('A>D B>C');
  const { stakes } = raceOf(fieldOf(run), ratingsWith(0)).runners.find(({ playerId }) => playerId === 'B');
  const after = (winnerId) =>
    chancesIn(raceOf(fieldOf(run), ratingsWith(0), 10_000, new Map([[stakes.fixtureId, winnerId]])));
  expect(stakes).toMatchObject({
    opponentId: 'A',
    winChance: expect.closeTo(1 / (1 + 10 ** (140 / 400)), 5),
  });
  expect(stakes.ifWon.first).toBeCloseTo(after('B').B.first, 2);
  expect(stakes.ifLost.first).toBeCloseTo(after('A').B.first, 2);
  expect(stakes.ifWon.first).toBeGreaterThan(stakes.ifLost.first + 0.3);
});

describe('a season of two divisions', () => {
  const upper = named('u', new Run('ROUND_ROBIN', 'ABC').play('B>C A>B C>A'));
  const lower = named('l', new Run('ROUND_ROBIN', 'DEF'));

  test('exchanges players, and splits a dead heat', () => {
    const season = [upper, lower];
    expect(chancesIn(raceOf(raceFieldOf(upper, season))).A).toEqual({
      first: 0.333333,
      title: 0.333333,
      playoff: null,
      promotion: null,
      relegation: 0.333333,
    });
    expect(raceFieldOf(lower, season, 2)).toMatchObject({ promoted: 2, relegated: 0 });
  });

  test('or plays on through the playoff that both fill', () => {
    const playoff = named(
      'p',
      new Run('KNOCKOUT', '', { qualification: { stageIds: ['u', 'l'], count: 2 } }, false),
    );
    const season = [upper, lower, playoff];
    const equals = new Map([...'ABCDEF'].map((id) => [id, { value: 1500, deviation: 0, volatility: 0.06 }]));
    for (const own of [upper, lower]) {
      for (const { chances } of raceOf(raceFieldOf(own, season), equals, 2000).runners) {
        expect(chances).toMatchObject({
          promotion: null,
          relegation: null,
          playoff: expect.closeTo(1 / 3, 1),
        });
        expect(Math.abs(chances.title - 1 / 6)).toBeLessThan(0.03);
      }
    }
  });

  test('and calls no title certain while a division has no players', () => {
    const over = named('u', new Run('ROUND_ROBIN', 'ABC').play('B>C A>B A>C'));
    const empty = named('l', new Run('ROUND_ROBIN', '', {}, false));
    const playoff = named(
      'p',
      new Run('KNOCKOUT', '', { qualification: { stageIds: ['u', 'l'], count: 4 } }, false),
    );
    const { A, B } = chancesIn(raceOf(raceFieldOf(over, [over, empty, playoff]), new Map(), 300));
    expect([A.first, A.title < 1, B.title > 0]).toEqual([1, true, true]);
  });
});

test.each<FormatId>(['SERIES', 'HEATS'])('in a %s, all who are still in start level', (format) => {
  const { runners } = raceOf(fieldOf(new Run(format, 'ABCDEFGH')), new Map(), 1000);
  expect(runners.reduce((sum, { chances }) => sum + chances.first, 0)).toBeCloseTo(1, 4);
  for (const { chances } of runners) expect(Math.abs(chances.first - 1 / 8)).toBeLessThan(0.04);
});

test('a race is the same again on another thread, and a huge one is declined', () => {
  const field = fieldOf(new Run('SWISS', 'ABCDEFGHI').play('A>E'));
  expect(raceOf(mapField(field, sent), new Map(), 200)).toEqual(raceOf(field, new Map(), 200));
  const crowd = Array.from({ length: 200 }, (_, at) => String.fromCodePoint(0x100 + at)).join('');
  expect(runsFor(fieldOf(new Run('SWISS', crowd)), 'FULL')).toBe(0);
});
