import { chancesIn, named, raceOf, sent } from '../fixtures/endings';
import { Run } from '../fixtures/run';
import type { StageResults } from '../tables/results';
import { tableOf } from '../tables/tables';
import { runsFor } from './effort';
import { mapField, raceFieldOf } from './field';

const playoffOf = (stageIds: string[], count: number): Run =>
  new Run('KNOCKOUT', '', { qualification: { stageIds, count } }, false);
const begunBy = (players: string): Run => playoffOf(['l'], 2).do({ type: 'Fill', playerIds: [...players] });
const settle = (run: Run, order: string): Run =>
  run.do({
    type: 'SettleTie',
    table: tableOf({ stage: run.stage, games: new Map() }),
    playerIds: [...order],
  });

function playoffChances(...season: StageResults[]): Record<string, number> {
  const { runners } = raceOf(mapField(raceFieldOf(season[0], season), sent), new Map(), 400);
  for (const { chances } of runners) expect(chances.title).toBeLessThanOrEqual(chances.playoff);
  return Object.fromEntries(runners.map(({ playerId, chances }) => [playerId, chances.playoff]));
}

describe('once a playoff has begun, those who have a place in it are through', () => {
  const league = (): Run => new Run('ROUND_ROBIN', 'ABC');

  test.each([
    ['a correction puts another ahead', league().play('C>B A>B A>C')],
    ['a correction makes a dead heat', league().play('B=C A>B A>C')],
    ['a result is to be played again', league().play('C>B')],
    ['one of them has left the league', league().do({ type: 'Withdraw', playerId: 'B' })],
    ['someone enters the league late', league().do({ type: 'Add', playerId: 'D' })],
    ['a dead heat is settled the other way', settle(league().play('B=C A>B A>C'), 'CB')],
  ])('though %s', (_, run) => {
    const chances = playoffChances(named('l', run), named('p', begunBy('AB')));
    expect(chances).toMatchObject({ A: 1, B: 1, C: 0 });
    expect(chances.D ?? 0).toBe(0);
  });

  test('a substitute takes the place over, and a reinstatement gives it back', () => {
    const over = named('l', league().play('B>C A>B A>C'));
    const playoff = begunBy('AB').do({ type: 'Substitute', playerId: 'B', substituteId: 'C' });
    expect(playoffChances(over, named('p', playoff))).toEqual({ A: 1, B: 0, C: 1 });
    playoff.do({ type: 'Reinstate', playerId: 'B' });
    expect(playoffChances(over, named('p', playoff))).toEqual({ A: 1, B: 1, C: 0 });
  });
});

describe('before it begins', () => {
  test('a dead heat is split until an organizer settles it', () => {
    const level = new Run('ROUND_ROBIN', 'ABC').play('B=C A>B A>C');
    const playoff = named('p', playoffOf(['l'], 2));
    expect(playoffChances(named('l', level), playoff)).toEqual({ A: 1, B: 0.5, C: 0.5 });
    settle(level, 'CB');
    expect(playoffChances(named('l', level), playoff)).toEqual({ A: 1, B: 0, C: 1 });
  });

  test('someone who has left one stage can still go through from another', () => {
    const left = new Run('ROUND_ROBIN', 'ABC').do({ type: 'Withdraw', playerId: 'C' });
    const won = new Run('ROUND_ROBIN', 'CD').play('C>D');
    const { C } = playoffChances(named('l', left), named('m', won), named('p', playoffOf(['l', 'm'], 2)));
    expect(C).toBeGreaterThan(0.99);
  });

  test('a place won in another stage is not shared with those who are level in this one', () => {
    const level = new Run('ROUND_ROBIN', 'ABC').play('B=C A>B A>C');
    const won = new Run('ROUND_ROBIN', 'CD').play('C>D');
    const { B, C } = playoffChances(named('l', level), named('m', won), named('p', playoffOf(['l', 'm'], 2)));
    expect([B < 0.01, C > 0.99]).toEqual([true, true]);
  });

  test('someone who was replaced before playing is out of everything', () => {
    const run = new Run('ROUND_ROBIN', 'ABCD').do({ type: 'Substitute', playerId: 'B', substituteId: 'E' });
    const season = [named('l', run), named('p', playoffOf(['l'], 2))];
    expect(chancesIn(raceOf(raceFieldOf(season[0], season), new Map(), 200)).B).toMatchObject({
      first: 0,
      title: 0,
      playoff: 0,
    });
  });

  test('a division that has not been drawn is played too', () => {
    const over = named('l', new Run('ROUND_ROBIN', 'ABC').play('B>C A>B A>C'));
    const draft = named('m', new Run('ROUND_ROBIN', 'DEFG', {}, false));
    const { A, B, C } = playoffChances(over, draft, named('p', playoffOf(['l', 'm'], 3)));
    // B won half their matches, and most runners-up of four win two of three.
    expect([A, B > 0.01, B < 0.5, C]).toEqual([1, true, true, 0]);
  });

  test('and counts as work, as does the playoff', () => {
    const crowd = (size: number): string =>
      Array.from({ length: size }, (_, at) => String.fromCodePoint(0x100 + at)).join('');
    const runsWith = (other: Run, playoff: Run): number => {
      const season = [named('l', new Run('ROUND_ROBIN', 'AB')), named('m', other), named('p', playoff)];
      return runsFor(raceFieldOf(season[0], season), 'FULL');
    };
    expect(runsWith(new Run('ROUND_ROBIN', crowd(100), {}, false), playoffOf(['l', 'm'], 2))).toBe(0);
    const cup = new Run('KNOCKOUT', crowd(400), {}, false);
    expect(runsWith(cup, playoffOf(['l', 'm'], 2))).toBeGreaterThan(0);
    expect(runsWith(cup, playoffOf(['l', 'm'], 400))).toBe(0);
  });
});
