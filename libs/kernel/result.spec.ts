import { ok, refuse, unwrap } from './result';

test('unwrap gives the value, or throws the refusal with its code', () => {
  expect(unwrap(ok(3))).toBe(3);
  expect(() => unwrap(refuse('WRONG_ROUND', 'Round 2 is open.'))).toThrow('WRONG_ROUND: Round 2 is open.');
});
