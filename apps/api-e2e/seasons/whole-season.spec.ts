import { type Data, TestSite } from '@throwdown/test-site';
import { Club, namesOf } from './fixtures/club';

let site: TestSite;
let club: Club;
beforeAll(async () => {
  site = await TestSite.start();
  club = await Club.found(site, 'ABCD');
});
afterAll(() => site.stop());

function seasonOf(names: string, stageNumbers: number[]): object {
  const stages = [
    { name: 'League', game: 'WORD_RPS', format: 'ROUND_ROBIN', playerIds: club.idsOf(names) },
    { name: 'Final', game: 'WORD_RPS', format: 'KNOCKOUT', qualification: { stageNumbers, count: 2 } },
  ];
  return { leagueId: club.league.id, name: 'Autumn', stages, start: true };
}

test('a season is created with its stages, and started, in one step', async () => {
  const { season } = await club.do(
    'seasonCreate',
    seasonOf('ABCD', [1]),
    'season { stages { status qualification { stages { name } } } }',
  );
  expect(season.stages).toEqual([
    { status: 'RUNNING', qualification: null },
    { status: 'WAITING', qualification: { stages: [{ name: 'League' }] } },
  ]);
});

test.each([
  ['a stage is filled from itself', 'ABCD', [2], { code: 'INVALID_SET_UP', field: 'stages.1.qualification' }],
  ['a stage cannot start', 'A', [1], { code: 'TOO_FEW_ENTRANTS' }],
])('nothing is left of a season in which %s', async (_, names, stageNumbers, error) => {
  const seasons = (): Promise<Data> => club.read('seasons { totalCount }');
  const before = await seasons();
  const { seasonCreate } = await club.organizer.query(
    'mutation ($input: SeasonCreateInput!) { seasonCreate(input: $input) { userErrors { code field } } }',
    { input: seasonOf(names, stageNumbers) },
  );
  expect(seasonCreate.userErrors).toMatchObject([error]);
  expect(await seasons()).toEqual(before);
});

test('a closed season has a champion, and its copy promotes and relegates', async () => {
  const club = await Club.found(site, 'ABCDEF');
  const { seasonId } = club;
  const [top, lower] = [
    await club.start('ROUND_ROBIN', 'ABC', { weight: 2 }),
    await club.start('ROUND_ROBIN', 'DEF'),
  ];
  const final = await club.draft('KNOCKOUT', '', {
    qualification: { stageIds: [top, lower], count: 2 },
    weight: 0.5,
  });
  expect((await club.organizer.refusal('stageStart', { stageId: final })).code).toBe('STAGE_WAITING');
  await club.play(top, 'B>C B>A C>A');
  expect([
    (await club.stage(final, 'status')).status,
    (await club.organizer.refusal('seasonClose', { seasonId })).code,
  ]).toEqual(['WAITING', 'STAGE_NOT_FINISHED']);
  await club.play(lower, 'F>E D=E F>D');
  await club.play(final, 'F>B');
  expect(await club.alerts()).toEqual(['READY_TO_CLOSE']);

  await club.do('seasonClose', { seasonId, decidingStageId: final });
  const { champions, standings } = await club.season(
    'champions { name } standings { nodes { rank player { name } points } }',
  );
  expect(namesOf(champions)).toEqual(['F']);
  expect(standings.nodes.map((row: Data) => `${row.rank}${row.player.name}:${row.points}`).join(' ')).toBe(
    '1B:200 2F:150 3C:100 4D:25 4E:25 6A:0',
  );
  expect((await club.organizer.refusal('stageCreate', club.stageInput('SWISS', 'AB'))).code).toBe(
    'SEASON_CLOSED',
  );

  const selection =
    'season { stages { id status entrants { nodes { player { name } } } qualification { stages { id } } } }';
  const { stages } = (
    await club.do('seasonCopy', { seasonId, name: 'Summer', divisionIds: [top, lower] }, selection)
  ).season;
  expect(
    stages.map(({ status, entrants }: Data) => [
      status,
      entrants.nodes.map(({ player }: Data) => player.name).join(''),
    ]),
  ).toEqual([
    ['DRAFT', 'BCF'],
    ['DRAFT', 'ADE'],
    ['WAITING', ''],
  ]);
  expect(stages[2].qualification.stages).toEqual([{ id: stages[0].id }, { id: stages[1].id }]);
  expect(namesOf((await club.read('seasons { nodes { name } }')).seasons.nodes)).toEqual([
    'Summer',
    'Spring',
  ]);
});
