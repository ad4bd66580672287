// A weekly fixture from the first word to the result, for players who do not sit and watch its page.
import { TestPost, tokenIn, until } from '@throwdown/test-site';
import type { TestLeague } from '@throwdown/testing';
import type { Page } from 'playwright-core';
import { audit, BrowserSite, dayAfter, fill, PHONE, press, sees } from '..';

let post: TestPost;
let site: BrowserSite;

beforeAll(async () => {
  post = await TestPost.start();
  site = await BrowserSite.start({ environment: post.environment });
});
afterEach(() => site.closePages());
afterAll(() => Promise.all([site.stop(), post.smtp.stop()]));

/** A round robin whose first week has begun. Nothing about play or notices is chosen. */
async function startWeekly({ id: leagueId, organizer }: TestLeague<never>, playerIds: string[], more = {}) {
  const calendar = { startDate: dayAfter(-1) };
  const stages = [{ name: 'League', game: 'WORD_RPS', format: 'ROUND_ROBIN', playerIds, calendar, ...more }];
  await organizer.mutate('seasonCreate', { leagueId, name: 'Winter', stages, start: true });
}

async function propose(page: Page, button: string, when: string): Promise<void> {
  await press(page, button);
  await fill(page, { When: when });
  await press(page, 'Propose');
  await sees(page, 'There is no answer yet');
}

/** The first wins in two rounds. */
async function playOut(winner: Page, loser: Page): Promise<void> {
  for (const [index, letters] of ['CQ', 'AJ'].entries()) {
    for (const [side, page] of [winner, loser].entries()) {
      await sees(page.getByRole('region', { name: 'Board' }), `Round ${index + 1}`);
      await page.locator(`input[name=letter][value=${letters[side]}]`).check({ force: true });
      await press(page, `Throw ${letters[side]}`);
      if (page === winner) await sees(winner, `Sealed: ${letters[side]}`);
    }
  }
  await sees(loser, 'If you think your opponent’s text is a bluff');
  await press(loser, 'Accept the result');
}

async function lookAway(page: Page): Promise<void> {
  await page.getByRole('navigation', { name: 'About' }).getByRole('link', { name: 'Rules' }).click();
  await page.waitForURL('/rules');
}

async function followNotice(page: Page, words: string): Promise<void> {
  const notice = page.getByRole('region', { name: 'Notice' });
  await sees(notice, words);
  await notice.getByRole('link').click();
  await page.getByRole('region', { name: 'Board' }).waitFor();
}

test('two players with accounts, who are on other pages, agree, start and finish a weekly fixture', async () => {
  const league = await site.league(['Ann', 'Bo']);
  const { Ann, Bo } = league.players;
  await startWeekly(league, [Ann.playerId, Bo.playerId]);
  const bo = await site.open('/rules', { as: Bo, timezoneId: 'Asia/Kolkata', ...PHONE });
  await bo.getByRole('link', { name: 'Notifications, 1 unread' }).waitFor();
  const ann = await site.open(`/leagues/${league.slug}`, { as: Ann, timezoneId: 'Asia/Tokyo', ...PHONE });
  await ann.getByRole('link', { name: /Bo.*Your move/ }).click();

  await ann.getByLabel(/^Write to/).fill('Is <b>evening</b> good?');
  await press(ann, 'Send');
  await sees(ann.getByRole('log'), 'evening');
  await propose(ann, 'Propose a time', `${dayAfter(2)}T19:00`);
  await followNotice(bo, 'Ann proposes a time');
  await lookAway(ann);
  await sees(bo, '15:30');
  await sees(bo.getByRole('log'), 'Is <b>evening</b> good?');
  await propose(bo, 'Propose another', `${dayAfter(2)}T17:00`);

  await followNotice(ann, 'Bo proposes a time');
  await sees(ann, '20:30');
  await audit(ann, 'meeting-proposed');
  await press(ann, 'Accept this time');
  await sees(bo, 'Agreed for');
  const [file] = await Promise.all([
    bo.waitForEvent('download'),
    bo.getByRole('link', { name: 'Add to calendar' }).click(),
  ]);
  expect(Buffer.concat(await (await file.createReadStream()).toArray()).toString()).toContain(
    `DTSTART:${dayAfter(2).replaceAll('-', '')}T113000Z`,
  );

  await lookAway(bo);
  await press(ann, 'I am ready');
  await sees(ann, 'You count as ready');
  await audit(ann, 'meeting-agreed');
  await lookAway(ann);
  await followNotice(bo, 'Ann is waiting for you');
  await press(bo, 'I am ready');
  await followNotice(ann, 'The clock has started');
  await playOut(ann, bo);
  for (const page of [ann, bo]) await sees(page, 'Ann beats Bo 2–0.');
});

