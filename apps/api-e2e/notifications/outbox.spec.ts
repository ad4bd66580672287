import { SYSTEM } from '@throwdown/access';
import { insertRows, sql } from '@throwdown/database';
import { features } from '@throwdown/features';
import { DAY, HOUR, MINUTE, ok, refuse } from '@throwdown/kernel';
import { mailFeature } from '@throwdown/mail';
import { type Channel, channels, deliveryChore, hashOf, noticeKinds, notify } from '@throwdown/notifications';
import { publishedGames } from '@throwdown/records';
import { digest } from '@throwdown/runtime';
import { testDatabase, TestPost, TestSite, until } from '@throwdown/test-site';

let post: TestPost;
beforeAll(async () => (post = await TestPost.start()));
afterAll(() => post.smtp.stop());

describe('a feature with a kind and a channel of its own', () => {
  let site: TestSite;
  let answer: (name: string) => Promise<'SENT' | 'RETRY'>;
  const tried: string[] = [];
  const triesOf = (name: string) => tried.filter((each) => each === name).length;
  const channel: Channel = {
    name: 'PUSH',
    interrupts: true,
    concurrency: 2,
    timeoutMs: MINUTE,
    reaches: ({ accountId }) => sql`${accountId} is not null`,
    open: async () => ({
      send({ person }) {
        tried.push(person.name);
        return answer(person.name);
      },
    }),
  };
  const news = noticeKinds.on({
    name: 'NEWS',
    topic: 'MESSAGES',
    write: async () => ({ title: 'Some <news>', body: 'Read it.', path: '/news' }),
  });

  beforeAll(async () => {
    const own = {
      name: 'news',
      listeners: [news, channels.on(channel)],
      workerChores: (platform) => [deliveryChore(platform, channel)],
    };
    // Its channel takes the place of the real one.
    site = await TestSite.start({
      features: [...features.filter(({ name }) => name !== 'push'), own],
      environment: post.environment,
    });
  });
  afterAll(() => site.stop());
  beforeEach(() => (answer = async () => 'SENT'));

  function tell(leagueId: string, { playerId }, keys: string[], options = {}, result = ok({})) {
    const notices = keys.map((key) => ({
      kind: 'NEWS',
      key,
      detail: {},
      leagueId,
      to: { playerIds: [playerId] },
      ...options,
    }));
    return site.platform.log.append(leagueId, SYSTEM, async (unit) => {
      await notify(site.platform, unit, notices);
      return result;
    });
  }

  test('tells someone once for a key, only if its unit commits, and of many things in one digest', async () => {
    const { id, players } = await site.league(['Ann']);
    await tell(id, players.Ann, ['undone'], {}, refuse('FORBIDDEN', 'No.'));
    for (const keys of [['a'], ['a'], ['b', 'c', 'd', 'e']]) {
      await tell(id, players.Ann, keys);
      await site.notified();
    }
    const mails = post.to(players.Ann.email);
    expect(mails.map(({ subject }) => subject)).toEqual(['Some <news>', '4 updates for you']);
    expect(mails[0].text).toContain('Read it.\n\nOpen:\nhttp://throwdown.test/news');
    expect(triesOf('Ann')).toBe(2);
  });

  test('is tried again after a wait that doubles, until the notice is stale', async () => {
    const { id, players } = await site.league(['Bo']);
    answer = async () => 'RETRY';
    await tell(id, players.Bo, ['a'], { expiresAt: site.clock.now() + 100_000 });
    const tries = [];
    for (const seconds of [0, 14, 1, 29, 1, 3600]) {
      await site.notified();
      await site.advance(seconds * 1000);
      await site.notified();
      tries.push(triesOf('Bo'));
    }
    expect(tries).toEqual([1, 1, 2, 2, 3, 3]);
  });

  test('holds up neither another channel nor another person when a delivery hangs', async () => {
    const { id, players } = await site.league(['Cy', 'Di']);
    let letGo;
    answer = async (name) => (name === 'Cy' ? new Promise((resolve) => (letGo = resolve)) : 'SENT');
    await tell(id, players.Cy, ['a']);
    await until(() => letGo);
    try {
      await tell(id, players.Di, ['a']);
      await post.flush(site);
      await until(() => triesOf('Di') === 1);
      expect([post.to(players.Cy.email).length, post.to(players.Di.email).length]).toEqual([1, 1]);
    } finally {
      letGo('SENT');
    }
  });

  test('hears nothing of imported history', async () => {
    const { id: leagueId, organizer, players } = await site.league(['Michael']);
    await organizer.mutate('matchImport', {
      leagueId,
      text: publishedGames().find(({ text }) => text.includes('Palisades')).text,
    });
    await site.notified();
    const { player } = await organizer.query(
      `{ player(id: "${players.Michael.playerId}") { matches { totalCount } } }`,
    );
    expect(player.matches.totalCount).toBe(1);
    expect(await site.db.query(sql`select from notification_outbox where league_id = ${leagueId}`)).toEqual(
      [],
    );
  });
});

