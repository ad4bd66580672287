import type { Data } from '@throwdown/testing';
import { audit, BrowserSite, confirm, dayAfter, fill, PHONE, press, sees } from '..';

let site: BrowserSite;

beforeAll(async () => {
  site = await BrowserSite.start();
});
afterEach(() => site.closePages());
afterAll(() => site.stop());

test('an organizer with a phone takes a season through changes of plan', async () => {
  const { id: leagueId, slug, organizer, players } = await site.league(['Ann']);
  const ids: Record<string, string> = { Ann: players.Ann.playerId };
  for (const name of ['Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'])
    ids[name] = (await organizer.mutate('playerAdd', { leagueId, name }, 'player { id }')).player.id;
  const from = (days: number) => ({ startDate: dayAfter(days), timeZone: 'UTC' });
  const stage = (name: string, format: string, names: string[], more = {}) => ({
    name,
    format,
    game: 'WORD_RPS',
    playerIds: names.map((each) => ids[each]),
    ...more,
  });
  const stages = [
    stage('Division 1', 'ROUND_ROBIN', ['Ann', 'Bo', 'Cy', 'Di'], { calendar: from(0) }),
    stage('Division 2', 'ROUND_ROBIN', ['Ed', 'Flo'], { calendar: from(0) }),
    stage('Playoff', 'KNOCKOUT', [], { calendar: from(21), qualification: { stageNumbers: [1], count: 2 } }),
    stage('Open', 'SWISS', ['Ann', 'Bo', 'Cy', 'Di', 'Ed'], { play: { unjoined: 'HOLD' } }),
  ];
  const { season } = await organizer.mutate(
    'seasonCreate',
    { leagueId, name: 'Season 1', stages, start: true },
    'season { id stages { id } }',
  );
  const [division, , , swiss] = season.stages.map(({ id }: Data) => id);
  const manage = `/leagues/${slug}/organize/seasons/${season.id}`;
  const page = await site.open(`${manage}/stages/${division}?view=entrants`, { as: organizer, ...PHONE });
  const entrant = (name: string) => page.getByRole('listitem').filter({ hasText: name });

  await press(entrant('Bo'), 'Withdraw');
  await confirm(page, 'Withdraw from the stage');
  await press(entrant('Bo'), 'Reinstate');
  await sees(page, 'the forfeit is undone');
  await audit(page, 'reinstate');
  await confirm(page, 'Reinstate them');
  await press(entrant('Bo'), 'Substitute');
  await page.getByRole('radio', { name: 'Ed' }).check();
  await sees(page, 'Ed also plays in Division 2');
  await confirm(page, 'Cancel');
  await press(page, 'Late entry');
  await page.getByRole('radio', { name: 'Gus' }).check();
  await sees(page, 'Playoff is put back by 14 days');
  await audit(page, 'late-entry');
  await confirm(page, 'Enter them');

  const ann = await site.open(`/leagues/${slug}/players/${ids['Ann']}`, { as: players.Ann, ...PHONE });
  await ann.getByRole('button', { name: 'Away then?' }).first().click();
  await confirm(ann, 'Ask');
  await sees(ann, 'has asked the organizers for time until');
  await audit(ann, 'away');
  await page.goto(`/leagues/${slug}/organize`);
  await sees(page, 'Open waits for 4 entrants');
  await audit(page, 'desk-changes');
  await press(page, 'Grant it');
  await page.getByRole('button', { name: 'Grant it' }).waitFor({ state: 'detached' });

  await page.goto(`${manage}/stages/${swiss}`);
  await sees(page, 'Waiting for these players to join');
  await audit(page, 'awaited');
  await press(page, 'Play on');
  await confirm(page, 'Open their matches');
  await press(page, 'Swap pairings');
  await page.getByLabel('This player').selectOption('Ann');
  await page.getByLabel('Changes places with').selectOption('Ed');
  await confirm(page, 'Swap them');
  await sees(page, 'Bye: Ann');
  await press(page, 'Change rounds');
  await fill(page, { 'Rounds in all': '4' });
  await confirm(page, 'Set the rounds');
  await sees(page, 'Round 1 of 4');

  await page.goto(manage);
  await press(page, 'Give more time');
  await confirm(page, 'Put it back');
  await organizer.mutate('stageFinish', { stageId: division });
  await page.reload();
  await press(page, 'Settle it');
  await page.getByRole('button', { name: /^Move \W?Cy\W? up$/ }).click();
  await audit(page, 'dead-heat');
  await confirm(page, 'Settle it in this order');
  await sees(page, 'Ann and Cy went through by an organizer’s ruling');
  await audit(page, 'season-settled');

  await page.goto(`/leagues/${slug}/audit`);
  for (const entry of [
    'Withdrawal undone',
    'More time granted',
    'Pairings swapped',
    'Rounds changed',
    'Stage put back',
    'Dead heat settled',
  ])
    await sees(page, entry);
  await audit(page, 'audit-changes');
});
