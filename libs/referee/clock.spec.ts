import { isToMove, type MatchAction, type MatchSetup, waitOf } from '.';
import { author, lexicon, Table } from './fixtures/table';

const time = (text: string): number => Date.parse(`${text}Z`);
const timing = { kind: 'DAILY', time: '18:00', timeZone: 'UTC' } as const;
// Every table starts on Monday 4 January 2027 at 08:00.
const daily = (setup: Partial<MatchSetup> = {}, now?: string): Table =>
  new Table('DIPLOMATIC_RPS', [...'abcde'], { timing, ...setup }, now);

test('a timed Diplomatic round closes at its deadline, and not before', () => {
  const table = daily().play('RRRSS');
  expect([table.match.rounds.size, table.deadline]).toEqual([0, '2027-01-04T18:00']);
  expect(table.expire().match.rounds.last()?.dividend).toEqual({ eliminated: 2, survivors: 3 });
  expect(table.deadline).toBe('2027-01-05T18:00');
});

test('a deadline that is no longer the deadline does nothing', () => {
  const table = daily().play('RRRSS').expire();
  const { length } = table.events;
  expect(table.do({ type: 'Expire', deadline: time('2027-01-04T18:00'), outage: false }).events).toHaveLength(
    length,
  );
});

test('after an early close the next deadline is on a later day', () => {
  expect(daily({ closeEarly: true }).at('2027-01-04T09:00').play('RRRSS').deadline).toBe('2027-01-05T18:00');
});

test('a match that starts just before the hour waits for the next day', () => {
  expect(daily({}, '2027-01-04T17:55Z').deadline).toBe('2027-01-05T18:00');
});

test('a deadline acted on just after midnight skips no day', () => {
  const table = daily({ timing: { ...timing, time: '23:59' } }).play('RRRRR');
  expect(table.at('2027-01-05T00:01').expire().deadline).toBe('2027-01-05T23:59');
});

test('a pause moves the deadline to the day after its end, even for a round that opens during it', () => {
  const table = daily({ closeEarly: true }).at('2027-01-04T12:00');
  expect(table.do({ type: 'Pause', until: time('2027-01-07T17:55'), author }).deadline).toBe(
    '2027-01-08T18:00',
  );
  expect(table.play('RRRRR').deadline).toBe('2027-01-08T18:00');
  expect(table.at('2027-01-05T10:00').do({ type: 'Resume', author }).deadline).toBe('2027-01-06T18:00');
  expect(table.refusalOf({ type: 'Resume', author })).toBe('NOT_PAUSED');
});

test('an extension sent twice extends once', () => {
  const from = time('2027-01-04T18:00');
  const extend: MatchAction = { type: 'Extend', to: { seconds: 86_400 }, from, author };
  const table = daily().do(extend).do(extend);
  expect(table.deadline).toBe('2027-01-05T18:00');
  expect(table.refusalOf({ ...extend, to: { seconds: 60 } })).toBe('DEADLINE_MOVED');
  expect(table.refusalOf({ ...extend, to: { until: from }, from: null })).toBe('INVALID_TIME');
});

test('an outage keeps the throws, puts nobody out and sets a fresh deadline', () => {
  const table = daily().play('RS...').at('2027-01-06T10:00').expire(true);
  expect([table.match.sealed.size, table.match.eliminations.size, table.deadline]).toEqual([
    2,
    0,
    '2027-01-07T18:00',
  ]);
});

test('a challenge starts a fresh clock, and no answer loses', () => {
  const table = new Table('WORD_RPS', ['a', 'b'], { timing: { kind: 'PER_THROW', seconds: 600 } }).play('PD');
  table.at('2027-01-04T08:09').do({ type: 'Challenge', playerId: 'a', round: 1, lexicon });
  expect(table.deadline).toBe('2027-01-04T08:19');
  expect(table.expire().match.challenge?.ruling).toMatchObject({ stands: false, basis: 'NO_ANSWER' });
});

describe('a window', () => {
  const ready = (playerId: string): MatchAction => ({ type: 'Ready', playerId });
  const fixture = (): Table =>
    new Table('WORD_RPS', ['a', 'b'], {
      timing: { kind: 'PER_THROW', seconds: 60 },
      windowEndsAt: time('2027-01-11T00:00'),
    });

  test('is played on its short clock once both are ready', () => {
    const table = fixture().do(ready('a'));
    expect(table.refusalOf(table.throwing('a', 'A'))).toBe('NO_OPEN_ROUND');
    expect(table.at('2027-01-04T08:10').do(ready('b')).deadline).toBe('2027-01-04T08:11');
  });

  test('does not start on a player who was ready days ago', () => {
    const table = fixture().do(ready('a')).at('2027-01-07T03:00').do(ready('b'));
    expect([waitOf(table.match)?.kind, isToMove(table.match, 'a', table.now)]).toEqual(['READY', true]);
    expect(table.expire().match.outcome).toMatchObject({ ending: 'ABANDONED', winnerId: null, rated: false });
  });

  test('goes to the one who came, unrated', () => {
    expect(fixture().do(ready('b')).expire().match.outcome).toMatchObject({ winnerId: 'b', rated: false });
    expect(fixture().expire().match.outcome?.ending).toBe('DOUBLE_FORFEIT');
  });

  test('keeps the time it had left over a pause', () => {
    const table = fixture().do({ type: 'Pause', until: time('2027-01-06T08:00'), author });
    expect(table.deadline).toBe('2027-01-13T00:00');
    expect(table.at('2027-01-05T08:00').do({ type: 'Resume', author }).deadline).toBe('2027-01-12T00:00');
  });
});
