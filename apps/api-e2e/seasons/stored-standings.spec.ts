import { setTimeout as sleep } from 'node:timers/promises';
import { Projector } from '@throwdown/consumers';
import { raw, sql } from '@throwdown/database';
import { pick, seededRandom } from '@throwdown/random';
import { damageAndRebuild, type Data, TestSite, until } from '@throwdown/test-site';
import { startWorker } from '@throwdown/worker';
import { Club, namesOf } from './fixtures/club';

let site: TestSite;
beforeAll(async () => (site = await TestSite.start({ now: '2027-01-04T09:00:00Z' })));
afterAll(() => site.stop());

const TABLES = ['standing_tables', 'standings', 'standing_details'];
const page = (row) =>
  `standings(first: 10) { totalCount pageInfo { endCursor } nodes { rank player { name } points movement ${row} } }`;
const EVERYTHING = `champions { name } ${page('shares { stage { name } rank below tied entrants points }')}
  stages { ${page(`status exactPoints played wins draws losses scoreFor scoreAgainst decidedBy form rankHistory { round rank }
    results { round outcome opponent { name } scoreFor scoreAgainst points }
    tieBreaks { tieBreak value addends { round value opponent { name } } }`)} }`;

function rowsOf(club: Club, columns = '*'): Promise<Data[][]> {
  return Promise.all(
    TABLES.map((table) =>
      site.db.query(
        sql`select ${raw(columns)} from ${raw(table)} where league_id = ${club.league.id} order by 1, 2`,
      ),
    ),
  );
}

/** The api ranks a table itself when it finds none stored. */
async function onDemand(club: Club): Promise<Data> {
  await site.db.query(sql`update standing_tables set id = '~' || id`);
  return club
    .season(EVERYTHING)
    .finally(() => site.db.query(sql`update standing_tables set id = substr(id, 2)`));
}

async function withWorkerDown(work: () => Promise<void>): Promise<void> {
  await site.worker.stop();
  await work().finally(async () => (site.worker = await startWorker(site.platform)));
  await site.settle();
}

describe.each(['ROUND_ROBIN', 'SWISS', 'KNOCKOUT', 'SERIES'])('a %s', (format) => {
  test('is stored as it would be ranked on demand, and as it is rebuilt, whatever befalls it', async () => {
    const random = seededRandom(`stored ${format}`);
    const names = [...'ABCDEFGHIJ'];
    const club = await Club.found(site, names);
    const more = format === 'SERIES' ? { rounds: 5, play: { scorekeeper: true } } : {};
    const stageId = await club.start(format, 'ABCDEFG', more);
    await club.draft('KNOCKOUT', '', { qualification: { stageIds: [stageId], count: 4 } });
    const anyone = () => club.id(pick(names, random));
    const reason = 'Chance';

    const resultOf = ({ match, players }) => {
      const [a, b] = namesOf(players);
      return {
        matchId: match.id,
        scores: club.scores(
          a,
          b,
          pick(
            [
              [2, 0],
              [0, 2],
              [1, 2],
              [1, 1],
            ],
            random,
          ),
        ),
      };
    };
    const roundOf = async ({ match: { id } }) => {
      const { match } = await site.visitor.query(
        `{ match(id: "${id}") { wait { round } seats { nodes { eliminatedIn player { id } } } } }`,
      );
      const entries = match.seats.nodes
        .filter(({ eliminatedIn }) => eliminatedIn === null)
        .map(({ player }) => ({ playerId: player.id, entry: pick(['R', 'S'], random) }));
      return { matchId: id, round: match.wait?.round ?? 1, entries };
    };
    const play = async (fixture) =>
      fixture.players.length > 0
        ? ['resultRecord', resultOf(fixture)]
        : ['roundEnter', await roundOf(fixture)];
    const correct = (fixture) =>
      fixture.players.length > 0
        ? ['resultCorrect', { ...resultOf(fixture), reason }]
        : [
            'recordCorrect',
            { matchId: fixture.match.id, fixes: [{ playerId: anyone(), round: 1, entry: 'R' }], reason },
          ];
    const onFixture = (status, moveOf) => (fixtures) => {
      const candidates = fixtures.filter((fixture) => fixture.status === status);
      return candidates.length > 0 ? moveOf(pick(candidates, random)) : [];
    };
    const moves = [
      ...Array(9).fill(onFixture('PLAYING', play)),
      ...Array(3).fill(onFixture('PLAYED', correct)),
      onFixture('PLAYED', ({ match }) => ['matchVoid', { matchId: match.id, reason }]),
      onFixture('PLAYED', ({ id }) => ['fixtureReplay', { fixtureId: id, reason }]),
      () => ['playersMerge', { playerId: anyone(), duplicateId: anyone() }],
      () => ['entrantWithdraw', { stageId, playerId: anyone() }],
      () => ['entrantSubstitute', { stageId, playerId: anyone(), substituteId: club.id('H') }],
      () => ['entrantAdd', { stageId, playerId: club.id('I') }],
    ];

    const seen = new Set();
    for (let turn = 0; turn < 2 * moves.length; turn++) {
      site.clock.set(site.clock.now() + 1000);
      const { stages } = await club.season('stages { id }');
      const fixtures = (await Promise.all(stages.map(({ id }) => club.fixtures(id)))).flat();
      // Each kind of move is tried twice, and they are spread out by a stride that shares no factor with their number.
      const [name, input] = await moves[(turn * 7) % moves.length](fixtures);
      if (!name || (await club.organizer.attempt(name, input)).userErrors.length > 0) continue;
      await site.settle();
      const stored = await club.season(EVERYTHING);
      expect(stored).toEqual(await onDemand(club));
      seen.add(JSON.stringify(stored));
    }
    expect(seen.size).toBeGreaterThan(10);

    const live = await rowsOf(club);
    await site.db.query(sql`delete from standing_details where league_id = ${club.league.id}`);
    await new Projector(site.platform, site.platform.projections).rebuild(club.league.id);
    expect(await rowsOf(club)).toEqual(live);
  }, 120_000);
});

