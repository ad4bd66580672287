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

  const { match } = await club.fixture(id, 'BD');
  await club.do('resultCorrect', { matchId: match.id, scores: club.scores('D', 'B'), reason: 'Misheard' });
  expect(await club.alerts()).toContain('QUALIFIERS_CHANGED');
  expect(await chances(club, id)).toMatchObject({ B: { playoff: 1 }, D: { playoff: 0, title: 0 } });

  await play(club, playoffId, 'B>A');
  expect(await chances(club, id)).toMatchObject({ A: { first: 1, title: 0 }, B: { title: 1 } });
}, 90_000);

test('the overall table has a race of its own, or says why it has none', async () => {
  const club = await Club.found(site, 'ABC');
  const id = await club.draft('ROUND_ROBIN', 'ABC', { tieBreaks: ['SEED'] });
  const playoffId = await club.draft('KNOCKOUT', '', {
    qualification: { stageIds: [id], count: 2 },
    weight: 2,
  });
  const cupId = await club.draft('KNOCKOUT', 'C', { weight: 0.1 });
  expect(await club.season('race { method }')).toEqual({ race: null });
  const race = 'method unreadyStage { id } contenders { nodes { player { name } chances { first } } }';
  const updates = site.visitor.subscribe(
    `subscription { seasonRaceUpdated(seasonId: "${club.seasonId}") { ${race} } }`,
  );
  const pushed = (): Data => updates.received.at(-1)?.data?.seasonRaceUpdated;
  const overall = async (): Promise<Data> =>
    byName((await club.season('standings { nodes { player { name } chances { first } } }')).standings.nodes);

  await club.do('stageStart', { stageId: id });
  await until(() => pushed()?.method === 'STAGE_NOT_READY');
  expect(pushed()).toMatchObject({ unreadyStage: { id: cupId }, contenders: { nodes: [] } });
  expect((await overall()).A).toBeNull();

  await club.do('stageUpdate', { stageId: cupId, playerIds: club.idsOf('CB') });
  await until(() => pushed().method === 'ENUMERATED');
  const start = await overall();
  expect(byName(pushed().contenders.nodes)).toEqual(start);
  expect(start.A.first + start.B.first + start.C.first).toBeCloseTo(1, 5);

  await play(club, id, 'B>C A>B A>C');
  // The playoff is worth more than the league's lead, so its winner tops the table.
  const { A, C } = await overall();
  expect([A.first, C.first]).toEqual([expect.closeTo((await chances(club, playoffId)).A.first, 2), 0]);
  await play(club, playoffId, 'B>A');
  expect(await overall()).toEqual({ A: { first: 0 }, B: { first: 1 }, C: { first: 0 } });
  await until(() => byName(pushed().contenders.nodes).B.first === 1);
  await updates.close();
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
  /** Each of a division's three fixtures is left out or has one of three results, which makes 63 questions. */
  async function suppose(from: number, to: number): Promise<void> {
    const fixtures = await club.fixtures(upper);
    for (let at = from; at <= to; at++) {
      const results = fixtures.flatMap(({ id, players }, place) => {
        const choice = Math.floor(at / 4 ** place) % 4;
        const winnerId = choice < 3 && choice > 0 ? `"${club.id(players[choice - 1].name)}"` : null;
        return choice === 0 ? [] : `{ fixtureId: "${id}", winnerId: ${winnerId} }`;
      });
      await club.stage(upper, `race { whatIf(results: [${results}]) { method } }`);
    }
  }
  const exchanging = (count: number): Promise<Data> =>
    club.stage(upper, `race(exchange: ${count}) { relegated }`);
  await suppose(1, 56);
  expect(await exchanging(2)).toEqual({ race: { relegated: 2 } });
  await expect(suppose(57, 57)).rejects.toThrow('60 what-ifs a minute');
  await expect(exchanging(3)).rejects.toThrow('60 what-ifs a minute');
  // Neither the race itself nor what has been worked out already costs anything.
  expect([await exchanging(1), await exchanging(2)]).toEqual([
    { race: { relegated: 1 } },
    { race: { relegated: 2 } },
  ]);
  await site.advance(61_000);
  expect(await exchanging(3)).toEqual({ race: { relegated: 3 } });
}, 90_000);
