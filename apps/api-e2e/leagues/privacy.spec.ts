import { sql } from '@throwdown/database';
import { describeAuthors } from '@throwdown/leagues';
import { Client, PASSWORD, TestSite, until } from '@throwdown/test-site';
import { verifySite } from '@throwdown/verification';

let site: TestSite;
beforeAll(async () => (site = await TestSite.start()));
afterAll(() => site.stop());

const reads = async (caller: Client, slug: string) =>
  (await caller.query(`{ league(slug: "${slug}") { id } }`)).league !== null;

async function club(settings: object = {}) {
  const league = await site.league(['Ann', 'Bo']);
  const { id: leagueId, slug, inviteCode, organizer } = league;
  await organizer.mutate('leagueUpdate', { leagueId, ...settings });
  const own = async (fields: string) =>
    (await organizer.query(`{ league(slug: "${slug}") { ${fields} } }`)).league;
  const invitation = async (caller: Client) =>
    (await caller.query(`{ invitation(code: "${inviteCode}") { leagueName admission asked } }`)).invitation;
  const requestIds = async () =>
    (await own('joinRequests { nodes { id } }')).joinRequests.nodes.map(({ id }) => id);
  return { ...league, ...league.players, leagueId, own, invitation, requestIds };
}

test.each([
  [undefined, true, 1],
  ['PUBLIC', true, 1],
  ['UNLISTED', true, 0],
  ['PRIVATE', false, 0],
])(
  'a league founded as %s: a visitor reads it (%s), and finds and counts %i',
  async (visibility, readable, count) => {
    const slug = `founded-as-${visibility}`.toLowerCase();
    const founder = await site.signUp('Olive');
    await founder.mutate('leagueCreate', { name: 'Club', slug, timeZone: 'UTC', visibility });
    const { leagues } = await site.visitor.query(
      `{ leagues(search: "${slug}") { totalCount nodes { slug } } }`,
    );
    expect([await reads(site.visitor, slug), leagues.totalCount, leagues.nodes.length]).toEqual([
      readable,
      count,
      count,
    ]);
    expect(await reads(founder, slug)).toBe(true);
  },
);

test("a member's read-only token verifies a private league, and nobody else can", async () => {
  const { slug, Ann } = await club({ visibility: 'PRIVATE' });
  const { token } = await Ann.mutate('tokenCreate', { name: 'Check', scopes: ['READ'] }, 'token');
  expect(await verifySite(`${site.url}/leagues/${slug}`, token)).toMatchObject({ problem: null, events: 5 });
  await expect(verifySite(`${site.url}/leagues/${slug}`)).rejects.toThrow('set THROWDOWN_TOKEN');
});

test('a newcomer asks, reads nothing meanwhile, and is told when they are let in', async () => {
  const { leagueId, slug, inviteCode, organizer, own, invitation, requestIds } = await club({
    visibility: 'PRIVATE',
    joinApproval: true,
  });
  const cy = await site.signUp('Cy');
  const titles = async (person: Client) => {
    await site.notified();
    return (
      await person.query('{ viewer { notifications { nodes { title } } } }')
    ).viewer.notifications.nodes.map(({ title }) => title);
  };
  expect(await invitation(cy)).toEqual({ leagueName: 'Test League', admission: 'BY_APPROVAL', asked: false });
  expect((await cy.refusal('leagueJoin', { inviteCode })).code).toBe('APPROVAL_NEEDED');
  for (const name of ['Cy', 'Cyril']) await cy.mutate('joinRequestSend', { inviteCode, name });
  expect([await reads(cy, slug), (await invitation(cy)).asked]).toEqual([false, true]);
  expect(await titles(organizer)).toEqual(['Cyril asks to join Test League']);

  const input = { leagueId, requestIds: await requestIds() };
  await Promise.all([1, 2].map(() => organizer.mutate('joinRequestsApprove', input)));
  expect(await own('players { nodes { name } } joinRequests { totalCount }')).toEqual({
    players: { nodes: [{ name: 'Ann' }, { name: 'Bo' }, { name: 'Cyril' }] },
    joinRequests: { totalCount: 0 },
  });
  expect([await reads(cy, slug), await titles(cy)]).toEqual([true, ['You are in Test League']]);
  await organizer.mutate('leagueJoin', { inviteCode });
});

test('a request can be taken back, turned down, or turned down for good', async () => {
  const { leagueId, inviteCode, organizer, invitation, requestIds, own } = await club({
    visibility: 'PRIVATE',
    joinApproval: true,
  });
  const cy = await site.signUp('Cy');
  await cy.mutate('joinRequestSend', { inviteCode });
  const withdrawn = await requestIds();
  await cy.mutate('joinRequestWithdraw', { inviteCode });
  await organizer.mutate('joinRequestsApprove', { leagueId, requestIds: withdrawn });
  for (const ban of [false, true]) {
    await cy.mutate('joinRequestSend', { inviteCode });
    await organizer.mutate('joinRequestsDecline', { leagueId, requestIds: await requestIds(), ban });
  }
  expect((await cy.refusal('joinRequestSend', { inviteCode })).code).toBe('BANNED');
  await site.notified();
  const { viewer } = await cy.query('{ viewer { notifications { nodes { title } } } }');
  expect(viewer.notifications.nodes).toContainEqual({ title: 'You were not let into Test League' });
  const [{ id: banId, name }] = (await own('bans { nodes { id name } }')).bans.nodes;
  expect(name).toBe('Cy');
  await organizer.mutate('banLift', { leagueId, banId });
  expect(await invitation(cy)).toMatchObject({ admission: 'BY_APPROVAL', asked: false });
});

