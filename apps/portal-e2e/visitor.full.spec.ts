import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { freePort, inCheckout, Service } from '@throwdown/stack';
import { type TestLeague, until } from '@throwdown/testing';
import { audit, BrowserSite, fill, HOSTILE_NAMES, press, sees } from '.';

const PUBLISHED = ['inaugural.txt', 'palisades.txt', 'superfly.txt', 'bundle-cackle.csv', 'djinni.csv'];

let site: BrowserSite;
let league: TestLeague<never>;
let home: string;

beforeAll(async () => {
  site = await BrowserSite.start({ kafka: true });
  league = await site.league();
  home = `/leagues/${league.slug}`;
  for (const file of PUBLISHED) {
    const text = readFileSync(inCheckout(`libs/records/assets/${file}`), 'utf8');
    await league.organizer.mutate('matchImport', { leagueId: league.id, text });
  }
  await until(async () => {
    const data = await site.visitor.query(
      `{ league(slug: "${league.slug}") { ratings(game: WORD_RPS) { nodes { played } } } }`,
    );
    return data.league.ratings.nodes[0]?.played === 2;
  });
});
afterEach(() => site.closePages());
afterAll(() => site.stop());

test('the published figures can be read, and a game replayed, without JavaScript', async () => {
  const page = await site.open(`${home}/ratings`, { javaScriptEnabled: false });
  expect(await page.locator('tbody tr').first().innerText()).toMatch(/Kateri.*6\.64\s*2231\/336/s);

  await page.goto(`${home}/matches`);
  await page.getByRole('link', { name: /Palisades/ }).click();
  await sees(page, 'Round 4 of 4');
  const dividends = page.getByRole('row', { name: /^Dividend/ }).getByRole('cell');
  expect((await dividends.allInnerTexts()).slice(0, 4)).toEqual(['3/16', '9/7', '1/6', '5/1']);
  expect(await page.locator('.grid tr[data-out=true]').count()).toBe(18);
  expect(await page.locator('meta[property="og:description"]').getAttribute('content')).toContain('Kateri');
  expect((await page.request.get('/preview.png')).ok()).toBe(true);

  await page.getByRole('link', { name: 'Previous round' }).click();
  await sees(page, 'Round 3 of 4');
  expect(await page.locator('.grid tr[data-out=true]').count()).toBe(13);
});

test('a visitor finds a player, overlays a rival, and follows a point of the chart to its match', async () => {
  const page = await site.open(home);
  await audit(page, 'league');
  await fill(page.getByRole('search'), { 'Find a player': 'tj' });
  await press(page, 'Search');
  await page.waitForURL('**/players?q=tj#search');
  await page.getByRole('link', { name: 'TJ', exact: true }).click();
  await fill(page.getByRole('search'), { 'Compare with a rival': 'kat' });
  await press(page, 'Search');
  await page.getByRole('link', { name: 'Kateri', exact: true }).click();

  const point = page.getByRole('link', { name: /^Kateri, .* to 6\.64/ });
  await point.waitFor();
  await audit(page, 'player');
  await point.click();
  await sees(page, 'Kateri is the last of 19 standing');
  await audit(page, 'diplomatic-final');
});

test('the other public pages pass the audit', async () => {
  const page = await site.open('/');
  const paths = {
    rules: '/rules',
    credits: '/credits',
    code: '/join',
    forgotten: '/reset',
    ratings: `${home}/ratings`,
    matches: `${home}/matches`,
    players: `${home}/players`,
  };
  for (const [name, path] of Object.entries(paths)) {
    const response = await page.goto(path);
    expect(response?.headers()['content-security-policy']).toContain("default-src 'self'");
    await audit(page, name);
  }
});

test('a league page ships under 200 KB of compressed JavaScript', async () => {
  const page = await site.open('/credits');
  const scripts = new Set<string>();
  page.on('request', (request) => request.resourceType() === 'script' && scripts.add(request.url()));
  // The socket's code is the last to load.
  await Promise.all([page.waitForEvent('websocket'), page.goto(home)]);
  let bytes = 0;
  for (const url of scripts) bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThan(200_000);
});

