// The commands of whoever runs a site, through the built program.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { once } from 'node:events';
import { checkBackup } from '@throwdown/backup';
import { openDataFolder, sql, type Sql } from '@throwdown/database';
import { publishedGames } from '@throwdown/records';
import type { Environment } from '@throwdown/settings';
import { Machine, metric, type Process } from '@throwdown/stack';
import { testPostgresUrl } from '@throwdown/test-database';
import { Client, foundLeague, type TestLeague, until } from '@throwdown/testing';
import { ratingsOf, startMatch } from './play';

const machine = new Machine();
let site: Process;
let league: TestLeague<'Ann' | 'Bo'>;
let matchId: string;

beforeAll(async () => {
  site = await machine.start('serve --no-portal', {});
  league = await foundLeague(site.url, ['Ann', 'Bo']);
  for (const { text } of publishedGames())
    await league.organizer.mutate('matchImport', { leagueId: league.id, text });
  matchId = await startMatch(league, Object.values(league.players));
  await league.players.Ann.mutate('throwSubmit', { matchId, round: 1, choice: 'PAPER' });
  await until(async () => (await metric(site, 'throwdown_consumer_lag_events')) === 0);
});

afterAll(() => machine.dispose());

async function refusal(args: string[], settings: Environment = {}): Promise<string> {
  const { status, stdout, stderr } = await machine.run(args, settings);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^throwdown: .*\n$/);
  return stderr;
}

async function whileStopped(statement: Sql): Promise<void> {
  await site.service.stop();
  const db = await openDataFolder(machine.path('data'));
  await db.query(statement).finally(() => db.close());
}

test('every command has --help and --version', async () => {
  const help = await machine.output(['--help']);
  const version = await machine.output(['--version']);
  const commands = help.split('Commands:')[1]?.match(/(?<=^ {2})(?!help)[a-z-]+/gm) ?? [];
  expect(commands).toEqual(
    expect.arrayContaining(['serve', 'backup', 'restore', 'rebuild', 'reset-password']),
  );
  for (const command of commands) {
    expect(await machine.output([command, '--help'])).toContain(`Usage: throwdown ${command}`);
    expect(await machine.output([command, '--version'])).toBe(version);
  }
});

test.each<[string, () => Environment, RegExp]>([
  ['a wrong setting', () => ({ SIGN_UP: 'closed' }), /SIGN_UP must be one of open, invitation\./],
  ['a taken port', () => ({ PORT: site.port }), /Port \d+ is already in use\./],
  ['a locked folder', () => ({ PORT: '0' }), /Another Throwdown process is using .*data\./],
])('%s gets one clear line', async (_, settings, message) => {
  expect(await refusal(['serve', '--no-portal'], settings())).toMatch(message);
});

test('a command for a site that is not there makes none', async () => {
  const DATA_DIR = machine.path('mistyped');
  expect(await refusal(['backup', 'x'], { DATA_DIR })).toContain(`There is no site in ${DATA_DIR}.`);
  expect(existsSync(DATA_DIR)).toBe(false);
  expect(await refusal(['rebuild'], { DATABASE_URL: await testPostgresUrl() })).toContain(
    'There is no site at DATABASE_URL.',
  );
});

test('a password is reset by a link from the command line, which works once', async () => {
  const { email } = league.players.Bo;
  const link = await machine.output(['reset-password', email]);
  expect(link.startsWith(`${site.url}/reset/`)).toBe(true);
  const visitor = new Client(site.url);
  const input = { token: link.trim().split('/').at(-1), password: 'another long password' };
  const { token, viewer } = await visitor.mutate('passwordReset', input, 'token viewer { email }');
  expect(viewer).toEqual({ email });
  Object.assign(league.players.Bo, { token });
  expect((await visitor.refusal('passwordReset', input)).field).toBe('token');
  expect(await refusal(['reset-password', 'nobody@example.org'])).toContain('No account has that address.');
});

test('a live site is rebuilt with progress, to the same ratings', async () => {
  const before = await ratingsOf(site.url, league.slug);
  await whileStopped(sql`update ratings set value = 0`);
  await site.service.start();
  expect(await ratingsOf(site.url, league.slug)).not.toEqual(before);
  const { stdout, stderr } = await machine.run(['rebuild']);
  expect(stderr).toMatch(/^Rebuilding \w+: \d+ of \d+ events$/m);
  expect(stdout).toMatch(/^Rebuilt \d+ projections of 1 league from \d+ events\.\n$/);
  expect(await ratingsOf(site.url, league.slug)).toEqual(before);
  expect(await refusal(['rebuild', 'ratigns'])).toContain('There is no projection ratigns. There are: ');
  expect(await refusal(['rebuild', '--league', 'none'])).toContain('There is no league none.');
});

