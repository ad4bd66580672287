import { PASSWORD, TestPost, tokenIn, until } from '@throwdown/test-site';
import { audit, BrowserSite, fill, HOSTILE_NAMES, press, sees } from '..';

let post: TestPost;
let site: BrowserSite;

beforeAll(async () => {
  post = await TestPost.start();
  site = await BrowserSite.start({ environment: post.environment });
});
afterEach(() => site.closePages());
afterAll(() => Promise.all([site.stop(), post.smtp.stop()]));

/** Waits for a mail with a link to this path, and gives the link. */
function linkTo(address: string, path: string): Promise<string> {
  return until(() => path + tokenIn(post.lastTo(address), path));
}

test('someone with only an address is invited, throws with a button, reads the result and unsubscribes', async () => {
  const { id: leagueId, slug, organizer } = await site.league();
  const desk = await site.open(`/leagues/${slug}/organize/mail`, { as: organizer });
  for (const [index, name] of ['Ann', HOSTILE_NAMES[0], HOSTILE_NAMES[3]].entries()) {
    await fill(desk, { Name: name, 'E-mail address': `guest${index}@example.org` });
    await press(desk, 'Add player');
    await sees(desk, `guest${index}@example.org`);
  }
  await audit(desk, 'league-mail');
  await press(desk, 'Send 3 invitations');

  const address = 'guest0@example.org';
  const page = await site.open(await linkTo(address, '/mail/'));
  await audit(page, 'mail-invited');
  await press(page, 'Accept, and play by mail');
  await sees(page, 'You play by mail');
  await page.getByLabel('Write times in').selectOption('Asia/Tokyo');
  await press(page, 'Save choices');
  await sees(page, 'Saved.');

  const { league } = await organizer.query(`{ league(slug: "${slug}") { players { nodes { id } } } }`);
  const playerIds = league.players.nodes.map(({ id }: { id: string }) => id);
  const game = {
    leagueId,
    playerIds,
    game: 'DIPLOMATIC_RPS',
    title: 'Spring game',
    timing: { dailyAt: '18:00' },
  };
  const { match } = await organizer.mutate('matchStart', game, 'match { id }');
  const buttons = await site.open(await linkTo(address, '/throw/'));
  expect(post.lastTo(address).text).toContain('(Asia/Tokyo)');
  await sees(buttons, '0 of 3');
  await press(buttons, 'Paper');
  await sees(buttons, 'Sealed: Paper');
  await audit(buttons, 'mail-throw');
  await buttons.reload();
  await sees(buttons, 'this page does not show it');

  const token = (await linkTo('guest1@example.org', '/throw/')).split('/').at(-1);
  await site.visitor.mutate('throwLinkSubmit', { token, choice: 'PAPER' });
  await organizer.mutate('roundClose', { matchId: match.id, round: 1 });
  await sees(buttons.getByRole('region', { name: 'Board' }), 'Round 2');
  // Whoever is at the board is not mailed, so this is the mail of the player who threw without opening it.
  await until(() => post.lastTo('guest1@example.org').subject.includes('Round 2'));
  for (const [name, mail] of Object.entries({
    invitation: post.to(address)[0],
    round: post.lastTo('guest1@example.org'),
  })) {
    const reader = await page.context().newPage();
    await reader.setContent(mail?.html ?? '');
    await audit(reader, `letter-${name}`);
  }

  const leaving = await site.open(await linkTo(address, '/unsubscribe/'));
  await audit(leaving, 'unsubscribe');
  await press(leaving, 'Unsubscribe');
  await sees(leaving, 'You are unsubscribed');
  await page.reload();
  await sees(page, 'You are unsubscribed');
  expect(await page.getByText('Each round comes as a mail').count()).toBe(0);
  await audit(page, 'mail-unsubscribed');
});

test('a forgotten password is reset by mail, and an account chooses its mail', async () => {
  const { email } = await site.signUp('Bo');
  const page = await site.open('/reset');
  await fill(page, { 'E-mail address': email });
  await press(page, 'Send a reset link');
  await sees(page, 'a link is on its way');
  await audit(page, 'forgotten-by-mail');

  const reset = await site.open(await linkTo(email, '/reset/'));
  await reset.locator('input[type=password]').fill(`new ${PASSWORD}`);
  await reset.locator('main form button.primary').click();
  await reset.waitForURL((url) => !url.pathname.startsWith('/reset'));
  await reset.goto('/account');
  await reset.getByRole('link', { name: 'Choose how you are told' }).click();
  await reset.getByText('Choose what is sent').click();
  await reset.getByLabel('Mail: A deadline').uncheck();
  await press(reset, 'Save choices');
  await sees(reset, 'Saved.');
  await reset.reload();
  expect(await reset.getByLabel('Mail: A deadline').isChecked()).toBe(false);
  await audit(reset, 'account-mail');
});
