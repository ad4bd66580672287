import { type TestLeague, until } from '@throwdown/testing';
import type { Page } from 'playwright-core';
import { audit, BrowserSite, fill, inDays, press, sees } from '..';

let site: BrowserSite;
let league: TestLeague<'Ann' | 'Bo' | 'Cy'>;

beforeAll(async () => {
  site = await BrowserSite.start();
  league = await site.league(['Ann', 'Bo', 'Cy']);
});
afterEach(() => site.closePages());
afterAll(() => site.stop());

/** What a page asks of the server from now on, but for scripts and fonts: operations by name, and the rest by address. */
function requestsOf(page: Page): string[] {
  const asked: string[] = [];
  page.on('request', (request) => {
    const { pathname } = new URL(request.url());
    if (pathname.startsWith('/_next/static/') || pathname === '/icon.svg') return;
    asked.push(/(?:query|mutation) (\w+)/.exec(request.postDataJSON()?.query)?.[1] ?? request.url());
  });
  return asked;
}

/** Taps, and checks what the page shows while the server has yet to hear of it. */
async function beforeTheAnswer(
  page: Page,
  tap: () => Promise<unknown>,
  check: () => Promise<unknown>,
): Promise<void> {
  let release!: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/graphql', (route) => held.then(() => route.continue()), { times: 1 });
  await tap();
  await check();
  const answered = page.waitForResponse('**/graphql');
  release();
  await answered;
}

async function write(page: Page, box: string, text: string): Promise<void> {
  await fill(page, { [box]: text });
  await page.keyboard.press('Enter');
}

const hasTitle = (page: Page, title: RegExp): Promise<unknown> =>
  until(async () => title.test(await page.title()));

async function start(game: string, more = {}): Promise<string> {
  const playerIds = [league.players.Ann.playerId, league.players.Bo.playerId];
  const input = { leagueId: league.id, game, playerIds, ...more };
  return (await league.organizer.mutate('matchStart', input, 'match { id }')).match.id;
}

