import { type Data, TestSite, until } from '@throwdown/test-site';
import { Club } from './fixtures/club';

let site: TestSite;
beforeAll(async () => (site = await TestSite.start({ now: '2027-01-04T09:00:00Z' })));
afterAll(() => site.stop());

const CHANCES = '{ first title playoff promotion relegation }';
const CONTENDERS = `method contenders { nodes { player { name } chances ${CHANCES} } }`;

function byName(nodes: Data[], field = 'chances'): Data {
  return Object.fromEntries(nodes.map((node) => [node.player.name, node[field]]));
}

async function chances(club: Club, stageId: string): Promise<Data> {
  return byName(
    (await club.stage(stageId, `standings { nodes { player { name } chances ${CHANCES} } }`)).standings.nodes,
  );
}

async function play(club: Club, stageId: string, results: string): Promise<void> {
  await site.advance(60_000);
  await club.play(stageId, results);
}

test('a league and its playoff are followed from the draft to the title', async () => {
  const club = await Club.found(site, 'ABCD');
  const id = await club.draft('ROUND_ROBIN', 'ABCD');
  const playoffId = await club.draft('KNOCKOUT', '', { qualification: { stageIds: [id], count: 2 } });
  expect(await club.stage(id, 'race { method }')).toEqual({ race: null });
  expect((await chances(club, id)).A).toBeNull();

  await club.do('stageStart', { stageId: id });
  const start = await chances(club, id);
  expect(start.A).toMatchObject({
    first: expect.closeTo(0.25, 1),
    playoff: expect.closeTo(0.5, 1),
    promotion: null,
  });
  const updates = site.visitor.subscribe(`subscription { raceUpdated(stageId: "${id}") { ${CONTENDERS} } }`);
  const pushed = (): Data => byName(updates.received.at(-1)?.data?.raceUpdated.contenders.nodes ?? []);
  await until(() => updates.received.length > 0);
  expect(pushed()).toEqual(start);

  await play(club, id, 'A>D B>C');
  const { race } = await club.stage(
    id,
    `race { playoff { id } openFixtures { totalCount } contender(playerId: "${club.id('A')}") {
      stakes { fixture { id } opponent { name } ifWon { playoff } ifLost { playoff } } } }`,
  );
  const { stakes } = race.contender;
  expect(race).toMatchObject({ playoff: { id: playoffId }, openFixtures: { totalCount: 4 } });
  expect(stakes.opponent.name).toBe('B');
  expect(stakes.ifWon.playoff).toBeGreaterThan(stakes.ifLost.playoff);
  const now = await chances(club, id);
  expect(now.A.first).toBeGreaterThan(start.A.first);
  await until(() => pushed().A.first === now.A.first);
  await updates.close();

  const supposed = [
    { fixtureId: stakes.fixture.id, winnerId: club.id('A') },
    { fixtureId: (await club.fixture(id, 'CD')).id, winnerId: club.id('D') },
  ];
  const whatIf = (results: object[]) =>
    site.visitor.query(
      `query ($results: [SupposedResultInput!]!) { stage(id: "${id}") { race { whatIf(results: $results) { ${CONTENDERS} } } } }`,
      { results },
    );
  expect(byName((await whatIf(supposed)).stage.race.whatIf.contenders.nodes).A).toMatchObject({
    first: 1,
    playoff: 1,
  });
  await expect(whatIf([supposed[0], supposed[0]])).rejects.toThrow('already has one');
  await expect(whatIf([{ ...supposed[0], winnerId: club.id('C') }])).rejects.toThrow('does not play');
  await expect(whatIf([{ fixtureId: (await club.fixture(id, 'AD')).id }])).rejects.toThrow('is settled');
  await expect(club.stage(id, 'race(exchange: -1) { method }')).rejects.toThrow('from 0 to 8');

  await play(club, id, 'A>B D>C');
  await play(club, id, 'A>C B>D');
  const between = await chances(club, id);
  expect(between).toMatchObject({
    A: { first: 1, playoff: 1 },
    B: { first: 0, playoff: 1 },
    C: { title: 0, playoff: 0 },
  });
  expect(between.A.title).toBeGreaterThan(0.5);
  expect(between.A.title).toBe((await chances(club, playoffId)).A.first);

  const past = await club.stage(
    id,
    `race { contender(playerId: "${club.id('A')}") { history { round chances { first } } } }`,
  );
  expect(past.race.contender.history).toEqual([
    { round: 0, chances: { first: expect.closeTo(0.25, 1) } },
    { round: 1, chances: { first: expect.closeTo(0.47, 1) } },
    { round: 2, chances: { first: 1 } },
  ]);

  await play(club, playoffId, 'B>A');
  expect(await chances(club, id)).toMatchObject({ A: { first: 1, title: 0 }, B: { title: 1 } });
}, 90_000);

test('divisions go up and down, and an address may try only so many what-ifs', async () => {
  const club = await Club.found(site, 'ABCDEFGH');
  const [upper, lower] = [await club.start('ROUND_ROBIN', 'ABC'), await club.start('SWISS', 'DE')];
  const middle = await club.start('ROUND_ROBIN', 'FGH');
  expect(await club.stage(upper, 'race { promoted relegated }')).toEqual({
    race: { promoted: 0, relegated: 1 },
  });
  expect(await club.stage(middle, 'race(exchange: 2) { promoted }')).toEqual({ race: { promoted: 2 } });
  expect((await chances(club, lower)).D).toEqual({
    first: 0.5,
    title: 0.5,
    playoff: null,
    promotion: null,
    relegation: null,
  });

  await site.advance(61_000);
  const fixtures = await club.fixtures(upper);
  async function tryMany(): Promise<void> {
    for (let at = 0; at <= 60; at++) {
      const results = fixtures.map(({ id, players }, place) => {
        const winner = players[Math.floor(at / 3 ** place) % 3];
        return `{ fixtureId: "${id}", winnerId: ${winner ? `"${club.id(winner.name)}"` : null} }`;
      });
      await club.stage(
        upper,
        `race(exchange: ${Math.floor(at / 27)}) { whatIf(results: [${results}]) { method } }`,
      );
    }
  }
  await expect(tryMany()).rejects.toThrow('60 what-ifs a minute');
}, 90_000);
