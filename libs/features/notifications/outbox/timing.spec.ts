import { DAY, HOUR, MINUTE } from '@throwdown/kernel';
import fc from 'fast-check';
import { reminderTime, sendingTime } from './timing';

const NIGHT = { quietFrom: '22:00', quietUntil: '07:00', digestAt: null, zone: 'Europe/Berlin' };

test.each([
  ['before they begin', '2027-01-04T20:59Z', '2027-01-04T20:59Z'],
  ['as they begin', '2027-01-04T21:00Z', '2027-01-05T06:00Z'],
  ['after midnight', '2027-01-05T02:00Z', '2027-01-05T06:00Z'],
  ['on the night that the clocks go forward', '2027-03-27T22:00Z', '2027-03-28T05:00Z'],
])('quiet hours go by the wall clock: %s', (_, due, sent) => {
  const now = Date.parse(due);
  expect(sendingTime(NIGHT, { urgent: false, newsAt: now, deadline: null }, now)).toBe(Date.parse(sent));
});

test('whatever someone has chosen, nothing is held into its last hour, held twice, or reminded of later', () => {
  const time = fc
    .integer({ min: 0, max: 47 })
    .map((half) => new Date(half * 30 * MINUTE).toISOString().slice(11, 16));
  const zone = fc.constantFrom('UTC', 'Europe/Berlin', 'Australia/Lord_Howe');
  const day = fc
    .record({ quietFrom: time, quietUntil: time, digestAt: fc.option(time, { freq: 2 }), zone })
    .filter(({ quietFrom, quietUntil }) => quietFrom !== quietUntil);
  const instant = fc.integer({ min: Date.parse('2027-03-25'), max: Date.parse('2027-04-06') });
  fc.assert(
    fc.property(
      day,
      instant,
      fc.integer({ min: 1, max: 3 * DAY }),
      fc.boolean(),
      (day, now, left, urgent) => {
        const notice = { urgent, newsAt: now, deadline: now + left };
        const at = sendingTime(day, notice, now);
        expect(at).toBeGreaterThanOrEqual(now);
        expect(at).toBeLessThanOrEqual(Math.max(now, notice.deadline - HOUR));
        expect(sendingTime(day, notice, at)).toBe(at);
        const usual = now + (left * 3) / 4;
        const reminded = reminderTime(day, usual, notice.deadline, now);
        expect(reminded >= now && reminded <= usual).toBe(true);
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});
