// `npm run screenshots`: takes the pictures in docs/images, and the portal's link preview, from a new demo league.
import { inCheckout } from '@throwdown/stack';
import { BrowserSite } from './browser-site';
import { sees } from './steps';

const DESKTOP = { width: 1280, height: 800 };
const PHONE = { width: 390, height: 800 };
const PREVIEW = { width: 1200, height: 630 };

const image = (name: string): { path: string } => ({ path: inCheckout(`docs/images/${name}.png`) });

async function demoLeague(site: BrowserSite): Promise<void> {
  const page = await site.open('/leagues/demo', { viewport: DESKTOP });
  await sees(page, 'Kateri');
  await page.screenshot(image('league'));

  await page.goto('/leagues/demo/matches?game=diplomatic&show=results');
  await page.getByRole('link', { name: /Palisades/ }).click();
  await sees(page, 'Kateri is the last of 19 standing');
  await page.screenshot(image('diplomatic-rps'));
}

/** The first three rounds of the published BUNDle against CACKle, seen by a player. */
async function wordMatch(site: BrowserSite): Promise<void> {
  const { id, organizer, players } = await site.league(['Player 1', 'Player 2']);
  await organizer.mutate('leagueUpdate', { leagueId: id, name: 'Demo' });
  const { 'Player 1': first, 'Player 2': second } = players;
  const playerIds = [first.playerId, second.playerId];
  const input = { leagueId: id, game: 'WORD_RPS', playerIds, timing: { secondsPerThrow: 60 } };
  const matchId = (await organizer.mutate('matchStart', input, 'match { id }')).match.id;
  for (const [index, [own, other]] of ['BC', 'UA', 'NC'].entries()) {
    await first.mutate('throwSubmit', { matchId, round: index + 1, choice: own });
    await second.mutate('throwSubmit', { matchId, round: index + 1, choice: other });
  }
  await second.mutate('throwSubmit', { matchId, round: 4, choice: 'K' });

  const options = { as: first, viewport: PHONE, deviceScaleFactor: 2, colorScheme: 'dark' } as const;
  const page = await site.open(`/matches/${matchId}`, options);
  await page.getByLabel('D, rock').check();
  await page.screenshot(image('word-rps'));
}

async function linkPreview(site: BrowserSite): Promise<void> {
  const page = await site.open('/', { viewport: PREVIEW });
  await page.addStyleTag({
    content: 'nav, .hero .row, .hero ~ * { display: none !important } .hero { height: 510px }',
  });
  await page.screenshot({ path: inCheckout('apps/portal/public/preview.png') });
}

const site = await BrowserSite.start({ demo: true });
try {
  for (const take of [linkPreview, demoLeague, wordMatch]) await take(site);
} finally {
  await site.stop();
}
