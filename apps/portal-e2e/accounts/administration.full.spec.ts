import { PASSWORD, until } from '@throwdown/testing';
import type { Page } from 'playwright-core';
import { audit, BrowserSite, fill, HOSTILE_NAMES, PHONE, press, sees } from '..';

let site: BrowserSite;

beforeAll(async () => {
  site = await BrowserSite.start();
});
afterEach(() => site.closePages());
afterAll(() => site.stop());

async function inDialog(
  page: Page,
  trigger: string,
  fields: Record<string, string>,
  submit: string,
): Promise<void> {
  await press(page, trigger);
  const dialog = page.getByRole('dialog');
  await fill(dialog, fields);
  await press(dialog, submit);
  await dialog.waitFor({ state: 'detached' });
}

const follow = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();

test('whoever starts a site takes charge of it and deals with a report, and an organizer winds a league up', async () => {
  const [, link = ''] = await until(() =>
    /administrator of this site, open (http[^"\s]+)/.exec(site.server.output()),
  );
  const admin = await site.open(link, PHONE);
  await audit(admin, 'admin-link');
  await fill(admin, { Name: 'Ada', 'E-mail address': 'ada@example.org', Password: PASSWORD });
  await press(admin, 'Create account');
  await press(admin, 'Become the administrator');
  await fill(admin, {
    'Site name': 'The Acme Corporation Games Club',
    Contact: 'help@example.org',
    'Terms of use': 'Be kind.\n\n<b>No</b> spam.',
  });
  await press(admin, 'Save');
  await sees(admin, 'Saved.');
  await audit(admin, 'admin-site');
  expect(await site.run('admin', 'list')).toBe('ada@example.org\tAda\n');

  const { id: leagueId, slug, organizer, players } = await site.league(['Ann', 'Bo']);
  await organizer.mutate('leagueUpdate', { leagueId, name: 'Cheap watches', description: HOSTILE_NAMES[3] });
  const ann = await site.open(`/leagues/${slug}`, { as: players.Ann, ...PHONE });
  await inDialog(
    ann,
    'Report this league',
    { 'What is wrong?': 'It only sells watches.' },
    'Send the report',
  );
  await sees(ann, 'administrators have your report');
  await follow(ann, 'About');
  await sees(ann, '<b>No</b> spam.');
  await audit(ann, 'about');
  expect(await ann.title()).toBe('About · The Acme Corporation Games Club');
  expect((await ann.goto('/admin/accounts'))?.status()).toBe(403);

  await follow(admin, 'Reports');
  await sees(admin, 'It only sells watches.');
  await inDialog(admin, 'Hide', { Reason: 'Advertising' }, 'Hide the league');
  await sees(admin, 'Unhide');
  await audit(admin, 'admin-reports');
  await press(admin, 'Close the report');
  await sees(admin, 'No report is waiting');
  await follow(admin, 'Accounts');
  await sees(admin, organizer.email);
  await audit(admin, 'admin-accounts');
  await follow(admin, 'Health');
  await sees(admin, 'Up to date.');
  await audit(admin, 'admin-health');
  await follow(admin, 'Log');
  await sees(admin, 'Hid Cheap watches');
  await audit(admin, 'admin-log');
  await follow(admin, 'Leagues');
  await sees(admin, '1 league');
  await inDialog(admin, 'Open', { Reason: 'To check the report' }, 'Open it, on the record');
  await sees(admin, 'An administrator has hidden this league');

  const { season } = await organizer.mutate('seasonCreate', { leagueId, name: 'Spring' }, 'season { id }');
  const playerIds = [players.Ann.playerId, players.Bo.playerId];
  const { match } = await organizer.mutate(
    'matchStart',
    { leagueId, game: 'CLASSIC_RPS', playerIds },
    'match { id }',
  );
  const desk = await site.open(`/leagues/${slug}/organize/seasons/${season.id}`, { as: organizer, ...PHONE });
  await inDialog(desk, 'Delete season', {}, 'Delete the season');
  await sees(desk, 'No season yet');
  await follow(desk, 'Settings');
  await sees(desk, 'To check the report');
  await inDialog(desk, 'Archive', {}, 'Archive the league');
  await sees(desk, 'This league was archived');
  await audit(desk, 'archived-settings');
  await ann.goto(`/matches/${match.id}`);
  await sees(ann, 'First to 2 wins.');
  expect(await ann.getByRole('button', { name: /rock/i }).count()).toBe(0);
  await audit(ann, 'archived-match');

  await inDialog(desk, 'Delete', { [`Type ${slug} to confirm`]: slug }, 'Delete the league');
  await sees(desk, 'is purged for good on');
  await audit(desk, 'deleted-league');
  expect((await ann.goto(`/leagues/${slug}`))?.status()).toBe(404);
  await press(desk, 'Restore Cheap watches');
  await sees(desk, 'you organize');

  expect(await site.run('admin', 'add', players.Ann.email)).toMatch(/is an administrator/);
  expect((await ann.goto('/admin/leagues'))?.status()).toBe(200);
  await audit(ann, 'admin-leagues');
});
