import { gunzipSync, gzipSync } from 'node:zlib';
import { raw, sql } from '@throwdown/database';
import { newOrganizerLink, seedDemo } from '@throwdown/demo';
import { newId } from '@throwdown/event-log';
import { TestPost, TestSite } from '@throwdown/test-site';
import { verifySite } from '@throwdown/verification';
import fc from 'fast-check';
import { Club, DAY, weekly } from '../seasons/fixtures/club';
import { forged, linesIn } from './fixtures/file';

let post, from, to, mover;
/** A league in mid-play, and its file. */
let club, matchId, salt, file;

const exportOf = async (organizer, slug) =>
  (await organizer.download(`/leagues/${slug}/league.throwdown`)).bytes;
const inputOf = (bytes, slug = newId()) => ({ file: bytes.toString('base64'), slug });
const read = async (caller, slug, selection) =>
  (await caller.query(`{ league(slug: "${slug}") { ${selection} } }`)).league;
const problemOf = async (site, slug, { token }) =>
  (await verifySite(`${site.url}/leagues/${slug}`, token)).problem;
const count = async (site, table) => (await site.db.query(sql`select count(*) from ${raw(table)}`))[0].count;

async function arrive(site, organizer, bytes) {
  const arrived = await organizer.mutate('leagueImport', inputOf(bytes), 'pausedUntil league { id slug }');
  await site.settle();
  return { ...arrived.league, pausedUntil: arrived.pausedUntil };
}

beforeAll(async () => {
  post = await TestPost.start();
  [from, to] = await Promise.all([TestSite.start(), TestSite.start({ environment: post.environment })]);
  await seedDemo(from.platform);
  mover = await to.signUp('Mover');

  club = await Club.found(from, 'ABCD', ['Ann', 'Bo']);
  const leagueId = club.league.id;
  const { Ann, Bo } = club.league.players;
  await club.do('playerUpdate', { playerId: club.id('A'), email: 'a@example.org' });
  await club.play(await club.start('ROUND_ROBIN', 'ABCD', { calendar: weekly(from) }), 'A>D');
  const [bot] = (await club.do('botsAdd', { leagueId }, 'players { id }')).players;
  const terms = { game: 'DIPLOMATIC_RPS', title: 'Lunch', timing: { dailyAt: '18:00' }, closeEarly: true };
  matchId = (
    await club.do(
      'matchStart',
      { leagueId, ...terms, playerIds: [Ann.playerId, Bo.playerId, bot.id] },
      'match { id }',
    )
  ).match.id;
  const thrown = await Ann.mutate(
    'throwSubmit',
    { matchId, round: 1, choice: 'ROCK' },
    'match { viewerSeat { sealedThrow { salt } } }',
  );
  ({ salt } = thrown.match.viewerSeat.sealedThrow);
  await Ann.mutate('messageSend', { matchId, text: 'Good luck, all' });
  await Ann.mutate('messageSend', { matchId, text: 'Between us', recipientId: Bo.playerId });
  await Bo.mutate('messageSend', { matchId, text: 'Only for Ann', recipientId: Ann.playerId });
  await Bo.mutate('offerCreate', { leagueId, game: 'DIPLOMATIC_RPS' });
  const duel = {
    matchId: (
      await club.do(
        'matchStart',
        { leagueId, game: 'CLASSIC_RPS', playerIds: club.idsOf(['Ann', 'Bo']) },
        'match { id }',
      )
    ).match.id,
  };
  for (const [player, choice] of [
    [Ann, 'PAPER'],
    [Ann, 'ROCK'],
    [Bo, 'SCISSORS'],
  ])
    await player.mutate('throwSubmit', { ...duel, round: 1, choice });
  await club.do('matchVoid', { ...duel, reason: 'A trial' });
  await club.do('leagueUpdate', { leagueId, visibility: 'PRIVATE' });
  file = await exportOf(club.organizer, club.league.slug);
}, 300_000);
afterAll(async () => {
  await Promise.all([from.stop(), to.stop()]);
  await post.smtp.stop();
});

const RATINGS =
  'nodes { rank player { name } value exact played history(first: 100) { nodes { at change } } }';
const HISTORY = `name description timeZone createdAt visibility
  players(first: 100) { nodes { name kind email } }
  word: ratings(game: WORD_RPS, first: 100) { ${RATINGS} }
  diplomatic: ratings(game: DIPLOMATIC_RPS, first: 100) { ${RATINGS} }
  matches(first: 200) { nodes { title source startedAt endedAt status winner { name } seats(first: 40) { nodes { player { name } choices } } } }
  seasons(first: 3) { nodes { name champions { name } standings { nodes { rank player { name } } }
    stages { name status standings(first: 20) { nodes { rank player { name } exactPoints } } } } }`;

