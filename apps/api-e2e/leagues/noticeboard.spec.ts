import { DAY } from '@throwdown/kernel';
import { TestPost, TestSite, until } from '@throwdown/test-site';
import { pngOf } from '@throwdown/testing';

let post: TestPost;
let site: TestSite;
beforeAll(async () => {
  post = await TestPost.start();
  site = await TestSite.start({ environment: post.environment });
});
afterAll(async () => {
  await site.stop();
  await post.smtp.stop();
});

const read = async ({ slug, organizer }, selection) =>
  (await organizer.query(`{ league(slug: "${slug}") { ${selection} } }`)).league;
const announce = async ({ id, organizer }, fields) =>
  (await organizer.mutate('announcementPost', { leagueId: id, ...fields }, 'announcement { id url }'))
    .announcement;
async function rulesChanges(league) {
  await site.settle();
  const { auditTrail } = await read(
    league,
    'auditTrail(kinds: RULES_CHANGED, first: 200) { nodes { before after } }',
  );
  return auditTrail.nodes.map(({ before, after }) => [before, after]);
}
const listOf = async (member) =>
  (
    await member.query('{ viewer { notifications { nodes { kind title body url } } } }')
  ).viewer.notifications.nodes.filter(({ kind }) => kind === 'ANNOUNCEMENT');

test('an announcement reaches each member once, but not its author, a removed player or an address that has not agreed', async () => {
  const league = await site.league(['Ann', 'Bo', 'Cy']);
  const { id: leagueId, organizer, players } = league;
  await organizer.mutate('organizerAdd', { playerId: players.Bo.playerId });
  await organizer.mutate('playerRemove', { playerId: players.Cy.playerId });
  await organizer.mutate('playerAdd', { leagueId, name: 'Di', email: 'di@example.org' });

  const { id, url } = await announce(
    { ...league, organizer: players.Bo },
    { title: 'Cup <night>', text: 'On **Friday**.' },
  );
  await announce(league, { title: 'A quiet one', notify: false });
  await post.flush(site);
  const notice = { kind: 'ANNOUNCEMENT', title: 'Cup <night>', body: 'On Friday.', url };
  expect(await Promise.all([players.Ann, organizer, players.Bo, players.Cy].map(listOf))).toEqual([
    [notice],
    [notice],
    [],
    [],
  ]);
  expect(post.lastTo(players.Ann.email).subject).toContain('Cup <night>');
  expect(post.to('di@example.org')).toEqual([]);

  await organizer.mutate('announcementUpdate', { announcementId: id, text: 'On Saturday.' });
  await site.notified();
  expect(await listOf(players.Ann)).toEqual([{ ...notice, body: 'On Saturday.' }]);
  await organizer.mutate('announcementDelete', { announcementId: id });
  expect(await listOf(players.Ann)).toEqual([]);
});

test('announcements are paged newest first, reach an open page, and are limited by the day', async () => {
  const league = await site.league([]);
  const feed = site.visitor
    .subscribe(`subscription { leagueUpdated(slug: "${league.slug}", tablesOnly: true) {
    league { announcements(first: 1) { nodes { title } } } } }`);
  await until(() => feed.received.length > 0);
  for (let number = 1; number <= 20; number++) await announce(league, { title: `No. ${number}` });
  await until(
    () => feed.received.at(-1).data.leagueUpdated.league.announcements.nodes[0]?.title === 'No. 20',
  );

  const refusal = await league.organizer.refusal('announcementPost', {
    leagueId: league.id,
    title: 'Too many',
  });
  expect(refusal).toMatchObject({ code: 'LIMIT_REACHED', field: 'notify' });
  await announce(league, { title: 'Untold', notify: false });
  await site.advance(DAY);
  await announce(league, { title: 'Next day' });
  const { announcements: first } = await read(
    league,
    'announcements(first: 2) { totalCount nodes { title } pageInfo { endCursor } }',
  );
  const { announcements: next } = await read(
    league,
    `announcements(first: 1, after: "${first.pageInfo.endCursor}") { nodes { title } }`,
  );
  expect([first.totalCount, ...[...first.nodes, ...next.nodes].map(({ title }) => title)]).toEqual([
    22,
    'Next day',
    'Untold',
    'No. 20',
  ]);
});

