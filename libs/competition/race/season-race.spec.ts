import { pick, seededRandom } from '@throwdown/random';
import { endingsOf, named, raceOf, sent, won } from '../fixtures/endings';
import { resultOf, Run } from '../fixtures/run';
import type { MatchResult } from '../stage/events';
import { openMatches, playersOf } from '../stage/fixture';
import type { FormatId, SetUp } from '../stage/set-up';
import { qualifiersFor } from '../tables/qualification';
import { championsOf, type StageTable, tableOf } from '../tables/tables';
import { runsForSeason } from './effort';
import { raceFieldOf } from './field';
import { runSeasonRace, unreadyIn } from './season-race';

const VALUES = { A: 1700, B: 1560, C: 1500, D: 1380, E: 1620 };
const RATINGS = new Map(
  Object.entries(VALUES).map(([id, value]) => [id, { value, deviation: 0, volatility: 0.06 }]),
);
// Seeding leaves no dead heat for an organizer to settle, and no tie-break reads a score.
const BY_SEED: Partial<SetUp> = { tieBreaks: ['HEAD_TO_HEAD', 'SEED'] };

/** The stages are called 0, 1, 2 and so on. */
const resultsOf = (season: Run[]) => season.map((run, index) => sent(named(String(index), run)));
const draft = (format: FormatId, players: string, more = {}) => new Run(format, players, more, false);
const filledFrom = (stageIds: string, count: number, format: FormatId = 'KNOCKOUT', more = {}) =>
  draft(format, '', { qualification: { stageIds: [...stageIds], count }, ...more });

function raceFor(season: Run[], runs = 10_000, ratings = RATINGS) {
  const race = runSeasonRace({ season: resultsOf(season), ratings: new Map([['WORD_RPS', ratings]]), runs });
  return {
    ...race,
    firsts: Object.fromEntries(race.runners.map(({ playerId, chances }) => [playerId, chances.first])),
  };
}

/** Every way for a season to end, with each stage started, filled and played by its real decider. */
function* seasonEndings(
  [next, ...later]: Run[],
  results: (a: string, b: string) => MatchResult[],
  tables: StageTable[] = [],
  path: readonly MatchResult[] = [],
): Generator<{ leaderIds: string[]; path: readonly MatchResult[] }> {
  if (!next) return yield { leaderIds: championsOf(tables, null), path };
  const { status, setUp, entrants } = next.stage;
  const playerIds = qualifiersFor(next.stage, tables);
  const fresh = () => draft(setUp.format, [...entrants.keys()].join(''), setUp);
  const start =
    status !== 'DRAFT' ? next : fresh().do(playerIds ? { type: 'Fill', playerIds } : { type: 'Start' });
  for (const ending of endingsOf(start, results, path)) {
    const table = tableOf(named(String(tables.length), ending.run));
    yield* seasonEndings(later, results, [...tables, table], ending.path);
  }
}

function exactFirsts(season: Run[]): Record<string, number> {
  const firsts = {};
  for (const { leaderIds, path } of seasonEndings(season, (a, b) => [won(a, b), won(b, a)])) {
    const chance = path.reduce((product, { winnerId, scores }) => {
      const loserId = Object.keys(scores).find((id) => id !== winnerId);
      return product / (1 + 10 ** ((VALUES[loserId] - VALUES[winnerId]) / 400));
    }, 1);
    for (const id of leaderIds) firsts[id] = (firsts[id] ?? 0) + chance / leaderIds.length;
  }
  return firsts;
}