test('a room joins, plays and talks to the end, and no page asks for anything but its own taps', async () => {
  const { Ann, Bo, Cy } = league.players;
  const game = {
    leagueId: league.id,
    game: 'DIPLOMATIC_RPS',
    title: 'The hall',
    settings: { publishTeams: true },
  };
  const { id } = (await league.organizer.mutate('offerCreate', game, 'offer { id }')).offer;
  const pages = await Promise.all([
    site.open(`/offers/${id}`, { as: Ann }),
    site.open(`/offers/${id}`),
    site.open(`/screen/offers/${id}`, { as: league.organizer }),
  ]);
  const [ann, visitor, wall] = pages;
  const asked = pages.map(requestsOf);
  const allSee = (text: string) => Promise.all(pages.map((page) => sees(page, text)));
  const seats = ann.getByRole('list', { name: 'Players so far' });
  const throws = async (round: number, choice: string, ...players: (typeof Ann)[]) => {
    for (const player of players) await player.mutate('throwSubmit', { matchId: id, round, choice });
  };

  await beforeTheAnswer(
    ann,
    () => press(ann, 'Take a seat'),
    () => sees(seats, 'Ann'),
  );
  await sees(wall, 'Ann');
  await beforeTheAnswer(
    ann,
    () => press(ann, 'Give up my seat'),
    () => seats.getByText('Ann').waitFor({ state: 'detached' }),
  );
  await wall.getByText('Ann').waitFor({ state: 'detached' });
  await press(ann, 'Take a seat');
  for (const player of [Bo, Cy]) await player.mutate('offerAccept', { offerId: id });
  await allSee('Cy');

  await press(wall, 'Start with 3 players');
  await allSee('0 of 3 have thrown');
  expect(pages.map((page) => page.url())).toEqual(
    ['', '', '/screen'].map((at) => `${site.url}${at}/matches/${id}`),
  );
  await hasTitle(ann, /^Your move · The hall/);

  const log = ann.getByRole('log');
  await beforeTheAnswer(
    ann,
    () => write(ann, 'Say something in public', 'Rock, all'),
    () => sees(log, 'Rock, all'),
  );
  await sees(visitor, 'Rock, all');
  await log.getByText('sending…').waitFor({ state: 'detached' });
  expect(await log.getByText('Rock, all').count()).toBe(1);
  const { team } = await Bo.mutate('teamFound', { matchId: id, name: 'Bloc' }, 'team { id }');
  await Bo.mutate('teamInvite', { teamId: team.id, playerIds: [Ann.playerId] });
  await press(ann, 'Accept');
  const pledged = ann.getByRole('button', { name: 'Pledge Paper', pressed: true });
  await beforeTheAnswer(
    ann,
    () => press(ann, 'Pledge Paper'),
    () => pledged.waitFor(),
  );

  await beforeTheAnswer(
    ann,
    () => press(ann, 'Rock'),
    () => sees(ann, 'Sealing Rock'),
  );
  await allSee('1 of 3 have thrown');
  await visitor.getByRole('row', { name: 'Ann' }).getByRole('img', { name: 'Has thrown' }).waitFor();
  await hasTitle(ann, /^The hall/);
  await throws(1, 'R', Bo);
  await throws(1, 'S', Cy);
  await allSee('Round 1 revealed');
  await sees(ann, 'Broke their word');
  await hasTitle(ann, /^Your move/);

  await press(ann, 'Paper');
  await throws(2, 'R', Bo);
  await allSee('Ann is the last of 3 standing');
  for (const page of [ann, visitor]) {
    await sees(page.getByRole('table', { name: 'Rating changes' }), '+1.50');
    await sees(page, 'It holds.');
    await sees(page, 'Alliances in round 2');
  }
  expect(asked).toEqual([
    [
      'OfferAccept',
      'OfferDecline',
      'OfferAccept',
      'MessageSend',
      'TeamJoin',
      'TeamPledge',
      'ThrowSubmit',
      'ThrowSubmit',
    ],
    [],
    ['OfferStart'],
  ]);

  await visitor.keyboard.press('ArrowLeft');
  await sees(visitor, 'Alliances in round 1');
  await visitor.getByRole('link', { name: 'Big screen' }).click();
  await sees(visitor, 'Scan to follow it');
  await visitor.goBack();
  await sees(visitor, 'It holds.');
  await audit(ann, 'hall-final');
});

test('a duel is readied, played and followed by a rematch, with no request from its spectator', async () => {
  const { Ann, Bo } = league.players;
  const windowEndsAt = inDays(1);
  const matchId = await start('CLASSIC_RPS', {
    windowEndsAt,
    timing: { secondsPerThrow: 600 },
    settings: { target: 1 },
  });
  const pages = await Promise.all([
    site.open(`/matches/${matchId}`, { as: Ann }),
    site.open(`/matches/${matchId}`),
  ]);
  const [ann, visitor] = pages;
  const asked = pages.map(requestsOf);

  await beforeTheAnswer(
    ann,
    () => press(ann, 'I am ready'),
    () => sees(ann, 'You count as ready'),
  );
  await sees(visitor.getByRole('listitem').filter({ hasText: 'Ann' }), 'Ready');
  await Bo.mutate('matchReady', { matchId });
  await Bo.mutate('throwSubmit', { matchId, round: 1, choice: 'R' });
  for (const page of pages) await sees(page.getByRole('group', { name: 'Bo' }), 'Has thrown');
  await press(ann, 'Paper');
  await sees(visitor, 'Ann beats Bo 1–0.');
  await sees(ann, 'Too few throws to tell');
  await sees(ann, 'Offer a rematch');
  await Bo.mutate('offerCreate', { leagueId: league.id, game: 'CLASSIC_RPS', opponentId: Ann.playerId });
  await sees(ann, 'Bo offers a rematch');
  expect(asked).toEqual([['MatchReady', 'ThrowSubmit'], []]);
});

