import { setTimeout as sleep } from 'node:timers/promises';
import { locate } from '@throwdown/stack';
import { Client } from '@throwdown/testing';
import { chromium, type Page } from 'playwright-core';
import { Club, nth } from '../club';
import type { Finding } from '../findings';
import type { Lab } from '../lab';
import { Visitor } from '../clients/visitor';

/** Longer than any page waits before it acts on a change. */
const QUIET_MS = 1500;

/** An emulated tab asks for nothing because it was written so. These are real ones, in Chromium. */
export async function* watching(lab: Lab): AsyncIterable<Finding> {
  const { settings, club } = await lab.prepare(async (platform) => {
    const club = await Club.found(platform, 4);
    await club.signIn();
    return { club };
  });
  const { url } = await lab.start('serve', settings);
  const browser = await chromium.launch({ executablePath: locate('chromium') });
  lab.afterwards(() => browser.close());
  const visitor = new Visitor(lab, url);
  const [host, ...playerIds] = club.playerIds;
  const organizer = new Client(url, host);
  const game = { leagueId: club.leagueId, game: 'DIPLOMATIC_RPS', hostPlays: false, closeEarly: true };
  const id: string = (await organizer.mutate('offerCreate', game, 'offer { id }')).offer.id;
  const join = (seat: number): Promise<unknown> =>
    new Client(url, nth(playerIds, seat)).mutate('offerAccept', { offerId: id });
  const throwAs = (seat: number): Promise<unknown> =>
    visitor.throw({
      matchId: id,
      playerId: nth(playerIds, seat),
      round: 1,
      choice: seat === 2 ? 'SCISSORS' : 'ROCK',
    });
  await join(0);

  const requests: string[] = [];
  const open = async (path: string, token?: string): Promise<Page> => {
    const context = await browser.newContext({ reducedMotion: 'reduce' });
    if (token) await context.addCookies([{ name: 'throwdown_session', value: token, url }]);
    const page = await context.newPage();
    page.on('request', (request) => requests.push(new URL(request.url()).pathname));
    await Promise.all([page.waitForEvent('websocket'), page.goto(url + path)]);
    return page;
  };
  const pages = [
    await open(`/offers/${id}`),
    await open(`/offers/${id}`, nth(playerIds, 0)),
    await open(`/screen/offers/${id}`),
  ];
  // The league's page need not show each change, but what it asks for counts too.
  await open(`/leagues/${club.slug}`);

  /** Each tab must come to show the change. */
  const count = async (what: string, change: () => Promise<unknown>, shown: RegExp): Promise<Finding> => {
    await sleep(QUIET_MS);
    requests.length = 0;
    await change();
    await Promise.all(pages.map((page) => page.getByText(shown).first().waitFor({ state: 'attached' })));
    await sleep(QUIET_MS);
    const asked = requests.length > 0 ? ` (${[...new Set(requests)].join(', ')})` : '';
    return {
      name: `Requests made by watching tabs on ${what}${asked}`,
      unit: 'requests',
      ours: [requests.length],
    };
  };
  const target = { atMost: 0 };
  yield { ...(await count('a join', () => join(1).then(() => join(2)), /Player 4/)), target };
  yield await count('the start', () => organizer.mutate('offerStart', { offerId: id }), /0 of 3/);
  yield { ...(await count('a throw', () => throwAs(1), /1 of 3/)), target };
  yield {
    ...(await count('a reveal', () => throwAs(0).then(() => throwAs(2)), /Round 1 revealed/i)),
    target,
  };
}
