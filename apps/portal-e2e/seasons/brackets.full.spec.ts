import { type Data, type TestLeague, until } from '@throwdown/testing';
import { audit, BrowserSite, fill, PHONE, press, sees } from '..';

const LONG = 'Maximiliana Featherstonehaugh-Cholmondeley';

let site: BrowserSite;
let league: TestLeague<'Ann'>;
let seasonId: string;
let playerIds: string[];

beforeAll(async () => {
  site = await BrowserSite.start();
  league = await site.league(['Ann']);
  playerIds = [];
  for (const name of ['Bo', LONG, 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ivy', 'Jo'])
    playerIds.push(
      (await league.organizer.mutate('playerAdd', { leagueId: league.id, name }, 'player { id }')).player.id,
    );
  playerIds.splice(7, 0, league.players.Ann.playerId);
  seasonId = (
    await league.organizer.mutate('seasonCreate', { leagueId: league.id, name: 'Spring' }, 'season { id }')
  ).season.id;
});
afterEach(() => site.closePages());
afterAll(() => site.stop());

async function draft(more: object): Promise<string> {
  const input = {
    seasonId,
    name: 'Cup',
    game: 'CLASSIC_RPS',
    playerIds,
    play: { scorekeeper: true },
    ...more,
  };
  return (await league.organizer.mutate('stageCreate', input, 'stage { id }')).stage.id;
}

/** The lower seed wins the match that this player is in. */
async function upset(stageId: string, playerId: string): Promise<string> {
  const document = `{ stage(id: "${stageId}") { fixtures(playerId: "${playerId}", finished: false) { nodes { match { id } players { id } } } } }`;
  let fixture: Data;
  await until(async () =>
    Boolean((fixture = (await site.visitor.query(document)).stage.fixtures.nodes[0])?.match),
  );
  const ids = playerIds.filter((id) => fixture.players.some((player: Data) => player.id === id));
  const scores = ids.map((id, index) => ({ playerId: id, points: 2 * index }));
  await league.organizer.mutate('resultRecord', { matchId: fixture.match.id, scores });
  return fixture.match.id;
}

test('a double elimination tells a phone whom to play and where, and can be embedded and printed', async () => {
  const stageId = await draft({ format: 'DOUBLE_ELIMINATION' });
  const home = `/leagues/${league.slug}/seasons/${seasonId}`;
  const form = await site.open(`/leagues/${league.slug}/organize/seasons/${seasonId}/stages/${stageId}`, {
    as: league.organizer,
  });
  await form.getByText('Best of 3, or a longer final').click();
  await press(form, 'Add an exception');
  await fill(form, { 'Tables in the room (optional)': '8' });
  await audit(form, 'bracket-form');
  await press(form, 'Preview the stage');
  await press(form, 'Save the stage');
  await until(
    async () =>
      (await site.visitor.query(`{ stage(id: "${stageId}") { tableCount } }`)).stage.tableCount === 8,
  );
  await league.organizer.mutate('stageStart', { stageId });

  const ann = league.players.Ann;
  const phone = await site.open(`${home}/stages/${stageId}`, { as: ann });
  await phone.setViewportSize(PHONE.viewport);
  await sees(phone, 'You play Hal at table 1');
  const matchId = await upset(stageId, ann.playerId);
  await sees(phone, 'You play the loser of');

  await phone.reload();
  const own = phone.locator('.bracket [aria-current] > *');
  await until(async () => {
    const box = await own.boundingBox();
    return box !== null && box.x >= 0 && box.x + box.width <= 360 && box.y >= 0 && box.y + box.height <= 740;
  });
  const cut = await phone
    .locator('.bracket bdi')
    .evaluateAll((names) => names.filter((name) => name.scrollWidth > name.clientWidth + 1).length);
  expect(cut).toBe(0);
  await audit(phone, 'double-elimination');

  await phone.setViewportSize({ width: 1040, height: 740 });
  await phone.emulateMedia({ media: 'print' });
  expect(
    await phone
      .locator('.bracket')
      .evaluateAll((trees) => trees.map((tree) => tree.scrollWidth <= tree.clientWidth + 1)),
  ).toEqual([true, true]);

  const after = await site.open(`/matches/${matchId}`, { as: ann });
  await sees(after, 'You play the loser of');
  await audit(after, 'after-match');

  const embed = await site.open(`/embed/stages/${stageId}`);
  await sees(embed, 'Losers’ final');
  await sees(embed, 'Best of 3');
  expect(await embed.locator('.bracket a').count()).toBe(0);
  await sees(await site.open(home), 'Grand final');
  await sees(await site.open(`/leagues/${league.slug}`), 'Cup');
});

test('a third-place match and heats have their pages', async () => {
  const open = async (more: object) => {
    const stageId = await draft(more);
    await league.organizer.mutate('stageStart', { stageId });
    return site.open(`/leagues/${league.slug}/seasons/${seasonId}/stages/${stageId}`, {
      as: league.players.Ann,
    });
  };
  await sees(await open({ format: 'KNOCKOUT', thirdPlace: true }), 'Loser in Semi-finals');
  const heats = await open({ name: 'Heats', format: 'HEATS', game: 'DIPLOMATIC_RPS', tableCount: 2 });
  await sees(heats, 'You play 4 others at table 1');
  await audit(heats, 'heats');
});
