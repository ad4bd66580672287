import type { TestLeague } from '@throwdown/testing';
import type { Page } from 'playwright-core';
import { audit, BrowserSite, fill, press, sees } from '.';

const DAY = 86_400_000;
const dayAfter = (days: number): string => new Date(Date.now() + days * DAY).toISOString().slice(0, 10);

let site: BrowserSite;
let league: TestLeague<'Ann' | 'Bo'>;

beforeAll(async () => {
  site = await BrowserSite.start();
  league = await site.league(['Ann', 'Bo']);
});
afterEach(() => site.closePages());
afterAll(() => site.stop());

/** Ann and Bo meet this week and next. Nothing about play is chosen. */
async function startWeekly(): Promise<string> {
  const { organizer, players } = league;
  const { season } = await organizer.mutate(
    'seasonCreate',
    { leagueId: league.id, name: 'Spring' },
    'season { id }',
  );
  const setUp = {
    game: 'WORD_RPS',
    format: 'ROUND_ROBIN',
    double: true,
    calendar: { startDate: dayAfter(-1) },
  };
  const input = {
    seasonId: season.id,
    name: 'League',
    playerIds: [players.Ann.playerId, players.Bo.playerId],
    ...setUp,
  };
  const { stage } = await organizer.mutate('stageCreate', input, 'stage { id }');
  const started = await organizer.mutate(
    'stageStart',
    { stageId: stage.id },
    'stage { fixtures { nodes { match { id } } } }',
  );
  return started.stage.fixtures.nodes[0].match.id;
}

test('a weekly fixture is agreed, started and finished by two players who are on other pages', async () => {
  const matchId = await startWeekly();
  const follow = (page: Page, notice: string): Promise<unknown> => page.goto(`/matches/${matchId}`); //FOLLOW
  const phone = { viewport: { width: 360, height: 740 } };
  const ann = await site.open(`/matches/${matchId}`, {
    as: league.players.Ann,
    timezoneId: 'Asia/Tokyo',
    ...phone,
  });
  const bo = await site.open('/rules', { as: league.players.Bo, timezoneId: 'Asia/Kolkata', ...phone });

  await ann.getByLabel(/^Write to/).fill('Is <b>evening</b> good?');
  await press(ann, 'Send');
  await press(ann, 'Propose a time');
  await fill(ann, { When: `${dayAfter(2)}T19:00` });
  await press(ann, 'Propose');
  await sees(ann, 'There is no answer yet');

  await follow(bo, 'Ann proposes a time');
  await sees(bo, '15:30');
  await sees(bo, 'Is <b>evening</b> good?');
  await audit(bo, 'meeting-proposed');
  await press(bo, 'Propose another');
  await fill(bo, { When: `${dayAfter(2)}T17:00` });
  await press(bo, 'Propose');
  await sees(ann, '20:30');
  await press(ann, 'Accept this time');
  await sees(bo, 'Agreed for');
  const [file] = await Promise.all([
    bo.waitForEvent('download'),
    bo.getByRole('link', { name: 'Add to calendar' }).click(),
  ]);
  expect(Buffer.concat(await (await file.createReadStream()).toArray()).toString()).toContain(
    `DTSTART:${dayAfter(2).replaceAll('-', '')}T113000Z`,
  );

  await press(bo, 'Ask for more time');
  await press(bo, 'Ask');
  await sees(ann, 'has asked the organizers');
  const desk = await site.open(`/leagues/${league.slug}/organize`, { as: league.organizer });
  await sees(desk, '1 thing needs you');
  await audit(desk, 'meeting-desk');
  await press(desk, 'Grant it');
  await sees(desk, 'All quiet');

  await bo.goto('/rules');
  await press(ann, 'I am ready');
  await sees(ann, 'You count as ready');
  await audit(ann, 'meeting-agreed');
  await ann.goto('/credits');
  await follow(bo, 'waiting');
  await press(bo, 'I am ready');
  await follow(ann, 'clock');

  for (const round of [1, 2]) {
    for (const [page, letter, hand] of [
      [ann, 'A', 'rock'],
      [bo, 'J', 'scissors'],
    ] as const) {
      await sees(page.getByRole('region', { name: 'Board' }), `Round ${round}`);
      await page.getByRole('radio', { name: `${letter}, ${hand}` }).check();
      await press(page, `Throw ${letter}`);
    }
  }
  await press(bo, 'Accept the result');
  await sees(ann, 'Ann beats Bo 2–0.');

  await press(bo, 'Play it early');
  await fill(bo, { When: `${dayAfter(3)}T17:00` });
  await press(bo, 'Propose');
  await sees(ann, 'Bo proposes');
  await audit(ann, 'meeting-early');
  await press(ann, 'Accept this time');
  await sees(ann, 'That match is open now');
});
