import { TestPost, until } from '@throwdown/test-site';
import { audit, BrowserSite, fill, PHONE, press, sees } from '..';

let post: TestPost;
let site: BrowserSite;

beforeAll(async () => {
  post = await TestPost.start();
  site = await BrowserSite.start({ environment: post.environment });
});
afterEach(() => site.closePages());
afterAll(() => Promise.all([site.stop(), post.smtp.stop()]));

test('a player who lost her password gets in as herself, and a way in that has closed says so at once', async () => {
  const { id: leagueId, slug, inviteCode, organizer, players } = await site.league(['Ann', 'Bo']);
  await organizer.mutate('leagueUpdate', { leagueId, walkIns: true });
  const wanted = `/leagues/${slug}?from=poster`;
  const ann = await site.open(`/join/${inviteCode}?next=${encodeURIComponent(wanted)}`, PHONE);
  await fill(ann, { 'Your name': 'ann' });
  await press(ann, 'Play');
  await sees(ann, 'Ann already plays here, with an account.');
  await audit(ann, 'walk-in-has-account');
  await ann.getByRole('link', { name: 'Yes, sign in' }).click();
  await ann.getByRole('link', { name: 'reset your password' }).click();
  await sees(ann, 'Locked out');
  await fill(ann, { 'E-mail address': players.Ann.email });
  await press(ann, 'Send a reset link');
  const [link] = await until(() => /http\S+\/reset\/\S+/.exec(post.to(players.Ann.email)[0]?.text ?? ''));
  await ann.goto(link);
  await fill(ann, { 'New password': 'a newer password' });
  await press(ann, 'Set password');
  await ann.waitForURL(site.url + wanted);
  await sees(ann, 'Play a match');

  await site.run('admin', 'add', players.Bo.email);
  const admin = await site.open('/admin/leagues', { as: players.Bo, ...PHONE });
  await press(admin, 'Archive');
  await press(admin, 'Archive the league');
  await sees(ann, 'Archived · ');
  expect(await ann.getByRole('link', { name: 'Play a match' }).count()).toBe(0);
  const late = await site.open(`/join/${inviteCode}`, PHONE);
  await sees(late, 'Test League is archived');
  await audit(late, 'join-archived');
  await press(admin, 'Reopen');
  await sees(ann, 'Play a match');

  await players.Bo.mutate('siteUpdate', { founding: 'CHOSEN' });
  await ann.goto('/found/import');
  await sees(ann, 'Ask first');
  await admin.goto('/admin/log');
  await sees(admin, 'Changed: who may found leagues');
});
