import { freePort, PrivateOidc } from '@throwdown/stack';
import { TestPost, tokenIn, until } from '@throwdown/test-site';
import { audit, BrowserSite, fill, PHONE, press, sees } from '..';

let post;
let oidc;
let site;

beforeAll(async () => {
  const PORT = String(await freePort());
  [post, oidc] = await Promise.all([TestPost.start(), PrivateOidc.start(`http://127.0.0.1:${PORT}`)]);
  site = await BrowserSite.start({
    environment: { PORT, ...post.environment, ...oidc.environment, OIDC_NAME: 'Acme' },
  });
});
afterEach(() => site.closePages());
afterAll(() => Promise.all([site.stop(), post.smtp.stop(), oidc.stop()]));

const follow = (page, name) => page.getByRole('link', { name, exact: true }).click();
const mailedLink = (email, count) =>
  until(() => `/sign-in/${tokenIn(post.to(email)[count - 1], '/sign-in/')}`);

test('a walk-in gets their place on the roster and an account, and a colleague comes by single sign-on', async () => {
  const { id: leagueId, slug, inviteCode, organizer } = await site.league();
  await organizer.mutate('leagueUpdate', { leagueId, visibility: 'PRIVATE' });
  await organizer.mutate('rosterImport', {
    leagueId,
    text: 'Name,Email\nOlive Org,\nKit Lund,kit@example.org',
  });
  const desk = await site.open(`/leagues/${slug}/organize`, { ...PHONE, as: organizer });
  await press(desk, 'Let them play with only a name');
  await sees(desk, 'Newcomers need only type a name.');

  const olive = await site.open(`/join/${inviteCode}`, PHONE);
  await audit(olive, 'walk-in');
  await fill(olive, { 'Your name': 'olive org' });
  await press(olive, 'Play');
  await sees(olive, 'Olive Org is already on the roster');
  await audit(olive, 'walk-in-on-roster');
  await press(olive, 'Yes, that is me');
  await sees(olive, 'You have asked to join');
  await sees(desk, 'Says that they are on the roster already.');
  await audit(desk, 'desk-roster-request');
  await desk.getByRole('button', { name: /^Let in as .Olive Org/ }).click();
  await olive.waitForURL(`**/leagues/${slug}`);

  await follow(olive, 'Account');
  await sees(olive, 'Only this browser knows you');
  await audit(olive, 'account-walk-in');
  await follow(olive, 'Make it an account');
  await fill(olive, { 'E-mail address': 'olive@example.org' });
  await audit(olive, 'sign-up-walk-in');
  await press(olive, 'Create account');
  await sees(olive, 'Your address is not confirmed');
  await olive.goto(await mailedLink('olive@example.org', 1));
  await press(olive, 'Confirm');
  await olive.waitForURL('**/moves');

  // On another phone, from an address with a query. Opening the link signs nobody in.
  const wanted = `/leagues/${slug}/players?q=olive`;
  const other = await site.open(wanted, PHONE);
  await follow(other, 'Sign in');
  await follow(other, 'By mailed link');
  await sees(other, 'Mail me a link');
  await fill(other, { 'E-mail address': 'olive@example.org' });
  await press(other, 'Mail me a link');
  await sees(other, 'a link is on its way');
  await audit(other, 'sign-in-by-link');
  const link = await mailedLink('olive@example.org', 2);
  await other.goto(link);
  expect(await other.context().cookies()).toEqual([]);
  await audit(other, 'sign-in-confirm');
  await press(other, 'Confirm and sign in');
  await other.waitForURL(site.url + wanted);
  await sees(other, 'Olive Org');

  await other.goto('/account');
  await audit(other, 'account-sessions');
  await press(other, 'End the session of Chrome on Linux');
  await other.getByRole('button', { name: /^End the session/ }).waitFor({ state: 'detached' });
  await olive.goto(link);
  await sees(olive, 'This link no longer works');
  await olive.goto('/moves?after=x');
  await olive.waitForURL('**/sign-in?next=%2Fmoves%3Fafter%3Dx');
  await press(other, 'Delete account');
  await press(other, 'Delete for good');
  await sees(other, 'Your account is gone');

  // The organizer's link for Kit is taken off the screen once Kit has got in another way.
  await desk.goto(`/leagues/${slug}/organize/roster?q=kit`);
  await follow(desk, 'Kit Lund');
  await sees(desk, 'Their place');
  await press(desk, 'Claim link');
  await press(desk, 'Make the link');
  await desk.getByLabel('Their link').waitFor();
  await press(desk, 'Close');

  oidc.users.set('kit', { name: 'Christopher Lund', email: 'kit@example.org', email_verified: true });
  const kit = await site.open('/sign-in', PHONE);
  await press(kit, 'Continue with Acme');
  await fill(kit, { User: 'kit' });
  await press(kit, 'Enter');
  await sees(kit, 'You are on a roster');
  await audit(kit, 'roster-place');
  await press(kit, 'That is me');
  await sees(kit, 'Play in Test League');

  await press(desk, 'Claim link');
  await sees(desk, 'has been used or replaced since');
  expect(await desk.getByLabel('Their link').count()).toBe(0);
});
