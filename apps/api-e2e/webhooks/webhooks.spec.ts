import type { ServerResponse } from 'node:http';
import { repeat } from '@throwdown/consumers';
import { cloudEventSchema } from '@throwdown/event-log';
import { DAY, HOUR } from '@throwdown/kernel';
import { publishedGames } from '@throwdown/records';
import { type Data, type TestLeague, TestSite, until } from '@throwdown/test-site';
import { webhooksFeature } from '@throwdown/webhooks';
import { Webhook } from 'standardwebhooks';
import { play, start } from '../matches/fixtures/play';
import { Hook, TOKEN } from './fixtures/hook';

const ADDED = { eventTypes: ['throwdown.player.added.v1'] };

let site: TestSite;
let league: TestLeague<'Ann' | 'Bo' | 'Cy'>;
let added = 0;

beforeAll(async () => {
  // The verifier refuses a timestamp that is far from the real time.
  site = await TestSite.start({ now: new Date().toISOString(), environment: { ALLOW_PRIVATE_URLS: 'on' } });
  league = await site.league(['Ann', 'Bo', 'Cy']);
});
afterEach(() => Hook.closeAll());
afterAll(() => site.stop());

async function addPlayers(count: number): Promise<string[]> {
  const names = Array.from({ length: count }, () => `Player ${++added}`);
  for (const name of names) await league.organizer.mutate('playerAdd', { leagueId: league.id, name });
  return names;
}

const namesSent = (hook: Hook): string[] =>
  hook.bodies.map(({ data }) => data.included.players[data.playerId].name);

test('a site with no webhook is not woken by events, and looks once an hour', async () => {
  const [chore] = webhooksFeature.workerChores(site.platform);
  let wakes = 0;
  const stop = chore.wakeBy(() => wakes++);
  await chore.run();
  await addPlayers(1);
  await site.settle();
  stop();
  expect([wakes, chore.everyMs(), webhooksFeature.reactors, webhooksFeature.projections]).toEqual([
    0,
    HOUR,
    undefined,
    undefined,
  ]);
});

