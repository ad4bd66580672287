import { loadRecord, recordOn, resultText, saveRecord, withTry } from './puzzle-record';

const play = (kept, day, letters) =>
  [...letters].reduce((record, letter) => withTry(record, letter, letter === 'W'), recordOn(day, kept));

test('a streak grows by one a day, and ends with a day missed or failed', () => {
  const second = play(play(null, '2027-02-28', 'W'), '2027-03-01', 'AAWBW');
  expect(second).toMatchObject({ tried: ['A', 'W'], streak: 2 });
  expect(resultText(second, 'url')).toBe('Word RPS puzzle 2027-03-01 ❌✅ 2 days in a row url');
  expect(play(second, '2027-03-01', 'W')).toEqual(second);
  expect(play(second, '2027-03-03', 'W').streak).toBe(1);
  const failed = play(second, '2027-03-02', 'ABCW');
  expect(resultText(failed, 'url')).toBe('Word RPS puzzle 2027-03-02 ❌❌❌ url');
  expect(play(failed, '2027-03-03', 'W').streak).toBe(1);
});

test('another tab, of the same day or the day before, does not undo a solved puzzle', () => {
  let text = null;
  Object.defineProperty(globalThis, 'localStorage', {
    configurable: true,
    value: { getItem: () => text, setItem: (_key, value) => (text = value) },
  });
  const yesterday = play(null, '2027-02-28', 'W');
  const solved = play(yesterday, '2027-03-01', 'AW');
  for (const record of [yesterday, solved, play(yesterday, '2027-03-01', 'ABC'), yesterday])
    saveRecord(record);
  expect(loadRecord('2027-03-01')).toEqual(solved);
});
