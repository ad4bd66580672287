import { sql } from '@throwdown/database';
import { newId } from '@throwdown/event-log';
import { MINUTE } from '@throwdown/kernel';
import { Client, PASSWORD } from '@throwdown/test-site';
import { enter, site, useMailSite } from '../mail/fixtures/club';
import { codeOf, mailed, session, verified, viewerOf } from './fixtures/ways-in';

useMailSite();

const rosterOf = async ({ organizer, slug }) =>
  (
    await organizer.query(`{ league(slug: "${slug}") { players { nodes { name } } } }`)
  ).league.players.nodes.map(({ name }) => name);
const requestsOf = async ({ organizer, slug }) =>
  (
    await organizer.query(
      `{ league(slug: "${slug}") { joinRequests { nodes { id rosterPlayer { name } } } } }`,
    )
  ).league.joinRequests.nodes;
const playerOf = async (client, { slug }) =>
  (await client.query(`{ league(slug: "${slug}") { viewerPlayer { id } } }`)).league?.viewerPlayer?.id;

async function leagueWith(settings, names = []) {
  const league = await site.league(names);
  await league.organizer.mutate('leagueUpdate', { leagueId: league.id, ...settings });
  return league;
}

describe('someone on the roster', () => {
  test('becomes that player by a verified address, past the approval, and not by an unverified one', async () => {
    const league = await leagueWith({ visibility: 'PRIVATE', joinApproval: true });
    const { inviteCode } = league;
    const olive = await site.signUp('Liv');
    const { playerId } = await enter(league, 'Olive Org', olive.email);
    const offered = () =>
      olive.query(
        `{ invitation(code: "${inviteCode}") { rosterName } viewer { rosterPlaces { playerName } } }`,
      );
    expect(await offered()).toEqual({ invitation: { rosterName: null }, viewer: { rosterPlaces: [] } });
    expect(await codeOf(olive, 'leagueJoin', { inviteCode })).toBe('APPROVAL_NEEDED');
    expect(await codeOf(olive, 'rosterPlaceClaim', { playerId })).toBe('NOT_FOUND');

    await olive.mutate('emailVerificationRequest', {});
    await olive.mutate('signInLinkUse', { token: await mailed(olive.email) });
    expect(await offered()).toEqual({
      invitation: { rosterName: 'Olive Org' },
      viewer: { rosterPlaces: [{ playerName: 'Olive Org' }] },
    });
    expect(await codeOf(olive, 'leagueJoin', { inviteCode, ifOnRoster: 'ADD' })).toBe('APPROVAL_NEEDED');
    expect(await codeOf(olive, 'leagueJoin', { inviteCode, bot: true })).toBe('APPROVAL_NEEDED');
    await olive.mutate('leagueJoin', { inviteCode });
    expect([await playerOf(olive, league), await rosterOf(league)]).toEqual([playerId, ['Olive Org']]);
  });

  test('needs no invite code with a verified address, unless they were removed', async () => {
    const league = await leagueWith({ visibility: 'PRIVATE' });
    const [ann, bo] = [await verified('Ann'), await verified('Bo')];
    const [annsPlace, bosPlace] = [
      await enter(league, 'Ann', ann.email),
      await enter(league, 'Bo', bo.email),
    ];
    await ann.mutate('rosterPlaceClaim', { playerId: annsPlace.playerId });
    expect(await playerOf(ann, league)).toBe(annsPlace.playerId);

    await league.organizer.mutate('playerRemove', { playerId: bosPlace.playerId });
    expect(await codeOf(bo, 'rosterPlaceClaim', { playerId: bosPlace.playerId })).toBe('NOT_FOUND');
    expect(await codeOf(bo, 'leagueJoin', { inviteCode: league.inviteCode })).toBe('APPROVAL_NEEDED');
    await bo.mutate('joinRequestSend', { inviteCode: league.inviteCode });
    await league.organizer.mutate('joinRequestsApprove', {
      leagueId: league.id,
      requestIds: [(await requestsOf(league))[0].id],
    });
    expect(await playerOf(bo, league)).toBe(bosPlace.playerId);
  });

  test('is not taken for a player by an address that they have not verified', async () => {
    const league = await leagueWith({ joinApproval: true });
    const { inviteCode, organizer, id: leagueId } = league;
    const asker = await site.signUp('Mal');
    await enter(league, 'Ann', asker.email);
    await asker.mutate('joinRequestSend', { inviteCode });
    const [{ id, rosterPlayer }] = await requestsOf(league);
    await organizer.mutate('joinRequestsApprove', { leagueId, requestIds: [id] });
    expect([rosterPlayer, await rosterOf(league)]).toEqual([null, ['Ann', 'Mal']]);
  });

  test('leaves no address on the roster with their account, even if they were removed', async () => {
    const league = await site.league();
    const ann = await site.signUp('Ann');
    const { playerId } = await enter(league, 'Ann', ann.email);
    const { token } = await league.organizer.mutate('claimLinkCreate', { playerId }, 'token');
    await ann.mutate('playerClaim', { token });
    await league.organizer.mutate('playerRemove', { playerId });
    const stored = () => site.db.query(sql`select email from players where id = ${playerId}`);
    expect(await stored()).toEqual([{ email: ann.email }]);
    await ann.mutate('accountDelete', { password: PASSWORD });
    expect(await stored()).toEqual([{ email: null }]);
  });

  test('asks, and an organizer says which player they are', async () => {
    const league = await site.league();
    const { inviteCode, organizer, id: leagueId } = league;
    const [olive, robert] = [await enter(league, 'Olive Org'), await enter(league, 'Robert Lind')];
    const people = [await site.signUp('olive org'), await site.signUp('Olive Org'), await site.signUp('Bob')];
    expect(await codeOf(people[0], 'leagueJoin', { inviteCode, ifOnRoster: 'REFUSE' })).toBe('ON_ROSTER');
    for (const person of people) {
      await person.mutate('joinRequestSend', { inviteCode, onRoster: true });
      await site.advance(MINUTE);
    }
    const requests = await requestsOf(league);
    expect(requests.map(({ rosterPlayer }) => rosterPlayer?.name)).toEqual([
      'Olive Org',
      'Olive Org',
      undefined,
    ]);
    const [first, second, third] = requests.map(({ id }) => ({ leagueId, requestIds: [id] }));
    expect(
      await codeOf(organizer, 'joinRequestsApprove', { leagueId, requestIds: requests.map(({ id }) => id) }),
    ).toBe('SAME_PLAYER');
    await organizer.mutate('joinRequestsApprove', { ...second, asNew: true });
    await organizer.mutate('joinRequestsApprove', first);
    for (const { playerId } of [olive, await enter(await site.league(), 'Elsewhere')])
      expect(await codeOf(organizer, 'joinRequestsApprove', { ...third, playerId })).toBe('NOT_FOUND');
    await organizer.mutate('joinRequestsApprove', { ...third, playerId: robert.playerId });
    expect([await playerOf(people[0], league), await playerOf(people[2], league)]).toEqual([
      olive.playerId,
      robert.playerId,
    ]);
    expect(await rosterOf(league)).toEqual(['Olive Org', 'Olive Org (2)', 'Robert Lind']);
  });

  test('who founded the league and imported their own name joins as that player', async () => {
    const league = await site.league();
    await league.organizer.mutate('rosterImport', { leagueId: league.id, text: 'Name\nOrganizer\nBo' });
    await league.organizer.mutate('leagueJoin', { inviteCode: league.inviteCode });
    expect(await playerOf(league.organizer, league)).toEqual(expect.any(String));
    expect(await rosterOf(league)).toEqual(['Bo', 'Organizer']);
  });

  test('keeps a mailed claim link when another is made, until the address changes or one is used', async () => {
    const league = await site.league();
    const { organizer, id: leagueId } = league;
    const [ann, bo] = [await enter(league, 'Ann'), await enter(league, 'Bo')];
    const copy = async ({ playerId }) =>
      (await organizer.mutate('claimLinkCreate', { playerId }, 'token')).token;
    const [replaced, bosCopy] = [await copy(ann), await copy(bo)];
    await organizer.mutate('invitationsSend', { leagueId });
    const [annsMail, bosMail, annsCopy] = [
      await mailed(ann.email, '/claim/'),
      await mailed(bo.email, '/claim/'),
      await copy(ann),
    ];
    const tokens = [replaced, annsMail, annsCopy, bosMail, bosCopy];
    const working = async () =>
      (await organizer.query(`{ workingClaimLinks(tokens: ${JSON.stringify(tokens)}) }`)).workingClaimLinks;
    expect(await working()).toEqual(tokens.slice(1));

    await organizer.mutate('playerUpdate', { playerId: bo.playerId, email: `${newId()}@example.org` });
    const claimer = await site.signUp('Ann');
    await claimer.mutate('playerClaim', { token: annsCopy });
    await claimer.mutate('accountDelete', { password: PASSWORD });
    await organizer.mutate('playerUpdate', ann);
    expect(await working()).toEqual([bosCopy]);
  });
});

