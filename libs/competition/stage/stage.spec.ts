import { DAY } from '@throwdown/kernel';
import { fixtureSpan, roundSpan } from '../calendar/schedule';
import { MONDAY, Run, WEEKLY } from '../fixtures/run';
import { knockout } from '../formats/knockout';
import { scoresOf, verdictOf } from './fixture';
import { nextWake } from './progress';
import { isInConflict } from './sources';

describe('a round robin', () => {
  test('of seven less one, removed before the start, is five rounds of three', () => {
    const run = new Run('ROUND_ROBIN', 'ABCDEFG', {}, false)
      .do({ type: 'Withdraw', playerId: 'C' })
      .do({ type: 'Start' });
    expect([...run.stage.fixtures.countBy(({ round }) => round).values()]).toEqual([3, 3, 3, 3, 3]);
    expect(run.playing).toEqual(['AG', 'BF', 'DE']);
  });

  test('loses the results of a player who withdraws with under half played', () => {
    const run = new Run('ROUND_ROBIN', 'ABCD', { calendar: WEEKLY })
      .play('D>A B>C')
      .do({ type: 'Withdraw', playerId: 'D' });
    expect(run.table).toBe('1B:1 2A:0 2C:0 4D:0');
    expect(run.wait(7).playing).toEqual(['AB']);
  });

  test('keeps them otherwise, and the rest are forfeits, of both if both have gone', () => {
    const run = new Run('ROUND_ROBIN', 'ABCDE', { calendar: WEEKLY }).play('B>E C>D').wait(7).play('E>C A>B');
    run.wait(7).play('C>A D>E').do({ type: 'Withdraw', playerId: 'B' });
    expect(run.table).toBe('1C:3 2D:2 3A:1 4B:1 5E:1');
    run.do({ type: 'Withdraw', playerId: 'D' });
    expect(verdictOf(run.stage, run.fixture('BD'))).toMatchObject({ status: 'WALKOVER', winnerId: null });
  });

  test('scores a walkover as the match would score a forfeit', () => {
    const play = { ...new Run('ROUND_ROBIN', 'AB').stage.setUp.play, settings: { target: null, throws: 9 } };
    const run = new Run('ROUND_ROBIN', 'ABC', { game: 'CLASSIC_RPS', play }).play('B>C');
    run.do({ type: 'Withdraw', playerId: 'C' });
    expect(scoresOf(run.stage, run.fixture('AC')).toSorted()).toEqual([0, 5]);
  });

  test('gives a substitute the seed and the remaining fixtures, and leaves finished matches alone', () => {
    const run = new Run('ROUND_ROBIN', 'ABCD')
      .play('B>C')
      .do({ type: 'Substitute', playerId: 'A', substituteId: 'Z' });
    expect([run.playing, run.table]).toEqual([['ZD'], '1B:1 2Z:0 2C:0 2D:0']);
    expect(run.fixture('BC').matchIds).toHaveLength(1);
  });

  test('counts the results of a merged player for the one who is kept', () => {
    const run = new Run('ROUND_ROBIN', 'ABCD', { calendar: WEEKLY }).play('A>D B>C');
    expect(run.do({ type: 'Merge', playerId: 'A', intoId: 'Z' }).table).toBe('1Z:1 1B:1 3C:0 3D:0');
    expect(run.do({ type: 'Merge', playerId: 'B', intoId: 'Z' }).table).toBe('1Z:2 2C:0 2D:0');
    expect(run.wait(7).playing).toEqual(['DC']);
  });
});

describe('a Swiss', () => {
  test('of seven gives four different byes in four rounds', () => {
    const run = new Run('SWISS', 'ABCDEFG', { rounds: 4 });
    while (run.playing[0]) run.play([...run.playing[0]].join('>'));
    const byes = run.stage.fixtures.filter(({ bye }) => bye).map(({ sides }) => sides[0]);
    expect([run.stage.status, byes.toSet().size]).toEqual(['FINISHED', 4]);
  });

  test('of six is refused six rounds', () => {
    expect(() => new Run('SWISS', 'ABCDEF', { rounds: 6 })).toThrow('5 rounds is the most');
  });

  test('gives no points for a round missed on leave, and pairs the player again', () => {
    const run = new Run('SWISS', 'ABCDE', { rounds: 3 })
      .play('A>C')
      .do({ type: 'Leave', playerId: 'A' })
      .play('B>D');
    expect(run.playing).toEqual(['BE', 'CD']);
    run.do({ type: 'Return', playerId: 'A' }).play('B>E C>D');
    expect(run.table).toContain('A:1');
    expect(run.playing).toContain('BA');
  });
});

