import { type Data } from '@throwdown/testing';
import iconv from 'iconv-lite';
import type { Page } from 'playwright-core';
import { audit, BrowserSite, confirm, fill, HOSTILE_NAMES, inDays, press, sees } from '..';

const NAMES = [...HOSTILE_NAMES, ...Array.from({ length: 20 }, (_, index) => `Member ${index + 10}`)];

let site: BrowserSite;

beforeAll(async () => {
  site = await BrowserSite.start();
});
afterEach(() => site.closePages());
afterAll(() => site.stop());

async function follow(page: Page, link: string): Promise<void> {
  await page.getByRole('link', { name: link, exact: true }).first().click();
}

test('a newcomer founds a league, imports a roster and starts a season with both games', async () => {
  const olive = await site.signUp('Olive');
  const page = await site.open('/found', { as: olive });
  await fill(page, { 'League name': 'Monday Club' });
  await press(page, 'Found the league');
  await sees(page, 'Get the league going');
  await audit(page, 'desk-new');

  await follow(page, 'Import a roster');
  const roster = ['Name', ...NAMES, 'Member 10'].join('\n');
  await page
    .getByLabel('Or choose a file')
    .setInputFiles({ name: 'club.csv', mimeType: 'text/csv', buffer: Buffer.from(roster) });
  await press(page, 'Preview the roster');
  await sees(page, 'Repeated');
  await audit(page, 'roster-import');
  await press(page, 'Add 24 players');
  await page.waitForURL('**/organize/roster');
  await audit(page, 'roster');
  await press(page, 'Make all their claim links');
  await press(page, 'Make the links');
  await page.getByRole('button', { name: 'Make the links' }).waitFor({ state: 'detached' });
  expect((await page.getByLabel('Their links').inputValue()).match(/\/claim\/\S+/g)).toHaveLength(24);
  await confirm(page, 'Close');

  await follow(page, 'Set up a season');
  await fill(page, { 'Season name': 'Spring', 'First round opens': '2001-01-01' });
  await press(page, 'Preview the season');
  await page.locator('input[name=startDate]:focus').waitFor();
  expect(await page.getByLabel('Season name').inputValue()).toBe('Spring');
  await fill(page, { 'First round opens': '2099-01-05' });
  await press(page, 'Add a holiday');
  await fill(page, { 'Holiday 1, first day': '2099-01-14' });
  await press(page, 'Preview the season');
  await sees(page, 'Playoff 3 rounds, 7 matches');
  await sees(page, '24 players have no way to play yet');
  await sees(page, 'They are out of the first Diplomatic game within about a day');
  await audit(page, 'season-guide');
  await press(page, 'Start the season');
  await sees(page, 'Overall table');

  const { league } = await site.visitor.query(`{ league(slug: "monday-club") { seasons { nodes { stages {
    id name game status roundCount entrants { totalCount } calendar { startDate } qualification { count } } } } } }`);
  expect(
    league.seasons.nodes[0].stages.map((stage: Data) =>
      [
        stage.name,
        stage.game,
        stage.status,
        stage.qualification?.count ?? stage.entrants.totalCount,
        stage.roundCount,
        stage.calendar.startDate,
      ].join(' '),
    ),
  ).toEqual([
    'Division 1 WORD_RPS RUNNING 8 7 2099-01-05',
    'Division 2 WORD_RPS RUNNING 8 7 2099-01-05',
    'Division 3 WORD_RPS RUNNING 8 7 2099-01-05',
    'Playoff WORD_RPS WAITING 8 3 2099-03-02',
    'Diplomatic series DIPLOMATIC_RPS RUNNING 24 3 2099-01-05',
  ]);
  await follow(page, 'Schedule');
  await sees(page, 'The calendar');
  await audit(page, 'schedule');
  const feed = await page.request.get(await page.getByLabel('Calendar feed').inputValue());
  expect(await feed.text()).toContain('DTSTART:20990105T190000Z');

  const abroad = await site.open(page.url(), { timezoneId: 'Asia/Tokyo' });
  await sees(abroad, 'Tue 6 Jan, 04:00');

  // Ended unplayed, each division is a dead heat, which is settled in seed order.
  for (const { id } of league.seasons.nodes[0].stages.slice(0, 3))
    await olive.mutate('stageFinish', { stageId: id });
  await follow(page, 'Manage');
  await press(page, 'Copy for the next season');
  await fill(page, { 'Season name': 'Autumn' });
  for (const division of [1, 2, 3]) {
    await sees(page.getByRole('dialog'), `are level in Division ${division}`);
    await press(page, 'Settle it in this order');
  }
  await sees(page, 'In: Member 17');
  await audit(page, 'season-copy');
  await confirm(page, 'Make the draft');
  await follow(page, 'Edit Division 1');
  expect(await page.getByLabel('Place of Member 17').locator(':checked').innerText()).toBe('In');
  expect(await page.getByLabel('Place of Member 16').locator(':checked').innerText()).toBe('Out');
});