test('the demo league arrives with the same tables and histories, under ids of its own, and passes verify', async () => {
  const host = await from.signUp('Host');
  await host.mutate('playerClaim', { token: (await newOrganizerLink(from.platform)).split('/').at(-1) });
  await from.settle();
  const demo = await exportOf(host, 'demo');
  const { league } = await mover.mutate('leagueImport', { file: demo.toString('base64') }, 'league { slug }');
  await to.settle();

  const there = await read(host, 'demo', HISTORY);
  expect(there.matches.nodes.length).toBeGreaterThan(20);
  expect(await read(mover, league.slug, HISTORY)).toEqual(there);
  const findings = await Promise.all([from, to].map(({ url }) => verifySite(`${url}/leagues/demo`)));
  expect(findings[1]).toMatchObject({ problem: null, commitments: findings[0].commitments });
  const idsIn = (bytes) =>
    new Set(
      gunzipSync(bytes)
        .toString()
        .match(/(?<=["/])[\da-z]{16}(?=["-])/g),
    );
  const old = idsIn(demo);
  expect([...idsIn(await exportOf(mover, 'demo'))].filter((id) => old.has(id))).toEqual([]);
}, 300_000);

test('a league in mid-play waits for its people, tells nobody, and then goes on', async () => {
  await to.advance(3 * DAY);
  const [queued, mailed] = [await count(to, 'notification_outbox'), post.received.length];
  const { slug, pausedUntil } = await arrive(to, mover, file);
  await to.notified();
  expect([await count(to, 'notification_outbox'), post.received.length]).toEqual([queued, mailed]);
  expect(Date.parse(pausedUntil)).toBe(from.clock.now() + 14 * DAY);
  expect(await read(to.visitor, slug, 'id')).toBeNull();

  const NOW = `organizers { name } openGames { totalCount } players(claimed: true) { totalCount }
    auditTrail(kinds: [MATCH_VOIDED]) { nodes { authorName reason } }
    seasons { nodes { stages { id pausedUntil fixtures { nodes { status closesAt } } } } }
    matches(game: DIPLOMATIC_RPS) { nodes { id title pausedUntil seats { nodes { player { id name } toMove } } talk { floor { nodes { text } } } } }`;
  const [there, here] = [await read(club.organizer, club.league.slug, NOW), await read(mover, slug, NOW)];
  expect(here).toMatchObject({
    organizers: [{ name: 'Mover' }],
    openGames: { totalCount: 0 },
    players: { totalCount: 0 },
    auditTrail: { nodes: [{ authorName: 'Organizer', reason: 'A trial' }] },
  });
  const [match] = here.matches.nodes;
  expect(match).toMatchObject({
    title: 'Lunch',
    pausedUntil,
    talk: { floor: { nodes: [{ text: 'Good luck, all' }] } },
  });
  // The bot has thrown again, and Ann must.
  expect(match.seats.nodes.map(({ toMove }) => toMove)).toEqual([true, true, false]);
  const fixturesOf = ({ seasons }) => seasons.nodes[0].stages[0].fixtures.nodes;
  const toCome = (league) =>
    fixturesOf(league)
      .filter(({ status }) => status !== 'PLAYED')
      .map(({ closesAt }) => Date.parse(closesAt));
  expect(toCome(here)).toEqual(toCome(there).map((at) => at + 14 * DAY));

  for (const { player } of match.seats.nodes.slice(0, 2)) {
    const person = await to.signUp(player.name);
    await person.mutate('playerClaim', {
      token: (await mover.mutate('claimLinkCreate', { playerId: player.id }, 'token')).token,
    });
    await person.mutate('throwSubmit', { matchId: match.id, round: 1, choice: 'PAPER' });
  }
  expect(
    (await mover.query(`{ match(id: "${match.id}") { closedRoundCount } }`)).match.closedRoundCount,
  ).toBe(1);

  const statuses = async () =>
    fixturesOf(await read(mover, slug, NOW))
      .map(({ status }) => status)
      .slice(0, 4);
  await to.advanceTo(toCome(here)[0] - 60_000);
  expect(await statuses()).toEqual(
    fixturesOf(there)
      .map(({ status }) => status)
      .slice(0, 4),
  );
  await to.advance(DAY);
  expect(await statuses()).toEqual(['PLAYED', 'PLAYED', 'PLAYING', 'PLAYING']);
  expect(await problemOf(to, slug, mover)).toBeNull();
}, 300_000);

