import { TestPost, tokenIn, until } from '@throwdown/test-site';
import { audit, BrowserSite, fill, inDays, PHONE, press, sees } from '..';

let post: TestPost;
let site: BrowserSite;

beforeAll(async () => {
  post = await TestPost.start();
  site = await BrowserSite.start({ environment: post.environment });
});
afterEach(() => site.closePages());
afterAll(() => Promise.all([site.stop(), post.smtp.stop()]));

test('a private league lets a newcomer in, is played by mail and shown on a wall, and shuts them out again', async () => {
  const [olive, nia] = [await site.signUp('Olive'), await site.signUp('Nia')];
  const desk = await site.open('/found', { as: olive, ...PHONE });
  await fill(desk, { 'League name': 'Acme' });
  await desk.getByRole('radio', { name: /^Private/ }).check();
  await press(desk, 'Found the league');
  await desk.getByRole('link', { name: 'Settings' }).click();
  await desk.getByLabel('Approve each newcomer').check();
  await press(desk, 'Save privacy');
  await sees(desk, 'can ask to join');
  await audit(desk, 'privacy-settings');

  const phone = await site.open(await desk.getByRole('textbox', { name: 'Invite link' }).inputValue(), {
    as: nia,
    ...PHONE,
  });
  await press(phone, 'Ask to join');
  await desk.getByRole('link', { name: /Nia asks to join Acme/ }).click();
  await press(desk, 'Let in Nia');
  await sees(phone, 'Private · 1 player');

  const { league } = await nia.query('{ league(slug: "acme") { id viewerPlayer { id } } }');
  const ida = { leagueId: league.id, name: 'Ida', email: 'ida@example.org' };
  const playerIds = [
    league.viewerPlayer.id,
    (await olive.mutate('playerAdd', ida, 'player { id }')).player.id,
  ];
  const terms = { game: 'CLASSIC_RPS', playerIds, windowEndsAt: inDays(7), timing: { secondsPerThrow: 60 } };
  const matchId = (await olive.mutate('matchStart', { leagueId: league.id, ...terms }, 'match { id }')).match
    .id;
  await nia.mutate('matchTimePropose', { matchId, at: inDays(2) });
  const link = await site.open(
    `/throw/${await until(() => tokenIn(post.lastTo(ida.email), '/throw/'))}`,
    PHONE,
  );
  await press(link, 'Accept this time');
  await sees(link, 'Add to calendar');
  async function deadEnds(): Promise<string[]> {
    const paths = await link
      .locator('main a')
      .evaluateAll((all) => all.map((each) => each.getAttribute('href')));
    const answers = await Promise.all(paths.map((path) => link.request.get(path)));
    return paths.filter((_, index) => !answers[index].ok());
  }
  expect(await deadEnds()).toEqual([]);

  await phone.goto(`/matches/${matchId}`);
  await phone.getByText('Show it on another screen').click();
  const wall = await site.open(await phone.getByLabel('Big-screen link').inputValue());
  expect((await wall.request.get(`/screen/matches/${matchId}`)).status()).toBe(404);
  await press(link, 'Concede');
  await press(link, 'Concede the match');
  for (const page of [phone, wall]) await sees(page, 'Winner');
  await sees(link, 'The events');
  expect(await deadEnds()).toEqual([]);

  await desk.goto(`/leagues/acme/organize/roster/${playerIds[0]}`);
  await press(desk, 'Remove from the league');
  await press(desk, 'Remove them');
  for (const page of [phone, wall]) await sees(page, 'There is nothing at this address');
});
