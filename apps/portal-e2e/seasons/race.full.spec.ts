import { type Data, type TestLeague, until } from '@throwdown/testing';
import { audit, BrowserSite, PHONE, press, sees } from '..';

const LONG = 'Maximiliana Featherstonehaugh-Cholmondeley';

let site: BrowserSite;
let league: TestLeague<'Ann'>;

beforeAll(async () => {
  site = await BrowserSite.start();
  league = await site.league(['Ann']);
});
afterAll(() => site.stop());

/** Whoever comes first in `playerIds` wins each of the next few matches. */
async function play(stageId: string, playerIds: string[], matches: number): Promise<void> {
  const document = `{ stage(id: "${stageId}") { fixtures(finished: false) { nodes { match { id } players { id } } } } }`;
  for (let fixture: Data; matches > 0; matches--) {
    await until(async () =>
      Boolean((fixture = (await league.organizer.query(document)).stage.fixtures.nodes[0])?.match),
    );
    const ids = playerIds.filter((id) => fixture.players.some((player: Data) => player.id === id));
    const scores = ids.map((playerId, index) => ({ playerId, points: 2 - 2 * index }));
    await league.organizer.mutate('resultRecord', { matchId: fixture.match.id, scores });
  }
}

test('a player follows the race on a phone, supposes a result and sees it come true', async () => {
  const { organizer, id: leagueId, slug, players } = league;
  const playerIds = [players.Ann.playerId];
  for (const name of ['Bo', LONG, 'Cy', 'Di', 'Ed'])
    playerIds.push((await organizer.mutate('playerAdd', { leagueId, name }, 'player { id }')).player.id);
  const seasonId = (await organizer.mutate('seasonCreate', { leagueId, name: 'Spring' }, 'season { id }'))
    .season.id;
  const add = async (more: object): Promise<string> =>
    (
      await organizer.mutate(
        'stageCreate',
        { seasonId, game: 'CLASSIC_RPS', play: { scorekeeper: true }, ...more },
        'stage { id }',
      )
    ).stage.id;
  const stageId = await add({ name: 'League', format: 'ROUND_ROBIN', playerIds });
  const playoffId = await add({
    name: 'Playoff',
    format: 'KNOCKOUT',
    qualification: { stageIds: [stageId], count: 4 },
  });
  await organizer.mutate('stageStart', { stageId });
  await play(stageId, playerIds, 9);

  const season = `/leagues/${slug}/seasons/${seasonId}`;
  const page = await site.open(`${season}/stages/${stageId}`, {
    as: players.Ann,
    ...PHONE,
  });
  await sees(page, 'What your next match is worth');
  const table = page.getByRole('group', { name: 'League table' });
  await sees(table, '%');
  expect(await table.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await audit(page, 'race-table');

  await page.getByRole('link', { name: 'All chances, and what if' }).click();
  await sees(page, 'Round by round');
  await press(page.getByRole('group', { name: /Who wins.*Ann/ }).first(), 'Ann');
  await sees(page.locator('.what-if-bar'), 'the playoff:');
  await sees(
    page.getByRole('group', { name: 'Chances', exact: true }).getByRole('row', { name: /Ann/ }),
    'Clinched',
  );
  await page.getByRole('button', { name: 'Cy' }).first().click();
  await sees(
    page.getByRole('group', { name: 'Chances with your picks' }).getByRole('row', { name: /Ann/ }),
    'was ',
  );
  await audit(page, 'race-what-if');

  await play(stageId, playerIds, 3);
  await page.getByRole('button', { name: 'Clear' }).waitFor({ state: 'detached' });
  await sees(page.getByRole('group', { name: 'Chances', exact: true }), 'Out');
  const overview = await site.open(season);
  await sees(overview.getByRole('group', { name: 'League table' }), '%');
  const overall = overview.getByRole('group', { name: 'Overall table' });
  await sees(overall.getByRole('row', { name: /Ann/ }), '%');
  await sees(overall, 'First is the chance of finishing top of this table');
  await audit(overview, 'race-season');

  // A busy site turns a race away and sends no more until it changes, so the page must ask again.
  let turnedAway = false;
  await overview.routeWebSocket('**/graphql', (socket) => {
    socket.connectToServer().onMessage((message) => {
      const { id, payload } = JSON.parse(String(message));
      if (turnedAway || !payload?.data?.seasonRaceUpdated) return socket.send(message);
      turnedAway = true;
      const errors = [{ message: 'Too many races.', extensions: { code: 'THROTTLED' } }];
      socket.send(JSON.stringify({ id, type: 'next', payload: { data: null, errors } }));
    });
  });
  await overview.reload();
  await until(async () => turnedAway);
  await sees(overall.getByRole('row', { name: /Ann/ }), '%');

  const embed = await site.open(`/embed/seasons/${seasonId}?chances=1`, PHONE);
  const embedded = embed.getByRole('group', { name: 'Overall table' });
  await sees(embedded.getByRole('row', { name: /Ann/ }), '%');
  expect(await embedded.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await embed.close();

  await play(stageId, playerIds, 3);
  const bracket = await site.open(`${season}/stages/${playoffId}`, { as: players.Ann });
  await sees(bracket.getByRole('group', { name: 'Chances', exact: true }), '%');
  await audit(bracket, 'race-bracket');

  await add({ name: 'Cup', format: 'KNOCKOUT', playerIds: [] });
  await sees(overall, 'Chances appear here once Cup has enough players to start.');
});
