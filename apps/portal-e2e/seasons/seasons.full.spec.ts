import { type Data, type TestLeague, until } from '@throwdown/testing';
import { audit, BrowserSite, fill, HOSTILE_NAMES, inDays, press, sees } from '..';

let site: BrowserSite;
let league: TestLeague<'Ann' | 'Bo'>;
let season: Data;
let playerIds: string[];
let home: string;

const [DIVISION, PLAYOFF, SERIES] = [0, 1, 2];
const stagePath = (stage: number): string => `${home}/stages/${season.stages[stage].id}`;

beforeAll(async () => {
  site = await BrowserSite.start();
  league = await site.league(['Ann', 'Bo']);
  playerIds = [league.players.Ann.playerId, league.players.Bo.playerId];
  for (const name of HOSTILE_NAMES) {
    playerIds.push(
      (await league.organizer.mutate('playerAdd', { leagueId: league.id, name }, 'player { id }')).player.id,
    );
  }
  const stages = [
    { name: 'Division 1', game: 'WORD_RPS', format: 'ROUND_ROBIN', playerIds },
    { name: 'Playoff', game: 'WORD_RPS', format: 'KNOCKOUT', qualification: { stageNumbers: [1], count: 3 } },
    {
      name: HOSTILE_NAMES[3],
      game: 'DIPLOMATIC_RPS',
      format: 'SERIES',
      rounds: 1,
      playerIds,
      play: { scorekeeper: true },
    },
  ];
  const input = { leagueId: league.id, name: 'Spring', stages, start: true };
  ({ season } = await league.organizer.mutate('seasonCreate', input, 'season { id stages { id } }'));
  home = `/leagues/${league.slug}/seasons/${season.id}`;
});
afterEach(() => site.closePages());
afterAll(() => site.stop());

/** The fixtures of a round, once all their matches have started. */
async function fixturesOf(stage: number, round: number): Promise<Data[]> {
  const document = `{ stage(id: "${season.stages[stage].id}") { round(number: ${round}) {
    fixtures { nodes { status match { id } players { id } } } } } }`;
  const read = async (): Promise<Data[]> =>
    (await site.visitor.query(document)).stage.round?.fixtures.nodes ?? [];
  await until(async () => {
    const fixtures = await read();
    return fixtures.length > 0 && fixtures.every(({ match }) => match);
  });
  return read();
}

/** The higher seed wins, except that the third beats the first: the top three end level. */
async function play(stage: number, round: number): Promise<void> {
  for (const { status, match, players } of await fixturesOf(stage, round)) {
    if (status !== 'PLAYING') continue;
    const seeds = players.map(({ id }: Data) => playerIds.indexOf(id)).sort();
    const [winner, loser] = seeds.join() === '0,2' ? seeds.reverse() : seeds;
    const scores = [
      { playerId: playerIds[winner], points: 2 },
      { playerId: playerIds[loser], points: loser % 2 },
    ];
    await league.organizer.mutate('resultRecord', { matchId: match.id, scores });
  }
}

// The tests follow one season from its start to its champion.

test('a spectator’s table, and the one embedded in a club’s site, change without a reload', async () => {
  const pages = [
    await site.open(stagePath(DIVISION)),
    await site.open(`/embed/stages/${season.stages[DIVISION].id}`),
  ];
  const [{ match }] = await fixturesOf(DIVISION, 1);
  const desk = await site.open(`/matches/${match.id}`, { as: league.organizer });
  await press(desk, 'Record a result');
  await fill(desk.getByRole('dialog'), { Ann: '7' });
  await press(desk, 'Record it');
  await sees(desk, 'first to 2, so nobody can have 7 points');
  await desk.getByRole('button', { name: 'Record it anyway' }).waitFor();
  await audit(desk, 'record-result');
  await fill(desk.getByRole('dialog'), { Ann: '2' });
  await press(desk, 'Record it');
  for (const page of pages)
    await page.getByRole('row', { name: /Ann/ }).getByRole('img', { name: 'Won' }).waitFor();
  await audit(pages[1] ?? desk, 'embed');
});

