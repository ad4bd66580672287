import type { Page } from 'playwright-core';
import { audit, BrowserSite, fill, HOSTILE_NAMES, press, sees } from '..';

let site: BrowserSite;

beforeAll(async () => {
  site = await BrowserSite.start();
});
afterEach(() => site.closePages());
afterAll(() => site.stop());

async function write(page: Page, box: string, text: string): Promise<void> {
  await fill(page, { [box]: text });
  await page.keyboard.press('Enter');
  await sees(page.getByRole('log'), text);
}

it('a team is founded, whipped and betrayed, and the replay tells everyone', async () => {
  const [markup] = HOSTILE_NAMES;
  const league = await site.league(['Ann', 'Bo', 'Cy']);
  const { Ann, Bo, Cy } = league.players;
  const playerIds = [Ann, Bo, Cy].map(({ playerId }) => playerId);
  const game = { leagueId: league.id, game: 'DIPLOMATIC_RPS', playerIds, settings: { publishTeams: true } };
  const { match } = await league.organizer.mutate('matchStart', game, 'match { id }');
  const path = `/matches/${match.id}`;
  const [ann, bo] = await Promise.all([site.open(path, { as: Ann }), site.open(path, { as: Bo })]);

  await press(ann, 'Join or found a team');
  await fill(ann, { 'Team name': 'Team Rock' });
  await ann.keyboard.press('Enter');
  await press(ann, 'Invite');
  await press(ann, 'Invite Bo');
  await press(bo, 'Accept');
  await sees(ann.getByRole('dialog'), 'Member');
  await press(ann, 'Done');

  await press(ann, 'Call Rock');
  await sees(bo, 'The whip calls on you to throw');
  await press(bo, 'Pledge Rock');
  await write(bo, 'Write to the team', markup);
  await sees(ann.getByRole('log'), markup);
  await sees(ann.getByRole('row', { name: 'Bo' }).getByRole('cell').nth(1), 'Rock');
  await audit(ann, 'team-whip');

  await press(ann, 'Mute or report Bo');
  await press(ann, 'Report this message');
  await sees(ann, 'The organizers have it.');
  await press(ann, 'Close');

  await Cy.mutate('messageSend', { matchId: match.id, text: 'Throw paper', recipientId: Bo.playerId });
  await press(bo, 'Private new messages');
  await press(bo, 'Read: Cy');
  await write(bo, 'Write in private', 'Only if you do');
  await press(bo, 'Floor');
  await write(bo, 'Say something in public', 'Rock for ever');

  await press(ann, 'Rock');
  await press(bo, 'Paper');
  await Cy.mutate('throwSubmit', { matchId: match.id, round: 1, choice: 'P' });
  await sees(ann, 'You are out of the game, and see nothing new.');
  await sees(ann.getByRole('row', { name: 'Bo' }), 'Broke their word');
  await audit(ann, 'team-betrayed');

  const visitor = await site.open(path);
  await sees(visitor, 'Rock for ever');
  expect(await visitor.content()).not.toMatch(/Team Rock|Only if you do/);
  await Bo.mutate('throwSubmit', { matchId: match.id, round: 2, choice: 'R' });
  await Cy.mutate('throwSubmit', { matchId: match.id, round: 2, choice: 'S' });
  await sees(visitor, 'Alliances in round 2');
  await visitor.keyboard.press('ArrowLeft');
  await sees(visitor.getByRole('group', { name: 'Team Rock in round 1' }), 'Broke their word');
  await audit(visitor, 'alliances');

  const desk = await site.open(`/leagues/${league.slug}/organize`, { as: league.organizer });
  await sees(desk, markup);
  expect(await desk.content()).not.toContain('Team Rock');
  await audit(desk, 'reported-message');
  await press(desk, 'Let it stand');
  await sees(desk, 'All quiet');
});
