import { commitmentTo } from '@throwdown/referee';
import { Client, TestSite } from '@throwdown/test-site';
import { parse } from 'csv-parse/sync';
import { Club, weekly } from '../seasons/fixtures/club';

let site: TestSite;
let club: Club;
let [stageId, matchId] = ['', ''];

beforeAll(async () => {
  site = await TestSite.start();
  club = await Club.found(site, 'CD', ['A', 'B']);
  await club.do('playerUpdate', { playerId: club.id('C'), email: 'c@example.org' });
  stageId = await club.start('KNOCKOUT', 'ABCD', { name: '=Cup', calendar: weekly(site) });
  await club.play(stageId, 'A>D');
  const input = {
    leagueId: club.league.id,
    game: 'CLASSIC_RPS',
    playerIds: club.idsOf('AB'),
    title: 'For Dora',
  };
  matchId = (await club.do('matchStart', input, 'match { id }')).match.id;
  const { A, B } = club.league.players;
  for (const [player, round, choice] of [
    [A, 1, 'ROCK'],
    [B, 1, 'PAPER'],
    [A, 2, 'SCISSORS'],
  ] as const)
    await player.mutate('throwSubmit', { matchId, round, choice });
  await site.settle();
});
afterAll(() => site.stop());

const pathOf = (file: string) => (file.startsWith('/') ? file : `/leagues/${club.league.slug}/${file}`);
async function get(file: string, headers = {}) {
  const response = await fetch(site.url + pathOf(file), { headers });
  return { status: response.status, headers: response.headers, text: await response.text() };
}
const rowsOf = async (file: string, caller = site.visitor): Promise<Record<string, string>[]> =>
  parse((await caller.download(pathOf(file))).bytes, { bom: true, columns: true });

test('results and fixtures say where each was played, and join by their ids', async () => {
  const [results, fixtures] = [await rowsOf('results.csv'), await rowsOf('fixtures.csv')];
  const place = {
    Season: 'Spring',
    Stage: "'=Cup",
    Round: '1',
    'Season id': club.seasonId,
    'Stage id': stageId,
  };
  const ids = { 'Fixture id': fixtures[0]['Fixture id'], 'Match id': fixtures[0]['Match id'] };
  expect(results).toMatchObject([
    { ...place, ...ids },
    { ...place, ...ids },
  ]);
  expect(fixtures).toMatchObject([
    {
      ...place,
      Status: 'PLAYED',
      'Player 1': 'A',
      'Score 1': '2',
      'Player 2': 'D',
      'Score 2': '0',
      Winner: 'A',
    },
    { Status: 'PLAYING', 'Player 1': 'B', 'Score 1': '', Winner: '' },
    { Name: 'Final', Status: 'SCHEDULED', 'Player 1': 'A', 'Player 2': '', 'Match id': '' },
  ]);
});

test("a hidden season's results still have their fixtures", async () => {
  const listed = await rowsOf('fixtures.csv');
  await club.do('seasonHide', { seasonId: club.seasonId });
  expect(await rowsOf('fixtures.csv')).toEqual(listed);
  await club.do('seasonUnhide', { seasonId: club.seasonId });
});

test('throws are those revealed, each with what proves it, and none that is sealed even for its owner', async () => {
  const rows = await rowsOf('throws.csv', club.league.players.A);
  expect(rows.map((row) => [row.Round, row.Player, row.Throw].join(' '))).toEqual(['1 A ROCK', '1 B PAPER']);
  for (const { Throw: choice, Salt: salt, Commitment, 'Thrown as': playerId } of rows)
    expect(commitmentTo({ matchId, round: 1, playerId, choice, salt })).toBe(Commitment);
});