test('every ordinary read is of the stored rows, and a rebuild mends them under a running api', async () => {
  const club = await Club.found(site, 'AB');
  const stageId = await club.start('ROUND_ROBIN', 'AB');
  await club.play(stageId, 'A>B');
  await club.do('seasonClose', { seasonId: club.seasonId });
  const csv = async (path) => (await fetch(`${site.url}/${path}/standings.csv`)).text();
  const rank = (id) =>
    sql`update standings set data = jsonb_set(data::jsonb, '{rank}', '7')::json where table_id = ${id}`;

  for (const [read, damage] of [
    [() => club.table(stageId), rank(stageId)],
    [() => club.stage(stageId, `standing(playerId: "${club.id('B')}") { rank }`), rank(stageId)],
    [() => club.season('standings { nodes { rank } }'), rank(club.seasonId)],
    [() => csv(`stages/${stageId}`), rank(stageId)],
    [() => csv(`seasons/${club.seasonId}`), rank(club.seasonId)],
    [
      () => club.stage(stageId, 'standings { nodes { results { outcome } } }'),
      sql`delete from standing_details`,
    ],
    [
      () => club.season('champions { name }'),
      sql`update standing_tables set summary = summary || '{"championIds": []}'`,
    ],
  ]) {
    const whole = await read();
    await damageAndRebuild(site, read, damage);
    expect(await read()).toEqual(whole);
  }
});

test('subscribers hear of a result and of a rebuild, and a throw that changes no table costs no statement', async () => {
  const club = await Club.found(site, '', ['A', 'B']);
  const stageId = await club.start('ROUND_ROBIN', 'AB', { game: 'CLASSIC_RPS' });
  const { match } = await club.fixture(stageId, 'AB');
  const feeds = [`stageUpdated(stageId: "${stageId}")`, `seasonUpdated(seasonId: "${club.seasonId}")`].map(
    (field) => site.visitor.subscribe(`subscription { it: ${field} { standings { nodes { rank } } } }`),
  );
  const shows = (ranks) =>
    until(() =>
      feeds.every(
        ({ received }) =>
          received
            .at(-1)
            ?.data.it.standings.nodes.map(({ rank }) => rank)
            .join() === ranks,
      ),
    );
  await shows('1,1');

  const projection = site.platform.projections.find(({ tables }) => tables.includes('standings'));
  const { apply } = projection;
  const statements = [];
  const spy = jest.spyOn(projection, 'apply').mockImplementation((tx, ...rest) => {
    const noted = (method) => (statement) => statements.push(statement.text) && tx[method](statement);
    return apply({ ...tx, query: noted('query'), send: noted('send') }, ...rest);
  });
  for (const player of Object.values(club.league.players)) {
    await player.mutate('throwSubmit', { matchId: match.id, round: 1, choice: 'ROCK' });
    await site.settle();
  }
  expect([spy.mock.calls.length, statements]).toEqual([1, []]);
  spy.mockRestore();

  await site.db.query(sql`update standings set data = jsonb_set(data::jsonb, '{rank}', '7')::json`);
  await new Projector(site.platform, site.platform.projections).rebuild(club.league.id);
  await until(() => feeds.every(({ received }) => received.length > 1));
  expect(feeds.map(({ received }) => received)).toEqual(feeds.map(({ received: [first] }) => [first, first]));
  await club.do('matchForfeit', { matchId: match.id, playerIds: [club.id('B')] });
  await shows('1,2');
  await Promise.all(feeds.map((feed) => feed.close()));
});

