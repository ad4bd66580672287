import { ANONYMOUS, NO_LEAGUE, SYSTEM } from '@throwdown/access';
import { ok } from '@throwdown/kernel';
import { readSettings } from '@throwdown/settings';
import { testDatabase } from '@throwdown/test-database';
import { command, handlersIn, inLeague, lookup, Platform, query } from './index';

const handled: string[] = [];
const Rename = command('ORGANIZER', inLeague, async (_, { leagueId }, actor) => {
  handled.push(leagueId);
  return ok(actor.cause);
});

let platform: Platform;
beforeAll(async () => {
  class TestModule {}
  const module = { module: TestModule, providers: handlersIn({ Rename }) };
  const settings = readSettings({ LOG_LEVEL: 'error' });
  platform = await Platform.open({
    settings,
    features: [{ name: 'test', module }],
    db: await testDatabase(),
  });
});
afterAll(() => platform.close());

test.each([query, lookup])(
  'a read that does not say which league it belongs to cannot be defined',
  (define) => {
    const handle = async () => [];
    expect(() => define({}, handle)).toThrow('which league');
    expect(() => define(handle)).toThrow('which league');
    expect(define(NO_LEAGUE, handle).handler).toBeDefined();
  },
);

test('with no rule for reading, nobody may read', async () => {
  expect(await platform.mayRead('a', async () => SYSTEM)).toBe(false);
});

test('a command runs only for the role that it declares, in the league that it is for', async () => {
  const organizer = {
    ...ANONYMOUS,
    accountId: 'ann',
    scopes: ['ORGANIZE'],
    organizes: new Set(['a']),
    requestId: 'r',
  };
  const send = (leagueId, caller) => platform.command(Rename, { leagueId }, caller);
  expect((await send('b', organizer)).error.code).toBe('FORBIDDEN');
  expect((await send('a', { ...organizer, scopes: ['READ'] })).error.code).toBe('FORBIDDEN');
  expect(await send('a', organizer)).toEqual(ok({ command: 'Rename', requestId: 'r' }));
  expect(handled).toEqual(['a']);
});
