// The board under clumsy hands, on a phone and on a wall.
import { PASSWORD, type TestLeague, until } from '@throwdown/testing';
import { join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { audit, BrowserSite, fill, PHONE, press, sees } from '..';
import { LONG_NAME, showsLongName } from '../seasons/fixtures/night';

const TOUCH = { ...PHONE, hasTouch: true, isMobile: true };

let site: BrowserSite;
let league: TestLeague<'Ann' | 'Bo' | 'Cy'>;

beforeAll(async () => {
  site = await BrowserSite.start();
  league = await site.league(['Ann', 'Bo', 'Cy']);
});
afterEach(() => site.closePages());
afterAll(() => site.stop());

const everyone = (): string[] => Object.values(league.players).map(({ playerId }) => playerId);
const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true });

async function start(game: string, playerIds: string[], more = {}): Promise<string> {
  const input = { leagueId: league.id, game, playerIds, ...more };
  return (await league.organizer.mutate('matchStart', input, 'match { id }')).match.id;
}

async function throws(matchId: string, round: number, choices: Record<string, string>): Promise<void> {
  for (const [name, choice] of Object.entries(choices))
    await league.players[name].mutate('throwSubmit', { matchId, round, choice });
}

function mutationsOf(page: Page): string[] {
  const sent: string[] = [];
  page.on('request', (request) => sent.push(...(/(?<=mutation )\w+/.exec(request.postData() ?? '') ?? [])));
  return sent;
}

test('a double tap is one tap, a switch shows, and typing never throws', async () => {
  const { Ann, Bo } = league.players;
  const matchId = await start('DIPLOMATIC_RPS', everyone());
  const { team } = await Ann.mutate('teamFound', { matchId, name: 'Bloc', open: true }, 'team { id }');
  const teamId = team.id;
  await Bo.mutate('teamJoin', { teamId });
  await Ann.mutate('teamCall', { teamId, round: 1, choice: 'R' });
  await throws(matchId, 1, { Ann: 'P', Cy: 'P' });
  const bo = await site.open(`/matches/${matchId}`, { as: Bo });
  const sent = mutationsOf(bo);

  await press(bo, 'Pledge Rock');
  await press(bo, 'Pledge Rock');
  await press(bo, 'Take back the pledge');
  await press(bo, 'Pledge Paper');
  await sees(bo, 'was rock');
  await until(async () =>
    JSON.stringify(
      await Ann.query(
        `{ match(id: "${matchId}") { talk { team(id: "${teamId}") { round { conduct { nodes { pledge } } } } } } }`,
      ),
    ).includes('PAPER'),
  );
  await button(bo, 'Concede').dblclick();
  await press(bo.getByRole('dialog'), 'Cancel');

  // One tap comes before the answer, and one in the very frame that opens the next round.
  await button(bo, 'Paper').evaluate(async (paper: HTMLElement) => {
    const bar = document.querySelector('.status-bar') as Element;
    paper.click();
    await new Promise(requestAnimationFrame);
    paper.click();
    while (!bar.textContent?.includes('Round 2')) await new Promise(requestAnimationFrame);
    paper.click();
  });
  const verdict = bo.getByRole('group', { name: 'Bloc in round 1' }).getByRole('row', { name: 'Bo' });
  await sees(verdict, 'Switched their pledge');
  await sees(verdict, 'Defied the whip');
  await audit(bo, 'team-switched');
  expect(sent.splice(0)).toEqual(['TeamPledge', 'TeamPledge', 'TeamPledge', 'ThrowSubmit']);

  await press(bo, 'Rock');
  await sees(bo, 'Sealed: Rock');
  await bo.context().setOffline(true);
  await sees(bo, 'Connection lost');
  await fill(bo, { 'Write to the team': 'Trust me' });
  await bo.keyboard.press('Enter');
  await sees(bo, 'The site could not be reached');
  await bo.context().setOffline(false);
  await bo.getByText('The site could not be reached').waitFor({ state: 'detached' });
  expect(await bo.getByLabel('Write to the team').inputValue()).toBe('Trust me');

  await Ann.mutate('teamThrowOut', { teamId, playerId: Bo.playerId });
  await bo.getByLabel('Write to the team').waitFor({ state: 'detached' });
  await bo.keyboard.type(', friends');
  await bo.locator('.status-bar').click();
  await bo.keyboard.press('p');
  await sees(bo, 'Sealed: Paper');
  expect(sent).toEqual(['ThrowSubmit', 'MessageSend', 'ThrowSubmit']);
});

