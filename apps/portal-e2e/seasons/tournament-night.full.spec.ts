import { until } from '@throwdown/testing';
import type { Page } from 'playwright-core';
import { audit, BrowserSite, confirm, fill, HOSTILE_NAMES, PHONE, press, sees } from '..';
import { LONG_NAME, nextTies, PROJECTOR, shows, showsLongName, type Tie, twoNil } from './fixtures/night';

let site: BrowserSite;

beforeAll(async () => {
  site = await BrowserSite.start();
});
afterEach(() => site.closePages());
afterAll(() => site.stop());

test('sixteen people play a double elimination, and the wall of a private league follows', async () => {
  // Whoever is earlier in the alphabet wins. Yan and Zoe drop out, and Ola and Pat take their places.
  const names = 'Ann Bo Cy Di Ed Flo Gus Hal Ivy Jo Kim Lu Max Ned Yan Zoe Ola Pat'.split(' ');
  const { id: leagueId, slug, organizer, players } = await site.league(names);
  await organizer.mutate('leagueUpdate', { leagueId, visibility: 'PRIVATE' });
  const desk = await site.open(`/leagues/${slug}/organize/tournaments/new`, { as: organizer, ...PHONE });
  await fill(desk, { Name: 'Friday Cup' });
  await desk.getByLabel('Double elimination').check();
  await desk.getByText('Places, times and other options').click();
  await fill(desk, { Places: '16', 'Tables in the room (optional)': '8' });
  await press(desk, 'Open sign-up');
  const pathIn = async (label: string): Promise<string> =>
    (await desk.getByLabel(label).inputValue()).replace(/^https?:\/\/[^/]+/, '');
  const link = await pathIn('Sign-up link');
  const [home, seasonId] = [desk.url(), link.split('/').at(-1) ?? ''];

  const wall = await site.open(await pathIn('Big-screen link'), PROJECTOR);
  await wall.getByRole('img', { name: `QR code for ${site.url}${link}` }).waitFor();
  const asked: string[] = [];
  wall.on('request', (request) => {
    if (['document', 'fetch'].includes(request.resourceType())) asked.push(request.url());
  });

  const phones = new Map<string, Page>();
  const phone = (name: string): Page => phones.get(name) as Page;
  for (const [index, name] of names.entries()) {
    phones.set(name, await site.open(link, { as: players[name], ...PHONE }));
    await press(phone(name), index < 16 ? 'Sign up' : 'Join the waiting list');
    await sees(phone(name), index < 16 ? 'You have a place.' : 'on the waiting list');
  }
  await shows(wall, '16 of 16 places taken · 2 waiting', 'sign-up');
  for (const name of ['Yan', 'Zoe']) await phone(name).close();
  await players['Yan'].mutate('signUpLeave', { seasonId, playerId: players['Yan'].playerId });
  await sees(phone('Ola'), 'You have a place.');
  await press(desk, 'Open check-in');
  await confirm(desk, 'Open it');
  for (const name of names.filter((each) => each < 'Yan')) await press(phone(name), 'Check in');
  await shows(wall, '16 checked in', 'check-in');

  await press(desk, 'Make the draw');
  await confirm(desk, 'Draw and start');
  await sees(wall, 'Table 8');
  await press(desk, 'Undo the draw');
  await confirm(desk, 'Undo it');
  await sees(wall, '16 checked in');
  await sees(phone('Pat'), 'on the waiting list');
  await press(desk, 'Make the draw');
  await desk.getByLabel('By hand').check();
  for (const name of ['Ann', 'Pat']) await desk.getByRole('checkbox', { name }).check();
  await confirm(desk, 'Draw and start');
  await shows(wall, 'Table 8', 'drawn');

  const done = new Set<string>();
  const namesIn = (tie: Tie): string[] => tie.players.map(({ name }) => name).sort();
  async function report(
    tie: Tie,
    [winner = '', loser = '']: string[],
    answer = 'That is right',
  ): Promise<void> {
    await sees(phone(winner), `You play ${loser}`);
    await sees(phone(loser), `You play ${winner}`);
    await press(phone(winner), `${winner} won 2–0`);
    await press(phone(loser), answer);
    done.add(tie.matchId);
  }
  const opening = await nextTies(organizer, seasonId, done);
  const [mistaken, disputed] = ['Ann', 'Pat'].map(
    (name) => opening.find((tie) => namesIn(tie).includes(name)) as Tie,
  );

  const [, annsRival = ''] = namesIn(mistaken);
  const through = wall.locator('.bracket [data-won="true"]');
  await report(mistaken, [annsRival, 'Ann']);
  await sees(through, annsRival);
  await desk.goto(`/matches/${mistaken.matchId}/correct`);
  await fill(desk, { Ann: '2', [annsRival]: '0' });
  await press(desk, 'Preview what changes');
  await fill(desk, { Reason: 'They tapped the wrong side.' });
  await press(desk, 'Change the result');
  await sees(through, 'Ann');

  await desk.goto(home);
  await report(disputed, namesIn(disputed), 'That is wrong');
  await sees(desk, 'Disputed results');
  await desk.getByRole('link', { name: 'All fixtures' }).click();
  await desk
    .locator('.fixtures')
    .getByRole('button', { name: /^Score.*Pat/ })
    .click();
  await confirm(desk, `${namesIn(disputed)[0]} won 2–0`);

  for (let ties; (ties = await nextTies(organizer, seasonId, done)).length > 0;) {
    if (done.size === 29) {
      await wall.getByRole('heading', { name: 'Grand final' }).waitFor();
      await shows(wall, 'Grand final', 'final');
      await sees(phone('Pat'), 'You are out');
    }
    for (const tie of ties) await report(tie, namesIn(tie));
  }
  expect(done.size).toBe(30);
  await shows(wall, 'Champion', 'podium');
  expect((await wall.locator('.wall-podium bdi').allTextContents()).slice(0, 2)).toEqual(['Ann', 'Bo']);
  await sees(phone('Pat').locator('.champion'), 'Ann');
  expect(asked).toEqual([]);
  await audit(wall, 'tournament-wall');
}, 400_000);

