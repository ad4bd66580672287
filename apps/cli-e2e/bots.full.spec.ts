import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { inCheckout } from '@throwdown/stack';

const PROGRAM = inCheckout('dist/throwdown.js');

function throwdown(args: string[], env: object = {}): SpawnSyncReturns<string> {
  return spawnSync(process.execPath, [PROGRAM, ...args], {
    encoding: 'utf8',
    env: { ...process.env, ...env },
  });
}

it.each([
  ['my cat is black', {}, 0, /^accepted/],
  ['my_is_cat_black', {}, 1, /^rejected/],
  ['my cat is blorft', {}, 1, /"blorft" is not in the dictionary/],
  ['my cat is black', { LINK_PARSER: 'not-installed' }, 2, /^no judge/],
])('judge %j with %j exits with %i', (sentence, env, status, verdict) => {
  expect(throwdown(['judge', sentence], env)).toMatchObject({
    status,
    stdout: expect.stringMatching(verdict),
  });
});

it('the arena plays `throwdown bot` as it would anyone', () => {
  const bot = `"${process.execPath}" "${PROGRAM}" bot --seed 1`;
  const options = [
    '--house',
    'beat-last',
    '--matches',
    '2',
    '--throws',
    '100',
    '--timeout',
    '60000',
    '--json',
  ];
  const [first, second] = JSON.parse(throwdown(['arena', bot, ...options]).stdout).standings;
  expect(first).toMatchObject({ name: bot, won: 2, forfeits: [] });
  expect(first.mean).toBeGreaterThan(80);
  expect(second).toMatchObject({ name: 'beat-last', lost: 2 });
});

it('the arena names a house bot that it does not have', () => {
  const { status, stderr } = throwdown(['arena', '--house', 'nobody']);
  expect([status, stderr]).toEqual([1, expect.stringContaining('There is no house bot "nobody"')]);
});
