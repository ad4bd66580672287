import { type Data, type TestLeague, until } from '@throwdown/testing';
import type { Page } from 'playwright-core';
import { audit, BrowserSite, fill, HOSTILE_NAMES, PHONE, press, sees } from '.';

const { viewport } = PHONE;

let site: BrowserSite;
let league: TestLeague<'Ann' | 'Bo' | 'Cy'>;
let home: string;

beforeAll(async () => {
  site = await BrowserSite.start();
  league = await site.league(['Ann', 'Bo', 'Cy']);
  home = `/leagues/${league.slug}`;
});
afterEach(() => site.closePages());
afterAll(() => site.stop());

async function isInView(page: Page, selector: string): Promise<boolean> {
  const box = await page.locator(selector).boundingBox();
  return box !== null && box.y >= 0 && box.y + box.height <= viewport.height;
}

async function pictureOf(page: Page, path: string): Promise<string> {
  await page.goto(path);
  return (await page.locator('meta[property="og:image"]').getAttribute('content')) ?? '';
}

test('a player on a phone wins a season, and has something to show for it', async () => {
  const { Ann, Bo, Cy } = league.players;
  const stage = { game: 'CLASSIC_RPS', format: 'ROUND_ROBIN', playerIds: [Ann.playerId, Bo.playerId] };
  const stages = ['Mondays', 'Fridays'].map((name) => ({ ...stage, name }));
  const input = { leagueId: league.id, name: 'Spring', stages, start: true };
  const { season } = await league.organizer.mutate('seasonCreate', input, 'season { id stages { id } }');
  const [first, second] = await until(async () => {
    const { nodes } = (await Ann.query('{ viewer { moves { nodes { id } } } }')).viewer.moves;
    return nodes.length === 2 && nodes.map(({ id }: Data) => id);
  });

  const today = await site.open(home, { as: Ann, viewport });
  const permissions = ['clipboard-read', 'clipboard-write'];
  const board = await site.open(`/matches/${first}`, {
    as: Ann,
    viewport,
    reducedMotion: 'no-preference',
    permissions,
  });
  const still = await site.open(`/matches/${first}`, { as: Ann, viewport });
  await Bo.mutate('matchConcede', { matchId: first });
  for (const page of [board, still]) await sees(page, 'You win');
  const showering = "getComputedStyle(document.querySelector('.confetti > span')).animationName";
  expect([await board.evaluate(showering), await still.evaluate(showering)]).toEqual(['shower', 'none']);
  await audit(still, 'victory');
  await press(board.locator('.victory'), 'Share');
  await sees(board, 'Link copied');
  expect(await board.evaluate('navigator.clipboard.readText()')).toBe(`${site.url}/matches/${first}`);

  await sees(today.getByRole('link', { name: /^Your place/ }), '1st');
  await sees(today.getByRole('link', { name: /^Overall leader/ }), 'Ann');
  for (const part of ['.today-top .cards', '.glance']) expect(await isInView(today, part)).toBe(true);
  await audit(today, 'phone-home');

  await Bo.mutate('matchConcede', { matchId: second });
  const page = await site.open(`${home}/seasons/${season.id}`, { viewport });
  await press(page, '200.0 points, stage by stage');
  await sees(page.locator('.working'), 'Fridays: 1st of 2');
  await until(async () => {
    const { stages } = (await Ann.query(`{ season(id: "${season.id}") { stages { status } } }`)).season;
    return stages.every(({ status }: Data) => status === 'FINISHED');
  });
  await league.organizer.mutate('seasonClose', { seasonId: season.id });
  await sees(page, 'Runner-up: Bo');
  await audit(page, 'podium');

  await page.goto(`${home}/players/${Ann.playerId}`);
  await sees(page.locator('.honours'), 'Champion');
  await page.locator('.chart-band').waitFor();
  await fill(page.getByRole('search'), { 'Compare with a rival': 'cy' });
  await press(page, 'Search');
  await page.waitForURL('**#search');
  await until(() => isInView(page, '[aria-label="Rivals found"]'));
  await page.getByRole('link', { name: 'Cy', exact: true }).click();
  await sees(page, 'Cy has no line');
  await audit(page, 'honours');
  await page.getByRole('link', { name: 'Hall of fame' }).click();
  await sees(page, 'Most wins in a row');
  await audit(page, 'hall-of-fame');

  const seasonPath = `${home}/seasons/${season.id}`;
  const paths = [
    `/matches/${first}`,
    `${home}/players/${Cy.playerId}`,
    seasonPath,
    `${seasonPath}/stages/${season.stages[0].id}`,
    `${home}/ratings?game=classic`,
    `${home}/hall-of-fame`,
  ];
  const member = await site.open('/credits', { as: Ann });
  const pictures = new Map<string, string>();
  for (const path of paths) {
    const url = await pictureOf(member, path);
    const answer = await fetch(url, { redirect: 'manual' });
    expect([path, answer.headers.get('content-type')]).toEqual([path, 'image/png']);
    pictures.set(url, Buffer.from(await answer.arrayBuffer()).toString('base64'));
  }
  expect(new Set(pictures.values()).size).toBe(paths.length);
  await member.goto([...pictures.keys()][0] ?? '');
  expect(await member.evaluate('document.images[0].naturalWidth')).toBe(1200);

  await league.organizer.mutate('leagueUpdate', { leagueId: league.id, visibility: 'PRIVATE' });
  for (const url of pictures.keys()) {
    const answer = await fetch(url, { headers: { cookie: `throwdown_session=${Ann.token}` } });
    expect([answer.status, await answer.text()]).toEqual([404, 'There is no such picture.']);
  }
  expect(await pictureOf(member, `/matches/${first}`)).toBe(`${site.url}/preview.png`);
});