test('someone who was removed cannot play or walk back in, and comes back as the same player', async () => {
  const { leagueId, slug, inviteCode, organizer, Ann, Bo, own, requestIds } = await club({
    visibility: 'PRIVATE',
  });
  const start = { leagueId, game: 'CLASSIC_RPS', playerIds: [Ann.playerId, Bo.playerId] };
  const turn = {
    matchId: (await organizer.mutate('matchStart', start, 'match { id }')).match.id,
    round: 1,
    choice: 'R',
  };
  await organizer.mutate('playerRemove', { playerId: Ann.playerId });
  expect((await Ann.refusal('throwSubmit', turn)).code).toBe('NOT_FOUND');
  expect((await Ann.refusal('leagueJoin', { inviteCode })).code).toBe('APPROVAL_NEEDED');
  expect((await organizer.refusal('claimLinkCreate', { playerId: Ann.playerId })).code).toBe(
    'PLAYER_REMOVED',
  );
  expect(
    await own(
      'players { nodes { name } } gone: players(removed: true) { nodes { name } } auditTrail { nodes { kind } }',
    ),
  ).toEqual({
    players: { nodes: [{ name: 'Bo' }] },
    gone: { nodes: [{ name: 'Ann' }] },
    auditTrail: { nodes: [{ kind: 'PLAYER_REMOVED' }] },
  });

  await Ann.mutate('joinRequestSend', { inviteCode });
  await organizer.mutate('joinRequestsApprove', { leagueId, requestIds: await requestIds() });
  expect(
    (await Ann.query(`{ league(slug: "${slug}") { viewerPlayer { id } } }`)).league.viewerPlayer.id,
  ).toBe(Ann.playerId);
  await Ann.mutate('throwSubmit', turn);
});

test('a spammer who is erased and banned stays out, even with a new account at the same address', async () => {
  const { inviteCode, organizer, Ann, own } = await club();
  await organizer.mutate('playerErase', { playerId: Ann.playerId, ban: true });
  expect((await Ann.refusal('leagueJoin', { inviteCode })).code).toBe('BANNED');
  await Ann.mutate('accountDelete', { password: PASSWORD });
  const { token } = await site.visitor.mutate(
    'accountCreate',
    { name: 'New', email: Ann.email, password: PASSWORD },
    'token',
  );
  expect((await new Client(site.url, token).refusal('leagueJoin', { inviteCode })).code).toBe('BANNED');
  expect(await own('bans { nodes { name } }')).toEqual({ bans: { nodes: [{ name: 'Erased player' }] } });
});

test('a former organizer goes by the name of their player, once removed and once erased', async () => {
  const { leagueId, organizer, Ann, Bo, own } = await club();
  const { playerId } = Ann;
  await organizer.mutate('organizerAdd', { playerId });
  await Ann.mutate('playerRemove', { playerId: Bo.playerId });
  await Ann.mutate('accountUpdate', { name: 'Ann Private' });
  const { viewer } = await Ann.query('{ viewer { id } }');
  await organizer.mutate('organizerRemove', { leagueId, organizerId: viewer.id });
  for (const [mutation, name] of [
    ['playerRemove', 'Ann'],
    ['playerErase', 'Erased player'],
  ]) {
    await organizer.mutate(mutation, { playerId });
    const { auditTrail } = await own('auditTrail { nodes { authorName organizerName } }');
    expect(auditTrail.nodes.slice(-2)).toEqual([
      { authorName: name, organizerName: null },
      { authorName: 'Organizer', organizerName: name },
    ]);
  }
  expect(await describeAuthors(site.db, leagueId, [viewer.id])).toEqual([
    { id: viewer.id, player_id: null, name: 'Erased player' },
  ]);
});

test('approving a request that was made before a ban does not lift the ban', async () => {
  const { leagueId, inviteCode, organizer, Ann, invitation, requestIds } = await club();
  await organizer.mutate('playerRemove', { playerId: Ann.playerId });
  await Ann.mutate('joinRequestSend', { inviteCode });
  await organizer.mutate('playerRemove', { playerId: Ann.playerId, ban: true });
  const input = { leagueId, requestIds: await requestIds() };
  expect((await organizer.refusal('joinRequestsApprove', input)).code).toBe('BANNED');
  expect((await invitation(Ann)).admission).toBe('BANNED');
});

