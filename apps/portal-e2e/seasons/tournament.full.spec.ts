import { audit, BrowserSite, confirm, fill, PHONE, press, sees } from '..';

let site: BrowserSite;

beforeAll(async () => {
  site = await BrowserSite.start();
});
afterEach(() => site.closePages());
afterAll(() => site.stop());

test('a tournament goes from its form to its champion on phones', async () => {
  const { slug, organizer, players } = await site.league(['Ann']);
  const desk = await site.open(`/leagues/${slug}/organize/tournaments/new`, { as: organizer, ...PHONE });
  await fill(desk, { Name: 'Friday Cup' });
  await desk.getByText('Places, times and other options').click();
  await desk.getByLabel('Places', { exact: true }).fill('3');
  await audit(desk, 'tournament-form');
  await press(desk, 'Open sign-up');
  const link = new URL(await desk.getByLabel('Sign-up link').inputValue()).pathname;

  const cy = await site.open(link, PHONE);
  await fill(cy, { Name: 'Cy', 'E-mail address': 'cy@example.org', Password: 'a long enough phrase' });
  await press(cy, 'Create account');
  await sees(cy, 'You have a place.');
  const ann = await site.open(link, { as: players.Ann, ...PHONE });
  await press(ann, 'Sign up');
  await sees(desk, '2 of 3 places taken');
  await desk.getByText('Sign someone up').click();
  await fill(desk, { 'Or a newcomer’s name': 'Bo' });
  await press(desk, 'Add the newcomer');
  await sees(desk, '3 of 3 places taken');

  await press(desk, 'Let them play with only a name');
  await sees(desk, 'Newcomers need only type a name.');
  const di = await site.open(link, PHONE);
  await fill(di, { 'Your name': 'Di' });
  await press(di, 'Sign up');
  await sees(di, 'You are 1st on the waiting list.');

  await press(desk, 'Open check-in');
  await confirm(desk, 'Open it');
  await sees(di, 'Check in now');
  await audit(di, 'tournament-waiting');
  for (const page of [ann, di]) await press(page, 'Check in');
  await press(desk, 'Here Cy');
  await sees(desk, '3 checked in');
  await audit(desk, 'tournament-desk');

  await desk.getByRole('link', { name: 'Squads' }).click();
  await press(desk, 'New squad');
  await fill(desk.getByRole('dialog'), { Name: 'Accounts' });
  for (const name of ['Ann', 'Di']) await desk.getByRole('checkbox', { name, exact: true }).check();
  await confirm(desk, 'Save');
  await sees(desk, '2 players');
  await press(desk, 'Rename Accounts');
  await fill(desk.getByRole('dialog'), { Name: 'Finance' });
  await confirm(desk, 'Save the name');
  await desk.getByRole('heading', { name: 'Finance' }).waitFor();
  await audit(desk, 'tournament-squads');
  await desk.getByRole('link', { name: 'Friday Cup' }).click();

  await press(desk, 'Make the draw');
  await sees(desk, '1 player has not checked in');
  await desk.getByLabel('By hand').check();
  await desk.getByRole('checkbox', { name: 'Cy' }).check();
  await audit(desk, 'tournament-draw');
  await confirm(desk, 'Draw and start');

  await sees(ann, 'You play Di');
  await audit(ann, 'tournament-report');
  await press(ann, 'Ann won 2–1');
  await sees(di, 'That is right');
  await audit(di, 'tournament-confirm');
  await press(di, 'That is right');

  await press(cy, 'Cy won 2–0');
  await press(ann, 'That is wrong');
  await sees(desk, 'Disputed results');
  await audit(desk, 'tournament-disputes');
  await desk
    .getByRole('group', { name: 'Friday Cup bracket' })
    .getByRole('button', { name: /^Score/ })
    .click();
  await sees(desk.getByRole('dialog'), 'says');
  await audit(desk, 'tournament-score');
  await confirm(desk, 'Ann won 2–0');
  await sees(di.locator('.champion'), 'Ann');
  await sees(di.getByRole('group', { name: 'Squad table' }), 'Finance');
  await audit(di, 'tournament-champion');
}, 240_000);

test('a newcomer whom an organizer lets in gets a place in a season with no further tap', async () => {
  const { id: leagueId, slug, organizer } = await site.league([]);
  await organizer.mutate('leagueUpdate', {
    leagueId,
    visibility: 'PRIVATE',
    walkIns: true,
    joinApproval: true,
  });
  const stages = [{ name: 'League', game: 'WORD_RPS', format: 'ROUND_ROBIN' }];
  const { season } = await organizer.mutate(
    'seasonCreate',
    { leagueId, name: 'Spring', stages },
    'season { id }',
  );
  const desk = await site.open(`/leagues/${slug}/seasons/${season.id}/sign-up`, { as: organizer, ...PHONE });
  await press(desk, 'Open a sign-up');
  await confirm(desk, 'Open it');

  const ed = await site.open(new URL(await desk.getByLabel('Sign-up link').inputValue()).pathname, PHONE);
  await fill(ed, { 'Your name': 'Ed' });
  await press(ed, 'Ask to play');
  await sees(ed, 'You have asked to join');
  const { league } = await organizer.query(`{ league(slug: "${slug}") { joinRequests { nodes { id } } } }`);
  await organizer.mutate('joinRequestsApprove', { leagueId, requestIds: [league.joinRequests.nodes[0].id] });
  await sees(ed, 'You have a place.');
  await ed.goto(`/leagues/${slug}`);
  await sees(ed, 'What’s on');
  await audit(ed, 'season-sign-up-home');
}, 120_000);
