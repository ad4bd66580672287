import { type Data, type TestLeague, until } from '@throwdown/testing';
import type { Page } from 'playwright-core';
import { audit, BrowserSite, sees, type VisitOptions } from '.';

let site: BrowserSite;
let league: TestLeague<'Ann' | 'Bo' | 'Cy' | 'Di'>;

beforeAll(async () => {
  site = await BrowserSite.start();
  league = await site.league(['Ann', 'Bo', 'Cy', 'Di']);
});
afterEach(() => site.closePages());
afterAll(() => site.stop());

/** Opens a tab, and once its first update has come, notes in `requests` all that it asks for but static files. */
async function watch(requests: string[], path: string, options?: VisitOptions): Promise<Page> {
  const page = await site.open('/credits', options);
  // Leaves that page, so that the socket waited for is not its own.
  await page.goto('about:blank');
  const updated = page
    .waitForEvent('websocket')
    .then((socket) => socket.waitForEvent('framereceived', ({ payload }) => payload.includes('"next"')));
  await Promise.all([updated, page.goto(path)]);
  page.on('request', (request) => {
    if (!request.url().includes('/_next/static/')) requests.push(`${path} asked for ${request.url()}`);
  });
  return page;
}

/** Leaves for the list of players and goes Back. Gives the page's text as it was first drawn, before any new push. */
async function firstSeenOnReturn(page: Page): Promise<string> {
  await page.getByRole('navigation', { name: 'League' }).getByRole('link', { name: 'Players' }).click();
  await page.locator('.players').waitFor();
  return page.evaluate(`new Promise((resolve) => {
    const main = document.querySelector('main');
    new MutationObserver(() => main.querySelector('.players') || resolve(main.textContent))
      .observe(main, { childList: true, subtree: true });
    history.back();
  })`);
}

test('tabs follow a fixture to its end, and the next round, without a request', async () => {
  const { Ann, Bo, Cy, Di } = league.players;
  const playerIds = [Ann, Bo, Cy, Di].map(({ playerId }) => playerId);
  const stages = [{ name: 'Division 1', game: 'CLASSIC_RPS', format: 'ROUND_ROBIN', playerIds }];
  const input = { leagueId: league.id, name: 'Spring', stages, start: true };
  const { season } = await league.organizer.mutate('seasonCreate', input, 'season { id stages { id } }');
  const stageId = season.stages[0].id;
  const moveOf = (player: typeof Ann): Promise<string> =>
    until(
      async () => (await player.query('{ viewer { moves { nodes { id } } } }')).viewer.moves.nodes[0]?.id,
    );
  // The first seed meets the last.
  const [matchId, otherId] = [await moveOf(Ann), await moveOf(Bo)];

  const home = `/leagues/${league.slug}`;
  const requests: string[] = [];
  const today = await watch(requests, home, { as: Bo });
  const winner = await watch(requests, home, { as: Ann });
  const board = await watch(requests, `/matches/${matchId}`, { as: Ann });
  const overview = await watch(requests, `${home}/seasons/${season.id}`);
  const stage = await watch(requests, `${home}/seasons/${season.id}/stages/${stageId}`);
  const schedule = await watch(requests, `${home}/seasons/${season.id}/schedule`);
  const embed = await watch(requests, `/embed/stages/${stageId}`);
  const ratings = await watch(requests, `${home}/ratings?game=classic`);
  const moves = await watch(requests, '/moves', { as: Ann });
  const managed = await watch(requests, `${home}/organize/seasons/${season.id}/stages/${stageId}`, {
    as: league.organizer,
  });
  const badge = moves.locator('.masthead .count');

  for (const round of [1, 2]) {
    await badge.waitFor();
    await Ann.mutate('throwSubmit', { matchId, round, choice: 'ROCK' });
    await sees(moves, 'Their move');
    await badge.waitFor({ state: 'detached' });
    await Di.mutate('throwSubmit', { matchId, round, choice: 'SCISSORS' });
  }
  await sees(moves, 'Nobody is waiting for you');
  await sees(today.locator('.today-results'), 'Ann');
  await sees(ratings.getByRole('table'), 'Ann');
  for (const page of [stage, embed])
    await page.getByRole('row', { name: /Ann/ }).getByRole('img', { name: 'Won' }).waitFor();
  for (const page of [stage, schedule, managed]) await sees(page, '2–0');
  for (const page of [today, overview])
    await sees(
      page.getByRole('table', { name: 'Division 1 table' }).locator('tbody tr').first().locator('.key'),
      '1',
    );

  const nextMatch = winner.getByRole('link', { name: /^Your next match/ });
  await sees(nextMatch, 'Division 1, Round 2');
  const { fixtures } = (
    await Ann.query(`{ stage(id: "${stageId}") {
      fixtures(playerId: "${Ann.playerId}", finished: false) { nodes { sides { player { name } } } } } }`)
  ).stage;
  const names: string[] = fixtures.nodes[0].sides.map(({ player }: Data) => player.name);
  await sees(nextMatch, `You v ${names.find((name) => name !== 'Ann')}`);
  expect(await nextMatch.getAttribute('href')).toBe(`${home}/players/${Ann.playerId}#fixtures`);

  await Cy.mutate('matchConcede', { matchId: otherId });
  for (const page of [stage, schedule, managed]) await sees(page.locator('.stack-s > p > strong'), 'Round 2');
  await sees(moves, '1 match, soonest deadline first');
  await sees(winner, 'Your match');
  await nextMatch.waitFor({ state: 'detached' });

  const offer = async (more: object): Promise<Data> =>
    (await Ann.mutate('offerCreate', { leagueId: league.id, ...more }, 'offer { id }')).offer;
  await offer({ game: 'WORD_RPS', opponentId: Bo.playerId });
  await sees(today, 'Your answer');
  await Bo.mutate('offerAccept', { offerId: (await offer({ game: 'DIPLOMATIC_RPS' })).id });
  await sees(today, 'You are in');
  for (const page of [today, moves]) await sees(page, '2 players so far');

  expect(requests).toEqual([]);
  await sees(board, 'You win');
  expect(await firstSeenOnReturn(board)).toContain('You win');
  expect(await firstSeenOnReturn(ratings)).toContain('Ann');
  for (const [name, page] of Object.entries({ today, schedule, moves })) await audit(page, `live-${name}`);
});

test('visitors who share a league’s page see each change, and nothing of who is signed in', async () => {
  const { id, slug, organizer } = await site.league();
  const read = async (token?: string | null): Promise<string> => {
    const headers = token ? { cookie: `throwdown_session=${token}` } : undefined;
    return (await fetch(`${site.url}/leagues/${slug}`, { headers })).text();
  };
  expect(await read(organizer.token)).toContain('/join/');
  expect(await read()).not.toContain('/join/');
  for (const description of ['Tuesdays at eight', 'Fridays at six']) {
    await organizer.mutate('leagueUpdate', { leagueId: id, description });
    await site.settle();
    expect(await read()).toContain(`<bdi>${description}</bdi>`);
  }
});
