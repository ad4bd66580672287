import { PASSWORD, TestSite, until } from '@throwdown/test-site';

let site;
beforeAll(async () => (site = await TestSite.start()));
afterAll(() => site.stop());

const names = async (slug, args = '') =>
  (
    await site.visitor.query(`{ league(slug: "${slug}") { players${args} { nodes { name } } } }`)
  ).league.players.nodes.map(({ name }) => name);

test('a league is public, and its invite code and addresses are for organizers', async () => {
  const { id, slug, inviteCode, organizer, players } = await site.league(['Ann']);
  await organizer.mutate('playerAdd', { leagueId: id, name: '  Bo  Lind ', email: ' BO@Example.org' });
  const query = `{ league(slug: "${slug}") { inviteCode viewerPlayer { name } organizers { name } players { totalCount nodes { name email claimed } } } }`;
  const seen = (code, email, viewerPlayer) => ({
    league: {
      inviteCode: code,
      viewerPlayer,
      organizers: [{ name: 'Organizer' }],
      players: {
        totalCount: 2,
        nodes: [
          { name: 'Ann', email: null, claimed: true },
          { name: 'Bo Lind', email, claimed: false },
        ],
      },
    },
  });
  expect(await organizer.query(query)).toEqual(seen(inviteCode, 'bo@example.org', null));
  expect(await players.Ann.query(query)).toEqual(seen(null, null, { name: 'Ann' }));
  expect(await site.visitor.query(query)).toEqual(seen(null, null, null));
});

test.each([
  [{ name: ' \u200b ' }, 'BLANK', 'name'],
  [{ name: 'x'.repeat(81) }, 'TOO_LONG', 'name'],
  [{ name: 'a\0b' }, 'INVALID_TEXT', 'name'],
  [{ slug: 'two words' }, 'INVALID_SLUG', 'slug'],
  [{ timeZone: 'Mars/Olympus' }, 'INVALID_TIME_ZONE', 'timeZone'],
  [{ timeZone: '+01:00' }, 'INVALID_TIME_ZONE', 'timeZone'],
])('founding with %j is refused', async (change, code, field) => {
  const founder = await site.signUp('Founder');
  const input = { name: 'Club', slug: 'club', timeZone: 'UTC', ...change };
  expect(await founder.refusal('leagueCreate', input)).toMatchObject({ code, field });
});

test('a retry founds one league, and a slug is taken once', async () => {
  const founder = await site.signUp('Founder');
  const input = { name: 'Once', slug: 'once', timeZone: 'europe/berlin', idempotencyKey: 'k' };
  const first = await founder.mutate('leagueCreate', input, 'league { id timeZone } position');
  expect(first.league.timeZone).toBe('Europe/Berlin');
  expect(await founder.mutate('leagueCreate', input, 'league { id timeZone } position')).toEqual(first);
  expect((await founder.refusal('leagueCreate', { ...input, name: 'Twice' })).code).toBe(
    'IDEMPOTENCY_KEY_REUSED',
  );
  expect((await founder.refusal('leagueCreate', { ...input, idempotencyKey: null })).code).toBe('SLUG_TAKEN');
});

test('only organizers change a league', async () => {
  const { id, players } = await site.league(['Ann']);
  const input = { leagueId: id, name: 'Mine' };
  expect((await site.visitor.refusal('leagueUpdate', input)).code).toBe('UNAUTHENTICATED');
  expect((await players.Ann.refusal('leagueUpdate', input)).code).toBe('FORBIDDEN');
  expect((await (await site.league()).organizer.refusal('playerAdd', input)).code).toBe('FORBIDDEN');
});

test('joining twice gives one player, and a renewed code stops the old one', async () => {
  const { id, inviteCode, organizer, players } = await site.league(['Ann']);
  expect((await players.Ann.mutate('leagueJoin', { inviteCode }, 'player { id }')).player.id).toBe(
    players.Ann.playerId,
  );
  await organizer.mutate('inviteCodeRenew', { leagueId: id });
  expect((await (await site.signUp('Late')).refusal('leagueJoin', { inviteCode })).code).toBe(
    'INVALID_INVITE_CODE',
  );
});

test('namesakes can be told apart, and an address never links an account to a player', async () => {
  const { id, slug, inviteCode, organizer } = await site.league();
  const sam = await site.signUp('sam reed');
  await organizer.mutate('playerAdd', { leagueId: id, name: 'Sam Reed', email: sam.email });
  await organizer.mutate('playerAdd', { leagueId: id, name: 'Sam Reed' });
  await sam.mutate('leagueJoin', { inviteCode });
  expect(await names(slug)).toEqual(['Sam Reed', 'Sam Reed (2)', 'sam reed (3)']);
  expect(await names(slug, '(claimed: true)')).toEqual(['sam reed (3)']);
  expect((await organizer.refusal('playerAdd', { leagueId: id, name: 'S', email: sam.email })).code).toBe(
    'EMAIL_TAKEN',
  );
});

