import { type Member, type TestDevice, TestPushService, until } from '@throwdown/testing';
import type { Page } from 'playwright-core';
import { audit, BrowserSite, fill, inDays, PHONE, press, sees } from '..';

let site: BrowserSite;
let service: TestPushService;

beforeAll(async () => {
  service = await TestPushService.start();
  site = await BrowserSite.start({ environment: { ALLOW_PRIVATE_URLS: 'on' } });
});
afterEach(() => site.closePages());
afterAll(async () => {
  await site.stop();
  await service.stop();
});

/** A real subscription would be made with Google. This gives the page one with the stand-in, and says yes when asked. */
function subscribingAs({ subscription: { endpoint, ...keys } }: TestDevice): string {
  return `
    Object.defineProperty(Notification, 'permission', { get: () => localStorage.permission ?? 'default' });
    Notification.requestPermission = async () => (localStorage.permission = 'granted');
    PushManager.prototype.getSubscription = async () => null;
    PushManager.prototype.subscribe = async () => ({ endpoint: '${endpoint}', toJSON: () => (${JSON.stringify({ keys })}) });`;
}

const COUNT_NOTES = `
  window.notes = 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { window.notes++; start.call(this, at); };`;

async function meeting(as: 'Ann' | 'Bo') {
  const league = await site.league(['Ann', 'Bo']);
  const { Ann, Bo } = league.players;
  const input = {
    leagueId: league.id,
    game: 'CLASSIC_RPS',
    title: 'Week 1',
    playerIds: [Ann.playerId, Bo.playerId],
    windowEndsAt: inDays(7),
    timing: { secondsPerThrow: 600 },
  };
  const matchId: string = (await league.organizer.mutate('matchStart', input, 'match { id }')).match.id;
  await until(async () => (await titlesOf(league.players[as])).length > 0);
  const device = service.device((await Ann.query('{ pushPublicKey }')).pushPublicKey);
  const page = await site.open(`/matches/${matchId}`, {
    as: league.players[as],
    ...PHONE,
    prepare: (opened) => void opened.addInitScript(subscribingAs(device) + COUNT_NOTES),
  });
  return { Ann, Bo, matchId, device, page };
}

async function titlesOf(player: Member): Promise<string[]> {
  const { viewer } = await player.query('{ viewer { notifications { nodes { title } } } }');
  return viewer.notifications.nodes.map(({ title }) => title);
}

const notice = (page: Page) => page.getByRole('region', { name: 'Notice' });

test('a player who is ready and on another page is told that the opponent has come, and gets to the board', async () => {
  const { Bo, matchId, device, page } = await meeting('Ann');
  await press(page, 'I am ready');
  await sees(page, 'Push tells you on this device');
  await audit(page, 'push-offer');
  await press(page, 'Turn push on');
  await sees(page, 'Push is on for this device');
  await page.getByRole('navigation', { name: 'About' }).getByRole('link', { name: 'Rules' }).click();
  await page.waitForURL('/rules');
  await until(async () => (await page.title()).startsWith('The rules'));
  const title = await page.title();

  await Bo.mutate('matchReady', { matchId });
  await sees(notice(page), 'Week 1: Round 1 is open');
  await until(async () => /^\(1\) .+ · /.test(await page.title()));
  expect(await page.title()).toContain(title);
  expect(await page.evaluate('window.notes')).toBeGreaterThan(0);
  await page.getByRole('link', { name: 'Notifications, 1 unread' }).waitFor();
  await audit(page, 'notice');

  // The service worker shows what the push service was sent, and a tap on that opens the board.
  const { payload } = await until(() => device.received[0]);
  const worker = await until(() => page.context().serviceWorkers()[0]);
  const tap = `(async () => {
    const seen = {};
    const fire = (event) => new Promise((waitUntil) => self.dispatchEvent(Object.assign(event, { waitUntil })));
    self.registration.showNotification = async (title, options) => Object.assign(seen, { title, ...options });
    self.clients.openWindow = async (url) => (seen.opened = url);
    WindowClient.prototype.focus = async function () { seen.focused = true; };
    await fire(new PushEvent('push', { data: ${JSON.stringify(JSON.stringify(payload))} }));
    await fire(Object.assign(new Event('notificationclick'), { notification: { data: seen.data, close() {} } }));
    return seen;
  })()`;
  const board = `${site.url}/matches/${matchId}`;
  // This tab was loaded at the board, and has left it.
  expect(await worker.evaluate(tap)).toMatchObject({ title: payload.title, tag: payload.tag, opened: board });

  await page.reload();
  await notice(page).getByRole('link').click();
  await page.getByRole('button', { name: 'Rock', exact: true }).waitFor();
  expect(page.url()).toBe(board);
  expect(await notice(page).count()).toBe(0);
  await until(async () => /^Your move/.test(await page.title()));
  const again = await until(async () => {
    const seen = await worker.evaluate<object>(tap);
    return 'focused' in seen && seen;
  });
  expect(again).not.toHaveProperty('opened');
});

test('the list, the settings and the manifest', async () => {
  const { Ann, Bo, matchId, page } = await meeting('Bo');
  await page.getByRole('link', { name: /^Your move/ }).click();
  await sees(page.locator('.cards'), 'Week 1');
  await audit(page, 'moves');
  await page.getByRole('link', { name: /^Notifications/ }).click();
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByLabel('Play a sound').uncheck();
  await fill(page, { 'Quiet from': '22:00', 'Quiet until': '07:30' });
  await page.getByText('Choose what is sent').click();
  await page.getByLabel('Push: Results').uncheck();
  await press(page, 'Save choices');
  await sees(page, 'Saved.');
  await audit(page, 'notification-settings');
  const { notificationPreferences } = await Bo.query(
    '{ notificationPreferences { timeZone quietHours { from until } channels { channel mutedTopics } } }',
  );
  expect(notificationPreferences).toMatchObject({
    timeZone: expect.any(String),
    quietHours: { from: '22:00', until: '07:30' },
    channels: expect.arrayContaining([{ channel: 'PUSH', mutedTopics: ['RESULTS'] }]),
  });

  await page.getByRole('link', { name: /^Notifications/ }).click();
  await Ann.mutate('matchReady', { matchId });
  await sees(notice(page), 'Ann is waiting for you');
  await sees(page.getByRole('main'), '1 unread');
  expect(await page.evaluate('window.notes')).toBe(0);
  await audit(page, 'notifications');
  await press(page, 'Mark all as read');
  await notice(page).waitFor({ state: 'detached' });

  const session = await page.context().newCDPSession(page);
  const { errors, data = '' } = await session.send('Page.getAppManifest');
  const { display, icons } = JSON.parse(data);
  expect([errors, display, icons.length]).toEqual([[], 'standalone', 3]);
  for (const { src, sizes } of icons) {
    const png = await (await page.request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});