test('two players with only an address do the same from their mail, and close the page in between', async () => {
  const league = await site.league();
  const addresses = { Ida: 'ida@example.org', Jo: 'jo@example.org' };
  const playerIds: string[] = [];
  for (const [name, email] of Object.entries(addresses)) {
    const input = { leagueId: league.id, name, email };
    playerIds.push((await league.organizer.mutate('playerAdd', input, 'player { id }')).player.id);
  }
  await startWeekly(league, playerIds);

  async function followMail(page: Page, address: string, words: string): Promise<void> {
    const mail = await until(() =>
      post.to(address).find(({ subject, text }) => `${subject} ${text}`.includes(words)),
    );
    await page.goto(`/throw/${tokenIn(mail, '/throw/')}`);
  }
  const leave = (page: Page): Promise<unknown> => page.goto('about:blank');
  const ida = await site.open('/rules', { timezoneId: 'UTC', ...PHONE });
  // Jo borrows a phone on which someone else is signed in.
  const jo = await site.open('/rules', { as: await site.signUp('Lender'), ...PHONE });

  await followMail(ida, addresses.Ida, 'Agree a time');
  await audit(ida, 'link-meeting');
  await propose(ida, 'Propose a time', `${dayAfter(2)}T19:00`);
  await leave(ida);

  await followMail(jo, addresses.Jo, 'Ida proposes a time');
  await sees(jo, 'You are playing as Jo');
  await jo.getByLabel(/^Write to/).fill('Or now, if you like');
  await press(jo, 'Send');
  await sees(jo.getByRole('log'), 'Or now');
  await press(jo, 'Accept this time');
  await sees(jo, 'Agreed for');
  await leave(jo);

  await followMail(ida, addresses.Ida, 'Jo accepted your time');
  await sees(ida.getByRole('log'), 'Or now, if you like');
  await press(ida, 'I am ready');
  await sees(ida, 'You count as ready for');
  await leave(ida);

  await followMail(jo, addresses.Jo, 'Ida is waiting for you');
  await press(jo, 'I am ready');
  await followMail(ida, addresses.Ida, 'The clock has started');
  await playOut(ida, jo);
  for (const page of [ida, jo]) await sees(page, 'Ida beats Jo 2–0.');
  await audit(ida, 'link-result');

  await jo.getByRole('link', { name: 'Account' }).click();
  expect(await jo.getByLabel('Name', { exact: true }).first().inputValue()).toBe('Lender');
});

test('two players are given more time for one fixture, and bring the next forward', async () => {
  const league = await site.league(['Cy', 'Di']);
  const { Cy, Di } = league.players;
  await startWeekly(league, [Cy.playerId, Di.playerId], { double: true });
  async function openMatch(as: typeof Cy): Promise<Page> {
    const page = await site.open(`/leagues/${league.slug}`, { as, ...PHONE });
    await page.getByRole('link', { name: /(Cy|Di).*Your move/ }).click();
    return page;
  }
  const [cy, di] = [await openMatch(Cy), await openMatch(Di)];

  await press(di, 'Ask for more time');
  await press(di, 'Ask');
  await sees(cy, 'has asked the organizers');
  const desk = await site.open(`/leagues/${league.slug}/organize`, { as: league.organizer });
  await sees(desk, '1 thing needs you');
  await audit(desk, 'meeting-desk');
  await press(desk, 'Grant it');
  await sees(desk, 'All quiet');

  await propose(di, 'Play it early', `${dayAfter(3)}T17:00`);
  await sees(cy.getByRole('main'), 'Di proposes');
  await audit(cy, 'meeting-early');
  await press(cy, 'Accept this time');
  await sees(cy, 'That match is open now');
});
