import { type Data, TestSite } from '@throwdown/testing';
import { Club } from './fixtures/club';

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
