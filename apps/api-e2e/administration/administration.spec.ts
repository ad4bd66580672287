import { newAdministratorLink } from '@throwdown/administration';
import { sql } from '@throwdown/database';
import { seedDemo } from '@throwdown/demo';
import { newId } from '@throwdown/event-log';
import { DAY, HOUR, MINUTE } from '@throwdown/kernel';
import { Client, PASSWORD, TestPost, TestSite, until } from '@throwdown/test-site';
import { codeOf, read, startMatch } from './fixtures/asking';

let post;
let site;
let admin;

beforeAll(async () => {
  post = await TestPost.start();
  site = await TestSite.start({ environment: post.environment });
});
afterAll(async () => {
  await site.stop();
  await post.smtp.stop();
});

const administration = async (fields) =>
  (await admin.query(`{ administration { ${fields} } }`)).administration;
const lastActs = async (first = 1) =>
  (
    await administration(
      `acts(first: ${first}) { nodes { kind administratorName leagueName accountName note } }`,
    )
  ).acts.nodes;
const listed = async ({ slug }) =>
  (await site.visitor.query(`{ leagues(search: "${slug}") { totalCount } }`)).leagues.totalCount === 1;
const newLeague = () => ({ name: 'Spam', slug: newId(), timeZone: 'UTC' });
const mailTo = async ({ email }) => (await post.flush(site), post.to(email).map(({ subject }) => subject));

test('the first link that is used makes an administrator, and ends the others', async () => {
  const link = async () => ({ token: (await newAdministratorLink(site.platform)).split('/').at(-1) });
  const old = await link();
  await site.advance(7 * DAY);
  admin = await site.signUp('Ada');
  expect(await codeOf(admin, 'administratorClaim', old)).toBe('INVALID_LINK');

  const [first, second] = [await link(), await link()];
  await admin.mutate('administratorClaim', first);
  const late = await site.signUp('Late');
  for (const each of [first, second])
    expect(await codeOf(late, 'administratorClaim', each)).toBe('INVALID_LINK');
  expect(await newAdministratorLink(site.platform)).toBeNull();
  expect(await lastActs()).toMatchObject([{ kind: 'ADMINISTRATOR_ADDED', accountName: 'Ada' }]);
  expect(await codeOf(admin, 'administratorRemove', { accountId: admin.accountId })).toBe(
    'LAST_ADMINISTRATOR',
  );
});

// While this is the site's only league.
test('a league can be restored for 30 days, is then purged, and leaves no room for the demo league', async () => {
  const league = await site.league(['Ann', 'Bo']);
  const { id: leagueId, slug, organizer, players } = league;
  const match = await startMatch(league, { timing: { dailyAt: '18:00' } });
  await players.Ann.mutate('throwSubmit', { ...match, round: 1, choice: 'ROCK' });
  const own = async (caller) =>
    (
      await caller.query(
        '{ viewer { leagues { totalCount } moves { totalCount } deletedLeagues { nodes { slug } } } }',
      )
    ).viewer;

  const mailed = await mailTo(players.Bo);
  expect(await codeOf(organizer, 'leagueDelete', { leagueId, slug: 'another' })).toBe('WRONG_SLUG');
  await organizer.mutate('leagueDelete', { leagueId, slug });
  expect([await read(organizer, league), await listed(league)]).toEqual([null, false]);
  expect(await own(players.Bo)).toEqual({
    leagues: { totalCount: 0 },
    moves: { totalCount: 0 },
    deletedLeagues: { nodes: [] },
  });
  expect((await own(organizer)).deletedLeagues.nodes).toEqual([{ slug }]);
  expect(await codeOf(players.Bo, 'throwSubmit', { ...match, round: 1, choice: 'PAPER' })).toBe('NOT_FOUND');
  expect((await admin.refusal('leagueCreate', { ...newLeague(), slug })).message).toMatch(
    /kept for a deleted league/,
  );

  await site.advance(29 * DAY);
  expect(await mailTo(players.Bo)).toEqual(mailed);
  const renew = async ({ email }) =>
    new Client(
      site.url,
      (await site.visitor.mutate('sessionCreate', { email, password: PASSWORD }, 'token')).token,
    );
  const [back, bo] = [await renew(organizer), await renew(players.Bo)];
  await back.mutate('leagueRestore', { leagueId });
  await site.settle();
  // Its deadline passed long ago, but nobody could have thrown.
  await bo.mutate('throwSubmit', { ...match, round: 1, choice: 'PAPER' });

  await back.mutate('leagueDelete', { leagueId, slug });
  await site.outageUntil(site.clock.now() + 30 * DAY);
  await until(async () => (await site.db.query(sql`select from leagues`)).length === 0);
  admin = Object.assign(await renew(admin), { email: admin.email, accountId: admin.accountId });
  expect(await codeOf(admin, 'leagueRestore', { leagueId })).toBe('NOT_FOUND');
  await seedDemo(site.platform);
  expect(await read(admin, { slug: 'demo' })).toBeNull();
  await (await site.signUp('Next')).mutate('leagueCreate', { ...newLeague(), slug });
  await expect(site.db.query(sql`delete from events`)).rejects.toThrow(/append-only/);
});