/** Backs up while players are being added, and gives those who had been acknowledged before it began. */
async function backUpWhileBusy({ url }: Process, settings: Environment, file: string): Promise<string[]> {
  const organizer = new Client(url, league.organizer.token);
  const added: string[] = [];
  const add = async (): Promise<void> => {
    const input = { leagueId: league.id, name: `${file} ${added.length}` };
    added.push((await organizer.mutate('playerAdd', input, 'player { id }')).player.id);
  };
  await add();
  const before = [...added];
  let done = false;
  const backup = machine.output(['backup', file], settings).finally(() => (done = true));
  while (!done) await add();
  await backup;
  return before;
}

test('a live site moves to PostgreSQL and back, with its ratings and sealed throws', async () => {
  const ratings = await ratingsOf(site.url, league.slug);
  let [from, settings]: [Process, Environment] = [site, {}];
  for (const [file, target] of [
    ['there', { DATABASE_URL: await testPostgresUrl() }],
    ['back', { DATA_DIR: machine.path('back-again') }],
  ] as const) {
    const [playerId] = await backUpWhileBusy(from, settings, file);
    expect(await machine.output(['restore', file], target)).toMatch(/^Restored \d+ rows/);
    expect(await refusal(['restore', file], target)).toContain('The database is not empty.');
    [from, settings] = [await machine.start('serve --no-portal', target), target];

    expect(await ratingsOf(from.url, league.slug)).toEqual(ratings);
    const ann = new Client(from.url, league.players.Ann.token);
    expect(
      await ann.query(
        `{ player(id: "${playerId}") { name } match(id: "${matchId}") { viewerSeat { sealedThrow { choice } } } }`,
      ),
    ).toEqual({ player: { name: `${file} 0` }, match: { viewerSeat: { sealedThrow: { choice: 'PAPER' } } } });
    // A head that did not agree with the events would refuse this, or leave a gap that no consumer could pass.
    await new Client(from.url, league.organizer.token).mutate('playerAdd', {
      leagueId: league.id,
      name: file,
    });
    await until(async () => (await metric(from, 'throwdown_consumer_lag_events')) === 0);
  }
  const bo = new Client(from.url, league.players.Bo.token);
  const { match } = await bo.mutate(
    'throwSubmit',
    { matchId, round: 1, choice: 'ROCK' },
    'match { winner { name } }',
  );
  expect(match.winner).toEqual({ name: 'Ann' });
});

test('a cut-off backup is refused before a data folder is made, and no backup is written over', async () => {
  await machine.output(['backup', 'whole']);
  expect(await refusal(['backup', 'whole'])).toContain('whole already exists.');
  writeFileSync(machine.path('half'), readFileSync(machine.path('whole')).subarray(0, 2000));
  const DATA_DIR = machine.path('never');
  expect(await refusal(['restore', 'half'], { DATA_DIR })).toContain('half is cut off or damaged.');
  expect(existsSync(DATA_DIR)).toBe(false);
});

test('SIGTERM lets a request in flight finish, and every line of the log is JSON', async () => {
  const headers = { 'content-type': 'application/json', expect: '100-continue' };
  const slow = request(`${site.url}/graphql`, { method: 'POST', headers });
  await once(slow, 'continue');
  const earlier = site.service.output().length;
  const stopped = site.service.stop();
  await until(() => site.service.output().includes('"Stopping"', earlier));
  slow.end(JSON.stringify({ query: `{ league(slug: "${league.slug}") { id } }` }));
  const [response] = await once(slow, 'response');
  expect(await json(response)).toMatchObject({ data: { league: { id: league.id } } });
  expect(await stopped).toBe(0);
  const lines = site.service
    .output()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines.at(-1)).toMatchObject({ level: 'info', name: 'serve', msg: 'Stopped' });
});

test('an embedded site has a daily backup, and takes another before it is upgraded', async () => {
  await whileStopped(sql`drop table relay_checkpoints`);
  await whileStopped(sql`delete from migrations where name = 'kafka'`);
  await site.service.start();
  const names = readdirSync(machine.path('data/backups'));
  expect(names).toEqual([expect.stringMatching(/^before-upgrade-/), expect.stringMatching(/^daily-/)]);
  expect((await checkBackup(machine.path(`data/backups/${names[0]}`))).migrations).not.toHaveProperty(
    'kafka',
  );
});

test('data from a newer release is refused', async () => {
  await whileStopped(sql`update migrations set version = version + 1 where name = 'log'`);
  expect(await refusal(['serve', '--no-portal'], { PORT: '0' })).toContain(
    'This data is from a newer Throwdown',
  );
});