describe('a walk-in', () => {
  async function walkIn({ inviteCode }, name, more = {}) {
    const { token, player } = await site.visitor.mutate(
      'walkInJoin',
      { inviteCode, name, ...more },
      'token player { id }',
    );
    return Object.assign(new Client(site.url, token), { playerId: player?.id });
  }

  async function play({ organizer, id }, winner, loser) {
    const terms = { leagueId: id, game: 'CLASSIC_RPS', playerIds: [winner.playerId, loser.playerId] };
    const matchId = (await organizer.mutate('matchStart', terms, 'match { id }')).match.id;
    await winner.mutate('throwSubmit', { matchId, round: 1, choice: 'PAPER' });
    await loser.mutate('throwSubmit', { matchId, round: 1, choice: 'ROCK' });
    await loser.attempt('matchConcede', { matchId });
    await site.settle();
  }

  test('plays rated in a private league with only a name, and makes it an account later', async () => {
    const league = await leagueWith({ visibility: 'PRIVATE' });
    expect(await codeOf(site.visitor, 'walkInJoin', { inviteCode: league.inviteCode, name: 'Ann' })).toBe(
      'ACCOUNT_NEEDED',
    );
    await league.organizer.mutate('leagueUpdate', { leagueId: league.id, walkIns: true });
    const [ann, bo] = [await walkIn(league, 'Ann'), await walkIn(league, 'Bo')];
    await play(league, ann, bo);
    const rated = await ann.query(
      `{ league(slug: "${league.slug}") { ratings(game: CLASSIC_RPS) { nodes { player { name walkIn } } } } }`,
    );
    expect(rated.league.ratings.nodes.map(({ player }) => player)).toEqual([
      { name: 'Ann', walkIn: true },
      { name: 'Bo', walkIn: true },
    ]);

    const email = `${newId()}@example.org`;
    const refusals = {
      leagueCreate: { name: 'Mine', slug: newId(), timeZone: 'UTC' },
      leagueJoin: { inviteCode: (await site.league()).inviteCode },
      tokenCreate: { name: 'Script', scopes: ['ORGANIZE'] },
      accountUpdate: { email },
    };
    for (const [name, input] of Object.entries(refusals))
      expect([name, await codeOf(ann, name, input)]).toEqual([name, 'ACCOUNT_NEEDED']);
    for (const role of ['organizerAdd', 'scorekeeperAdd'])
      expect(await codeOf(league.organizer, role, { playerId: ann.playerId })).toBe('NO_ACCOUNT');

    const account = await session(ann, 'accountCreate', { name: 'Ann Lee', email, password: PASSWORD });
    expect([await playerOf(account, league), await viewerOf(account, 'isWalkIn')]).toEqual([
      ann.playerId,
      { isWalkIn: false },
    ]);
  });

  test('who signs in brings their player along, but not past a ban, nor into one whom they have played', async () => {
    const league = await leagueWith({ walkIns: true }, ['Member', 'Rival', 'Banned']);
    const { Member, Rival, Banned } = league.players;
    await league.organizer.mutate('playerRemove', { playerId: Banned.playerId, ban: true });
    const [a, b, c, d] = await Promise.all(['A', 'B', 'C', 'D'].map((name) => walkIn(league, name)));
    await play(league, c, Rival);
    const signIn = async (client, { email }) =>
      playerOf(await session(client, 'sessionCreate', { email, password: PASSWORD }), league);
    expect(await signIn(a, await site.signUp('Old account'))).toBe(a.playerId);
    expect([await signIn(b, Member), await signIn(c, Rival), await signIn(d, Banned)]).toEqual([
      Member.playerId,
      Rival.playerId,
      undefined,
    ]);
    expect(await rosterOf(league)).toEqual(['A', 'C', 'D', 'Member', 'Rival']);
  });

  test('waits for approval where the league asks for it, and loses the league with a ban', async () => {
    const league = await leagueWith({ walkIns: true, joinApproval: true, visibility: 'PRIVATE' });
    const ann = await walkIn(league, 'Ann');
    expect(await playerOf(ann, league)).toBeUndefined();
    await league.organizer.mutate('joinRequestsApprove', {
      leagueId: league.id,
      requestIds: [(await requestsOf(league))[0].id],
    });
    await league.organizer.mutate('playerRemove', { playerId: await playerOf(ann, league), ban: true });
    expect(await playerOf(ann, league)).toBeUndefined();
    expect(await codeOf(ann, 'joinRequestSend', { inviteCode: league.inviteCode })).toBe('BANNED');
  });

  test('is asked before becoming the double of a player who has an account', async () => {
    const league = await leagueWith({ walkIns: true }, ['Ann']);
    const input = { inviteCode: league.inviteCode, name: ' ann' };
    expect(await codeOf(site.visitor, 'walkInJoin', input)).toBe('NAME_HAS_ACCOUNT');
    await walkIn(league, 'Ann', { onRoster: false });
    expect(await rosterOf(league)).toEqual(['Ann', 'Ann (2)']);
  });

  test('is one player after a retry, and gets that player back on another phone by asking', async () => {
    const league = await leagueWith({ walkIns: true });
    const key = { idempotencyKey: newId() + newId() };
    const [first, retry] = [await walkIn(league, 'Sam', key), await walkIn(league, 'Sam', key)];
    expect(await playerOf(retry, league)).toBe(first.playerId);
    const guessable = { inviteCode: league.inviteCode, name: 'Kit', idempotencyKey: '1' };
    await site.visitor.mutate('walkInJoin', guessable);
    expect(await codeOf(site.visitor, 'walkInJoin', guessable)).toBe('ALREADY_A_PLAYER');

    expect(await codeOf(site.visitor, 'walkInJoin', { inviteCode: league.inviteCode, name: 'sam' })).toBe(
      'ON_ROSTER',
    );
    const again = await walkIn(league, 'sam', { onRoster: true });
    await league.organizer.mutate('joinRequestsApprove', {
      leagueId: league.id,
      requestIds: [(await requestsOf(league))[0].id],
    });
    expect([await playerOf(again, league), await playerOf(first, league)]).toEqual([
      first.playerId,
      undefined,
    ]);
    await walkIn(league, 'Sam', { onRoster: false });
    expect(await rosterOf(league)).toEqual(['Kit', 'Sam', 'Sam (2)']);
  });
});
