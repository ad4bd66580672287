import { admit } from './allowance';

test('charts have an allowance of their own, and give way to races', () => {
  let now = 0;
  const extra = (kind: 'PAST' | 'SUPPOSED', address = 'one') => ({
    kind,
    asker: { address, now: () => now },
    cost: 1,
  });
  for (let point = 0; point < 120; point++) admit(0, extra('PAST'));
  expect(() => admit(0, extra('PAST'))).toThrow('120 points of charts a minute');
  expect(() => [admit(0, extra('SUPPOSED')), admit(0, extra('PAST', 'another'))]).not.toThrow();

  now = 60_000;
  expect(() => [admit(24, extra('PAST')), admit(49, undefined)]).not.toThrow();
  expect(() => admit(25, extra('PAST'))).toThrow('Too many races');
  expect(() => admit(8, extra('SUPPOSED'))).toThrow('Too many races');
  expect(() => admit(50, undefined)).toThrow('Too many races');
});