describe('against every ending that the deciders can reach', () => {
  test.each([
    [
      'a league, a cup that has not started and a weighted playoff',
      () => [
        new Run('ROUND_ROBIN', 'ABCD', BY_SEED).play('D>A B>C'),
        draft('KNOCKOUT', 'DCE', { weight: 0.5 }),
        filledFrom('0', 3, 'KNOCKOUT', { weight: 1.5 }),
      ],
    ],
    [
      'two groups, a second round and a final',
      () => [
        new Run('ROUND_ROBIN', 'ABC', BY_SEED).play('C>B'),
        new Run('SWISS', 'DE', BY_SEED),
        filledFrom('01', 3, 'ROUND_ROBIN', BY_SEED),
        filledFrom('2', 2),
      ],
    ],
    [
      'a finished league and a Swiss, which can leave the top shared',
      () => [new Run('ROUND_ROBIN', 'ABC').play('B>C A>B C>A'), new Run('SWISS', 'ABCD', { tieBreaks: [] })],
    ],
  ])('%s has the same chances, counted or sampled', (_, make) => {
    const exact = exactFirsts(make());
    const counted = raceFor(make());
    expect(counted.runs).toBeNull();
    expect(Object.values(exact).filter((chance) => chance > 0.02).length).toBeGreaterThan(2);
    for (const [id, first] of Object.entries(counted.firsts))
      expect(Math.abs(first - (exact[id] ?? 0))).toBeLessThan(2e-6);

    // A stage of no weight changes nothing, but a game of many players has no end of endings.
    const sampled = raceFor([...make(), new Run('SERIES', 'AB', { rounds: 1, weight: 0 })], 500);
    expect(sampled.runs).toBe(500);
    for (const [id, first] of Object.entries(sampled.firsts))
      expect(Math.abs(first - (exact[id] ?? 0))).toBeLessThan(0.06);
  });

  test('nothing that is called certain can be undone by any score, draw or forfeit', () => {
    const random = seededRandom('certain season');
    const anyResult = (a, b) => [won(a, b), won(b, a, 1), resultOf(a, 'x', b)];
    const withDraws = (a, b) => [...anyResult(a, b), resultOf(a, '=', b)];
    function played(run: Run, matches: number): Run {
      for (; matches > 0; matches--) {
        const [{ fixture }] = openMatches(run.stage);
        const [a, b] = playersOf(fixture.sides).sort();
        run.note(fixture, pick([won(a, b), won(a, b, 1), won(b, a)], random));
      }
      return run;
    }
    const said = { 0: 0, 1: 0 };
    for (let at = 0; at < 18; at++) {
      const league = played(
        new Run('ROUND_ROBIN', 'ABCD', { tieBreaks: ['SCORE_DIFFERENCE', 'SEED'] }),
        4 + (at % 2) + Number(at > 11),
      );
      const weight = pick([0.1, 0.3, 1], random);
      const [other, results] = [
        [played(new Run('SWISS', 'ABCE', { weight }), 2), withDraws] as const,
        [played(new Run('KNOCKOUT', 'BACE', { weight }), 1), anyResult] as const,
        [filledFrom('0', 2, 'KNOCKOUT', { weight }), anyResult] as const,
      ][at % 3];
      const { firsts } = raceFor([league, other], 200);
      const endings = [...seasonEndings([league, other], results)];
      for (const [id, first] of Object.entries(firsts)) {
        if (first === 0) expect(endings.filter(({ leaderIds }) => leaderIds.includes(id))).toEqual([]);
        if (first === 1) expect(endings.filter(({ leaderIds }) => leaderIds.join() !== id)).toEqual([]);
        if (first === 0 || first === 1) said[first]++;
      }
    }
    expect([said[0] > 10, said[1] > 0]).toEqual([true, true]);
  });
});

test('a lead is clinched once no stage can undo it, and a huge favourite is not', () => {
  const league = new Run('ROUND_ROBIN', 'ABC').play('B>C A>B A>C');
  // A leads B by 50 points, and C cannot qualify.
  expect(raceFor([league, filledFrom('0', 2, 'KNOCKOUT', { weight: 0.4 })]).firsts).toEqual({
    A: 1,
    B: 0,
    C: 0,
  });
  const giant = new Map([['A', { value: 9000, deviation: 0, volatility: 0.06 }]]);
  expect(raceFor([league, filledFrom('0', 2, 'KNOCKOUT', { weight: 2 })], 200, giant).firsts).toEqual({
    A: 0.999999,
    B: 0.000001,
    C: 0,
  });
  const reversed = new Run('ROUND_ROBIN', 'ABD').play('B>D B>A A>D');
  expect(raceFor([league, reversed]).firsts).toEqual({ A: 0.5, B: 0.5, C: 0, D: 0 });
});

test('a season of one stage has the figures of that stage', () => {
  const season = resultsOf([new Run('SWISS', 'ABCDEFGHI').play('A>E')]);
  const { runners } = raceOf(raceFieldOf(season[0], season), RATINGS, 200);
  expect(raceFor([new Run('SWISS', 'ABCDEFGHI').play('A>E')], 200).firsts).toEqual(
    Object.fromEntries(runners.map(({ playerId, chances }) => [playerId, chances.first])),
  );
});

test('it says which stage cannot start, and when there is too much to play', () => {
  const league = new Run('ROUND_ROBIN', 'ABC');
  const unready = (...later: Run[]) => unreadyIn(resultsOf([league, ...later]))?.id;
  expect(unready(filledFrom('0', 8), draft('SWISS', 'AB'))).toBeUndefined();
  expect(unready(filledFrom('0', 2), draft('SWISS', 'A'))).toBe('2');
  expect(unready(filledFrom('0', 8, 'SWISS', { rounds: 6 }))).toBe('1');
  expect(unready(draft('KNOCKOUT', 'ABC', { thirdPlace: true }))).toBe('1');

  const crowd = Array.from({ length: 40 }, (_, at) => String.fromCodePoint(0x100 + at)).join('');
  const large = () => draft('ROUND_ROBIN', crowd);
  expect(runsForSeason(resultsOf([league, large()]))).toBe(300);
  expect(runsForSeason(resultsOf([league, large(), large()]))).toBe(0);
});
