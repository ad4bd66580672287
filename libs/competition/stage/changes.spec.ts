import { DAY } from '@throwdown/kernel';
import { roundSpan } from '../calendar/schedule';
import { MONDAY, Run, WEEKLY } from '../fixtures/run';
import type { StageAction } from './decider';
import { fixturesIn } from './rounds';
import type { FormatId, UnjoinedRule } from './set-up';

const refusal = (run: Run, action: StageAction) => {
  const decided = run.decide(action);
  return decided.ok ? null : decided.error.code;
};
const outAndBack = (run: Run, playerId: string) =>
  run.do({ type: 'Withdraw', playerId }).do({ type: 'Reinstate', playerId });

describe('a reinstated player', () => {
  test('has their results and fixtures back', () => {
    const started = () => new Run('ROUND_ROBIN', 'ABCD', { calendar: WEEKLY }).play('D>A B>C');
    const [run, untouched] = [outAndBack(started(), 'D').wait(7), started().wait(7)];
    expect([run.table, run.playing]).toEqual([untouched.table, untouched.playing]);
  });

  test('reopens a stage that their walkovers had finished, on its old dates', () => {
    const run = new Run('ROUND_ROBIN', 'ABC', { calendar: WEEKLY }).play('B>C').wait(7).play('A>B');
    expect(run.do({ type: 'Withdraw', playerId: 'C' }).stage.status).toBe('FINISHED');
    run.do({ type: 'Reinstate', playerId: 'C' });
    expect([run.stage.status, run.table, run.playing, run.wait(7).playing]).toEqual([
      'RUNNING',
      '1A:1 2B:1 3C:0',
      [],
      ['CA'],
    ]);
  });

  test('takes back the place in a bracket that had gone to their opponent', () => {
    const run = new Run('KNOCKOUT', 'ABCD', { calendar: { ...WEEKLY, startDate: '2027-01-11' } });
    expect(outAndBack(run, 'A').wait(7).playing).toEqual(['AD', 'BC']);
  });

  test('meets someone who entered while they were out', () => {
    const run = new Run('ROUND_ROBIN', 'ABCD', { calendar: WEEKLY }).play('A>D B>C');
    run
      .do({ type: 'Withdraw', playerId: 'D' })
      .do({ type: 'Add', playerId: 'E' })
      .do({ type: 'Reinstate', playerId: 'D' });
    expect([run.stage.fixtures.count(({ cancelled }) => !cancelled), run.stage.roundCount]).toEqual([10, 5]);
  });

  test('does not have to play someone who was given another match in that round', () => {
    const run = new Run('ROUND_ROBIN', 'ABCD').do({ type: 'Withdraw', playerId: 'D' });
    run.do({ type: 'Substitute', playerId: 'A', substituteId: 'Z' }).do({ type: 'Add', playerId: 'E' });
    const { playing } = run.do({ type: 'Reinstate', playerId: 'D' });
    expect(playing).toEqual(['BC', 'ZE']);
  });

  test('takes their seed back from a substitute', () => {
    const run = new Run('ROUND_ROBIN', 'ABCD').do({ type: 'Substitute', playerId: 'A', substituteId: 'Z' });
    run.do({ type: 'Reinstate', playerId: 'A' });
    expect([run.playing, run.table]).toEqual([['AD', 'BC'], '1A:0 1B:0 1C:0 1D:0']);
  });

  test('is refused once the stage has been ended early, or if they never left', () => {
    const run = new Run('ROUND_ROBIN', 'ABCD')
      .do({ type: 'Withdraw', playerId: 'A' })
      .do({ type: 'CutShort' });
    expect([...'AB'].map((playerId) => refusal(run, { type: 'Reinstate', playerId }))).toEqual([
      'STAGE_FINISHED',
      'NOT_WITHDRAWN',
    ]);
  });
});

test('a late entrant to an odd division plays whoever rests this week, and adds no round', () => {
  const run = new Run('ROUND_ROBIN', 'ABCDEFG', { calendar: WEEKLY })
    .wait(1)
    .do({ type: 'Add', playerId: 'H' });
  expect([run.stage.roundCount, run.playing]).toEqual([7, ['BG', 'CF', 'DE', 'AH']]);
});