test('hostile names stay text and break no layout', async () => {
  const { id, slug, organizer, players } = await site.league(HOSTILE_NAMES);
  const [markup, , , long] = HOSTILE_NAMES;
  await organizer.mutate('leagueUpdate', { leagueId: id, name: long, description: markup });
  const paths = [`/leagues/${slug}/players/${players[long].playerId}`, `/leagues/${slug}`];
  const lineUps = { DIPLOMATIC_RPS: HOSTILE_NAMES, CLASSIC_RPS: [long, markup] };
  for (const [game, names] of Object.entries(lineUps)) {
    const playerIds = names.map((name) => players[name].playerId);
    const { match } = await organizer.mutate(
      'matchStart',
      { leagueId: id, game, playerIds, title: long },
      'match { id }',
    );
    for (const name of names.slice(1)) await players[name].mutate('matchConcede', { matchId: match.id });
    if (game === 'DIPLOMATIC_RPS')
      await players[names[0]].mutate('throwSubmit', { matchId: match.id, round: 1, choice: 'ROCK' });
    paths.unshift(`/matches/${match.id}`);
  }

  const page = await site.open('/credits');
  for (const [index, path] of paths.entries()) {
    await page.goto(path);
    await sees(page, markup);
    expect(await page.locator('img[src=x]').count()).toBe(0);
    await audit(page, `hostile-${index}`);
  }
});

test('what is not there has a real page', async () => {
  const page = await site.open('/nowhere');
  await audit(page, 'not-found');
  for (const path of ['/nowhere', '/leagues/nowhere', '/matches/nothing', `${home}/matches?after=cut`]) {
    expect((await page.goto(path))?.status()).toBe(404);
    await sees(page, 'There is nothing at this address.');
  }
});

test('what is not there says so without JavaScript', async () => {
  const page = await site.open('/nowhere', { javaScriptEnabled: false });
  await sees(page, 'There is nothing at this address.');
  const note = "getComputedStyle(document.body, '::before').content";
  expect((await page.goto('/leagues/nowhere'))?.status()).toBe(404);
  expect(await page.evaluate(note)).toContain('Check its address');
  const wayOut = page.getByRole('link', { name: 'Go to the front page' });
  await wayOut.click();
  await page.waitForURL(`${site.url}/`);
  await page.goto(home);
  expect([await page.evaluate(note), await wayOut.count()]).toEqual(['none', 0]);
  expect(await page.locator('body :is(meta, title, link)').count()).toBe(0);
});

test('a portal whose API is down says so', async () => {
  const [port, apiPort] = [await freePort(), await freePort()];
  const url = `http://127.0.0.1:${port}`;
  const portal = new Service({
    name: 'throwdown portal',
    command: [process.execPath, inCheckout('dist/throwdown.js'), 'portal'],
    options: {
      env: { PORT: String(port), API_URL: `http://127.0.0.1:${apiPort}/graphql`, LOG_LEVEL: 'silent' },
    },
    logFile: '/dev/null',
    ready: () =>
      fetch(`${url}/icon.svg`).then(
        ({ ok }) => ok,
        () => false,
      ),
  });
  await portal.start();
  try {
    const page = await site.open(url + home, { baseURL: url });
    await sees(page, 'Rain stopped play');
    await audit(page, 'api-down');
    const picture = await fetch(`${url}/previews/league/${league.slug}`);
    expect([picture.status, picture.headers.get('cache-control'), await picture.text()]).toEqual([
      503,
      'no-store',
      'Try again in a moment.',
    ]);
  } finally {
    await portal.stop();
  }
});

test('the explorer needs no other site, and its first example runs', async () => {
  const page = await site.open(home);
  await page.goto('/graphql');
  // The editor is loaded after the button, and holds the query.
  await page.getByText('Press Ctrl-Enter to run this').waitFor();
  await page.getByRole('button', { name: /^Execute query/ }).click();
  await page.getByRole('region', { name: 'Result Window' }).getByText(league.slug).waitFor();
  expect(await page.getByRole('tab').allInnerTexts()).toContain('LiveStandings');
});

it('a finished Diplomatic game tells its story', async () => {
  const data = await site.visitor.query(
    `{ league(slug: "${league.slug}") { matches(game: DIPLOMATIC_RPS, first: 1) { nodes { id closedRoundCount } } } }`,
  );
  const [{ id, closedRoundCount }] = data.league.matches.nodes;
  const page = await site.open(`/matches/${id}`);
  await page.getByRole('link', { name: 'The story of the game' }).click();
  await sees(page, 'The game turned in');
  expect(await page.locator('.story-camps > li').count()).toBe(closedRoundCount);
  await audit(page, 'story');
});
