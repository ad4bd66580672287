import { PASSWORD, type TestLeague } from '@throwdown/testing';
import { audit, BrowserSite, fill, press, sees } from '..';

let site: BrowserSite;
let league: TestLeague<'Ann' | 'Bo'>;

beforeAll(async () => {
  site = await BrowserSite.start();
  league = await site.league(['Ann', 'Bo']);
});
afterEach(() => site.closePages());
afterAll(() => site.stop());

test('a friendly is offered from a player’s page, accepted, lost on a bluff, reviewed and appealed', async () => {
  const { Ann, Bo } = league.players;
  const bo = await site.open('/moves', { as: Bo });
  const ann = await site.open(`/leagues/${league.slug}/players/${Bo.playerId}`, { as: Ann });
  await ann.getByRole('link', { name: 'Offer a friendly' }).click();
  await ann.getByRole('radio', { name: 'Bo', exact: true, checked: true }).waitFor();
  await audit(ann, 'play');
  await press(ann, 'Offer the friendly');
  await sees(ann, 'Be told when play begins');

  await bo.getByRole('link', { name: /Your answer/ }).click();
  await sees(bo, 'The challenged player must name a word');
  await audit(bo, 'offer-friendly');
  await press(bo, 'Accept and play');
  await ann.waitForURL('**/matches/*');
  const matchId = ann.url().split('/').pop();
  for (const [index, [own, other]] of ['QJ', 'JO'].entries()) {
    await Ann.mutate('throwSubmit', { matchId, round: index + 1, choice: own });
    await Bo.mutate('throwSubmit', { matchId, round: index + 1, choice: other });
  }
  await Bo.mutate('challengeRaise', { matchId, round: 2 });
  await ann.getByLabel('Name a word').fill('qjump');
  await press(ann, 'Answer');

  await sees(ann, 'Left the dictionary in round 2');
  await press(ann, 'Appeal');
  await fill(ann, { 'Your case': 'It is a word where I come from.' });
  await press(ann, 'Send the appeal');
  await sees(bo, 'It is a word where I come from.');
  await audit(ann, 'word-review');

  await ann.getByRole('group', { name: 'Ann' }).getByRole('link').click();
  await sees(ann.getByRole('table', { name: /^Record against/ }), 'Bo');
  await sees(ann, 'From 2 throws');
  await audit(ann, 'player-habits');
});

test('a room joins an open game from the wall, a newcomer too, and every screen follows it into play', async () => {
  const wall = await site.open(`/leagues/${league.slug}/play`, { as: league.organizer });
  await fill(wall, { 'Name (optional)': 'Thursday night' });
  await press(wall, 'Open the game');
  const ann = await site.open(await wall.getByLabel('Link to this game').inputValue(), {
    as: league.players.Ann,
  });
  await press(ann, 'Take a seat');
  await sees(ann, 'Give up my seat');
  await audit(ann, 'offer');

  await wall.getByRole('link', { name: 'Big screen that invites newcomers' }).click();
  await sees(wall, 'Scan to take a seat');
  const code = await wall.getByRole('img', { name: /^QR code/ }).getAttribute('aria-label');
  const guest = await site.open(code?.replace('QR code for ', '') ?? '', { as: await site.signUp('Gus') });
  await press(guest, 'Join the league');
  await press(guest, 'Take a seat');
  await sees(wall, 'Gus');
  await audit(wall, 'offer-wall');

  await press(wall, 'Start with 2 players');
  await press(ann, 'Rock');
  await press(guest, 'Paper');
  await sees(wall, 'Gus is the last of 2 standing');
});

test('a newcomer is brought back to a game, whose host moves it on, and a rematch is one tap each', async () => {
  const { id: leagueId, slug, inviteCode, players } = await site.league(['Cy']);
  const { offer } = await players.Cy.mutate('offerCreate', { leagueId, game: 'CLASSIC_RPS' }, 'offer { id }');
  const dee = await site.open(`/offers/${offer.id}`);
  await sees(dee, 'To take a seat you need its invite code');
  await audit(dee, 'offer-newcomer');
  await fill(dee, { 'Invite code': inviteCode });
  await press(dee, 'Continue');
  await dee.waitForURL('**/join/*');
  await dee.locator('html[data-hydrated]').waitFor();
  await fill(dee, { Name: 'Dee', 'E-mail address': 'dee@example.org', Password: PASSWORD });
  await press(dee, 'Create account');
  await press(dee, 'Join the league');
  await press(dee, 'Take a seat');

  const cy = await site.open(`/leagues/${slug}`, { as: players.Cy });
  const own = cy.getByRole('link', { name: /Dee.*Your move/ });
  await own.waitFor();
  await audit(cy, 'league-own-match');
  await own.click();
  await press(cy, 'Rock');
  await press(cy, 'Move the game on');
  await press(cy, 'Start the countdown');
  await sees(dee, 'The host has started a countdown');
  await audit(dee, 'countdown');

  await players.Cy.mutate('matchConcede', { matchId: offer.id });
  await press(cy, 'Offer a rematch');
  await sees(dee, 'Cy offers a rematch');
  await audit(dee, 'rematch');
  await press(dee, 'Accept the rematch');
  for (const page of [cy, dee])
    await page.waitForURL(({ pathname }) => pathname.startsWith('/matches/') && !pathname.endsWith(offer.id));
  expect(cy.url()).toBe(dee.url());
});

test('a friendly with a bot is not offered as rated', async () => {
  const { id: leagueId, slug, organizer, players } = await site.league(['Cy']);
  const [bot] = (await organizer.mutate('botsAdd', { leagueId, count: 1 }, 'players { name }')).players;
  const cy = await site.open(`/leagues/${slug}/play`, { as: players.Cy });
  await cy.getByRole('checkbox', { name: 'Rated' }).waitFor();
  await cy.getByRole('radio', { name: bot.name }).check();
  await sees(cy, 'A match with a house bot is not rated.');
  expect(await cy.getByRole('checkbox', { name: 'Rated' }).count()).toBe(0);
});

test('an organizer starts a match in sentences, and its verdict goes to a referee', async () => {
  const { Ann, Bo } = league.players;
  const desk = await site.open(`/leagues/${league.slug}/play?way=seat`, { as: league.organizer });
  for (const name of ['Ann', 'Bo', 'Sentences']) await desk.getByRole('checkbox', { name }).check();
  await press(desk, 'Start the match');
  await desk.waitForURL('**/matches/*');
  const matchId = desk.url().split('/').pop();
  await Ann.mutate('throwSubmit', { matchId, round: 1, choice: 'I' });
  await Bo.mutate('throwSubmit', { matchId, round: 1, choice: 'A' });
  await Bo.mutate('challengeRaise', { matchId, round: 1 });
  await Ann.mutate('challengeAnswer', { matchId, answer: 'I like green apples' });

  const bo = await site.open(`/matches/${matchId}`, { as: Bo });
  await sees(bo, 'The verdict goes against you');
  await audit(bo, 'word-verdict');
  await press(bo, 'Call a referee');
  await sees(bo, 'Waiting for the ruling.');
  await league.organizer.mutate('challengeRule', { matchId, stands: true, reason: 'Plain English.' });
  await sees(bo, 'which the referee allows');
});
