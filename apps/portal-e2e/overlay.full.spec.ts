import { join } from 'node:path';
import { until } from '@throwdown/testing';
import type { Page } from 'playwright-core';
import { BrowserSite } from '.';

let site: BrowserSite;
beforeAll(async () => (site = await BrowserSite.start()));
afterEach(() => site.closePages());
afterAll(() => site.stop());

const PICTURE = { viewport: { width: 1280, height: 720 }, colorScheme: 'dark' } as const;

/** The opacity of the picture's top right corner, from 0 to 255, as a streaming program would get it. */
async function cornerOf(page: Page, name: string): Promise<number> {
  const folder = process.env['SCREENSHOTS'];
  const png = await page.screenshot({ omitBackground: true, path: folder && join(folder, `${name}.png`) });
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      return canvas.getImageData(image.width - 1, 0, 1, 1).data[3];
    },
    [...png],
  );
}

test("a private stage's overlay is clear, follows each match in turn, and shows no sealed throw", async () => {
  const { id: leagueId, slug, organizer, players } = await site.league(['Ann', 'Bo', 'Cy']);
  const { Ann, Bo, Cy } = players;
  const playerIds = [Ann, Bo, Cy].map(({ playerId }) => playerId);
  await organizer.mutate('leagueUpdate', { leagueId, visibility: 'PRIVATE' });
  const { season } = await organizer.mutate('seasonCreate', { leagueId, name: 'Spring' }, 'season { id }');
  const cup = { seasonId: season.id, name: 'Cup', game: 'WORD_RPS', format: 'KNOCKOUT', playerIds };
  const { stage } = await organizer.mutate('stageCreate', cup, 'stage { id }');

  const stagePage = await site.open(`/leagues/${slug}/seasons/${season.id}/stages/${stage.id}`, { as: Bo });
  await stagePage.getByText('Put it on a stream').click();
  const link = await stagePage.getByLabel('Overlay link').inputValue();
  expect((await fetch(link.replace(/\?.*/, ''))).status).toBe(404);
  const overlay = await site.open(link, PICTURE);
  const requests: string[] = [];
  overlay.on(
    'request',
    (request) => void (request.url().includes('/_next/static/') || requests.push(request.url())),
  );

  await organizer.mutate('stageStart', { stageId: stage.id });
  await overlay.getByText('Cup · Semi-finals').waitFor();
  const matchId = await until(
    async () => (await Bo.query('{ viewer { moves { nodes { id } } } }')).viewer.moves.nodes[0]?.id,
  );
  const own = await site.open(`/overlay/matches/${matchId}`, { as: Bo, ...PICTURE });
  await Bo.mutate('throwSubmit', { matchId, round: 1, choice: 'Q' });
  for (const page of [overlay, own]) {
    await page.getByRole('img', { name: 'Has thrown' }).waitFor();
    expect(await page.getByRole('img').count()).toBe(1);
  }
  await Cy.mutate('throwSubmit', { matchId, round: 1, choice: 'A' });
  await Cy.mutate('throwSubmit', { matchId, round: 2, choice: 'N' });
  await overlay.getByRole('img', { name: /^Q,/ }).waitFor();
  await overlay.getByRole('img', { name: 'Has thrown' }).waitFor();
  expect(await cornerOf(overlay, 'overlay-word')).toBe(0);

  await Bo.mutate('matchConcede', { matchId });
  await overlay.getByText('by concession').waitFor();
  await overlay.getByText('Cup · Final').waitFor();
  expect(await overlay.locator('.bug-name').allInnerTexts()).toEqual(['Ann', 'Cy']);
  expect(requests).toEqual([]);

  const { match } = await organizer.mutate(
    'matchStart',
    { leagueId, game: 'DIPLOMATIC_RPS', playerIds },
    'match { id }',
  );
  const field = await site.open(`/overlay/matches/${match.id}`, {
    as: Ann,
    viewport: { width: 360, height: 200 },
  });
  for (const [player, choice] of [
    [Ann, 'ROCK'],
    [Bo, 'ROCK'],
    [Cy, 'SCISSORS'],
  ] as const)
    await player.mutate('throwSubmit', { matchId: match.id, round: 1, choice });
  await field.getByText('2 of 3 in').waitFor();
  expect(await cornerOf(field, 'overlay-diplomatic')).toBe(0);
});