test('a presence at a board ends with the seat, and with the league', async () => {
  for (const visibility of ['PUBLIC', 'PRIVATE']) {
    const { leagueId, organizer, Ann, Bo } = await club({ visibility });
    const terms = { leagueId, game: 'CLASSIC_RPS', playerIds: [Ann.playerId, Bo.playerId] };
    const { match } = await organizer.mutate('matchStart', terms, 'match { id }');
    const feed = Ann.subscribe(`subscription { matchPresence(matchId: "${match.id}") }`);
    expect((await until(() => feed.received[0])).data).toEqual({ matchPresence: true });
    await organizer.mutate('playerRemove', { playerId: Ann.playerId });
    expect(await until(() => feed.received[1])).toMatchObject(
      visibility === 'PUBLIC'
        ? { data: { matchPresence: false } }
        : { errors: [{ message: expect.stringMatching(/^There is no such /) }] },
    );
    expect(await site.db.query(sql`select ended from presences where match_id = ${match.id}`)).toEqual([
      { ended: true },
    ]);
    await feed.close();
  }
});

test('restoring a player lifts their ban, and an organizer cannot be removed', async () => {
  const { slug, organizer, Ann, Bo, own } = await club({ visibility: 'PRIVATE' });
  await organizer.mutate('playerRemove', { playerId: Ann.playerId, ban: true });
  await organizer.mutate('playerRestore', { playerId: Ann.playerId });
  expect([await reads(Ann, slug), await own('bans { totalCount }')]).toEqual([
    true,
    { bans: { totalCount: 0 } },
  ]);
  await organizer.mutate('organizerAdd', { playerId: Bo.playerId });
  expect((await organizer.refusal('playerRemove', { playerId: Bo.playerId })).code).toBe('STILL_ORGANIZER');
});

test("a scorekeeper enters others' results, sees no address, and loses the role with their place", async () => {
  const { leagueId, slug, organizer, Ann, Bo } = await club();
  const { player: cy } = await organizer.mutate(
    'playerAdd',
    { leagueId, name: 'Cy', email: 'cy@example.org' },
    'player { id }',
  );
  await organizer.mutate('scorekeeperAdd', { playerId: Ann.playerId });
  const result = async (...playerIds: string[]) => ({
    matchId: (
      await organizer.mutate('matchStart', { leagueId, game: 'CLASSIC_RPS', playerIds }, 'match { id }')
    ).match.id,
    scores: playerIds.map((playerId, index) => ({ playerId, points: 2 * index })),
  });
  await Ann.mutate('resultRecord', await result(Bo.playerId, cy.id));
  expect((await Ann.refusal('resultRecord', await result(Bo.playerId, Ann.playerId))).code).toBe('OWN_MATCH');
  expect(
    await Ann.query(`{ player(id: "${cy.id}") { email } league(slug: "${slug}") { inviteCode } }`),
  ).toEqual({
    player: { email: null },
    league: { inviteCode: null },
  });
  for (const name of ['playerRemove', 'playerRestore'])
    await organizer.mutate(name, { playerId: Ann.playerId });
  expect((await Ann.refusal('resultRecord', await result(Bo.playerId, cy.id))).code).toBe('FORBIDDEN');
});

test('a site for members shows a visitor no league, and takes newcomers only by invitation', async () => {
  const closed = await TestSite.start({ environment: { MEMBERS_ONLY: 'on' } });
  try {
    const byInvitation = async () =>
      (await closed.visitor.query('{ signUpByInvitation }')).signUpByInvitation;
    expect(await byInvitation()).toBe(false);
    const founder = await closed.signUp('Olive');
    const found = async (slug: string, visibility: string) =>
      (
        await founder.mutate(
          'leagueCreate',
          { name: slug, slug, timeZone: 'UTC', visibility },
          'league { inviteCode viewerScreenKey }',
        )
      ).league;
    const [{ inviteCode, viewerScreenKey }] = [
      await found('office', 'PUBLIC'),
      await found('board', 'PRIVATE'),
    ];
    expect(await byInvitation()).toBe(true);
    const person = { name: 'Ann', email: 'ann@example.org', password: PASSWORD };
    expect((await closed.visitor.refusal('accountCreate', person)).code).toBe('INVITATION_NEEDED');
    expect((await closed.visitor.refusal('guestCreate', {})).code).toBe('INVITATION_NEEDED');
    const { token } = await closed.visitor.mutate(
      'accountCreate',
      { ...person, invitation: inviteCode },
      'token',
    );

    const seenBy = async (key?: string) => {
      const caller = new Client(closed.url, key);
      return [
        await reads(caller, 'office'),
        await reads(caller, 'board'),
        (await caller.query('{ leagues { totalCount } }')).leagues.totalCount,
      ];
    };
    expect(await seenBy()).toEqual([false, false, 0]);
    expect(await seenBy(token)).toEqual([true, false, 1]);
    expect(await seenBy(viewerScreenKey)).toEqual([true, false, 0]);
  } finally {
    await closed.stop();
  }
});