describe('a knockout', () => {
  test('of five has two playable matches in round 2 once 4 v 5 is over', () => {
    const run = new Run('KNOCKOUT', 'ABCDE');
    expect(run.playing).toEqual(['DE']);
    expect([run.play('D>E').playing, run.stage.rounds.size]).toEqual([['AD', 'BC'], 2]);
  });

  test('replays a draw once, and then the higher seed goes on', () => {
    const run = new Run('KNOCKOUT', 'ABCD').play('D>A B>C D=B');
    expect(run.playing).toEqual(['DB']);
    expect(run.play('D=B').table).toBe('1B:2 2D:1 3A:0 3C:0');
  });

  test('still ends when neither semi-finalist turns up', () => {
    const run = new Run('KNOCKOUT', 'ABCD', { calendar: WEEKLY }).play('AxD C>B');
    expect([run.stage.status, run.table]).toEqual(['FINISHED', '1C:2 2A:0 2B:0 2D:0']);
    expect(knockout.champions!(new Run('KNOCKOUT', 'ABCD').play('AxD BxC').stage)).toEqual([]);
  });

  test('gives a final that has not started the right player after a correction', () => {
    const run = new Run('KNOCKOUT', 'ABCD', { calendar: WEEKLY }).play('A>D B>C D>A');
    expect(run.wait(7).playing).toEqual(['DB']);
  });

  test('lets a final that has begun stand until it is kept or replayed', () => {
    const corrected = () => new Run('KNOCKOUT', 'ABCD').play('A>D B>C A>B D>A');
    const conflicts = ({ stage }: Run) => stage.fixtures.count((fixture) => isInConflict(stage, fixture));
    const fixtureId = corrected().fixture('AB').id;
    const kept = corrected().do({ type: 'Keep', fixtureId });
    const replayed = corrected().do({ type: 'Replay', fixtureId });
    expect([corrected(), kept, replayed].map(conflicts)).toEqual([1, 0, 0]);
    expect([knockout.champions!(kept.stage), replayed.stage.status, replayed.playing]).toEqual([
      ['A'],
      'RUNNING',
      ['DB'],
    ]);
  });

  test('is seeded again from corrected standings only until a match begins', () => {
    const setUp = {
      calendar: { ...WEEKLY, startDate: '2027-01-11' },
      qualification: { stageIds: ['x'], count: 2 },
    };
    const run = new Run('KNOCKOUT', '', setUp, false).do({ type: 'Fill', playerIds: ['A', 'B'] });
    run
      .wait(1)
      .do({ type: 'Fill', playerIds: ['A', 'C'] })
      .wait(6)
      .do({ type: 'Fill', playerIds: ['A', 'D'] });
    expect(run.playing).toEqual(['AC']);
  });
});

describe('the calendar', () => {
  const day = (at: number | null | undefined) => (at! - MONDAY) / DAY;

  test('a pause holds back the next round and gives the open one its days back', () => {
    const run = new Run('ROUND_ROBIN', 'ABCD', { calendar: WEEKLY })
      .wait(5)
      .do({ type: 'Pause', until: MONDAY + 8 * DAY });
    expect(
      [fixtureSpan(run.stage, run.fixture('AD'))?.closesAt, roundSpan(run.stage, 2)?.opensAt].map(day),
    ).toEqual([10, 10]);
    expect(day(nextWake(run.stage, run.now))).toBe(8);
    expect([run.wait(4).stage.rounds.size, run.wait(1).stage.rounds.size]).toEqual([1, 2]);
  });

  test('after a long outage the missed rounds do not all open at once', () => {
    const run = new Run('ROUND_ROBIN', 'ABCDEF', { calendar: WEEKLY }).wait(22);
    expect([2, 3].map((round) => day(roundSpan(run.stage, round)?.opensAt))).toEqual([21, 28]);
    expect(run.stage.rounds.size).toBe(2);
  });

  test('a moved fixture starts at its own time, before or after its round', () => {
    const run = new Run('ROUND_ROBIN', 'ABCD', { calendar: WEEKLY }).play('A>D B>C');
    const move = (pair: string, days: number) =>
      run.do({ type: 'Move', fixtureId: run.fixture(pair).id, opensAt: MONDAY + days * DAY, closesAt: null });
    move('AB', 2);
    move('CD', 9);
    expect([run.wait(2).playing, run.wait(5).playing, run.wait(2).playing]).toEqual([
      ['AB'],
      ['AB'],
      ['DC', 'AB'],
    ]);
  });
});
