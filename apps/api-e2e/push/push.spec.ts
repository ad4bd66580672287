import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { backUp, restore } from '@throwdown/backup';
import { sql } from '@throwdown/database';
import { features } from '@throwdown/features';
import { DAY, MINUTE } from '@throwdown/kernel';
import { migrationsOf } from '@throwdown/runtime';
import {
  Client,
  type Member,
  PASSWORD,
  type TestDevice,
  testDatabase,
  TestPushService,
  TestSite,
  until,
} from '@throwdown/test-site';
import { play, read, start } from '../matches/fixtures/play';

const environment = { ALLOW_PRIVATE_URLS: 'on', PUBLIC_URL: 'https://rps.example.org' };

let site: TestSite;
let service: TestPushService;

beforeAll(async () => {
  [site, service] = await Promise.all([TestSite.start({ environment }), TestPushService.start()]);
});
afterAll(async () => {
  await service.stop();
  await site.stop();
});

const keyOf = async (client: Client): Promise<string> =>
  (await client.query('{ pushPublicKey }')).pushPublicKey;

async function subscribe(client: Client): Promise<TestDevice> {
  const device = service.device(await keyOf(client));
  await client.mutate('pushSubscriptionCreate', device.subscription);
  return device;
}

async function signInAgain({ email }: Member): Promise<Client> {
  const { token } = await site.visitor.mutate('sessionCreate', { email, password: PASSWORD }, 'token');
  return new Client(site.url, token);
}

/** Two players whose match has been announced, and can be met for a day. */
async function fixture() {
  const league = await site.league(['Ann', 'Bo']);
  const { Ann, Bo } = league.players;
  const terms = {
    windowEndsAt: new Date(site.clock.now() + DAY).toISOString(),
    timing: { secondsPerThrow: 60 },
  };
  const matchId = await start(league, 'CLASSIC_RPS', [Ann, Bo], terms);
  await site.notified('PUSH');
  const boArrives = async () => {
    await Bo.mutate('matchReady', { matchId });
    await site.notified('PUSH');
  };
  return { Ann, Bo, matchId, boArrives };
}

test('each device is sent a signed push that only it can read, and a later one takes its place', async () => {
  const { Ann, Bo, matchId, boArrives } = await fixture();
  const [phone, laptop, bos] = [
    await subscribe(Ann),
    await subscribe(await signInAgain(Ann)),
    await subscribe(Bo),
  ];
  await boArrives();
  const waiting = {
    subject: 'https://rps.example.org',
    headers: { urgency: 'high', topic: expect.stringMatching(/^[\w-]{32}$/) },
    payload: { title: expect.stringContaining('Bo'), path: `/matches/${matchId}` },
  };
  expect([phone.received, laptop.received, bos.received]).toMatchObject([[waiting], [waiting], []]);

  await Ann.mutate('matchReady', { matchId });
  await site.notified('PUSH');
  // Once the first throw is missed, there is no use in hearing that the clock has started.
  expect(Number(bos.received[0]?.headers.ttl)).toBeGreaterThan(0);
  expect(Number(bos.received[0]?.headers.ttl)).toBeLessThanOrEqual(60);

  await Bo.mutate('matchConcede', { matchId });
  await site.notified('PUSH');
  const [first, result] = [phone.received[0], phone.received.at(-1)];
  expect(result).toMatchObject({
    headers: { urgency: 'normal', topic: first.headers.topic },
    payload: { tag: first.payload.tag },
  });
});

test('no push carries a sealed throw or a team’s talk', async () => {
  const league = await site.league(['Ann', 'Bo', 'Cy']);
  const { Ann, Bo, Cy } = league.players;
  const devices = [];
  for (const person of [Ann, Bo, Cy, league.organizer]) devices.push(await subscribe(person));
  const matchId = await start(league, 'DIPLOMATIC_RPS', [Ann, Bo, Cy], { timing: { secondsPerThrow: 3600 } });
  const { team } = await Ann.mutate('teamFound', { matchId, name: 'Syndicate' }, 'team { id }');
  await Ann.mutate('teamInvite', { teamId: team.id, playerIds: [Bo.playerId] });
  await Bo.mutate('teamJoin', { teamId: team.id });
  const talk = { matchId, teamId: team.id, text: 'Our conspiracy' };
  const { message } = await Ann.mutate('messageSend', talk, 'message { id }');
  await Bo.mutate('messageReport', { messageId: message.id });
  await Ann.mutate('throwSubmit', { matchId, round: 1, choice: 'SCISSORS' });
  await site.notified('PUSH');
  await site.advance(50 * MINUTE);
  await site.notified('PUSH');

  const [, bos, cys, organizers] = devices.map(({ received }) => received.map(({ payload }) => payload));
  expect([bos.at(-1).title, cys.at(-1).title]).toEqual(Array(2).fill(expect.stringContaining('Reminder')));
  expect(organizers).toHaveLength(1);
  expect(JSON.stringify([bos, cys, organizers])).not.toMatch(/scissors|syndicate|conspiracy/i);
});

test('subscribing twice, or with a new endpoint, leaves a session one subscription', async () => {
  const { Ann, boArrives } = await fixture();
  const [before, after] = [await subscribe(Ann), await subscribe(Ann)];
  await Ann.mutate('pushSubscriptionCreate', after.subscription);
  await boArrives();
  expect([before.requests, after.requests]).toEqual([0, 1]);
});