test('an upgrade keeps the mail that was queued, its links, and what people had chosen', async () => {
  const db = await testDatabase();
  const released = { name: 'mail', migrations: mailFeature.migrations.slice(0, 2) };
  const before = await TestSite.start({
    db: { ...db, close: async () => undefined },
    features: features.map((feature) => (feature === mailFeature ? released : feature)),
  });
  const { id: leagueId, organizer, players } = await before.league(['Ann', 'Bo', 'Cy']);
  const { Ann, Bo, Cy } = players;
  const playerIds = [Ann, Bo, Cy].map(({ playerId }) => playerId);
  const game = {
    leagueId,
    playerIds,
    game: 'DIPLOMATIC_RPS',
    title: 'Old',
    timing: { secondsPerThrow: DAY / 1000 },
  };
  const { id: matchId } = (await organizer.mutate('matchStart', game, 'match { id }')).match;
  const accountOf = async (player) => (await player.query('{ viewer { id } }')).viewer.id;
  const [annsId, bosId, cysId] = [await accountOf(Ann), await accountOf(Bo), await accountOf(Cy)];
  await before.settle();
  const now = before.clock.now();
  await before.stop();

  const common = { leagueId, matchId, queuedAt: new Date(now) };
  const progress = {
    kind: 'PROGRESS',
    detail: { closed: null, turn: { round: 1, wait: 'THROW' }, ended: false },
  };
  const reminder = {
    kind: 'REMINDER',
    detail: { deadline: now + DAY },
    bundle: annsId,
    dueAt: new Date(now + 21 * HOUR),
  };
  const notices = [
    ...playerIds.map((playerId) => ({
      ...common,
      ...progress,
      id: playerId,
      playerId,
      bundle: null,
      dueAt: new Date(now),
    })),
    { ...common, ...reminder, id: 'reminder', playerId: Ann.playerId },
  ];
  const all = (on: boolean) => ({
    timeZone: 'Asia/Tokyo',
    invitations: on,
    rounds: on,
    reminders: on,
    results: on,
  });
  const token = {
    hash: digest('oldtoken'),
    purpose: 'REPLY',
    playerId: Cy.playerId,
    addressHash: hashOf(Cy.email),
  };
  await db.query(insertRows('mail_notices', notices));
  await db.query(
    insertRows('mail_tokens', [{ ...token, matchId, round: 1, wait: 'THROW', createdAt: new Date(now) }]),
  );
  await db.query(
    insertRows('mail_preferences', [
      { owner: annsId, ...all(true), results: false },
      { owner: bosId, ...all(false) },
      { owner: cysId, ...all(true), rounds: false },
    ]),
  );

  const site = await TestSite.start({ db, environment: post.environment });
  try {
    await post.flush(site);
    await site.advance(21 * HOUR);
    await post.flush(site);
    expect([Ann, Bo, Cy].map(({ email }) => post.to(email).map(({ subject }) => subject))).toEqual([
      ['Old: Round 1 is open', 'Old: Reminder: you have not thrown in round 1'],
      [],
      [],
    ]);
    expect(post.lastTo(Ann.email).text).toContain('(Asia/Tokyo)');
    await site.visitor.mutate('throwLinkSubmit', { token: 'oldtoken', choice: 'ROCK' });
    const refusals = await db.query(
      sql`select muted from notification_preferences where owner = ${hashOf(Bo.email)}`,
    );
    expect(refusals).toEqual([{ muted: ['MAIL'] }]);
  } finally {
    await site.stop();
  }
});
