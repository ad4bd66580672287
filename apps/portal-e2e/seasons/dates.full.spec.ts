import { audit, BrowserSite, dayAfter, fill, PHONE, press, sees } from '..';

const RESULTS = 'Date,Winner,Loser,Score\n14/9/2016,A. Lee,Bo Chan,2-1\n21/9/2016,Ann Lee,Cy Diaz,2-0';

let site: BrowserSite;

beforeAll(async () => {
  site = await BrowserSite.start();
});
afterEach(() => site.closePages());
afterAll(() => site.stop());

test('an organizer brings in old results and a champion, and both are on the record', async () => {
  const { slug, organizer } = await site.league(['Ann Lee']);
  const records = `/leagues/${slug}/organize/import`;
  const page = await site.open(`${records}/results`, {
    as: organizer,
    ...PHONE,
  });
  async function preview(text: string): Promise<void> {
    await page.getByLabel('Paste the results').fill(text);
    await press(page, 'Preview the results');
  }

  await preview(`${RESULTS}\n31/11/2016,Bo Chan,Cy Diaz,2-0`);
  await sees(page, '"31/11/2016" is a day that does not exist.');
  expect(await page.getByRole('button', { name: /^Import/ }).count()).toBe(0);
  await audit(page, 'results-import');
  await preview(RESULTS);
  await sees(page, 'Import 2 results');
  await page.getByLabel(/A\. Lee/).selectOption('Ann Lee');
  await page.getByRole('rowheader', { name: 'Ann Lee v Bo Chan' }).waitFor();
  await press(page, 'Import 2 results');
  await sees(page, 'The results are in.');
  await page.getByRole('row', { name: /^1 Ann Lee 2/ }).waitFor();

  await page.goto(`${records}/results`);
  await preview(RESULTS);
  await sees(page, 'The league already has 2 of these results');

  await page.getByRole('link', { name: 'Champions' }).click();
  await fill(page, { Season: 'Autumn', 'Year it ended': '2016' });
  await page.getByRole('checkbox', { name: 'Ann Lee' }).check();
  await press(page, 'Add the season');
  await page.getByRole('row', { name: /2016 Autumn Ann Lee/ }).waitFor();

  await page.goto(`/leagues/${slug}/audit`);
  await sees(page, 'The season of 2016');
  await sees(page, '2 matches');
  await audit(page, 'audit-past');
});

test('a moved fixture keeps the length of its window, and nothing is called open or under way before its time', async () => {
  const { id: leagueId, slug, organizer, players } = await site.league(['Ann', 'Bo']);
  const stage = {
    name: 'Division',
    format: 'ROUND_ROBIN',
    game: 'WORD_RPS',
    playerIds: [players.Ann.playerId, players.Bo.playerId],
    calendar: { startDate: dayAfter(0), startTime: '00:00', timeZone: 'UTC' },
  };
  const playoff = {
    name: 'Playoff',
    format: 'KNOCKOUT',
    game: 'WORD_RPS',
    qualification: { stageNumbers: [1], count: 2 },
  };
  const input = { leagueId, name: 'Season 1', stages: [stage, playoff], start: true };
  const { season } = await organizer.mutate('seasonCreate', input, 'season { id stages { id } }');
  const path = `/leagues/${slug}/organize/seasons/${season.id}/stages/${season.stages[0].id}`;
  const page = await site.open(path, { as: organizer, timezoneId: 'UTC' });
  await page.getByText('Open', { exact: true }).waitFor();
  await press(page, 'Move');
  await fill(page, { Opens: `${dayAfter(10)}T19:00` });
  expect(await page.getByLabel('Closes (optional)').inputValue()).toBe(`${dayAfter(17)}T19:00`);
  await press(page, 'Move the fixture');
  await page.getByText('Moved', { exact: true }).waitFor();
  await page.goto(`/leagues/${slug}/seasons`);
  await sees(page, 'Under way: Division. To come: Playoff.');
});