test('a scorekeeper enters a room’s throws on a phone, and fixes one afterwards', async () => {
  const [{ match }] = await fixturesOf(SERIES, 1);
  const page = await site.open(`/matches/${match.id}`, { as: league.organizer });
  const mark = (name: string, hand: string): Promise<void> =>
    page.getByRole('radiogroup', { name, exact: true }).getByRole('radio', { name: hand }).check();
  for (const name of ['Ann', 'Bo']) await mark(name, 'Paper');
  await league.organizer.mutate('matchForfeit', { matchId: match.id, playerIds: [playerIds[5]] });
  await sees(page, '2 of 5 marked');
  await audit(page, 'scorekeeper');
  await press(page, 'NT: all the rest did not throw');
  await press(page, 'Enter round 1');
  await sees(page, '0 of 2 marked');
  await mark('Ann', 'Rock');
  await mark('Bo', 'Paper');
  await press(page, 'Enter round 2');
  await sees(page, 'Bo is the last of 6 standing');

  await page.getByRole('link', { name: 'Correct or void' }).click();
  await fill(page, { 'Ann, round 2': 's' });
  await press(page, 'Preview what changes');
  await fill(page, { Reason: 'Misheard.' });
  await audit(page, 'fix-throw');
  await press(page, 'Fix the record');
  await sees(page, 'Ann is the last of 6 standing');
});

test('a correction is previewed, made, and shown in the audit trail', async () => {
  for (const round of [1, 2, 3, 4]) await play(DIVISION, round);
  const [{ match }] = await fixturesOf(DIVISION, 1);
  const page = await site.open(`/matches/${match.id}/correct`, { as: league.organizer });
  await fill(page, { Ann: '0', [HOSTILE_NAMES[3]]: '2' });
  await press(page, 'Preview what changes');
  await sees(page.getByRole('table', { name: 'Stage table' }).getByRole('row', { name: /Ann/ }), '3 → 2');
  await sees(page.getByRole('table', { name: 'Ratings' }), 'Ann');
  await audit(page, 'correction');

  // A preview is of the form as it stands.
  await fill(page, { Ann: '2', [HOSTILE_NAMES[3]]: '1' });
  await page.getByRole('region', { name: 'Preview' }).waitFor({ state: 'detached' });
  await press(page, 'Preview what changes');
  await fill(page, { Reason: 'The sheet was smudged.' });
  await press(page, 'Change the result');
  await page.waitForURL(`**/matches/${match.id}`);

  await page.goto(`/leagues/${league.slug}/audit?show=corrections`);
  await sees(page, 'The sheet was smudged.');
  await sees(page, 'Round 2, Ann: ');
  await audit(page, 'audit');
  await page.goto(`/leagues/${league.slug}/players/${playerIds[0]}`);
  await sees(page, '1 to play');
  await audit(page, 'player-fixtures');
});

test('an appeal is heard from the desk, and a match is paused, extended and forfeited', async () => {
  const { Ann, Bo } = league.players;
  const start = async (more: object): Promise<string> => {
    const input = { leagueId: league.id, game: 'WORD_RPS', playerIds: playerIds.slice(0, 2), ...more };
    return (await league.organizer.mutate('matchStart', input, 'match { id }')).match.id;
  };
  const matchId = await start({});
  await Ann.mutate('throwSubmit', { matchId, round: 1, choice: 'Q' });
  await Bo.mutate('throwSubmit', { matchId, round: 1, choice: 'J' });
  await Bo.mutate('challengeRaise', { matchId, round: 1 });
  await Ann.mutate('challengeAnswer', { matchId, answer: 'qjump' });
  await Ann.mutate('appealRaise', { matchId, reason: 'We all say it.' });

  const page = await site.open(`/leagues/${league.slug}/organize`, { as: league.organizer });
  await sees(page, 'We all say it.');
  await audit(page, 'desk');
  await press(page, 'Overturn the ruling');
  await fill(page, { Reason: 'So we do.' });
  await press(page, 'Give the decision');
  await sees(page, 'All quiet');

  await page.goto(`/matches/${await start({ timing: { secondsPerThrow: 3600 } })}`);
  await press(page, 'Extend');
  await press(page, 'Move the deadline');
  await press(page, 'Pause');
  await fill(page, { 'Play goes on at': inDays(7).slice(0, 16) });
  await press(page, 'Pause the match');
  await press(page, 'Resume now');
  await press(page, 'Forfeit');
  await page.getByRole('checkbox', { name: 'Bo' }).check();
  await press(page, 'Declare it');
  await sees(page, 'Ann beats Bo by forfeit');
});

