import { newId } from '@throwdown/event-log';
import { DAY, HOUR } from '@throwdown/kernel';
import { damageAndRebuild, PASSWORD, TestSite } from '@throwdown/test-site';
import { codeOf, read, startMatch } from './fixtures/asking';

let site;
let admin;

beforeAll(async () => {
  site = await TestSite.start();
  admin = await site.administrator();
});
afterAll(() => site.stop());

test('an archived league can be read but not changed, its clocks stand still, and a person can still be erased', async () => {
  const league = await site.league(['Ann', 'Bo']);
  const { id: leagueId, organizer, players } = league;
  const { player } = await organizer.mutate('playerAdd', { leagueId, name: 'Cy' }, 'player { id }');
  const match = await startMatch(league, { timing: { dailyAt: '18:00' } });
  await organizer.mutate('leagueArchive', { leagueId });
  await site.advance(3 * DAY);

  const rock = { ...match, round: 1, choice: 'ROCK' };
  expect(await codeOf(players.Ann, 'throwSubmit', rock)).toBe('LEAGUE_ARCHIVED');
  expect(await codeOf(admin, 'leagueJoin', { inviteCode: league.inviteCode })).toBe('LEAGUE_ARCHIVED');
  const invitation = `{ invitation(code: "${league.inviteCode}") { archived } }`;
  expect(await site.visitor.query(invitation)).toEqual({ invitation: { archived: true } });
  expect(await read(site.visitor, league, 'archivedAt')).toEqual({ archivedAt: expect.any(String) });
  expect((await players.Ann.query('{ viewer { moves { totalCount } } }')).viewer.moves.totalCount).toBe(0);
  await organizer.mutate('playerErase', { playerId: player.id });

  await organizer.mutate('leagueReopen', { leagueId });
  await site.settle();
  await players.Ann.mutate('throwSubmit', rock);
  expect(await site.visitor.query(invitation)).toEqual({ invitation: { archived: false } });
});

test('nobody forfeits the weeks of a season that passed in the archive, and the league can move from there', async () => {
  const league = await site.league(['Ann', 'Bo', 'Cy', 'Di']);
  const { id: leagueId, organizer, players } = league;
  const { season } = await organizer.mutate('seasonCreate', { leagueId, name: 'Weekly' }, 'season { id }');
  const startDate = new Date(site.clock.now() + DAY).toISOString().slice(0, 10);
  const { stage } = await organizer.mutate(
    'stageCreate',
    {
      seasonId: season.id,
      name: 'Weekly',
      game: 'CLASSIC_RPS',
      format: 'ROUND_ROBIN',
      playerIds: Object.values(players).map(({ playerId }) => playerId),
      calendar: { startDate, startTime: '08:00', roundDays: 2 },
    },
    'stage { id }',
  );
  await organizer.mutate('stageStart', { stageId: stage.id });
  await site.advance(2 * DAY);
  await organizer.mutate('leagueArchive', { leagueId });
  await site.advance(10 * DAY);

  const { exportUrl } = await read(organizer, league, 'exportUrl');
  const response = await fetch(site.url + new URL(exportUrl).pathname, {
    headers: { authorization: `Bearer ${organizer.token}` },
  });
  const file = Buffer.from(await response.arrayBuffer()).toString('base64');
  const moved = await organizer.mutate('leagueImport', { file, slug: newId() }, 'league { id archivedAt }');
  expect(moved.league.archivedAt).toBeNull();
  await organizer.mutate('leagueArchive', { leagueId: moved.league.id });

  await organizer.mutate('leagueReopen', { leagueId });
  await site.advance(HOUR);
  const { matches } = await read(organizer, league, 'matches { nodes { status } }');
  expect(matches.nodes).toEqual([{ status: 'IN_PLAY' }, { status: 'IN_PLAY' }]);
  await organizer.mutate('leagueArchive', { leagueId });
});

test('a last organizer must hand on, archive or delete a league, even one whose players have no accounts', async () => {
  for (const [way, confirms] of [
    ['leagueArchive', false],
    ['leagueDelete', true],
  ]) {
    const { id: leagueId, slug, organizer } = await site.league();
    await organizer.mutate('playerAdd', { leagueId, name: 'No account' });
    expect(await codeOf(organizer, 'accountDelete', { password: PASSWORD })).toBe('STILL_ORGANIZER');
    const obstacle = async () =>
      (await organizer.query('{ viewer { deletionObstacle } }')).viewer.deletionObstacle;
    expect(await obstacle()).toMatch(/^You are the last organizer of Test League/);
    await organizer.mutate(way, { leagueId, ...(confirms && { slug }) });
    expect(await obstacle()).toBeNull();
    await organizer.mutate('accountDelete', { password: PASSWORD });
  }
});

test('a season that has not started is deleted with its stages, and any other is hidden', async () => {
  const league = await site.league(['Ann', 'Bo']);
  const { id: leagueId, organizer, players } = league;
  async function season(name) {
    const seasonId = (await organizer.mutate('seasonCreate', { leagueId, name }, 'season { id }')).season.id;
    const playerIds = [players.Ann.playerId, players.Bo.playerId];
    const { stage } = await organizer.mutate(
      'stageCreate',
      { seasonId, name, game: 'CLASSIC_RPS', format: 'ROUND_ROBIN', playerIds },
      'stage { id }',
    );
    return [{ seasonId }, stage.id];
  }
  const [[played], [draft, stageId]] = [await season('Played'), await season('Draft')];
  await organizer.mutate('seasonStart', played);
  await site.settle();
  const seasons = async (caller) => {
    await site.settle();
    const found = await read(
      caller,
      league,
      'seasons(includeHidden: true) { nodes { name standings { totalCount } } } currentSeason { name }',
    );
    return [
      found.seasons.nodes.map(({ name, standings }) => `${name} ${standings.totalCount}`),
      found.currentSeason?.name,
    ];
  };

  expect(await codeOf(organizer, 'seasonDelete', played)).toBe('SEASON_STARTED');
  await organizer.mutate('seasonDelete', draft);
  expect(
    await organizer.query(`{ season(id: "${draft.seasonId}") { id } stage(id: "${stageId}") { id } }`),
  ).toEqual({ season: null, stage: null });
  expect(await codeOf(organizer, 'seasonStart', draft)).toBe('NOT_FOUND');
  await organizer.mutate('seasonHide', played);
  expect([await seasons(players.Ann), await seasons(organizer)]).toEqual([
    [[], undefined],
    [['Played 2'], undefined],
  ]);
  await organizer.mutate('seasonUnhide', played);
  await damageAndRebuild(site, () => seasons(site.visitor));
  expect(await seasons(site.visitor)).toEqual([['Played 2'], 'Played']);
});

// This one is last, since it stops the worker.