test('a stage is added, edited and run through real life, and its season is closed and copied', async () => {
  const { id: leagueId, slug, organizer } = await site.league();
  await organizer.mutate('rosterImport', {
    leagueId,
    text: ['Name', 'Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'].join('\n'),
  });
  const { season } = await organizer.mutate('seasonCreate', { leagueId, name: 'Season 1' }, 'season { id }');
  const page = await site.open(`/leagues/${slug}/organize/seasons/${season.id}/stages/new`, {
    as: organizer,
  });
  await fill(page, { 'Stage name': 'Open' });
  for (const name of ['Ed', 'Flo']) await page.getByLabel(`Place of ${name}`).selectOption('Out');
  await press(page, 'Preview the stage');
  await press(page, 'Add the stage');
  await follow(page, 'Edit Open');
  await fill(page, { 'Weight in the overall table': '2' });
  await press(page, 'Preview the stage');
  await sees(page, '3 rounds, 6 matches');
  await audit(page, 'stage-form');
  await press(page, 'Save the stage');
  await press(page, 'Start');
  await confirm(page, 'Start the stage');
  await audit(page, 'season-manage');

  await follow(page, 'Manage Open');
  await sees(page, '× 2 in the overall table');
  await page.getByRole('button', { name: 'Move' }).first().click();
  await fill(page, { Opens: inDays(60).slice(0, 16), 'Closes (optional)': inDays(61).slice(0, 16) });
  await confirm(page, 'Move the fixture');
  await sees(page, 'Moved to');
  await audit(page, 'stage-manage');

  await follow(page, 'Entrants');
  const entrant = (name: string) => page.getByRole('listitem').filter({ hasText: name });
  await press(entrant('Ann'), 'Substitute');
  await page.getByRole('radio', { name: 'Ed' }).check();
  await confirm(page, 'Make the substitution');
  await sees(entrant('Ann'), 'Replaced');
  await press(entrant('Bo'), 'Withdraw');
  await confirm(page, 'Withdraw from the stage');
  await sees(entrant('Bo'), 'Withdrew');
  await press(page, 'Late entry');
  await page.getByRole('radio', { name: 'Flo' }).check();
  await confirm(page, 'Enter them');
  await sees(page, 'Flo');
  await audit(page, 'stage-entrants');

  await press(page, 'End early');
  await confirm(page, 'End the stage');
  await follow(page, 'Desk');
  await follow(page, 'See to it');
  await press(page, 'Close the season');
  await sees(page, 'Nobody has won this');
  await confirm(page, 'Close with no champion');
  await sees(page, 'Season · Finished');
  await follow(page, 'Manage');
  await press(page, 'Reopen the season');
  await confirm(page, 'Reopen it');
  await page.getByRole('button', { name: 'Close the season' }).waitFor();
  await press(page, 'Copy for the next season');
  await confirm(page, 'Make the draft');
  await page.getByRole('heading', { name: 'Season 2' }).waitFor();
  await sees(page, 'Start the season');
});

test('the choice of an encoding shows only for a file that leaves it open, and mends the names', async () => {
  const { slug, organizer } = await site.league();
  const page = await site.open(`/leagues/${slug}/organize/roster/import`, { as: organizer });
  const choice = page.getByLabel('Choose the file’s encoding');
  async function preview(what: string, text: string, encoding: string): Promise<void> {
    const file = { name: `${encoding}.csv`, mimeType: 'text/csv', buffer: iconv.encode(text, encoding) };
    await page.getByLabel('Or choose a file').setInputFiles(file);
    await press(page, `Preview the ${what}`);
  }

  await preview('roster', 'Łukasz Żak\nJiří Dvořák', 'windows-1250');
  await sees(page, 'read as windows-1252');
  await audit(page, 'encoding-guessed');
  await choice.selectOption('windows-1250');
  await sees(page, 'Łukasz Żak');

  // The choice was for that file alone.
  await preview('roster', 'Zoë Müller\nBo', 'utf-8');
  await sees(page, 'Zoë Müller');
  expect(await choice.count()).toBe(0);

  await preview('roster', 'Łukasz Żak\nJiří Dvořák', 'windows-1250');
  await choice.selectOption('windows-1250');
  await sees(page, 'Łukasz Żak');
  await press(page, 'Add 2 players');
  await page.getByRole('link', { name: 'Jiří Dvořák' }).waitFor();

  await page.goto(`/leagues/${slug}/organize/import`);
  await preview('record', 'Иван,R,P\nОльга,R,R\nДмитрий,S', 'windows-1251');
  await choice.selectOption('windows-1251');
  await sees(page, 'Иван wins.');
  await audit(page, 'encoding-chosen');
  await press(page, 'Import the match');
  await sees(page, 'Иван is the last of 3 standing');
});