test('a result writes only the rows that it changes', async () => {
  const club = await Club.found(site, 'ABCDEFGH');
  const stageId = await club.start('ROUND_ROBIN', 'ABCD');
  await club.start('ROUND_ROBIN', 'EFGH');
  await club.play(stageId, 'A>D');
  const [, ...before] = await rowsOf(club, '*, xmin::text');
  await club.play(stageId, 'B>C');
  const [, ...after] = await rowsOf(club, '*, xmin::text');

  const differing = (column) =>
    after.flat().filter((row, index) => row[column] !== before.flat()[index][column]);
  expect(differing('xmin')).toEqual(differing('digest'));
  expect(new Set(differing('xmin').map(({ tableId }) => tableId))).toEqual(new Set([stageId, club.seasonId]));
});

test('the projection shows a stage as it was at its own position, however far ahead the log is', async () => {
  const club = await Club.found(site, 'ABC');
  const stageId = await club.start('ROUND_ROBIN', 'AB');
  await withWorkerDown(async () => {
    const { log } = site.platform;
    const [from] = await log.heads([club.league.id]);
    await club.organizer.mutate('entrantAdd', { stageId, playerId: club.id('C') });
    const added = await log.read(club.league.id, from, 100);
    await club.organizer.mutate('entrantWithdraw', { stageId, playerId: club.id('C') });
    const source = async (after) => added.filter(({ position }) => position > after);
    await new Projector(site.platform, site.platform.projections).advance(
      club.league.id,
      source,
      from + added.length,
      false,
    );
    const [, rows] = await rowsOf(club);
    expect(rows.filter(({ tableId }) => tableId === stageId).map(({ data }) => data.status)).toEqual(
      Array(3).fill('ACTIVE'),
    );
  });
  expect(
    (await club.stage(stageId, `standing(playerId: "${club.id('C')}") { status }`)).standing.status,
  ).toBe('WITHDRAWN');
});

test('after an upgrade the tables are true before the worker has stored them', async () => {
  const club = await Club.found(site, 'ABCD');
  await club.play(await club.start('ROUND_ROBIN', 'ABCD'), 'A>D B=C D>C');
  const [shown, rows] = [await club.season(EVERYTHING), await rowsOf(club)];
  await withWorkerDown(async () => {
    for (const table of TABLES) await site.db.query(sql`delete from ${raw(table)}`);
    await site.db.query(sql`update checkpoints set version = 1 where consumer = 'fixture-matches'`);
    expect(await club.season(EVERYTHING)).toEqual(shown);
  });
  expect(await rowsOf(club)).toEqual(rows);
});

test('a mutation answers with the table that it leads to, and a deleted draft leaves no rows', async () => {
  const club = await Club.found(site, 'ABC');
  const stageId = await club.draft('SWISS', 'AB');
  const { consumers } = site.worker;
  const follow = consumers.follow.bind(consumers);
  const late = jest.spyOn(consumers, 'follow').mockImplementation((id) => sleep(200).then(() => follow(id)));
  const { stage } = await club.do(
    'entrantAdd',
    { stageId, playerId: club.id('C') },
    'stage { standings { totalCount } }',
  );
  late.mockRestore();
  expect(stage.standings.totalCount).toBe(3);
  await club.do('stageDelete', { stageId });
  expect(await rowsOf(club)).toMatchObject([[{ id: club.seasonId }], [], []]);
});
