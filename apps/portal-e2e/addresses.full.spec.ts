import { readdirSync } from 'node:fs';
import { inCheckout } from '@throwdown/stack';
import type { Member } from '@throwdown/testing';
import { BrowserSite, sees } from '.';

const ROUTES = readdirSync(inCheckout('apps/portal/app'), { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('page.tsx'))
  .map((file) => `/${file}`.replace('/(site)', '').replace(/\/page\.tsx$/, '') || '/');

const NAMES = [
  'q',
  'on',
  'round',
  'from',
  'game',
  'show',
  'view',
  'way',
  'opponent',
  'rival',
  'next',
  'code',
  'invite',
];
const VALUES = ['\0', 'constructor', '99999999999999999999', '2027-02-31', '0000-01-01', '9999-12-31'];
const cursor = (key: string): string => Buffer.from(key).toString('base64url');
const CURSORS = [
  'cut',
  ...[
    '["\\u0000"]',
    '["\\u0000","\\ud800"]',
    '[1e30]',
    '[0.5]',
    '[1e30,1e30]',
    '[0.5,"x"]',
    '[1e30,"x"]',
  ].map(cursor),
];

let site: BrowserSite;
let organizer: Pick<Member, 'token'>;
let segments: Record<string, string>;

beforeAll(async () => {
  site = await BrowserSite.start();
  const league = await site.league(['Ann', 'Bo']);
  const { id: leagueId, slug, inviteCode, players } = league;
  const make = async (name: string, input: object, type: string): Promise<string> =>
    (await league.organizer.mutate(name, input, `${type} { id }`))[type].id;
  const terms = { game: 'CLASSIC_RPS', playerIds: [players.Ann.playerId, players.Bo.playerId] };
  const seasonId = await make('seasonCreate', { leagueId, name: 'Spring' }, 'season');
  const stageId = await make(
    'stageCreate',
    { seasonId, name: 'Cup', format: 'ROUND_ROBIN', ...terms },
    'stage',
  );
  await league.organizer.mutate('stageStart', { stageId });
  organizer = league.organizer;
  segments = {
    leagues: slug,
    join: inviteCode,
    players: players.Ann.playerId,
    roster: players.Ann.playerId,
    seasons: seasonId,
    stages: stageId,
    matches: await make('matchStart', { leagueId, ...terms }, 'match'),
    offers: await make('offerCreate', { leagueId, game: 'DIPLOMATIC_RPS' }, 'offer'),
  };
});
afterEach(() => site.closePages());
afterAll(() => site.stop());

/** Fills in a route: each dynamic segment is told by the one before it. */
const filled = (route: string): string =>
  route.replace(/(\w+)\/\[\w+\]/g, (_, parent: string) => `${parent}/${segments[parent] ?? 'token'}`);

async function failing(paths: readonly string[]): Promise<string[]> {
  const failures = [];
  for (const path of paths) {
    const headers = { cookie: `throwdown_session=${organizer.token}` };
    const response = await fetch(site.url + path, { headers });
    await response.text();
    if (response.status >= 500) failures.push(`${response.status} ${path}`);
  }
  return failures;
}

test('an address that the API refuses says so, and what to do next', async () => {
  const page = await site.open('/');
  const home = `/leagues/${segments['leagues']}`;
  for (const path of [
    `${home}/players?q=%00`,
    '/?q=a%00',
    `${home}/players/%00`,
    '/leagues/caf%C3',
    `${home}/players?after=cut`,
  ]) {
    expect((await page.goto(path))?.status()).toBe(404);
    await sees(page, 'There is nothing at this address.');
    await page.getByRole('link', { name: 'Go to the front page' }).waitFor();
  }
});

test('no path makes a page fail', async () => {
  const dynamic = ROUTES.filter((route) => route.endsWith(']'));
  expect(dynamic.length).toBeGreaterThan(15);
  const paths = dynamic.flatMap((route) =>
    ['%00', '%E0', '%ED%A0%80'].map((segment) => filled(route).replace(/[^/]+$/, segment)),
  );
  expect(await failing(paths)).toEqual([]);
});

test.each(VALUES)('no page fails on parameters of %j', async (value) => {
  const search = new URLSearchParams(NAMES.map((name): [string, string] => [name, value]));
  expect(await failing(ROUTES.map((route) => `${filled(route)}?${search}`))).toEqual([]);
});

test.each(CURSORS)('no page fails on the cursor %s', async (after) => {
  expect(await failing(ROUTES.map((route) => `${filled(route)}?after=${after}`))).toEqual([]);
});