test('an organizer blanks the mentions of May that mean her, before and after erasing her', async () => {
  const { id: leagueId, slug, organizer, players } = await site.league(['May']);
  for (const name of ['May 2027', 'The May Cup', 'Thank you, May'])
    await organizer.mutate('seasonCreate', { leagueId, name });
  const page = await site.open(`/leagues/${slug}/organize/roster/${players.May.playerId}`, { as: organizer });
  await press(page, 'Find mentions');
  await press(page, 'Blank for good');
  await sees(page, 'Choose a mention to blank.');
  await page.getByRole('checkbox', { name: 'The May Cup' }).check();
  await audit(page, 'mentions');
  await press(page, 'Blank for good');
  await sees(page, '2 mentions');
  await press(page, 'Erase this person');
  await confirm(page, 'Erase for good');

  await page.getByText('Blank mentions of someone who was erased').click();
  await fill(page, { 'Their name': 'you, May' });
  await press(page, 'Find mentions');
  await press(page, 'Tick all');
  await audit(page, 'mentions-after');
  await press(page, 'Blank for good');
  await sees(page, 'No text that you can read has this name.');
  const { league } = await organizer.query(`{ league(slug: "${slug}") { seasons { nodes { name } } } }`);
  expect(league.seasons.nodes.map(({ name }: Data) => name).sort()).toEqual([
    'May 2027',
    'Thank [erased]',
    'The [erased] Cup',
  ]);
});

test('an organizer keeps the roster, the words, the settings and the records', async () => {
  const { slug, organizer } = await site.league(['Ann']);
  const page = await site.open(`/leagues/${slug}/organize/import`, { as: organizer });
  await page.getByLabel('Paste the grid').fill('Player,1,2\nAnn,R,P\nAnnie,R,R\nKit,S');
  await press(page, 'Preview the record');
  await sees(page, 'Ann wins.');
  await audit(page, 'record-import');
  await press(page, 'Import the match');
  await sees(page, 'Ann is the last of 3 standing');

  await page.goto(`/leagues/${slug}/organize/roster`);
  await fill(page, { Name: 'Kitty' });
  await press(page, 'Add the player');
  await follow(page, 'Kitty');
  await press(page, 'Merge a duplicate');
  await page.getByRole('radio', { name: 'Kit', exact: true }).check();
  await confirm(page, 'Merge for good');
  await sees(page, '1 match · No account');
  await press(page, 'Claim link');
  await press(page, 'Make the link');
  expect(await page.getByLabel('Their link').inputValue()).toContain(`${site.url}/claim/`);
  await confirm(page, 'Close');
  await audit(page, 'roster-player');
  await press(page, 'Erase this person');
  await confirm(page, 'Erase for good');
  await sees(page, '2 players');

  await follow(page, 'Words');
  await fill(page, { 'Words to allow': 'zorb, frabjous', 'Words to ban': 'qat' });
  await press(page, 'Save the words');
  await press(page, 'Remove zorb');
  await sees(page, '2 words');
  await audit(page, 'words');

  await follow(page, 'Settings');
  await press(page, 'Add an organizer');
  await page.getByRole('radio', { name: 'Ann', exact: true }).check();
  await confirm(page, 'Make them an organizer');
  await fill(page, { 'League name': HOSTILE_NAMES[3] });
  await press(page, 'Save');
  await page.getByRole('link', { name: HOSTILE_NAMES[3] }).waitFor();
  await audit(page, 'settings');
  await press(page, 'Step down');
  await confirm(page, 'Step down for good');
  await page.waitForURL(`**/leagues/${slug}`);
  expect((await page.goto(`/leagues/${slug}/organize/settings`))?.status()).toBe(403);
});