test.each<[string, (session: Client, owner: Member, device: TestDevice) => Promise<unknown>]>([
  ['turns push off', (session) => session.mutate('pushSubscriptionDelete', {})],
  ['signs out', (session) => session.mutate('sessionDelete', {})],
  [
    'is signed out by a new password',
    (_, owner) => owner.mutate('accountUpdate', { password: PASSWORD, newPassword: `new ${PASSWORD}` }),
  ],
  [
    'passes to someone else',
    async (_, __, device) => (await site.signUp('Cy')).mutate('pushSubscriptionCreate', device.subscription),
  ],
])('a device that %s gets no more, and the others do', async (_, change) => {
  const { Ann, boArrives } = await fixture();
  const session = await signInAgain(Ann);
  const [kept, ended] = [await subscribe(Ann), await subscribe(session)];
  await change(session, Ann, ended);
  await boArrives();
  expect([kept.requests, ended.requests]).toEqual([1, 0]);
});

test('a deleted account leaves no endpoint behind', async () => {
  const person = await site.signUp('Di');
  const { endpoint } = await subscribe(person);
  const stored = () => site.db.query(sql`select from push_subscriptions where endpoint = ${endpoint}`);
  expect(await stored()).toHaveLength(1);
  await person.mutate('accountDelete', { password: PASSWORD });
  expect(await stored()).toHaveLength(0);
});

test('an eleventh device takes the place of the one seen longest ago', async () => {
  const { Ann, boArrives } = await fixture();
  const devices = [];
  for (let count = 0; count < 11; count++) {
    devices.push(await subscribe(await signInAgain(Ann)));
    site.clock.set(site.clock.now() + 1);
  }
  await boArrives();
  expect(devices.map(({ requests }) => requests)).toEqual([0, ...Array(10).fill(1)]);
});

test.each([404, 410])('a subscription that is answered %i is dropped', async (status) => {
  const { Ann, Bo, matchId, boArrives } = await fixture();
  const [gone, kept] = [await subscribe(Ann), await subscribe(await signInAgain(Ann))];
  gone.status = status;
  await boArrives();
  await Bo.mutate('matchConcede', { matchId });
  await site.notified('PUSH');
  expect([gone.requests, kept.requests]).toEqual([1, 2]);
});

test.each([
  [503, 1],
  [429, 1],
  [400, 0],
])('after a %i, a push arrives %i times', async (status, times) => {
  const { Ann, boArrives } = await fixture();
  const device = await subscribe(Ann);
  device.status = status;
  await boArrives();
  expect(device.requests).toBe(1);
  device.status = 201;
  await site.advance(2 * MINUTE);
  await site.notified('PUSH');
  expect(device.received).toHaveLength(times);
});

test('a service that never answers holds up no throw, and no push to anyone else', async () => {
  const { Ann, Bo, matchId } = await fixture();
  const [dead, live] = [await subscribe(Ann), await subscribe(Bo)];
  dead.status = null;
  await Bo.mutate('matchReady', { matchId });
  await until(() => dead.requests > 0);

  await Ann.mutate('matchReady', { matchId });
  await until(() => live.received.length > 0);
  await play(matchId, [Ann, 'R'], [Bo, 'S']);
  await site.settle();
  expect(await read(Ann, matchId, 'closedRoundCount')).toEqual({ closedRoundCount: 1 });
  expect(dead.unanswered).toBeGreaterThan(0);

  dead.status = 410;
  service.hangUp();
  await site.notified('PUSH');
});

test('a subscription that could never be pushed to is refused, with the field to blame', async () => {
  const person = await site.signUp('Ed');
  const { subscription } = service.device(await keyOf(person));
  const offCurve = Buffer.alloc(65, 4).toString('base64url');
  for (const [field, value] of [
    ['endpoint', 'push.example.org'],
    ['p256dh', offCurve],
    ['p256dh', subscription.p256dh.slice(4)],
    ['auth', ''],
    ['auth', `${subscription.auth}\u0000`],
  ])
    expect(await person.refusal('pushSubscriptionCreate', { ...subscription, [field]: value })).toMatchObject(
      { field },
    );
});

test('a restored site has the same keys and devices, and with the guard on reaches none on its own machine', async () => {
  const { Ann, Bo, matchId } = await fixture();
  const device = await subscribe(Ann);
  const folder = mkdtempSync(join(tmpdir(), 'throwdown-push-'));
  const file = join(folder, 'site.backup');
  await backUp(site.db, file);

  for (const ALLOW_PRIVATE_URLS of ['off', 'on']) {
    const db = await testDatabase();
    await db.transaction((tx) => tx.script('drop schema public cascade; create schema public'));
    await restore(file, async () => ({ ...db, close: async () => undefined }), {
      migrations: migrationsOf(features),
      afterwards: [],
    });
    const now = new Date(site.clock.now()).toISOString();
    const restored = await TestSite.start({ db, now, environment: { ...environment, ALLOW_PRIVATE_URLS } });
    try {
      const bo = new Client(restored.url, Bo.token);
      await bo.mutate('matchReady', { matchId });
      await restored.notified('PUSH');
      expect(device.received).toHaveLength(ALLOW_PRIVATE_URLS === 'on' ? 1 : 0);
      if (ALLOW_PRIVATE_URLS === 'on') continue;
      const endpoint = device.endpoint.replace('http:', 'https:');
      expect(await bo.refusal('pushSubscriptionCreate', { ...device.subscription, endpoint })).toMatchObject({
        field: 'endpoint',
        message: expect.stringContaining('ALLOW_PRIVATE_URLS'),
      });
    } finally {
      await restored.stop();
    }
  }
  rmSync(folder, { recursive: true });
});