describe('a signed webhook', () => {
  test("is sent its league's events in order, verifiably, with no sealed throw, import or other league", async () => {
    const { Ann, Bo } = league.players;
    const other = await site.league();
    const hook = await Hook.add(site, league);
    const matchId = await start(league, 'CLASSIC_RPS', [Ann, Bo], { title: 'The opener' });
    await other.organizer.mutate('playerAdd', { leagueId: other.id, name: 'Outsider' });
    await play(matchId, [Ann, 'R'], [Bo, 'S']);
    const sealed = await Ann.mutate(
      'throwSubmit',
      { matchId, round: 2, choice: 'PAPER' },
      'match { viewerSeat { sealedThrow { salt } } }',
    );
    await league.organizer.mutate('matchImport', { leagueId: league.id, text: publishedGames()[0].text });
    await hook.quiet();

    const lines = (await league.organizer.download(`/leagues/${league.slug}/events.ndjson`)).bytes.toString();
    const log = lines
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const news = log
      .slice(log.findIndex(({ data }) => data.webhookId === hook.id))
      .filter(({ imported }) => !imported);
    expect(log.some(({ imported }) => imported)).toBe(true);
    expect(
      hook.bodies.map((body) => ({
        ...cloudEventSchema.parse(body),
        data: { ...body.data, included: undefined },
      })),
    ).toEqual(news);

    const verifier = new Webhook(hook.secret);
    for (const { body, headers, json } of hook.receiver.received) {
      expect(verifier.verify(body, headers)).toEqual(json);
      expect(() => verifier.verify(body.replace('Test League', 'Best League'), headers)).toThrow(
        'No matching signature',
      );
      expect(() => verifier.verify(body, { ...headers, 'webhook-id': 'msg_other' })).toThrow(
        'No matching signature',
      );
    }
    const all = JSON.stringify(hook.bodies);
    for (const hidden of [
      '"choice":"PAPER"',
      sealed.match.viewerSeat.sealedThrow.salt,
      other.id,
      'Outsider',
      Ann.email,
    ])
      expect(all).not.toContain(hidden);
    expect(hook.bodies.find(({ type }) => type === 'throwdown.round.closed.v1').data.included).toMatchObject({
      league: { name: 'Test League', url: `http://throwdown.test/leagues/${league.slug}` },
      match: { title: 'The opener', url: `http://throwdown.test/matches/${matchId}` },
      players: { [Ann.playerId]: { name: 'Ann' }, [Bo.playerId]: { name: 'Bo' } },
    });
  });

  test('signs with both secrets for a day after a rotation, unless the old one is revoked', async () => {
    const hook = await Hook.add(site, league, ADDED);
    const rotate = async (more = {}): Promise<string> =>
      (await hook.do('webhookSecretRotate', more, 'secret')).secret;
    async function signers(...secrets: string[]): Promise<boolean[]> {
      await hook.do('webhookTest');
      const { body, headers } = hook.receiver.received.at(-1);
      const expected = (secret: string): string =>
        new Webhook(secret).sign(headers['webhook-id'], new Date(site.clock.now()), body);
      return secrets.map((secret) => headers['webhook-signature'].split(' ').includes(expected(secret)));
    }
    const second = await rotate({ idempotencyKey: 'once' });
    expect(await rotate({ idempotencyKey: 'once' })).toBe(second);
    expect(await signers(hook.secret, second)).toEqual([true, true]);
    await site.advance(DAY);
    expect(await signers(hook.secret, second)).toEqual([false, true]);
    expect(await signers(second, await rotate({ revokeOld: true }))).toEqual([false, true]);
  });

  test.each<[string, (response: ServerResponse) => unknown, number[], object]>([
    [
      'answers 500',
      (response) => response.writeHead(500).end(`No\0 /hook/${TOKEN}`),
      [15, 30],
      { responseStatus: 500, error: 'No /hook/…' },
    ],
    [
      'answers 429',
      (response) => response.writeHead(429, { 'retry-after': '120' }).end(),
      [120, 120],
      { responseStatus: 429 },
    ],
    [
      'redirects',
      (response) => response.writeHead(307, { location: '/elsewhere' }).end(),
      [15, 30],
      { error: expect.stringContaining('redirect') },
    ],
    ['drops the connection', (response) => response.destroy(), [15, 30], { responseStatus: null }],
  ])('misses and reorders nothing when its receiver %s', async (_, answer, waits, logged) => {
    const hook = await Hook.add(site, league, ADDED);
    hook.receiver.answer = answer;
    const [first, ...rest] = await addPlayers(3);
    await hook.quiet();
    const waited = [await hook.retry()];
    expect(
      (await hook.read('failingDelivery { attempts responseStatus error }')).failingDelivery,
    ).toMatchObject({ attempts: 2, ...logged });
    hook.receiver.answerWith(204);
    expect([...waited, await hook.retry()]).toEqual(waits);
    expect(namesSent(hook)).toEqual([first, first, first, ...rest]);
    expect(new Set(hook.receiver.received.map(({ headers }) => headers['webhook-id'])).size).toBe(3);
    expect(new Set(hook.receiver.received.map(({ path }) => path)).size).toBe(1);
  });

  test('is sent a long backlog once and in order, by two workers', async () => {
    const club = await site.league();
    const hook = await Hook.add(site, club, ADDED);
    const stopSecond = repeat(webhooksFeature.workerChores(site.platform)[0], site.platform.logger);
    const names = Array.from({ length: 110 }, (_, index) => `Guest ${index}`);
    await club.organizer.mutate('rosterImport', { leagueId: club.id, text: ['Name', ...names].join('\n') });
    await hook.quiet().finally(stopSecond);
    expect(namesSent(hook)).toEqual(names);
  });

  test('takes an endless answer for its status', async () => {
    const hook = await Hook.add(site, league, ADDED);
    hook.receiver.answer = function pour(response) {
      response.write('x'.repeat(65_536), (error) => error ?? pour(response));
    };
    const names = await addPlayers(2);
    await hook.quiet();
    expect(namesSent(hook)).toEqual(names);
  });

  test('that hangs holds up no throw, table or other webhook, and goes on after a restart', async () => {
    const { Ann, Bo } = league.players;
    const [stuck, sound] = [await Hook.add(site, league, ADDED), await Hook.add(site, league, ADDED)];
    let hanging: ServerResponse;
    stuck.receiver.answer = (response) => (hanging = response);
    const names = await addPlayers(2);
    await until(() => hanging);
    await play(await start(league, 'CLASSIC_RPS', [Ann, Bo]), [Ann, 'RR'], [Bo, 'SS']);
    await sound.quiet();
    const { ratings } = (
      await Ann.query(`{ league(slug: "${league.slug}") { ratings(game: CLASSIC_RPS) { totalCount } } }`)
    ).league;
    expect([ratings.totalCount, namesSent(sound), hanging.destroyed]).toEqual([2, names, false]);

    stuck.receiver.answerWith(200);
    await site.outageUntil(site.clock.now());
    await stuck.quiet();
    expect(namesSent(stuck)).toEqual([names[0], ...names]);
  });

  test.each([
    [410, 'GONE', 0],
    [503, 'GAVE_UP', 3],
  ])(
    'that is answered %i is switched off with a notice, and later goes on where it stopped',
    async (code, status, days) => {
      const hook = await Hook.add(site, league, { ...ADDED, name: 'Scoreboard' });
      hook.receiver.answerWith(code);
      const began = site.clock.now();
      const names = await addPlayers(1);
      await hook.quiet();
      while ((await hook.read('status')).status === 'ON') await hook.retry();
      expect([(await hook.read('status')).status, Math.floor((site.clock.now() - began) / DAY)]).toEqual([
        status,
        days,
      ]);
      await site.notified();
      const { viewer } = await league.organizer.query(
        '{ viewer { notifications(first: 1) { nodes { title url } } } }',
      );
      expect(viewer.notifications.nodes).toEqual([
        {
          title: 'Test League: the webhook “Scoreboard” was switched off',
          url: expect.stringContaining(hook.id),
        },
      ]);

      names.push(...(await addPlayers(1)));
      hook.receiver.received.length = 0;
      hook.receiver.answerWith(200);
      await hook.do('webhookUpdate', { enabled: true });
      await hook.quiet();
      expect(namesSent(hook)).toEqual(names);
    },
  );

  test('can have a delivery tried now, skipped, or sent again with the names of today', async () => {
    const hook = await Hook.add(site, league, ADDED);
    const act = async (mutation: string, deliveryId: string): Promise<Data> =>
      (await league.organizer.mutate(mutation, { deliveryId }, 'delivery { status attempts messageId }'))
        .delivery;
    hook.receiver.answerWith(400);
    const [first, second] = await addPlayers(2);
    await hook.quiet();
    const { id, messageId } = (await hook.read('failingDelivery { id messageId }')).failingDelivery;
    expect(await act('webhookDeliveryResend', id)).toMatchObject({ status: 'PENDING', attempts: 2 });
    hook.receiver.answerWith(200);
    await act('webhookDeliverySkip', id);
    await hook.quiet();
    await league.organizer.mutate('playerUpdate', {
      playerId: hook.bodies[0].data.playerId,
      name: 'Renamed',
    });
    expect(await act('webhookDeliveryResend', id)).toEqual({ status: 'DELIVERED', attempts: 1, messageId });
    expect(namesSent(hook)).toEqual([first, first, second, 'Renamed']);
    const { deliveries } = await hook.read('deliveries { nodes { status manual } }');
    expect(deliveries.nodes).toEqual([
      { status: 'DELIVERED', manual: true },
      { status: 'DELIVERED', manual: false },
      { status: 'SKIPPED', manual: false },
    ]);
  });

  test.each<[string, (hook: Hook) => Promise<unknown>]>([
    ['when told to', (hook) => hook.do('webhookUpdate', { skipWaiting: true })],
    ['after a restore', () => site.db.transaction(webhooksFeature.afterRestore)],
  ])('drops what was waiting %s', async (_, drop) => {
    const hook = await Hook.add(site, league, ADDED);
    hook.receiver.answerWith(500);
    const [tried] = await addPlayers(1);
    await hook.quiet();
    await addPlayers(1);
    hook.receiver.answerWith(200);
    await drop(hook);
    const later = await addPlayers(1);
    await hook.quiet();
    expect(namesSent(hook)).toEqual([tried, ...later]);
  });

  test('is refused a misspelt type, nothing to send, an address twice, and a flood of tests', async () => {
    const hook = await Hook.add(site, league, ADDED);
    const refusal = async (more: object): Promise<string> =>
      (
        await league.organizer.refusal('webhookCreate', {
          leagueId: league.id,
          address: hook.receiver.url,
          ...more,
        })
      ).code;
    expect(await refusal({ eventTypes: ['match.ended'] })).toBe('UNKNOWN_EVENT_TYPE');
    expect(await refusal({ eventTypes: [] })).toBe('BLANK');
    expect(await refusal({ topics: ['RESULTS'] })).toBe('WRONG_KIND');
    expect(await refusal({ address: ` ${hook.receiver.url}/hook/${TOKEN} ` })).toBe('ALREADY_ADDED');
    for (let sent = 0; sent < 10; sent++) await hook.do('webhookTest');
    expect((await league.organizer.refusal('webhookTest', { webhookId: hook.id })).code).toBe('THROTTLED');
  });
});

