import { DAY, HOUR, MINUTE } from '@throwdown/kernel';
import fc from 'fast-check';
import { retried } from './queue';

/** When a notice that fails every time is tried, until it is given up. */
function triesOf(deadline: number | null): number[] {
  const tries = [];
  let row = { state: 'QUEUED', attempts: 0, dueAt: new Date(0), deadline: deadline && new Date(deadline) };
  while (row.state === 'QUEUED') {
    tries.push(row.dueAt.getTime());
    row = { ...row, ...retried(row, row.dueAt.getTime()) };
  }
  return tries;
}

test('a server that is back before a deadline is tried while most of the time that was left remains', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 2 * HOUR, max: 3 * DAY }),
      fc.integer({ min: MINUTE, max: 2 * HOUR }),
      (deadline, left) => {
        const next = triesOf(deadline).find((at) => at >= deadline - left);
        expect(deadline - next).toBeGreaterThan(0.7 * left);
      },
    ),
    { seed: 1999 },
  );
});

test.each([null, HOUR, 2 * DAY])(
  'with a deadline of %s, a notice is given up after three days',
  (deadline) => {
    expect(Math.floor(triesOf(deadline).at(-1) / DAY)).toBe(3);
  },
);
