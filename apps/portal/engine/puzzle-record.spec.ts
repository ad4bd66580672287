import { loadRecord, recordOn, recordTry, resultText, withTry } from './puzzle-record';

const play = (kept, day, letters) =>
  [...letters].reduce((record, letter) => withTry(record, letter, letter === 'W'), recordOn(day, kept));

test('a streak grows by one a day, and ends with a day missed or failed', () => {
  const second = play(play(null, '2027-02-28', 'W'), '2027-03-01', 'AAWBW');
  expect(second).toMatchObject({ tried: ['A', 'W'], streak: 2 });
  expect(resultText(second)).toBe('Word RPS puzzle 2027-03-01 ❌✅ 2 days in a row');
  expect(play(second, '2027-03-01', 'W')).toEqual(second);
  expect(play(second, '2027-03-03', 'W').streak).toBe(1);
  const failed = play(second, '2027-03-02', 'ABCW');
  expect(resultText(failed)).toBe('Word RPS puzzle 2027-03-02 ❌❌❌');
  expect(play(failed, '2027-03-03', 'W')).toMatchObject({ streak: 1, bestStreak: 2, solvedCount: 3 });
});

describe('in several tabs', () => {
  let text;
  const storage = { getItem: () => text, setItem: (_key, value) => (text = value) };
  const keepIn = (value) => Object.defineProperty(globalThis, 'localStorage', { configurable: true, value });
  const [yesterday, today] = ['2027-02-28', '2027-03-01'].map((day) => recordOn(day, null));
  beforeEach(() => {
    text = null;
    keepIn(storage);
  });
  afterAll(() => Reflect.deleteProperty(globalThis, 'localStorage'));

  test('there are three tries in all', () => {
    for (const letter of 'ABCW') recordTry(today, letter, letter === 'W');
    expect(loadRecord(today.day)).toMatchObject({ tried: ['A', 'B', 'C'], solvedOn: null });
  });

  test.each([true, false])('yesterday’s does not undo today’s try (solved: %s)', (wins) => {
    const record = recordTry(today, 'A', wins);
    recordTry(yesterday, 'W', true);
    expect(loadRecord(today.day)).toEqual(record);
  });

  test('a browser that keeps nothing still counts the tries', () => {
    keepIn(undefined);
    expect(recordTry(recordTry(today, 'A', false), 'B', false).tried).toEqual(['A', 'B']);
  });
});