test('a phone’s double tap does not undo itself', async () => {
  const input = { leagueId: league.id, game: 'DIPLOMATIC_RPS' };
  const { offer } = await league.organizer.mutate('offerCreate', input, 'offer { id }');
  const ann = await site.open(`/offers/${offer.id}`, { as: league.players.Ann, ...TOUCH });
  const sent = mutationsOf(ann);
  await button(ann, 'Take a seat').waitFor();
  // In one go, since a busy machine could part two real taps by more than a double tap lasts.
  await ann.evaluate(async () => {
    const taps = ['Take a seat', 'Give up my seat'].map(
      (name) => [name, new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1 })] as const,
    );
    for (const [name, click] of taps) {
      let target: Element | undefined;
      while (!(target = [...document.querySelectorAll('button')].find((each) => each.textContent === name)))
        await new Promise(requestAnimationFrame);
      target.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true, pointerType: 'touch' }));
      target.dispatchEvent(click);
    }
  });
  await until(() => sent.length > 0);
  await button(ann, 'Give up my seat').waitFor();
  expect(sent).toEqual(['OfferAccept']);
});

test('a phone shows the latest round and counts who conceded, and its replay holds still', async () => {
  const { Ann, Cy } = league.players;
  const matchId = await start('DIPLOMATIC_RPS', everyone());
  for (let round = 1; round <= 7; round++) await throws(matchId, round, { Ann: 'R', Bo: 'R', Cy: 'R' });
  await Cy.mutate('matchConcede', { matchId });
  await throws(matchId, 8, { Ann: 'R', Bo: 'R' });

  for (const as of [undefined, Ann]) {
    const page = await site.open(`/matches/${matchId}`, { as, ...TOUCH });
    const latest = await page.getByRole('columnheader', { name: '8', exact: true }).boundingBox();
    const names = await page.getByRole('columnheader', { name: 'Player' }).boundingBox();
    expect(latest.x).toBeGreaterThanOrEqual(names.x + names.width);
    expect(latest.x + latest.width).toBeLessThanOrEqual(360);
    expect(await page.getByRole('row', { name: 'Total' }).getByRole('cell').nth(7).innerText()).toBe('3');

    const next = page.getByRole('link', { name: 'Next round' });
    await next.scrollIntoViewIfNeeded();
    const place = await next.boundingBox();
    for (const [step, heard] of [
      ['To the start', 'Before round 1.'],
      ['Next round', 'Round 1. Rock 3'],
      ['To the latest round', 'Round 8. Rock 2'],
    ]) {
      await page.getByRole('link', { name: step }).click();
      await sees(page.locator('[data-announcer]'), heard);
      expect([step, await next.boundingBox()]).toEqual([step, place]);
    }
    await audit(page, as ? 'round-9-playing' : 'round-9-watching');
  }
});