test("a leaver's webhook is switched off with a notice, until another organizer takes it over", async () => {
  const club = await site.league(['Di']);
  const { id: leagueId, organizer } = club;
  const { Di } = club.players;
  await organizer.mutate('organizerAdd', { playerId: Di.playerId });
  const [hook, own] = [await Hook.add(site, club, ADDED), await Hook.add(site, club, ADDED)];
  await Di.mutate('webhookUpdate', { webhookId: hook.id, address: `${hook.receiver.url}/hers` });
  for (const enabled of [false, true]) await hook.do('webhookUpdate', { enabled });
  await organizer.mutate('organizerRemove', { leagueId, organizerId: Di.accountId });
  await organizer.mutate('playerAdd', { leagueId, name: 'Ed' });
  await Promise.all([hook.quiet(), own.quiet()]);
  expect([namesSent(hook), namesSent(own)]).toEqual([[], ['Ed']]);
  expect(await hook.read('status organizerName')).toEqual({ status: 'ORGANIZER_LEFT', organizerName: 'Di' });
  await site.notified();
  const { viewer } = await organizer.query('{ viewer { notifications(first: 1) { nodes { body } } } }');
  expect(viewer.notifications.nodes[0].body).toContain('no longer an organizer');

  await hook.do('webhookUpdate', { enabled: true });
  await hook.quiet();
  expect([namesSent(hook), await hook.read('organizerName')]).toEqual([
    ['Ed'],
    { organizerName: 'Organizer' },
  ]);
});

