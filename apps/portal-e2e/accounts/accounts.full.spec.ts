import { Client, PASSWORD } from '@throwdown/testing';
import { audit, BrowserSite, fill, press, sees } from '..';

let site: BrowserSite;

beforeAll(async () => {
  site = await BrowserSite.start();
});
afterEach(() => site.closePages());
afterAll(() => site.stop());

test('a newcomer founds a league, and another joins it by the link', async () => {
  const founder = await site.open('/');
  await audit(founder, 'front');
  await founder.getByRole('link', { name: 'Found a league' }).click();
  await fill(founder, { Name: 'Olive', 'E-mail address': 'olive@example.org', Password: 'short' });
  await press(founder, 'Create account');

  // A form that fails keeps what was typed, and points at the field.
  await founder.locator('input[name=password][aria-invalid=true]:focus').waitFor();
  expect(await founder.getByLabel('Name').inputValue()).toBe('Olive');
  await audit(founder, 'sign-up');
  await fill(founder, { Password: PASSWORD });
  await press(founder, 'Create account');

  await fill(founder, { 'League name': 'Café Thursdays' });
  await audit(founder, 'found');
  await press(founder, 'Found the league');
  await founder.waitForURL('**/leagues/cafe-thursdays**');
  await founder.goto('/leagues/cafe-thursdays');
  const link = await founder.getByLabel('Invite link').inputValue();
  await audit(founder, 'league-new');

  const guest = await site.open(link);
  await audit(guest, 'join');
  await fill(guest, { Name: 'Gus', 'E-mail address': 'gus@example.org', Password: PASSWORD });
  await press(guest, 'Create account');
  await press(guest, 'Join the league');
  await guest.waitForURL('**/leagues/cafe-thursdays');
  await sees(founder, '1 player');
});

test('a player is claimed by a link, which then stops working', async () => {
  const { id, organizer } = await site.league();
  const { player } = await organizer.mutate('playerAdd', { leagueId: id, name: 'Kit' }, 'player { id }');
  const { token } = await organizer.mutate('claimLinkCreate', { playerId: player.id }, 'token');

  const page = await site.open(`/claim/${token}`, { as: await site.signUp('Christopher') });
  await audit(page, 'claim');
  await press(page, 'Yes, this is me');
  await sees(page, 'This is you');
  await page.goto(`/claim/${token}`);
  await sees(page, 'This link does not work');
});

test('signing in comes back to the page; a token works until it is revoked; signing out ends it', async () => {
  const { email } = (await site.league(['Ann'])).players.Ann;
  const page = await site.open('/account');
  await audit(page, 'sign-in');
  await fill(page, { 'E-mail address': email, Password: PASSWORD });
  await press(page, 'Sign in');

  await fill(page, { 'What it is for': 'My script' });
  await press(page, 'Make a token');
  const script = new Client(site.url, await page.getByLabel('Your new token').inputValue());
  expect(await script.query('{ viewer { name } }')).toEqual({ viewer: { name: 'Ann' } });
  await sees(page, 'My script');
  await audit(page, 'account');
  await press(page, 'Revoke');
  await press(page, 'Revoke the token');
  await page.getByText('My script').waitFor({ state: 'detached' });
  expect(await page.getByLabel('Your new token').count()).toBe(0);
  expect((await script.send('{ viewer { name } }')).data?.viewer ?? null).toBeNull();

  await press(page, 'Sign out');
  await page.getByRole('link', { name: 'Sign in' }).waitFor();
});

test('a reset link sets a new password and signs in', async () => {
  const { email } = await site.signUp('Forgetful');
  const [path = ''] = /\/reset\/\S+/.exec(await site.run('reset-password', email)) ?? [];
  const page = await site.open(path);
  await audit(page, 'reset');
  await fill(page, { 'New password': 'a brand new password' });
  await press(page, 'Set password');
  await sees(page, 'Your new password is set.');
  await page.goto(path);
  await sees(page, 'This link no longer works');
  const { token } = await site.visitor.mutate(
    'sessionCreate',
    { email, password: 'a brand new password' },
    'token',
  );
  expect(token).toEqual(expect.any(String));
});