test('a logo is a small PNG, whose address changes with it', async () => {
  const league = await site.league([]);
  const { id: leagueId, organizer } = league;
  const addresses = [];
  for (const file of [pngOf(1), pngOf(2)]) {
    await organizer.mutate('leagueLogoUpdate', { leagueId, file });
    const { pathname, search } = new URL((await read(league, 'logoUrl')).logoUrl);
    const response = await fetch(site.url + pathname + search);
    expect(response.headers.get('content-type')).toBe('image/png');
    expect(Buffer.from(await response.arrayBuffer()).toString('base64')).toBe(file);
    addresses.push(pathname + search);
  }
  expect(addresses[0]).not.toBe(addresses[1]);
  const files = [btoa('<svg onload="go()"/>'), '', pngOf(1).slice(0, 20), pngOf(1025), 'A'.repeat(500_000)];
  const refusals = await Promise.all(
    files.map((file) => organizer.refusal('leagueLogoUpdate', { leagueId, file })),
  );
  expect(refusals.map(({ code }) => code)).toEqual([
    ...Array(3).fill('UNREADABLE_FILE'),
    'TOO_LARGE',
    'TOO_LARGE',
  ]);
  await organizer.mutate('leagueLogoUpdate', { leagueId });
  expect(await read(league, 'logoUrl')).toEqual({ logoUrl: null });
  expect((await fetch(site.url + addresses[1])).status).toBe(404);
});

test('a name can be blanked far down the rules, and the pages move with their league', async () => {
  const league = await site.league(['Ann']);
  const { id: leagueId, organizer } = league;
  const long = 'Be kind. '.repeat(2000);
  await organizer.mutate('leagueRulesUpdate', { leagueId, text: `${long}Ask Ann.` });
  await organizer.mutate('leagueRulesUpdate', { leagueId, text: `${long}Ask Ann first.` });
  await organizer.mutate('leagueLogoUpdate', { leagueId, file: pngOf(1) });
  await announce(league, { title: 'Thanks, Ann', text: 'From\n\nall of us' });
  const { mentions } = await read(league, 'mentions(name: "Ann") { nodes { id } }');
  await organizer.mutate('mentionsBlank', { leagueId, mentionIds: mentions.nodes.map(({ id }) => id) });

  const { exportUrl } = await read(league, 'exportUrl');
  const response = await fetch(site.url + new URL(exportUrl).pathname, {
    headers: { authorization: `Bearer ${organizer.token}` },
  });
  const file = Buffer.from(await response.arrayBuffer()).toString('base64');
  await organizer.mutate('leagueImport', { file, slug: 'moved' });
  expect(
    await read({ slug: 'moved', organizer }, 'rules { text } logoUrl announcements { nodes { title html } }'),
  ).toEqual({
    rules: { text: `${long}Ask [erased] first.` },
    logoUrl: expect.stringContaining('/leagues/moved/logo.png'),
    announcements: { nodes: [{ title: 'Thanks, [erased]', html: '<p>From</p>\n<p>all of us</p>\n' }] },
  });

  const [first, second] = [`${long}Ask [erased].`, `${long}Ask [erased] first.`];
  const changes = [
    [first, second],
    ['', first],
  ];
  expect(await rulesChanges({ slug: 'moved', organizer })).toEqual(changes);

  await organizer.mutate('leagueRulesUpdate', { leagueId, text: ' \n' });
  expect(await read(league, 'rules { text }')).toEqual({ rules: null });
  expect(await rulesChanges(league)).toEqual([[second, ''], ...changes]);
});

test('the audit trail keeps the texts of the last 100 changes to the rules', async () => {
  const league = await site.league();
  for (const number of [1, ...Array.from({ length: 101 }, (_, at) => at + 1)])
    await league.organizer.mutate('leagueRulesUpdate', { leagueId: league.id, text: `Rule ${number}` });
  const changes = await rulesChanges(league);
  expect([changes.length, changes[0], ...changes.slice(-2)]).toEqual([
    101,
    ['Rule 100', 'Rule 101'],
    ['Rule 1', 'Rule 2'],
    [null, null],
  ]);
});