test('a finished season reads without JavaScript, and its pages pass the sweep', async () => {
  await play(DIVISION, 5);
  for (const round of [1, 2]) await play(PLAYOFF, round);
  const page = await site.open(`/leagues/${league.slug}`);
  await sees(page, 'The whole season');
  await audit(page, 'home-season');
  await league.organizer.mutate('seasonClose', {
    seasonId: season.id,
    decidingStageId: season.stages[PLAYOFF].id,
  });

  const plain = await site.open(home, { javaScriptEnabled: false });
  expect(await plain.title()).toBe('Spring · Test League · Throwdown');
  expect(await plain.locator('meta[property="og:description"]').getAttribute('content')).toContain(
    'is champion',
  );
  const pages = {
    seasons: [`/leagues/${league.slug}/seasons`, 'is champion'],
    season: [home, 'Decided by Playoff'],
    stage: [stagePath(DIVISION), '3 level on 4'],
    'cross-table': [`${stagePath(DIVISION)}?view=cross`, '2–1'],
    fixtures: [`${stagePath(DIVISION)}?view=fixtures`, 'Round 5'],
    ranks: [`${stagePath(DIVISION)}?view=ranks`, 'Rank after round'],
    bracket: [stagePath(PLAYOFF), 'Bye'],
  };
  for (const [name, [path = '', text = '']] of Object.entries(pages)) {
    await plain.goto(path);
    await sees(plain, text);
    await page.goto(path);
    await audit(page, name);
  }

  await plain.goto(stagePath(DIVISION));
  await sees(plain, 'Places above the line go through to Playoff.');
  expect(await plain.locator('tr[data-cut] .rank').innerText()).toBe('3');
  const csv = async (): Promise<string> => {
    const address = await plain.getByRole('link', { name: 'This table, CSV' }).getAttribute('href');
    return (await plain.request.get(address ?? '')).text();
  };
  expect(await csv()).toContain('Ann');
  await plain.getByLabel('The table at the end of this day').fill('2001-01-01');
  await press(plain, 'Show');
  await sees(plain, 'As it stood at the end of 1 Jan 2001');
  expect(await plain.getByRole('img', { name: /Won/ }).count()).toBe(0);
  expect(await csv()).not.toContain('Ann');
  await plain.getByRole('link', { name: 'See it embedded' }).click();
  await sees(plain, 'As it stood at the end of 1 Jan 2001');
  expect(await plain.getByRole('img', { name: /Won/ }).count()).toBe(0);
});

test('a day of ratings ends at the league’s midnight, and one that never was is said to be none', async () => {
  await league.organizer.mutate('leagueUpdate', { leagueId: league.id, timeZone: 'America/Los_Angeles' });
  const ratings = `/leagues/${league.slug}/ratings?on=`;
  const page = await site.open(`${ratings}2001-01-01`, { javaScriptEnabled: false });
  const address = await page.getByRole('link', { name: 'This table, CSV' }).getAttribute('href');
  expect(address).toContain('asOf=2001-01-02T07:59:59.999Z');
  await page.goto(`${ratings}2026-11-31`);
  await sees(page, 'There is no day 2026-11-31');
});

test('a scorekeeper finishes a Word match with one tap', async () => {
  const players = playerIds.slice(0, 2);
  const input = { leagueId: league.id, game: 'WORD_RPS', playerIds: players, scorekeeper: true };
  const { match } = await league.organizer.mutate('matchStart', input, 'match { id }');
  for (const [index, letters] of ['JA', 'JB'].entries()) {
    const entries = players.map((playerId, seat) => ({ playerId, entry: letters[seat] }));
    await league.organizer.mutate('roundEnter', { matchId: match.id, round: index + 1, entries });
  }
  const page = await site.open(`/matches/${match.id}`, { as: league.organizer });
  await sees(page, 'The score stands unless there is a challenge');
  await audit(page, 'last-call');
  await press(page, 'Finish the match');
  await sees(page, 'Bo beats Ann 2–0');
});
