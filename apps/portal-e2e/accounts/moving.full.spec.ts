import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { audit, BrowserSite, fill, PHONE, press, sees } from '..';

let site: BrowserSite;

beforeAll(async () => {
  site = await BrowserSite.start();
});
afterEach(() => site.closePages());
afterAll(() => site.stop());

async function download(page: Page, link: string): Promise<{ name: string; buffer: Buffer }> {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: link }).click(),
  ]);
  return { name: file.suggestedFilename(), buffer: readFileSync(await file.path()) };
}

test('a league is exported and brought in on a phone, and a player comes back and downloads her data', async () => {
  const { id: leagueId, slug, organizer, players } = await site.league(['Ann', 'Bo']);
  const { Ann, Bo } = players;
  const terms = {
    leagueId,
    game: 'CLASSIC_RPS',
    playerIds: [Ann.playerId, Bo.playerId],
    timing: { dailyAt: '18:00' },
  };
  const matchId = (await organizer.mutate('matchStart', terms, 'match { id }')).match.id;
  for (const [player, round, choice] of [
    [Ann, 1, 'ROCK'],
    [Bo, 1, 'SCISSORS'],
    [Ann, 2, 'PAPER'],
  ] as const)
    await player.mutate('throwSubmit', { matchId, round, choice });

  const settings = await site.open(`/leagues/${slug}/organize/settings`, { as: organizer, ...PHONE });
  const file = { ...(await download(settings, 'Export the league')), mimeType: 'application/octet-stream' };
  expect(file.name).toMatch(new RegExp(`^${slug}-[\\d-]{10}\\.throwdown$`));
  await audit(settings, 'moving-export');

  const page = await site.open('/found', { as: await site.signUp('Mo'), ...PHONE });
  await page.getByRole('link', { name: 'Bring it here' }).click();
  async function send(buffer: Buffer): Promise<void> {
    await page.getByLabel('The league’s file').setInputFiles({ ...file, buffer });
    await page.locator('input[type=file]:valid').waitFor();
    await press(page, 'Import the league');
  }
  await send(file.buffer.subarray(0, -30));
  await sees(page, 'The file is cut off.');
  await audit(page, 'moving-refused');
  await send(file.buffer);
  await sees(page, 'There is already a league at');
  await fill(page, { 'Address (optional)': 'moved' });
  await page.getByRole('button', { name: 'Import the league' }).dblclick();
  await sees(page, 'Test League is here');
  await sees(page, 'Every clock is stopped until');
  await audit(page, 'moving-arrived');
  await page.getByRole('link', { name: 'Open the roster' }).click();
  await press(page.getByRole('row', { name: 'Ann' }), 'Claim link');
  await press(page, 'Make the link');
  const claim = await page.getByLabel('Their link').inputValue();
  const ann = await site.open(claim, { as: await site.signUp('Ann again'), ...PHONE });
  await press(ann, 'Yes, this is me');
  await ann.waitForURL(/\/players\//);
  const { league } = await site.visitor.query('{ league(slug: "moved") { matches { nodes { id } } } }');
  await ann.goto(`/matches/${league.matches.nodes[0].id}`);
  await sees(ann.locator('.status-bar'), 'Paused');
  await Promise.all([ann.waitForResponse('**/graphql'), press(ann, 'Scissors')]);
  await audit(ann, 'moving-match');

  await ann.goto('/account');
  const { events } = JSON.parse((await download(ann, 'Download your data')).buffer.toString());
  expect(events.flatMap(({ sealed }) => sealed?.choice ?? [])).toEqual(['SCISSORS']);
  await audit(ann, 'moving-account');
  expect(await site.run('verify', `${site.url}/leagues/moved`)).toContain(
    '2 revealed throws are the ones last sealed',
  );
});