test('a hidden league is for its members, whatever its organizers choose, and they are told why', async () => {
  const league = await site.league(['Ann']);
  const { id: leagueId, organizer } = league;
  await admin.mutate('leagueHide', { leagueId, reason: 'It sells watches' });
  await organizer.mutate('leagueUpdate', { leagueId, visibility: 'PUBLIC' });
  expect([await read(site.visitor, league), await read(admin, league), await listed(league)]).toEqual([
    null,
    null,
    false,
  ]);
  expect(await read(league.players.Ann, league, 'hidden')).toEqual({ hidden: true });
  expect(await mailTo(organizer)).toEqual(['An administrator has hidden Test League']);
  expect(post.lastTo(organizer.email).text).toContain('It sells watches');

  await admin.mutate('leagueUnhide', { leagueId });
  expect(await listed(league)).toBe(true);
  expect(await lastActs(2)).toMatchObject([
    { kind: 'LEAGUE_UNHIDDEN' },
    { kind: 'LEAGUE_HIDDEN', administratorName: 'Ada', leagueName: 'Test League', note: 'It sells watches' },
  ]);
});

test('what an administrator deleted, only an administrator restores', async () => {
  const league = await site.league();
  const { id: leagueId, slug, organizer } = league;
  expect(await admin.refusal('leagueDelete', { leagueId, slug })).toMatchObject({ field: 'reason' });
  await admin.mutate('leagueDelete', { leagueId, slug, reason: 'Spam' });
  expect(await mailTo(organizer)).toEqual(['An administrator has deleted Test League']);
  expect(await codeOf(organizer, 'leagueRestore', { leagueId })).toBe('FORBIDDEN');
  expect(
    (await administration(`leagues(search: "${slug}", state: DELETED) { totalCount }`)).leagues.totalCount,
  ).toBe(1);
  await admin.mutate('leagueRestore', { leagueId });
  expect(await listed(league)).toBe(true);
});

test('a visit opens a private league for an hour, to no personal token, and its organizers see it', async () => {
  const league = await site.league();
  const { id: leagueId, organizer } = league;
  await organizer.mutate('leagueUpdate', { leagueId, visibility: 'PRIVATE' });
  await admin.mutate('leagueVisit', { leagueId, reason: 'A report of abuse' });
  expect(await read(admin, league, 'inviteCode')).toEqual({ inviteCode: null });
  const { token } = await admin.mutate(
    'tokenCreate',
    { name: 'Script', scopes: ['READ', 'PLAY', 'ORGANIZE'] },
    'token',
  );
  const script = new Client(site.url, token);
  expect([await read(script, league), await script.query('{ administration { __typename } }')]).toEqual([
    null,
    { administration: null },
  ]);
  expect(await codeOf(script, 'leagueArchive', { leagueId })).toBe('FORBIDDEN');

  const { administratorVisits } = await read(
    organizer,
    league,
    'administratorVisits { nodes { administratorName reason } }',
  );
  expect(administratorVisits.nodes).toEqual([{ administratorName: 'Ada', reason: 'A report of abuse' }]);
  await site.advance(HOUR);
  expect(await read(admin, league)).toBeNull();
});