test("a token can read the roster's addresses, and do nothing else that an organizer can", async () => {
  const tokenOf = async (owner: Client, scopes: string[]) =>
    new Client(
      site.url,
      (await owner.mutate('tokenCreate', { name: 'Mailing list', scopes }, 'token')).token,
    );
  const reader = await tokenOf(club.organizer, ['ROSTER']);
  const others = [await tokenOf(club.organizer, ['READ']), await tokenOf(club.league.players.A, ['ROSTER'])];
  for (const caller of [reader, ...others, site.visitor]) {
    const { player } = await caller.query(
      `{ player(id: "${club.id('C')}") { email league { inviteCode } } }`,
    );
    const row = (await rowsOf('players.csv', caller)).find(({ Player }) => Player === 'C');
    const email = caller === reader ? 'c@example.org' : null;
    expect([player, row.Email]).toEqual([{ email, league: { inviteCode: null } }, email ?? '']);
  }
  const known = { 'if-none-match': (await get('players.csv')).headers.get('etag') };
  expect((await get('players.csv', { ...known, authorization: `Bearer ${reader.token}` })).status).toBe(200);
  expect((await reader.refusal('matchVoid', { matchId, reason: 'No' })).code).toBe('FORBIDDEN');
});

test('the events go on from a position, from a line of their own, or from a number', async () => {
  const whole = await get('events.ndjson');
  const lines = whole.text.trimEnd().split('\n');
  const { id, position } = JSON.parse(lines[4]);
  for (const after of [id, position])
    expect((await get(`events.ndjson?after=${after}`)).text).toBe(`${lines.slice(5).join('\n')}\n`);

  const rest = `events.ndjson?after=${whole.headers.get('throwdown-position')}`;
  expect(await get(rest)).toMatchObject({ status: 200, text: '' });
  await club.do('playerAdd', { leagueId: club.league.id, name: 'E' });
  expect(JSON.parse((await get(rest)).text).position).toBe(lines.length + 1);

  const causes = {
    'restored-5': 'restored from a backup',
    9999: 'past the',
    '-1': 'not a position',
    '1&after=2': 'once',
  };
  for (const [after, cause] of Object.entries(causes))
    expect(await get(`events.ndjson?after=${after}`)).toMatchObject({
      status: 400,
      text: expect.stringContaining(cause),
    });
});

test('a download is sent again only if it may have changed, and always if it has', async () => {
  const { id: leagueId } = club.league;
  const files = [
    ...['events.ndjson', 'results.csv', 'players.csv', 'fixtures.csv', 'throws.csv'],
    ...['ratings.csv?game=WORD_RPS', 'rating-history.csv?game=WORD_RPS', `/matches/${matchId}/record.csv`],
    ...[`/stages/${stageId}/standings.csv`, `/seasons/${club.seasonId}/calendar.ics`],
  ];
  const { match } = await club.fixture(stageId, 'AD');
  const changes = [
    () => club.league.players.A.mutate('matchConcede', { matchId }),
    () => club.do('resultCorrect', { matchId: match.id, scores: club.scores('D', 'A'), reason: 'Swapped' }),
    () => club.do('playerUpdate', { playerId: club.id('A'), name: 'Ann' }),
    () => club.do('seasonRename', { seasonId: club.seasonId, name: 'Autumn' }),
    async () => {
      const { league } = await club.organizer.query(
        `{ league(id: "${leagueId}") { mentions(name: "Dora") { nodes { id } } } }`,
      );
      await club.do('mentionsBlank', { leagueId, mentionIds: [league.mentions.nodes[0].id] });
    },
  ];
  for (const change of changes) {
    const before = await Promise.all(files.map((file) => get(file)));
    const again = () =>
      Promise.all(
        files.map((file, at) => get(file, { 'if-none-match': `"x", ${before[at].headers.get('etag')}` })),
      );
    expect((await again()).map(({ status, text }) => [status, text])).toEqual(files.map(() => [304, '']));
    await change();
    await site.settle();
    const [asked, now] = [await again(), await Promise.all(files.map((file) => get(file)))];
    const changed = [...files.keys()].filter((at) => now[at].text !== before[at].text);
    expect(changed.length).toBeGreaterThan(0);
    expect(changed.map((at) => [files[at], asked[at].text])).toEqual(
      changed.map((at) => [files[at], now[at].text]),
    );
  }

  const { headers } = await get('results.csv');
  await club.do('leagueUpdate', { leagueId, visibility: 'PRIVATE' });
  expect((await get('results.csv', { 'if-none-match': `${headers.get('etag')}, *` })).status).toBe(404);
});