test('a file can be imported beside the league that it came from, and move on from there, changing nothing else', async () => {
  const { organizer, league } = club;
  const copy = await arrive(from, organizer, file);
  const again = await arrive(from, organizer, await exportOf(organizer, copy.slug));
  expect(await exportOf(organizer, league.slug)).toEqual(file);
  const { auditTrail, mentions } = await read(
    organizer,
    again.slug,
    'auditTrail(kinds: [MATCH_VOIDED]) { nodes { authorName } } mentions(name: "Organizer") { nodes { kind } }',
  );
  expect([auditTrail.nodes, mentions.nodes[0]]).toEqual([
    [{ authorName: 'Organizer' }],
    { kind: 'AUTHOR_NAME' },
  ]);
  expect(await problemOf(from, again.slug, organizer)).toBeNull();
});

test('a taken address is refused by its field, and a retry imports once', async () => {
  expect(await club.organizer.refusal('leagueImport', inputOf(file, ''))).toMatchObject({
    code: 'SLUG_TAKEN',
    field: 'slug',
  });
  const input = { ...inputOf(file), idempotencyKey: 'twice' };
  const [first, second] = await Promise.all(
    [1, 2].map(() => mover.mutate('leagueImport', input, 'league { id }')),
  );
  expect(second).toEqual(first);
});

test('a league from a site for members only is not opened to the world', async () => {
  const closed = forged(
    file,
    (lines) => ((lines[0].membersOnly = true), (row(lines, 'leagues').visibility = 'PUBLIC')),
  );
  expect(await read(mover, (await arrive(to, mover, closed)).slug, 'visibility')).toEqual({
    visibility: 'PRIVATE',
  });
});

const event = (lines, type) => lines.find((line) => line.type === type);
const row = (lines, table) => lines.find((line) => line.table === table).row;
const edited = (change) => () => forged(file, change);
const retyped = (change) => () => gzipSync(change(gunzipSync(file).toString()));

test.each([
  ['is empty', () => Buffer.alloc(0), 'NOT_A_LEAGUE_FILE', /Export one/],
  [
    'is a backup',
    () => gzipSync('{"format":"throwdown-backup","version":1}\n'),
    'NOT_A_LEAGUE_FILE',
    /Export one/,
  ],
  ['is cut off', () => file.subarray(0, -20), 'FILE_CUT_OFF', /cut off/],
  [
    'has lost its last lines',
    retyped((text) => text.split('\n').slice(0, -5).join('\n')),
    'FILE_CUT_OFF',
    /cut off/,
  ],
  ['has a name changed', retyped((text) => text.replace('"Ann"', '"Eve"')), 'FILE_ALTERED', /changed/],
  [
    'has a damaged byte',
    () => Buffer.from(file.map((byte, at) => (at === file.length - 6 ? ~byte : byte))),
    'FILE_ALTERED',
    /damaged/,
  ],
  ['is too large', () => Buffer.alloc(8_000_001), 'FILE_TOO_LARGE', /8 MB/],
  [
    'unzips to too much',
    () => Buffer.concat(Array(21).fill(gzipSync(Buffer.alloc(10_000_000)))),
    'FILE_TOO_LARGE',
    /200 MB/,
  ],
  ['is of a newer format', edited((lines) => (lines[0].version = 2)), 'FILE_TOO_NEW', /format 2/],
  [
    'has a newer event',
    edited((lines) => (event(lines, 'MatchVoided').type = 'MatchAdjourned')),
    'FILE_TOO_NEW',
    /MatchAdjourned/,
  ],
  [
    'has a newer shape',
    edited((lines) => (event(lines, 'MatchVoided').dataVersion = 9)),
    'FILE_TOO_NEW',
    /version 9/,
  ],
  [
    'has a table that does not travel',
    edited((lines) => lines.push({ table: 'tokens', row: {} })),
    'FILE_TOO_NEW',
    /tokens/,
  ],
  [
    'names an account',
    edited((lines) => (row(lines, 'players').account_id = mover.accountId)),
    'FILE_TOO_NEW',
    /players.account_id/,
  ],
  [
    'has a throw changed',
    edited((lines) => (event(lines, 'ThrowRevealed').data.choice = 'PAPER')),
    'FILE_UNSOUND',
    /not the one its player sealed/,
  ],
  [
    'has a point changed',
    edited((lines) => (event(lines, 'RoundClosed').data.scorerId = club.id('Bo'))),
    'FILE_UNSOUND',
    /the rules give/,
  ],
  [
    'lacks an event',
    edited((lines) => lines.splice(lines.indexOf(event(lines, 'RoundClosed')), 1)),
    'FILE_UNSOUND',
    /missing/,
  ],
  [
    'seats a stranger',
    edited((lines) => (event(lines, 'EntrantAdded').data.playerId = newId())),
    'FILE_UNSOUND',
    /not in the file/,
  ],
  [
    'writes to another league',
    edited((lines) => (event(lines, 'PlayerAdded').stream = `league/${newId()}`)),
    'FILE_UNSOUND',
    /another league/,
  ],
  [
    'has a stage without end',
    edited((lines) => (event(lines, 'StageStarted').data.rounds = 1e9)),
    'FILE_UNSOUND',
    /too many rounds/,
  ],
  [
    'has a far fixture',
    edited((lines) => (event(lines, 'FixtureStarted').data.fixtureId += '99999999')),
    'FILE_UNSOUND',
    /not scheduled/,
  ],
  [
    'has a player twice',
    edited((lines) => lines.push({ table: 'players', row: row(lines, 'players') })),
    'FILE_UNSOUND',
    /comes twice/,
  ],
  [
    'has a name of two lines',
    edited((lines) => (row(lines, 'players').name = 'A\nB')),
    'FILE_UNSOUND',
    /Line 3, name/,
  ],
])('a file that %s is refused whole, with the reason', async (_, make, code, reason) => {
  const stored = () => Promise.all(['leagues', 'players', 'league_heads'].map((table) => count(to, table)));
  const before = await stored();
  expect(await mover.refusal('leagueImport', inputOf(make()))).toEqual({
    code,
    field: 'file',
    message: expect.stringMatching(reason),
  });
  expect(await stored()).toEqual(before);
});