test('the wall fits 64 players, in a bracket and in heats', async () => {
  const { id: leagueId, organizer, players } = await site.league(['Ann']);
  const playerIds = [players.Ann.playerId];
  for (const name of [...HOSTILE_NAMES, ...Array.from({ length: 59 }, (_, at) => `Contestant No. ${at + 1}`)])
    playerIds.push((await organizer.mutate('playerAdd', { leagueId, name }, 'player { id }')).player.id);
  async function open(setUp: object): Promise<{ seasonId: string; wall: Page }> {
    const input = { leagueId, name: 'The Long Night', tableCount: 24, ...setUp };
    const seasonId = (await organizer.mutate('tournamentCreate', input, 'signUp { season { id } }')).signUp
      .season.id;
    await Promise.all(playerIds.map((playerId) => organizer.mutate('signUpJoin', { seasonId, playerId })));
    const wall = await site.open(`/screen/tournaments/${seasonId}`, PROJECTOR);
    await shows(wall, '64 players', '64-sign-up');
    await organizer.mutate('signUpDraw', { seasonId });
    return { seasonId, wall };
  }

  const heats = await open({ game: 'DIPLOMATIC_RPS', format: 'HEATS', play: { scorekeeper: true } });
  await shows(heats.wall, 'Table 8', '64-heats');
  await heats.wall.close();

  const { seasonId, wall } = await open({
    game: 'CLASSIC_RPS',
    format: 'DOUBLE_ELIMINATION',
    play: { selfReport: {} },
  });
  await shows(wall, 'Table 24', '64-drawn');
  const done = new Set<string>();
  for (let ties; (ties = await nextTies(organizer, seasonId, done)).length > 0;) {
    for (const { matchId } of ties) done.add(matchId);
    await Promise.all(ties.map((tie) => organizer.mutate('resultRecord', twoNil(tie, tie.players[0]?.name))));
    if (done.size <= 32) await shows(wall, 'Won and lost', '64-early');
    if (await wall.locator('.bracket').count()) break;
  }
  await shows(wall, 'Losers’ final', '64-bracket');
}, 400_000);

/** Draws a tournament of Ann, as the given seed, and numbered others. */
async function drawn(size: number, seed: number, setUp: object) {
  const { id: leagueId, slug, organizer, players } = await site.league(['Ann']);
  const add = async (number: number): Promise<string> =>
    (await organizer.mutate('playerAdd', { leagueId, name: `Guest ${number}` }, 'player { id }')).player.id;
  const playerIds = await Promise.all(
    Array.from({ length: size }, (_, at) => (at + 1 === seed ? players.Ann.playerId : add(at + 1))),
  );
  const input = { leagueId, name: 'Cup', game: 'CLASSIC_RPS', play: { selfReport: {} }, ...setUp };
  const seasonId = (await organizer.mutate('tournamentCreate', input, 'signUp { season { id } }')).signUp
    .season.id;
  await Promise.all(playerIds.map((playerId) => organizer.mutate('signUpJoin', { seasonId, playerId })));
  await organizer.mutate('signUpDraw', { seasonId, seeding: 'HAND', playerIds });
  const home = `/leagues/${slug}/tournaments/${seasonId}`;
  const done = new Set<string>();
  return {
    organizer,
    home,
    phone: await site.open(home, { as: players.Ann, ...PHONE }),
    openWall: () => site.open(`/screen/tournaments/${seasonId}`, PROJECTOR),
    async next(): Promise<Tie[]> {
      const ties = await nextTies(organizer, seasonId, done);
      for (const { matchId } of ties) done.add(matchId);
      return ties;
    },
  };
}