test('any field fits the wall, which names who is awaited and cannot be rewound', async () => {
  const extras: string[] = [];
  for (let number = 1; number <= 147; number++) {
    const input = {
      leagueId: league.id,
      name: ['W'.repeat(80), LONG_NAME][number - 2] ?? `Extra Player ${number}`,
    };
    extras.push((await league.organizer.mutate('playerAdd', input, 'player { id }')).player.id);
  }
  const wall = await site.open('/rules', { viewport: { width: 1920, height: 1080 } });
  async function expectFit(name: string): Promise<void> {
    const folder = process.env['SCREENSHOTS'];
    if (folder) await wall.screenshot({ path: join(folder, `${name}.png`) });
    const cutOff = await wall.evaluate(() =>
      [...document.querySelectorAll('.wall :is(li, tr, h1, .board)')]
        .filter(
          (each) =>
            each.getBoundingClientRect().bottom > innerHeight ||
            each.getBoundingClientRect().right > innerWidth,
        )
        .map((each) => each.textContent),
    );
    expect([name, cutOff]).toEqual([name, []]);
  }

  for (const size of [26, 150]) {
    const matchId = await start('DIPLOMATIC_RPS', [...everyone(), ...extras].slice(0, size));
    await wall.goto(`/screen/matches/${matchId}`);
    await sees(wall, `Waiting for ${size}`);
    const awaited = wall.getByRole('listitem').filter({ hasText: 'has yet to throw' });
    await sees(awaited, 'Ann');
    await throws(matchId, 1, { Ann: 'R', Bo: 'R' });
    await sees(wall, `Waiting for ${size - 2}`);
    expect(await awaited.filter({ hasText: 'Ann' }).count()).toBe(0);
    expect(await awaited.count()).toBe(Math.min(size - 2, 100));
    await expectFit(`wall-${size}-open`);
    if (size === 26) await until(() => showsLongName(wall));

    await league.organizer.mutate('roundClose', { matchId, round: 1 });
    await sees(wall, 'Round 1 revealed');
    await wall.keyboard.press('ArrowLeft');
    expect(wall.url()).not.toContain('round=');
    await sees(wall, 'Dividend');
    await expectFit(`wall-${size}-revealed`);
  }

  const leagueId = league.id;
  const { offer } = await league.organizer.mutate(
    'offerCreate',
    { leagueId, game: 'DIPLOMATIC_RPS' },
    'offer { id }',
  );
  const { players } = await league.organizer.mutate('botsAdd', { leagueId, count: 100 }, 'players { id }');
  for (const { id } of players)
    await league.organizer.mutate('offerSeatBot', { offerId: offer.id, playerId: id });
  await wall.goto(`/screen/offers/${offer.id}`);
  await sees(wall, 'A free seat');
  await expectFit('wall-joining');
});

test('a challenge shows that a word is closed', async () => {
  const { Ann, Bo } = league.players;
  const settings = { sentences: true, target: 9 };
  const matchId = await start('WORD_RPS', [Ann.playerId, Bo.playerId], { settings });
  for (const [at, letter] of [...'MY_IS_'].entries())
    await throws(matchId, at + 1, { Ann: letter, Bo: letter });
  await Bo.mutate('challengeRaise', { matchId, round: 6 });
  const ann = await site.open(`/matches/${matchId}`, { as: Ann });
  await ann.getByLabel('starts with “MY IS”, with “IS” as a finished word').waitFor();
  await ann.getByRole('link', { name: 'Previous round' }).click();
  await sees(ann.locator('[data-announcer]'), 'Round 5. Ann threw S. Bo threw S.');
});

test('a guest finds the way back to a match, and keeps it on signing in', async () => {
  const page = await site.open('/practice', TOUCH);
  await page.getByRole('button', { name: '30 throws' }).click();
  await sees(page.locator('.status-bar'), 'Round 1');
  const address = page.url();
  await page.getByRole('link', { name: 'Your matches' }).click();
  await sees(page, 'Carry on');
  await audit(page, 'practice-guest');

  await page.getByRole('link', { name: 'use the one you have' }).click();
  await fill(page, { 'E-mail address': league.players.Cy.email, Password: PASSWORD });
  await page.keyboard.press('Enter');
  await page.locator('.match-card').filter({ hasText: 'Cy' }).click();
  await sees(page.locator('.status-bar'), 'Your move');
  expect(page.url()).toBe(address);
  await page.keyboard.press('r');
  await sees(page.locator('.status-bar'), 'Round 2');
});
