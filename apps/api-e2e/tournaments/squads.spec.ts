import { gunzipSync } from 'node:zlib';
import { type Data, TestSite } from '@throwdown/test-site';
import { Club } from '../seasons/fixtures/club';

let site: TestSite;

beforeAll(async () => (site = await TestSite.start()));
afterAll(() => site.stop());

const TABLE = 'squadStandings { rank squad { name } points scorers { player { name } } }';
const ROOM = { play: { scorekeeper: true } };

function tableOf({ squadStandings }: Data): string[] {
  return squadStandings.map(
    (row: Data) =>
      `${row.rank} ${row.squad.name} ${row.points} ${row.scorers.map(({ player }: Data) => player.name).join('')}`,
  );
}

function membersOf(club: Club, squads: Record<string, string>): object[] {
  return Object.entries(squads).flatMap(([squad, names]) =>
    club.idsOf(names).map((playerId) => ({ playerId, squad })),
  );
}

test('squads come from the roster or by hand, add up their best, and go on to the next season', async () => {
  const club = await Club.found(site, 'ABCDE');
  const { seasonId } = club;
  for (const playerId of club.idsOf('ABC')) await club.do('placementUpdate', { playerId, squad: 'Reds' });
  await club.do('squadsUpdate', {
    seasonId,
    fromRoster: true,
    best: 2,
    keepApart: false,
    members: membersOf(club, { Blues: 'C', ' blues': 'D' }),
  });
  const stageId = await club.start('ROUND_ROBIN', 'ABCD', ROOM);
  await club.play(stageId, 'A>D C>B');
  expect(tableOf(await club.stage(stageId, TABLE))).toEqual(['1 Reds 1 AB', '1 Blues 1 CD']);
  await club.play(stageId, 'C>D A>B A>C D>B');
  expect(tableOf(await club.season(TABLE))).toEqual(['1 Reds 100 AB', '1 Blues 100 CD']);
  await club.do('squadsUpdate', { seasonId, best: 1 });
  expect(tableOf(await club.stage(stageId, TABLE))).toEqual(['1 Reds 3 A', '2 Blues 2 C']);

  await club.do('playersMerge', { playerId: club.id('E'), duplicateId: club.id('A') });
  expect(tableOf(await club.stage(stageId, TABLE))[0]).toBe('1 Reds 3 E');
  await club.do('squadsUpdate', { seasonId, members: membersOf(club, { '': 'EB' }) });
  const { season } = await club.do(
    'seasonCopy',
    { seasonId, name: 'Next' },
    'season { squadRules { best } squads { name players { totalCount } } }',
  );
  expect(season).toEqual({
    squadRules: { best: 1 },
    squads: [{ name: 'Blues', players: { totalCount: 2 } }],
  });
});

test('a squad is renamed with its players, but not to the name of another', async () => {
  const club = await Club.found(site, 'AB');
  const { seasonId } = club;
  const SQUADS = 'season { squads { id name players { totalCount } } }';
  const members = membersOf(club, { Blues: 'A', Reds: 'B' });
  const [blues, reds] = (await club.do('squadsUpdate', { seasonId, members }, SQUADS)).season.squads;
  const rename = (name: string, squadId = reds.id) =>
    club.do('squadRename', { seasonId, squadId, name }, SQUADS);
  await expect(rename(' BLUES')).rejects.toThrow('Another squad has that name');
  await expect(rename(' ')).rejects.toThrow('cannot be blank');
  await expect(rename('Greens', seasonId)).rejects.toThrow('no such squad');
  expect((await rename('REDS')).season.squads).toEqual([blues, { ...reds, name: 'REDS' }]);
  expect((await rename('Ambers')).season.squads).toEqual([{ ...reds, name: 'Ambers' }, blues]);
});

test.each([
  ['KNOCKOUT', 'AD'],
  ['ROUND_ROBIN', 'AD'],
  ['SWISS', 'AC'],
])('the draw of a %s keeps squad-mates apart, unless it is told not to', async (format, mates) => {
  const club = await Club.found(site, 'ABCD');
  const meet = async (keepApart: boolean): Promise<boolean> => {
    await club.do('squadsUpdate', {
      seasonId: club.seasonId,
      keepApart,
      members: membersOf(club, { Reds: mates }),
    });
    return (await club.playing(await club.start(format, 'ABCD', ROOM))).includes(mates);
  };
  expect([await meet(false), await meet(true)]).toEqual([true, false]);
});

test('a league moves with its sign-ups, reports and squads', async () => {
  const club = await Club.found(site, [], ['A', 'B']);
  const cup = {
    leagueId: club.league.id,
    name: 'Cup',
    game: 'CLASSIC_RPS',
    format: 'KNOCKOUT',
    play: { selfReport: {} },
  };
  const { season } = (await club.do('tournamentCreate', cup, 'signUp { season { id stages { id } } }'))
    .signUp;
  const seasonId = season.id;
  for (const playerId of club.idsOf('AB')) await club.do('signUpJoin', { seasonId, playerId });
  await club.do('squadsUpdate', { seasonId, members: membersOf(club, { Reds: 'A', Blues: 'B' }) });
  const { squads } = await club.season('squads { id }', seasonId);
  await club.do('squadRename', { seasonId, squadId: squads[1].id, name: 'Ambers' });
  await club.do('signUpDraw', { seasonId });
  const { match } = await club.fixture(season.stages[0].id, 'AB');
  for (const name of 'AB')
    await club.league.players[name].mutate('resultReport', {
      matchId: match.id,
      scores: club.scores('B', 'A'),
    });
  await site.settle();

  const { bytes } = await club.organizer.download(`/leagues/${club.league.slug}/league.throwdown`);
  expect(gunzipSync(bytes).toString()).toContain('ResultConfirmed');
  await club.organizer.mutate('leagueImport', { file: bytes.toString('base64'), slug: 'moved' });
  await site.settle();
  const { league } = await club.organizer.query(
    `{ league(slug: "moved") { seasons(tournament: true) { nodes { signUp { placedCount } ${TABLE} } } } }`,
  );
  const [moved] = league.seasons.nodes;
  expect([moved.signUp.placedCount, tableOf(moved)]).toEqual([2, ['1 Blues 100 B', '2 Ambers 0 A']]);
});

test('heats put squad-mates at different tables', async () => {
  const club = await Club.found(site, 'ABCDEF');
  await club.do('squadsUpdate', { seasonId: club.seasonId, members: membersOf(club, { Reds: 'AD' }) });
  const stageId = await club.start('HEATS', 'ABCDEF', { ...ROOM, game: 'DIPLOMATIC_RPS' });
  const { fixtures } = await club.stage(
    stageId,
    'fixtures(first: 2) { nodes { match { seats { nodes { player { name } } } } } }',
  );
  const tables = fixtures.nodes.map(({ match }: Data) =>
    match.seats.nodes.map(({ player }: Data) => player.name).join(''),
  );
  expect(tables).toEqual(['ACE', 'BDF']);
});