test('the wall gives a long name the lines that it needs', async () => {
  const { organizer, openWall, next } = await drawn(8, 1, { format: 'KNOCKOUT' });
  const guest = (await next()).flatMap(({ players }) => players).find(({ name }) => name === 'Guest 2');
  await organizer.mutate('playerUpdate', { playerId: guest?.id, name: LONG_NAME });
  const wall = await openWall();
  await shows(wall, LONG_NAME, 'long-name');
  await until(() => showsLongName(wall));
});

test('in a Swiss, the wall and the phone tell of a bye, a wait and the end', async () => {
  const { organizer, phone, openWall, next } = await drawn(5, 5, { format: 'SWISS', rounds: 3 });
  const wall = await openWall();
  const play = (tie: Tie) =>
    organizer.mutate('resultRecord', twoNil(tie, tie.players.map(({ name }) => name).sort()[0]));
  await shows(wall, 'Bye: Ann', 'swiss-bye');
  await sees(phone, 'You have a bye in this round.');
  for (const tie of await next()) await play(tie);
  const hasAnn = ({ players }: Tie): boolean => players.some(({ name }) => name === 'Ann');
  const second = await next();
  await sees(phone, 'You play Guest');
  await play(second.find(hasAnn) as Tie);
  await sees(phone, 'Your next match is drawn when the next round opens.');
  for (let ties = second.filter((tie) => !hasAnn(tie)); ties.length > 0; ties = await next())
    for (const tie of ties) await play(tie);
  await shows(wall, 'Champion', 'swiss-podium');
  await sees(phone, 'You finished 1st of 5.');
}, 120_000);

test('in heats, they tell who is out and who is through', async () => {
  const setUp = { game: 'DIPLOMATIC_RPS', format: 'HEATS', play: { scorekeeper: true } };
  const { organizer, phone, openWall, next } = await drawn(6, 1, setUp);
  const wall = await openWall();
  /** In each round, the one who is named throws rock against paper. */
  async function putOut({ matchId, players }: Tie, gone: string[], name: string): Promise<void> {
    const entries = players
      .filter((player) => !gone.includes(player.name))
      .map((player) => ({ playerId: player.id, entry: player.name === name ? 'R' : 'P' }));
    await organizer.mutate('roundEnter', { matchId, round: gone.length + 1, entries });
  }
  const [first, second] = (await next()) as [Tie, Tie];
  await putOut(first, [], 'Guest 5');
  await shows(wall, '2 of 3 still in', 'heat');
  await putOut(first, ['Guest 5'], 'Ann');
  await sees(phone, 'You are through to the final');
  await putOut(second, [], 'Guest 6');
  await putOut(second, ['Guest 6'], 'Guest 3');
  await putOut((await next())[0] as Tie, [], 'Ann');
  await shows(wall, '3 of 4 still in', 'heats-final');
  expect(await wall.locator('[data-out="true"]').allTextContents()).toEqual(['Ann']);
  await sees(phone, 'You are out of this game');
}, 120_000);

test('in a bracket too large to draw, a player has their path and an organizer scores any match', async () => {
  // Only seeds 64 and 65 meet in a first round, which is not drawn.
  const { organizer, home, phone } = await drawn(65, 65, { format: 'KNOCKOUT' });
  const path = phone.locator('section', { has: phone.getByRole('heading', { name: 'Your path' }) });
  await sees(path, 'Guest 64');
  const desk = await site.open(home, { as: organizer, ...PHONE });
  const onNow = desk.locator('.matches-on');
  await sees(desk, 'Type a name to find any of the other 16.');
  await fill(desk, { 'Find a match by player or table': 'ann' });
  await until(async () => (await onNow.getByRole('listitem').count()) === 1);
  await onNow.getByRole('button', { name: /^Score/ }).click();
  await confirm(desk, 'Ann won 2–0');
  await sees(path, 'Round of 64');
  expect(await path.locator('bdi').allTextContents()).toEqual(['Guest 64', 'Ann', 'Guest 1', 'Ann']);
}, 120_000);

test('a league with nobody in it sets up a season to sign up for', async () => {
  const { slug, organizer } = await site.league([]);
  const desk = await site.open(`/leagues/${slug}/organize/seasons/new`, { as: organizer });
  await audit(desk, 'season-by-sign-up');
  await press(desk, 'Go on to the sign-up');
  await press(desk, 'Open a sign-up');
  await confirm(desk, 'Open it');
  await sees(desk, 'Nobody has signed up yet');
});