test('on a phone, even without JavaScript, a page starts near the top and its link is in view', async () => {
  const { id, slug, organizer } = await site.league();
  await organizer.mutate('leagueUpdate', { leagueId: id, name: HOSTILE_NAMES[3] });
  const page = await site.open(`/leagues/${slug}/ratings`, {
    as: organizer,
    ...PHONE,
    javaScriptEnabled: false,
  });
  const edges = async (selector: string): Promise<Record<'left' | 'right' | 'top' | 'bottom', number>> => {
    const { x, y, width, height } = (await page.locator(selector).boundingBox())!;
    return { left: x, right: x + width, top: y, bottom: y + height };
  };
  const name = await edges('.league-bar > a');
  expect(name.bottom).toBeLessThanOrEqual((await edges('.masthead')).bottom);
  expect(name.left).toBeGreaterThanOrEqual((await edges('.wordmark')).right);
  expect(name.right).toBeLessThanOrEqual((await edges('.masthead nav')).left);
  expect((await edges('.page-head')).top).toBeLessThan(120);

  await page.goto(`/leagues/${slug}/hall-of-fame`);
  expect(await page.locator('.league-bar [aria-current]').innerText()).toBe('Seasons');
  await page.getByRole('link', { name: 'Organize' }).click();
  for (const link of ['Settings', 'Words', 'Desk']) {
    await page.getByRole('navigation', { name: 'Organize' }).getByRole('link', { name: link }).click();
    await sees(page.locator('.strip [aria-current]'), link);
    await page.waitForLoadState();
    const { left, right } = await edges('.strip [aria-current]');
    expect([link, left >= 0 && right <= PHONE.viewport.width]).toEqual([link, true]);
    expect((await edges('.page-head')).top).toBeLessThan(160);
  }
});

test('any name gets a picture, as does a puzzle, and a wrong address is missing', async () => {
  const { players } = await site.league(HOSTILE_NAMES);
  const statusOf = async (path: string): Promise<number> => {
    const answer = await fetch(`${site.url}/previews/${path}`, { redirect: 'manual' });
    return answer.arrayBuffer().then(() => answer.status);
  };
  const paths = HOSTILE_NAMES.map((name) => `player/${players[name].playerId}`);
  expect(await Promise.all(paths.map(statusOf))).toEqual([200, 200, 200, 200]);
  expect(await statusOf('puzzle/2026-01-01')).toBe(200);
  for (const path of ['player/nobody', 'constructor/x', 'match/%00', 'puzzle/9999-01-01'])
    expect(await statusOf(path)).toBe(404);
});