test('a suspension stops sessions, sign-ins, sockets and mail, and can hide the leagues that are theirs alone', async () => {
  const shared = await site.league(['Spammer', 'Bo']);
  const { Spammer: spammer } = shared.players;
  const { accountId, email } = spammer;
  await shared.organizer.mutate('organizerAdd', { playerId: spammer.playerId });
  await shared.organizer.mutate('leagueUpdate', { leagueId: shared.id, visibility: 'PRIVATE' });
  const spam = [newLeague(), newLeague()];
  for (const input of spam) await spammer.mutate('leagueCreate', input);
  const feed = spammer.subscribe(`subscription { leagueUpdated(slug: "${shared.slug}") { position } }`);
  await until(() => feed.received[0]);

  await admin.mutate('accountSuspend', {
    accountId,
    reason: 'Spam',
    hideLeagues: true,
    idempotencyKey: 'once',
  });
  await until(() => feed.received.at(-1).errors).finally(feed.close);
  expect(await codeOf(site.visitor, 'sessionCreate', { email, password: PASSWORD })).toBe('SUSPENDED');
  expect(await codeOf(spammer, 'leagueCreate', newLeague())).toBe('UNAUTHENTICATED');
  expect([
    await listed(spam[0]),
    await listed(spam[1]),
    await read(shared.organizer, shared, 'hidden'),
  ]).toEqual([false, false, { hidden: false }]);
  await startMatch(shared, { timing: { dailyAt: '18:00' } });
  expect([(await mailTo(spammer)).length, (await mailTo(shared.players.Bo)).length]).toEqual([0, 1]);
  const { accounts } = await administration('accounts(standing: SUSPENDED) { nodes { email leagueCount } }');
  expect(accounts.nodes).toEqual([{ email, leagueCount: 3 }]);

  await admin.mutate('accountUnsuspend', { accountId });
  expect(await read(spammer, shared)).not.toBeNull();
  expect(await codeOf(admin, 'accountSuspend', { accountId: admin.accountId, reason: 'Oops' })).toBe(
    'IS_ADMINISTRATOR',
  );
});

test('a reported name reaches administrators once for each reporter, and can be replaced', async () => {
  const league = await site.league(['Ann', 'Bo', 'Rude']);
  const { Ann, Bo, Rude } = league.players;
  const about = { leagueId: league.id, playerId: Rude.playerId };
  for (const [reporter, reason] of [
    [Ann, 'Rud'],
    [Ann, 'Rude'],
    [Bo, 'Very rude'],
  ]) {
    await reporter.mutate('reportSend', { ...about, reason });
    await site.advance(1);
  }
  expect(
    await codeOf(Ann, 'reportSend', {
      leagueId: (await site.league()).id,
      playerId: Rude.playerId,
      reason: 'Elsewhere',
    }),
  ).toBe('NOT_FOUND');
  expect(await mailTo(admin)).toEqual([expect.stringMatching(/reports? (is|are) waiting/)]);
  const reports = async (settled) =>
    (
      await administration(
        `reports(settled: ${settled}) { nodes { id reason playerName playerAccount { id } reporter { name } } }`,
      )
    ).reports.nodes;
  const open = await reports(false);
  expect(open).toMatchObject([
    {
      reason: 'Very rude',
      playerName: 'Rude',
      playerAccount: { id: Rude.accountId },
      reporter: { name: 'Bo' },
    },
    { reason: 'Rude' },
  ]);

  await admin.mutate('playerNameReset', { playerId: Rude.playerId, reason: 'Offensive' });
  await admin.mutate('reportSettle', { reportId: open[0].id });
  expect(await reports(false)).toEqual([]);
  expect((await reports(true)).map(({ playerName }) => playerName)).toEqual(
    open.map(() => expect.stringMatching(/^Player \w{4}$/)),
  );
  await Rude.mutate('playerErase', { playerId: Rude.playerId });
  expect(await reports(true)).toEqual([]);
});