test('a cursor stays good while players are added before it', async () => {
  const { id, slug, organizer } = await site.league();
  const add = (name) => organizer.mutate('playerAdd', { leagueId: id, name });
  for (const name of ['B', 'D', 'F_%']) await add(name);
  const { pageInfo } = (
    await organizer.query(
      `{ league(slug: "${slug}") { players(first: 2) { pageInfo { endCursor hasNextPage } } } }`,
    )
  ).league.players;
  await add('A');
  expect(pageInfo.hasNextPage).toBe(true);
  expect(await names(slug, `(after: "${pageInfo.endCursor}")`)).toEqual(['F_%']);
  expect(await names(slug, '(search: "%")')).toEqual(['F_%']);
  await expect(names(slug, '(after: "nonsense")')).rejects.toThrow('not a cursor');
});

test('a claim link works once, and a newer one replaces it', async () => {
  const { id, organizer, players } = await site.league(['Ann']);
  const { player } = await organizer.mutate('playerAdd', { leagueId: id, name: 'Bo' }, 'player { id }');
  const link = () => organizer.mutate('claimLinkCreate', { playerId: player.id }, 'token url');
  const [old, { token, url }] = [await link(), await link()];
  expect(url).toBe(`http://throwdown.test/claim/${token}`);
  expect(await site.visitor.query(`{ invitation(code: "${token}") { player { name } } }`)).toEqual({
    invitation: { player: { name: 'Bo' } },
  });

  const bo = await site.signUp('Bo');
  expect((await bo.refusal('playerClaim', { token: old.token })).code).toBe('INVALID_LINK');
  expect((await players.Ann.refusal('playerClaim', { token })).code).toBe('ALREADY_A_PLAYER');
  const claim = () => bo.mutate('playerClaim', { token, idempotencyKey: 'k' }, 'player { id isViewer }');
  expect((await claim()).player).toEqual({ id: player.id, isViewer: true });
  expect((await claim()).player.id).toBe(player.id);
  expect((await (await site.signUp('Cy')).refusal('playerClaim', { token })).code).toBe('INVALID_LINK');
});

test('a league is handed over, and never left with no organizer', async () => {
  const { id, organizer, players } = await site.league(['Ann']);
  const stepDown = { leagueId: id, organizerId: organizer.accountId };
  expect((await organizer.refusal('organizerRemove', stepDown)).code).toBe('LAST_ORGANIZER');
  expect((await organizer.refusal('accountDelete', { password: PASSWORD })).code).toBe('STILL_ORGANIZER');
  await organizer.mutate('organizerAdd', { playerId: players.Ann.playerId });
  const { league } = await organizer.mutate(
    'organizerRemove',
    stepDown,
    'league { viewerIsOrganizer organizers { name } }',
  );
  expect(league).toEqual({ viewerIsOrganizer: false, organizers: [{ name: 'Ann' }] });
  await organizer.mutate('accountDelete', { password: PASSWORD });
  expect(await organizer.query('{ viewer { id } }')).toEqual({ viewer: null });
});

test('a subscriber hears that the league has changed', async () => {
  const { id, slug, organizer } = await site.league();
  const feed = site.visitor.subscribe(
    `subscription { leagueUpdated(slug: "${slug}") { position league { name } } }`,
  );
  await until(() => feed.received.length > 0);
  const { position } = await organizer.mutate('leagueUpdate', { leagueId: id, name: 'Renamed' }, 'position');
  const last = await until(() => feed.received.find(({ data }) => data.leagueUpdated.position === position));
  expect(last.data.leagueUpdated.league.name).toBe('Renamed');
  await feed.close();
});

test.each(['\0', '\ud800'])(
  'a read with %j in its text is refused as bad input, wherever the text is',
  async (text) => {
    const { slug } = await site.league();
    const cursor = Buffer.from(JSON.stringify([text, text])).toString('base64url');
    for (const field of [
      'league(slug: $text) { id }',
      'match(id: $text) { id }',
      'invitation(code: $text) { league { id } }',
      'leagues(search: $text) { totalCount }',
      `league(slug: "${slug}") { players(search: $text) { totalCount } }`,
      `viewerIsGuest league(slug: "${slug}") { players(after: "${cursor}") { totalCount } } other: league(slug: $text) @skip(if: true) { id }`,
    ]) {
      const type = field.startsWith('match') ? 'ID' : 'String';
      const { errors } = await site.visitor.send(`query ($text: ${type}!) { ${field} }`, { text });
      expect([field, errors?.map(({ extensions }) => extensions.code)]).toEqual([field, ['BAD_USER_INPUT']]);
    }
  },
);

test('a retry is answered although the first try took its caller’s role away', async () => {
  const { Ann } = (await site.league(['Ann'])).players;
  const input = { playerId: Ann.playerId, idempotencyKey: 'erase me' };
  const first = await Ann.mutate('playerErase', input, 'position player { erased }');
  expect(await Ann.mutate('playerErase', input, 'position player { erased }')).toEqual(first);
  expect((await Ann.refusal('playerErase', { ...input, idempotencyKey: 'again' })).code).toBe('FORBIDDEN');
});
