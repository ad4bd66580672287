import { audit, BrowserSite, fill, PHONE, press, sees } from '.';

const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><rect width="2" height="1" fill="teal"/></svg>`;

let site: BrowserSite;
beforeAll(async () => {
  site = await BrowserSite.start();
});
afterAll(() => site.stop());

test('an organizer gives a private league a logo, rules and news, and a member sees them on a phone', async () => {
  const { id: leagueId, slug, organizer, players } = await site.league(['Ann']);
  await organizer.mutate('leagueUpdate', { leagueId, visibility: 'PRIVATE' });
  const pages = `/leagues/${slug}/organize/pages`;
  const page = await site.open(pages, { as: organizer, ...PHONE });
  const file = { name: 'logo.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(LOGO) };
  await page.getByLabel('A picture').setInputFiles(file);
  await page.getByAltText('The logo that you chose').waitFor();
  await press(page, 'Use this logo');
  await page.locator('.league-logo').waitFor();
  await audit(page, 'league-pages');
  const table = `| ${'Division | '.repeat(8)}\n|${'-|'.repeat(8)}\n| ${'£2 | '.repeat(8)}`;
  await fill(page, { 'Your league’s rules': `# Fees\n- Pay <script>at the door</script>\n\n${table}` });
  await press(page, 'Save the rules');
  await page.waitForURL('**/rules');
  await sees(page, 'Pay <script>at the door</script>');
  await audit(page, 'league-rules');
  await organizer.mutate('leagueRulesUpdate', {
    leagueId,
    text: `# Fees\n- Pay by the first round\n\n${table}`,
  });
  await site.settle();
  await page.goto(`/leagues/${slug}/audit`);
  await sees(page, 'Was: - Pay <script>at the door</script>');
  await sees(page, 'Now: - Pay by the first round');
  await audit(page, 'league-rules-changed');

  const ann = await site.open(`/leagues/${slug}`, { as: players.Ann, ...PHONE });
  await ann.waitForFunction(
    () => document.querySelector<HTMLImageElement>('.league-logo')?.naturalWidth === 256,
  );
  await page.goto(pages);
  await fill(page, { Title: 'Cup night', 'Text (optional)': 'On **Friday**.' });
  await page.getByRole('button', { name: 'Post it' }).dblclick();
  await page.waitForURL('**/announcements/*');
  await sees(ann.getByRole('main'), 'On Friday.');
  await audit(ann, 'league-announced');

  await press(page, 'Edit');
  await fill(page, { 'Text (optional)': 'On Saturday.' });
  await press(page, 'Save');
  await sees(page, 'changed on');
  await ann.getByRole('link', { name: 'All announcements' }).click();
  await ann.waitForURL('**/announcements');
  await sees(ann.getByRole('main'), 'On Saturday.');
  expect(await ann.getByRole('heading', { name: 'Cup night' }).count()).toBe(1);
  await audit(ann, 'announcements');
});