test('administrators name the site, and choose who founds leagues', async () => {
  const person = await site.signUp('Hopeful');
  const mayFound = async () => (await person.query('{ viewer { mayFoundLeagues } }')).viewer.mayFoundLeagues;
  await admin.mutate('siteUpdate', {
    name: 'Acme RPS',
    contact: 'it@example.org',
    terms: ' One.\r\n\r\nTwo.\u202E ',
    founding: 'CHOSEN',
  });
  expect(await admin.refusal('siteUpdate', { name: 'Other', privacy: 'x'.repeat(20_001) })).toMatchObject({
    code: 'TOO_LONG',
    field: 'privacy',
  });
  expect((await site.visitor.query('{ site { name contact terms privacy } }')).site).toEqual({
    name: 'Acme RPS',
    contact: 'it@example.org',
    terms: 'One.\n\nTwo.',
    privacy: null,
  });
  expect(await lastActs()).toMatchObject([{ kind: 'SITE_UPDATED', note: 'name, contact, terms, founding' }]);

  expect([await mayFound(), (await person.refusal('leagueCreate', newLeague())).message]).toEqual([
    false,
    expect.stringContaining('it@example.org'),
  ]);
  expect(await codeOf(person, 'leagueImport', { slug: newId(), file: 'AAAA' })).toBe('FOUNDING_CLOSED');
  await admin.mutate('founderAdd', { accountId: person.accountId });
  expect(await mayFound()).toBe(true);
  await person.mutate('leagueCreate', newLeague());
  await admin.mutate('siteUpdate', { founding: 'ANYONE' });
});

test('the practice league stays', async () => {
  const { match } = await admin.mutate(
    'practiceStart',
    { game: 'CLASSIC_RPS' },
    'match { league { id slug } }',
  );
  expect(
    await codeOf(admin, 'leagueDelete', {
      leagueId: match.league.id,
      slug: match.league.slug,
      reason: 'Why not',
    }),
  ).toBe('PRACTICE_LEAGUE');
});

test.each(['leagues', 'accounts', 'acts'])('the list of %s pages through all of them once', async (list) => {
  const all = (await administration(`${list}(first: 100) { nodes { id } }`))[list].nodes;
  const paged = [];
  for (let after = null, more = true; more;) {
    const page = (
      await administration(
        `${list}(first: 4, after: ${JSON.stringify(after)}) { nodes { id } totalCount pageInfo { hasNextPage endCursor } }`,
      )
    )[list];
    expect(page.totalCount).toBe(all.length);
    paged.push(...page.nodes);
    ({ endCursor: after, hasNextPage: more } = page.pageInfo);
  }
  expect(paged).toEqual(all);
});

test('health tells of a worker that has stopped', async () => {
  const health = async () =>
    Object.fromEntries(
      (await administration('health { name status }')).health.map(({ name, status }) => [name, status]),
    );
  const league = await site.league(['Ann', 'Bo']);
  await site.settle();
  expect(await health()).toMatchObject({
    Database: 'OK',
    Tables: 'OK',
    Deadlines: 'OK',
    Mail: 'OK',
    Backups: 'WARNING',
  });
  await site.worker.stop();
  await startMatch(league, { timing: { dailyAt: '18:00' } });
  site.clock.set(site.clock.now() + 2 * DAY + MINUTE);
  expect(await health()).toMatchObject({ Tables: 'WARNING', Deadlines: 'WARNING' });
});