describe('a running Swiss', () => {
  test('gains and loses rounds, within what has opened and what its field allows', () => {
    const run = new Run('SWISS', 'ABCD', { rounds: 3 }).play('A>C B>D');
    expect([1, 4].map((rounds) => refusal(run, { type: 'SetRounds', rounds }))).toEqual([
      'TOO_FEW_ROUNDS',
      'TOO_MANY_ROUNDS',
    ]);
    expect(run.do({ type: 'SetRounds', rounds: 2 }).play('A>B C>D').stage.status).toBe('FINISHED');
    expect(run.do({ type: 'SetRounds', rounds: 3 }).playing).toEqual(['AD', 'BC']);
  });

  test('pairs a latecomer with the bye, and the next two with each other', () => {
    const run = new Run('SWISS', 'ABC', { rounds: 1 }).do({ type: 'Add', playerId: 'D' });
    expect(run.playing).toEqual(['AB', 'CD']);
    const longer = new Run('SWISS', 'ABCD')
      .do({ type: 'Add', playerId: 'E' })
      .do({ type: 'Add', playerId: 'F' });
    expect(longer.playing).toEqual(['AC', 'BD', 'EF']);
  });

  test('leaves the bye alone once most of the round has gone', () => {
    expect(
      new Run('SWISS', 'ABC', { calendar: WEEKLY }).wait(5).do({ type: 'Add', playerId: 'D' }).playing,
    ).toEqual(['AB']);
  });

  test('counts a bye when its round has been played', () => {
    const run = new Run('SWISS', 'ABC', { calendar: WEEKLY });
    expect([run.table, run.play('A>B').table]).toEqual(['1A:0 1B:0 1C:0', '1C:1 2A:1 3B:0']);
  });

  test('swaps two players, or a player and the bye, but makes no rematch', () => {
    const run = new Run('SWISS', 'ABCDE', { rounds: 3 }).do({ type: 'Swap', playerId: 'C', otherId: 'B' });
    expect(run.playing).toEqual(['AB', 'CD']);
    expect(run.do({ type: 'Swap', playerId: 'E', otherId: 'A' }).playing).toEqual(['EB', 'CD']);
    run.play('E>B');
    expect(refusal(run, { type: 'Swap', playerId: 'E', otherId: 'C' })).toBe('FIXTURE_SETTLED');
    const second = new Run('SWISS', 'ABCD', { rounds: 3 }).play('A>C B>D');
    expect(refusal(second, { type: 'Swap', playerId: 'B', otherId: 'C' })).toBe('ALREADY_MET');
  });
});

test('a round that needs a result is published no earlier than that is due', () => {
  const run = new Run('KNOCKOUT', 'ABCD', { calendar: WEEKLY });
  run.do({ type: 'Move', fixtureId: run.fixture('AD').id, opensAt: MONDAY, closesAt: MONDAY + 9.5 * DAY });
  expect(roundSpan(run.stage, 2)?.opensAt).toBe(MONDAY + 10 * DAY);
});

describe('entrants with no way to play', () => {
  function awaiting(format: FormatId, unjoined: UnjoinedRule, playerIds: string): Run {
    const play = { ...new Run(format, 'AB').stage.setUp.play, unjoined };
    return new Run(format, 'ABCD', { calendar: WEEKLY, play }).do({
      type: 'CallRoll',
      playerIds: [...playerIds],
    });
  }

  test('hold only their own fixtures in a round robin', () => {
    const run = awaiting('ROUND_ROBIN', 'HOLD', 'A');
    expect([run.playing, run.do({ type: 'CallRoll', playerIds: [] }).playing]).toEqual([
      ['BC'],
      ['AD', 'BC'],
    ]);
  });

  test('hold a series, whose games then open one at a time', () => {
    const run = awaiting('SERIES', 'HOLD', 'A').wait(15);
    expect([run.playing.length, run.do({ type: 'CallRoll', playerIds: [] }).playing.length]).toEqual([0, 1]);
  });

  test('are left out of a Swiss, and meet the bye once they can play', () => {
    const run = awaiting('SWISS', 'LEAVE_OUT', 'A');
    expect(fixturesIn(run.stage, 1).map(({ sides }) => sides)).toEqual([['B', 'C']]);
    expect(run.do({ type: 'CallRoll', playerIds: [] }).playing).toEqual(['BC', 'DA']);
  });
});