test('whatever field is forged, the file is refused or its league works', async () => {
  const values = fc.constantFrom(null, undefined, '', 'x', -1, 0, 2 ** 31, true, [], {}, 'a'.repeat(16));
  await fc.assert(
    fc.asyncProperty(fc.nat(linesIn(file).length - 1), fc.nat(), values, async (at, field, value) => {
      const bytes = forged(file, (lines) => {
        const part = lines[at].data ?? lines[at].row ?? lines[at];
        const names = Object.keys(part);
        part[names[field % names.length]] = value;
      });
      const { userErrors } = await mover.attempt('leagueImport', inputOf(bytes));
      for (const { code } of userErrors) expect(code).toMatch(/FILE/);
    }),
    { seed: 15, numRuns: Number(process.env['RUNS'] ?? 25) },
  );
  await to.settle();
}, 900_000);

describe("a person's download", () => {
  const dataOf = async (person) => (await person.download('/account/data.json')).bytes.toString();

  test('has their account, players, words and throws, and nobody else’s', async () => {
    const { Ann, Bo } = club.league.players;
    const text = await dataOf(Ann);
    const data = JSON.parse(text);
    expect(data).toMatchObject({
      accounts: [{ id: Ann.accountId, email: Ann.email }],
      players: [{ id: Ann.playerId, name: 'Ann' }],
      leagues: [{ slug: club.league.slug }],
    });
    expect(data.messages.map((message) => message.text).sort()).toEqual(['Between us', 'Good luck, all']);
    expect(data.events.flatMap(({ sealed }) => sealed?.choice ?? [])).toEqual(['ROCK', 'PAPER', 'ROCK']);
    expect(text).toContain(salt);
    expect(text).not.toMatch(/hash|Only for Ann/);
    expect(await dataOf(Bo)).not.toMatch(new RegExp(`${salt}|${Ann.email}|Between us`));
  });

  test('does not hand a seat’s secrets to whoever is given the seat, and outlasts a removal', async () => {
    const { Ann } = club.league.players;
    await Ann.mutate('accountDelete', { password: 'a long test password' });
    await from.advance(1000);
    const heir = await from.signUp('Heir');
    await heir.mutate('playerClaim', {
      token: (await club.do('claimLinkCreate', { playerId: Ann.playerId }, 'token')).token,
    });
    await club.do('playerRemove', { playerId: Ann.playerId });
    const text = await dataOf(heir);
    expect(JSON.parse(text).players).toMatchObject([{ id: Ann.playerId }]);
    expect(text).not.toMatch(new RegExp(`${salt}|Between us|"sealed"`));
  });
});
