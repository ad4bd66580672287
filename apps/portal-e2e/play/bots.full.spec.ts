import { DAY } from '@throwdown/kernel';
import { PASSWORD } from '@throwdown/testing';
import type { Page } from 'playwright-core';
import { audit, BrowserSite, fill, PHONE, press, sees } from '..';

let site: BrowserSite;

beforeAll(async () => {
  site = await BrowserSite.start();
});
afterEach(() => site.closePages());
afterAll(() => site.stop());

const inRound = (page: Page, round: number): Promise<void> =>
  sees(page.locator('.status-bar'), `Round ${round}`);
const pick = (page: Page, opponent: string): Promise<void> =>
  page.getByRole('button', { name: opponent }).click();

it('a newcomer plays the predictor in two clicks, is told their habits, and keeps the match', async () => {
  const page = await site.open('/');
  await page.getByRole('link', { name: 'Play a bot' }).click();
  await sees(page, 'you need no account');
  await audit(page, 'practice');
  await pick(page, '30 throws');
  for (let round = 1; round <= 30; round++) {
    await inRound(page, round);
    // A button rests after a reveal, and a key does not.
    await (round <= 2 ? press(page, 'Rock') : page.keyboard.press('r'));
  }
  await sees(page, 'An open book');
  await sees(page, 'You threw rock 30 times out of 30.');
  await audit(page, 'predictability');

  await page.getByRole('link', { name: 'Create an account' }).click();
  await fill(page, { Name: 'Dee', 'E-mail address': 'dee@example.org', Password: PASSWORD });
  await page.keyboard.press('Enter');
  await sees(page.locator('h1'), 'Dee');
  await press(page, 'Play again');
  await inRound(page, 1);
});

it('the expert calls a bluff', async () => {
  const page = await site.open('/practice');
  await pick(page, 'Expert');
  for (const [index, letter] of [...'qz'].entries()) {
    await inRound(page, index + 1);
    await page.keyboard.press(letter);
    await page.keyboard.press('Enter');
  }
  await page.locator('.controls').getByRole('textbox').waitFor();
  await audit(page, 'bot-challenge');
});

it('one person sits down with eleven bots', async () => {
  const page = await site.open('/practice');
  await pick(page, 'Table of twelve');
  await inRound(page, 1);
  await press(page, 'Join or found a team');
  await page
    .getByRole('button', { name: /^Join .*Bloc$/ })
    .first()
    .click();
  await sees(page, 'The whip calls on you to throw');
  await audit(page, 'bot-table');
  await press(page, 'Paper');
  // If that throw goes out, the bots play the later rounds faster than any one of them can be seen.
  await page
    .locator('[data-announcer]')
    .getByText(/^Round \d+\. Rock/)
    .waitFor();
  await sees(page.locator('.grid tr[aria-current] td').first(), 'P');
});

it('an organizer adds a bot while starting a match', async () => {
  const league = await site.league(['Ann']);
  const page = await site.open(`/leagues/${league.slug}/play?way=seat`, { as: league.organizer });
  await page.getByRole('checkbox', { name: 'Ann' }).check();
  await page.getByText('Short of players? Add bots').click();
  await press(page, 'Add and pick');
  await sees(page, 'Flint Bot');
  await audit(page, 'add-bots');
  await press(page, 'Start the match');
  await sees(page.locator('h1'), 'Flint Bot');
});

it('the host of an open game fills a seat with a bot', async () => {
  const { id: leagueId, organizer, players } = await site.league(['Ann']);
  await organizer.mutate('botsAdd', { leagueId });
  const { offer } = await players.Ann.mutate('offerCreate', { leagueId, game: 'WORD_RPS' }, 'offer { id }');
  const page = await site.open(`/offers/${offer.id}`, { as: players.Ann });
  await press(page, 'Seat a bot (unrated)');
  await inRound(page, 1);
});

async function solvePuzzle(): Promise<void> {
  const { line, letters } = (await site.visitor.query('{ dailyPuzzle { line letters { letter outcome } } }'))
    .dailyPuzzle;
  const page = await site.open('/', PHONE);
  await page.getByRole('link', { name: 'Daily puzzle' }).first().click();
  await sees(page, '3 tries left');
  await audit(page, 'puzzle');
  async function attempt(letter: string): Promise<void> {
    await page.locator(`input[value="${letter}"]`).check();
    await page.getByRole('button', { name: /^Throw / }).dblclick();
  }
  await attempt(letters.find(({ outcome }) => outcome === 'FAILS_LATER').letter);
  await page.getByRole('radio', { name: /, tried$/, checked: false }).waitFor();
  await attempt(line[0]);
  await sees(page, 'Solved: 1 day in a row');
  await page.reload();
  await sees(page, 'wins this round, but');
  await sees(page, 'The next puzzle comes in');
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await press(page, 'Share');
  await sees(page, 'Copied');
  expect(await page.evaluate('navigator.clipboard.readText()')).toMatch(
    /^Word RPS puzzle [\d-]+ ❌✅ http\S+\/puzzle$/,
  );
  await audit(page, 'puzzle-solved');
  await page.clock.setFixedTime(Date.now() + 2 * DAY);
  await sees(page, 'Open today’s new puzzle');
}

it('a visitor solves the daily puzzle at the second try, and it stays solved', async () => {
  const day = new Date().getUTCDate();
  // At midnight the puzzle changes under the visitor.
  await solvePuzzle().catch((error) =>
    new Date().getUTCDate() === day ? Promise.reject(error) : solvePuzzle(),
  );
});

it('a newcomer loses to the Master, and the review names a stronger letter', async () => {
  const page = await site.open('/practice');
  await pick(page, 'Master');
  for (const [index, letter] of [...'puz'].entries()) {
    await inRound(page, index + 1);
    await page.keyboard.press(letter);
    await page.keyboard.press('Enter');
  }
  await inRound(page, 4);
  await sees(page.locator('.duel'), 'Master');
  await sees(await site.open(`${new URL(page.url()).pathname}/review`), 'The match is still on');
  await press(page, 'Concede');
  await press(page, 'Concede the match');
  await page
    .locator('.board ~ .row', { hasText: 'Play again' })
    .getByRole('link', { name: 'The engine’s review' })
    .click();
  await sees(page.locator('.remark', { hasText: 'Round 3' }).first(), 'Stronger:');
  await audit(page, 'engine-review');
});
