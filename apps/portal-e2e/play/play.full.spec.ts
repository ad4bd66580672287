import { type Member, type TestLeague, until } from '@throwdown/testing';
import type { Page } from 'playwright-core';
import { audit, BrowserSite, inDays, press, sees } from '..';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'] as const;
type Name = (typeof NAMES)[number];

let site: BrowserSite;
let league: TestLeague<Name>;

beforeAll(async () => {
  site = await BrowserSite.start();
  league = await site.league(NAMES);
});
afterEach(() => site.closePages());
afterAll(() => site.stop());

async function start(game: string, names: readonly Name[], more = {}): Promise<string> {
  const playerIds = names.map((name) => league.players[name].playerId);
  const input = { leagueId: league.id, game, playerIds, ...more };
  return (await league.organizer.mutate('matchStart', input, 'match { id }')).match.id;
}

const seat = (matchId: string, name: Name): Promise<Page> =>
  site.open(`/matches/${matchId}`, { as: league.players[name] });
const inRound = (page: Page, round: number): Promise<void> =>
  sees(page.locator('.status-bar'), `Round ${round}`);
const hears = (page: Page, text: string): Promise<void> => sees(page.locator('[aria-live=polite]'), text);

async function type(page: Page, round: number, letter: string): Promise<void> {
  await inRound(page, round);
  await page.keyboard.press(letter);
  await page.keyboard.press('Enter');
}

/** Presses Tab until the button has the focus, and then Enter. */
async function tabTo(page: Page, name: string): Promise<void> {
  const button = page.getByRole('button', { name, exact: true });
  await button.waitFor();
  await until(async () => {
    await page.keyboard.press('Tab');
    return (await button.and(page.locator(':focus')).count()) === 1;
  });
  await page.keyboard.press('Enter');
}

async function sealedChoice(player: Member, id: string): Promise<string | undefined> {
  const { match } = await player.query(
    'query ($id: ID!) { match(id: $id) { viewerSeat { sealedThrow { choice } } } }',
    { id },
  );
  return match.viewerSeat.sealedThrow?.choice;
}

test('two browsers play the djinni match by keyboard alone, and a spectator’s table follows', async () => {
  const matchId = await start('WORD_RPS', ['Ann', 'Bo']);
  const [ann, bo] = await Promise.all([seat(matchId, 'Ann'), seat(matchId, 'Bo')]);
  const spectator = await site.open(`/leagues/${league.slug}/ratings?game=word`);
  await sees(spectator, 'Nobody is rated');
  let reloads = 0;
  spectator.on('load', () => (reloads += 1));

  await type(ann, 1, 'p');
  await sees(ann, 'Sealed: P');
  await sees(bo.getByRole('group', { name: 'Ann' }), 'Has thrown');
  expect(await bo.getByRole('group', { name: 'Ann' }).getByRole('img').count()).toBe(0);
  await type(bo, 1, 'd');
  await hears(ann, 'Round 1. Ann threw P. Bo threw D. Rock blunts scissors: point to Bo.');
  await type(ann, 2, 'r');
  await type(bo, 2, 'j');
  await inRound(ann, 3);
  await audit(ann, 'word-play');

  await tabTo(ann, 'Challenge');
  await sees(ann.getByRole('dialog'), 'This decides the match, whatever the score.');
  await audit(ann, 'word-challenge');
  await tabTo(ann, 'Stake the match');
  await bo.locator('input[name=answer]:focus').waitFor();
  await audit(bo, 'word-answer');
  await bo.keyboard.type('djinni');
  await bo.keyboard.press('Enter');

  await hears(ann, 'Bo answers “DJINNI”, which stands. Bo beats Ann on a challenge.');
  await sees(spectator.locator('tbody tr').first(), 'Bo');
  expect(reloads).toBe(0);
  await ann.getByRole('table', { name: 'Rating changes' }).waitFor();
  await audit(ann, 'word-final');

  await ann.getByRole('link', { name: 'Previous round' }).click();
  await sees(ann, 'Round 1 of 2');
  expect(await ann.getByRole('group', { name: 'Bo' }).getByRole('img').count()).toBe(1);
});

test('five play a Diplomatic game to its end, with the wall watching', async () => {
  const matchId = await start('DIPLOMATIC_RPS', NAMES, {
    timing: { secondsPerThrow: 600 },
    closeEarly: true,
  });
  const pages = await Promise.all(NAMES.map((name) => seat(matchId, name)));
  const [ann, , , , ed] = pages as [Page, Page, Page, Page, Page];
  const wall = await site.open(`/screen/matches/${matchId}`);

  async function play(round: number, keys: string): Promise<void> {
    for (const [index, key] of [...keys].entries()) {
      const page = pages[index] as Page;
      await inRound(page, round);
      await page.keyboard.press(key);
    }
  }

  await play(1, 'rrpp');
  await sees(wall, '4 of 5 have thrown');
  await press(ed, 'Scissors');
  await hears(
    ed,
    'Scissors was the smallest camp. 1 player out and 4 left, for a dividend of 1/4. You are out.',
  );
  await play(2, 'rr');
  await sees(ann, 'Sealed: Rock');
  await audit(ann, 'diplomatic-play');
  await audit(wall, 'diplomatic-wall');
  await play(2, 'rrss');
  await play(3, 'pr');

  await sees(wall, 'Ann is the last of 5 standing, after 3 rounds.');
  await sees(ann.getByRole('table', { name: 'Rating changes' }), '+2.25');
});

test('a throw made with no connection is sent when it comes back', async () => {
  const matchId = await start('CLASSIC_RPS', ['Cy', 'Di']);
  const cy = await seat(matchId, 'Cy');
  await league.players.Di.mutate('throwSubmit', { matchId, round: 1, choice: 'ROCK' });
  await sees(cy, 'Has thrown');

  await cy.context().setOffline(true);
  await sees(cy, 'Connection lost');
  await press(cy, 'Paper');
  await sees(cy, 'Paper is not sealed yet');
  await audit(cy, 'classic-offline');
  await cy.context().setOffline(false);
  await hears(cy, 'Paper covers rock: point to Cy.');

  await site.server.kill();
  await sees(cy, 'Connection lost');
  await press(cy, 'Scissors');
  await site.server.start();
  await sees(cy, 'Sealed: Scissors');
  expect(await sealedChoice(league.players.Cy, matchId)).toBe('SCISSORS');
  await cy.getByText('Connection lost').waitFor({ state: 'detached' });
});

test('a match with a window shows under "your move", and begins when both are ready', async () => {
  const ed = await site.open('/moves', { as: league.players.Ed });
  await sees(ed, 'Nobody is waiting for you');
  const windowEndsAt = inDays(1);
  const matchId = await start('WORD_RPS', ['Ed', 'Di'], {
    windowEndsAt,
    timing: { secondsPerThrow: 600 },
    settings: { target: 1 },
  });
  await sees(ed, 'Not begun');
  await audit(ed, 'moves');
  await ed.getByRole('link', { name: /Not begun/ }).click();
  await press(ed, 'I am ready');
  await sees(ed, 'You count as ready');
  await audit(ed, 'ready');
  await league.players.Di.mutate('matchReady', { matchId });

  await ed.getByLabel('J, scissors').check();
  await press(ed, 'Throw J');
  await league.players.Di.mutate('throwSubmit', { matchId, round: 1, choice: 'A' });
  await press(ed, 'Accept the result');
  await sees(ed, 'Di beats Ed 1–0.');
});