test('a tap that is refused is taken back, with the reason', async () => {
  const { Ann } = league.players;
  const matchId = await start('DIPLOMATIC_RPS');
  const { team } = await Ann.mutate('teamFound', { matchId, name: 'Solo' }, 'team { id }');
  const ann = await site.open(`/matches/${matchId}`, { as: Ann });
  // Without news of what happens meanwhile, the page goes on offering what will be refused.
  let deaf = false;
  await ann.routeWebSocket('**/graphql', (socket) => {
    socket
      .connectToServer()
      .onMessage((message) => (deaf && String(message).includes('"next"')) || socket.send(message));
  });
  await ann.reload();
  await sees(ann, 'Your pledge');
  deaf = true;
  await Ann.mutate('teamLeave', { teamId: team.id });

  await press(ann, 'Pledge Rock');
  await sees(ann, 'You are not in this team.');
  await ann.getByRole('button', { name: 'Pledge Rock', pressed: false }).waitFor();
  await write(ann, 'Write to the team', 'Anyone there?');
  await until(async () => (await ann.getByLabel('Write to the team').inputValue()) === 'Anyone there?');
  expect(await ann.getByRole('log').getByText('Anyone there?').count()).toBe(0);
});

test('a page of a large grid, or a search of it, stays where it is as the game goes on', async () => {
  const names = Array.from({ length: 105 }, (_, index) => `Extra ${index + 1}`);
  const playerIds = [];
  for (const name of names)
    playerIds.push(
      (await league.organizer.mutate('playerAdd', { leagueId: league.id, name }, 'player { id }')).player.id,
    );
  const matchId = await start('DIPLOMATIC_RPS', { playerIds, scorekeeper: true });
  const [paged, found, plain] = await Promise.all([
    site.open(`/matches/${matchId}`),
    site.open(`/matches/${matchId}?q=extra+10`),
    site.open(`/matches/${matchId}`, { javaScriptEnabled: false }),
  ]);
  await sees(plain, 'Extra 100');
  await paged.getByRole('link', { name: 'Next page' }).click();
  await sees(paged, 'Extra 105');

  const entries = playerIds.map((playerId, index) => ({ playerId, entry: index === 104 ? 'S' : 'R' }));
  await league.organizer.mutate('roundEnter', { matchId, round: 1, entries });
  for (const page of [paged, found]) await sees(page.getByRole('row', { name: 'Extra 105' }), '1.00');
  expect(await Promise.all([paged, found].map((page) => page.locator('.grid tbody tr').count()))).toEqual([
    5, 7,
  ]);
});

test('a muted player’s words leave the floor at once, stay away on a new page, and come back', async () => {
  const { Ann, Bo } = league.players;
  const matchId = await start('DIPLOMATIC_RPS');
  await Bo.mutate('messageSend', { matchId, text: 'Noise' });
  const ann = await site.open(`/matches/${matchId}`, { as: Ann });
  const log = ann.getByRole('log');
  await press(ann, 'Mute or report Bo');
  await press(ann, 'Mute this player');
  await sees(log, 'Nobody has spoken yet');
  await Bo.mutate('messageSend', { matchId, text: 'More noise' });
  await Ann.mutate('messageSend', { matchId, text: 'Peace' });
  await sees(log, 'Peace');
  expect(await log.getByText('noise').count()).toBe(0);

  const plain = await site.open(`/matches/${matchId}`, { as: Ann, javaScriptEnabled: false });
  expect(await plain.getByRole('log').locator('.message').allInnerTexts()).toEqual([
    expect.stringContaining('Peace'),
  ]);
  await ann.getByText('Muted: 1').click();
  await press(ann, 'Unmute Bo');
  await sees(log, 'More noise');
});
