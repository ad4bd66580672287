import { calendarSchema, daysLater, roundWindows, type Calendar, type Window } from './rounds';

const weekly: Calendar = {
  startDate: '2027-03-15',
  startTime: '18:00',
  roundDays: 7,
  timeZone: 'Europe/Berlin',
  holidays: [],
};
const short = (at: number) => new Date(at).toISOString().slice(5, 16);
const show = (windows: Window[]) => windows.map((w) => `${short(w.opensAt)} ${short(w.closesAt)}`);

test('rounds keep their local hour across a clock change', () => {
  expect(show(roundWindows(weekly, 3))).toEqual([
    '03-15T17:00 03-22T17:00',
    '03-22T17:00 03-29T16:00',
    '03-29T16:00 04-05T16:00',
  ]);
  expect(short(daysLater(Date.parse('2027-03-27T17:00Z'), 1, 'Europe/Berlin'))).toBe('03-28T16:00');
});

test('a round that would touch a holiday is put off, and keeps its weekday', () => {
  const holidays = [{ from: '2027-03-26', to: '2027-03-29' }];
  expect(show(roundWindows({ ...weekly, holidays }, 2))).toEqual([
    '03-15T17:00 03-22T17:00',
    '04-05T16:00 04-12T16:00',
  ]);
});

test.each([
  ['2027-05-05', ['05-10T16:00 05-31T16:00', '05-31T16:00 06-21T16:00']],
  ['2027-05-20', ['05-03T16:00 05-31T16:00', '05-31T16:00 06-21T16:00']],
])('a holiday on %s costs rounds of three weeks one week, as it does weekly ones', (day, expected) => {
  const calendar = { ...weekly, startDate: '2027-05-03', holidays: [{ from: day, to: day }] };
  const windows = roundWindows({ ...calendar, roundDays: 21 }, 2);
  expect(show(windows)).toEqual(expected);
  expect(windows.at(-1)?.closesAt).toBe(roundWindows(calendar, 6).at(-1)?.closesAt);
});

test('a delay moves a round and those after it', () => {
  expect(show(roundWindows(weekly, 3, [{ round: 2, days: 2 }]))).toEqual([
    '03-15T17:00 03-22T17:00',
    '03-24T17:00 03-31T16:00',
    '03-31T16:00 04-07T16:00',
  ]);
});

test.each([
  [{ startDate: '2027-02-30' }, 'must exist'],
  [{ holidays: [{ from: '2027-04-02', to: '2027-04-01' }] }, 'cannot end before it starts'],
  [{ roundDays: 0 }, 'at least a day'],
  [{ timeZone: 'Berlin' }, 'not a known time zone'],
])('%j is refused', (change, reason) => {
  expect(calendarSchema.safeParse({ ...weekly, ...change }).error?.message).toContain(reason);
});
