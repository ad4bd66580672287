import fc from 'fast-check';
import { freshDeadline, nextDeadline, timingSchema, type Timing } from './timing';

const daily = (time: string, timeZone: string): Timing => ({ kind: 'DAILY', time, timeZone });
const iso = (at: number) => new Date(at).toISOString().replace(':00.000Z', 'Z');

function deadlines(timing: Timing, from: string, count: number): string[] {
  let at = Date.parse(from);
  return Array.from({ length: count }, () => iso((at = nextDeadline(timing, at))));
}

test.each([
  ['23:55', 'Europe/Berlin', ['2027-03-27T22:55Z', '2027-03-28T21:55Z']],
  ['02:30', 'America/New_York', ['2027-03-13T07:30Z', '2027-03-14T07:30Z', '2027-03-15T06:30Z']],
  ['01:30', 'America/New_York', ['2027-11-06T05:30Z', '2027-11-07T05:30Z', '2027-11-08T06:30Z']],
])('daily at %s in %s has one deadline a day across a clock change', (time, zone, expected) => {
  expect(deadlines(daily(time, zone), expected[0]!.slice(0, 10), expected.length)).toEqual(expected);
});

test.each([
  ['an early close on Monday morning', '2027-01-04T09:00Z', '2027-01-05T18:00Z'],
  ['a pause that ends five minutes before the hour', '2027-01-07T17:55Z', '2027-01-08T18:00Z'],
])('after %s the deadline is on a later local day', (_, now, expected) => {
  expect(iso(freshDeadline(daily('18:00', 'UTC'), Date.parse(now)))).toBe(expected);
});

test('a deadline that is acted on after midnight skips no day', () => {
  expect(deadlines(daily('23:55', 'UTC'), '2027-01-05T00:01Z', 1)).toEqual(['2027-01-05T23:55Z']);
});

test('a time for each throw starts afresh', () => {
  const timing: Timing = { kind: 'PER_THROW', seconds: 30 };
  expect([nextDeadline(timing, 1000), freshDeadline(timing, 1000)]).toEqual([31_000, 31_000]);
});

test('the next daily deadline is ahead, by at most a day and a clock change', () => {
  const zones = fc.constantFrom('America/Santiago', 'Australia/Lord_Howe', 'Asia/Kathmandu', 'America/Nuuk');
  const times = fc.constantFrom('00:00', '00:30', '02:15', '23:30');
  const instants = fc.integer({ min: Date.UTC(2027, 0), max: Date.UTC(2028, 0) });
  fc.assert(
    fc.property(zones, times, instants, (zone, time, now) => {
      const wait = nextDeadline(daily(time, zone), now) - now;
      return wait > 0 && wait <= 25 * 3_600_000;
    }),
    { seed: 1 },
  );
});

test.each([
  [daily('18:00', 'Mars/Olympus'), 'not a known time zone'],
  [daily('18:00', '+01:00'), 'not a known time zone'],
  [daily('24:00', 'UTC'), 'HH:MM'],
  [{ kind: 'PER_THROW', seconds: 0 }, 'at least 1 second'],
])('%j is refused', (timing, reason) => {
  expect(timingSchema.safeParse(timing).error?.message).toContain(reason);
});