test('the audit trail says who added, moved and deleted a webhook, and not where it led', async () => {
  const club = await site.league();
  const hook = await Hook.add(site, club, { kind: 'SLACK' });
  await hook.do('webhookUpdate', { name: 'Lobby' });
  await hook.do('webhookUpdate', { address: `${hook.receiver.url}/other/${TOKEN}` });
  await hook.do('webhookDelete');
  await site.settle();
  const { league: read } = await site.visitor.query(
    `{ league(slug: "${club.slug}") { auditTrail { nodes { kind after authorName } } events { nodes { data } } } }`,
  );
  expect(read.auditTrail.nodes).toEqual(
    ['DELETED', 'ADDRESS_CHANGED', 'ADDED'].map((act) => ({
      kind: `WEBHOOK_${act}`,
      after: 'SLACK',
      authorName: 'Organizer',
    })),
  );
  expect(JSON.stringify(read)).not.toContain(TOKEN);

  const file = (await club.organizer.download(`/leagues/${club.slug}/league.throwdown`)).bytes.toString(
    'base64',
  );
  const moved = await club.organizer.mutate(
    'leagueImport',
    { file, slug: 'moved' },
    'league { webhooks { totalCount } }',
  );
  expect(moved.league.webhooks.totalCount).toBe(0);
});
