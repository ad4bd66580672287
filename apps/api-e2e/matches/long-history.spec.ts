import { sql } from '@throwdown/database';
import { seatsEverOf } from '@throwdown/matches';
import { testDatabase } from '@throwdown/test-database';
import { type Data, TestSite } from '@throwdown/test-site';
import fc from 'fast-check';
import { addHistory, addPeople } from './fixtures/history';
import { start } from './fixtures/play';
import { listRows } from './fixtures/rows';
import { countingRows } from './fixtures/rows-read';

const [FIRST_DAY, HOUR] = [Date.parse('2025-01-01T00:00:00Z'), 3_600_000];
const iso = (hour: number): string => new Date(FIRST_DAY + hour * HOUR).toISOString();

let site: TestSite;
let counter: ReturnType<typeof countingRows>;
beforeAll(async () => {
  counter = countingRows(await testDatabase());
  site = await TestSite.start({ db: counter.db });
});
afterAll(() => site.stop());

test('any filter and order gives the matches that it should, page by page, through voids and merges', async () => {
  const league = await site.league();
  const ids = await addPeople(site, league.id, 6);
  const drawn = fc.record({
    seats: fc.shuffledSubarray([0, 1, 2, 3], { minLength: 2, maxLength: 3 }),
    start: fc.nat(12),
    length: fc.nat(6),
    alias: fc.constantFrom(0, 4, 5),
    voided: fc.constantFrom(false, false, false, true),
  });
  const drafts = fc.sample(drawn, { seed: 12, numRuns: 40 });
  const matchIds = await addHistory(
    site,
    league.id,
    drafts.map(({ seats, start, length, alias }) => ({
      playerIds: seats.map((seat) => ids[seat || alias]),
      startedAt: Date.parse(iso(start)),
      endedAt: Date.parse(iso(start + length)),
    })),
  );
  const all = drafts.map(({ seats, start, length, voided }, index) => ({
    id: matchIds[index],
    index,
    seats,
    start,
    end: start + length,
    game: seats.length === 2 ? 'CLASSIC_RPS' : 'DIPLOMATIC_RPS',
    status: voided ? 'VOID' : 'FINISHED',
  }));
  await site.settle();
  for (const { id } of all.filter(({ status }) => status === 'VOID'))
    await league.organizer.mutate('matchVoid', { matchId: id, reason: 'Misheard' });
  const id = await start(league, 'CLASSIC_RPS', [{ playerId: ids[5] }, { playerId: ids[1] }]);
  all.push({ id, index: 40, seats: [0, 1], start: 1e6, end: NaN, game: 'CLASSIC_RPS', status: 'IN_PLAY' });
  await league.organizer.mutate('playersMerge', { playerId: ids[4], duplicateId: ids[5] });
  await site.settle();
  await league.organizer.mutate('playersMerge', { playerId: ids[0], duplicateId: ids[4] });
  await site.settle();

  const maybe = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined, freq: 2 });
  const filter = fc.record({
    game: maybe(fc.constantFrom('CLASSIC_RPS', 'DIPLOMATIC_RPS')),
    status: maybe(fc.constantFrom('FINISHED', 'FINISHED', 'VOID', 'IN_PLAY')),
    since: maybe(fc.nat(5)),
    before: maybe(fc.integer({ min: 6, max: 12 })),
    player: maybe(fc.nat(3)),
    opponent: maybe(fc.nat(3)),
    ended: fc.boolean(),
  });
  for (const { game, status, since, before, player, opponent, ended } of fc.sample(filter, {
    seed: 3,
    numRuns: 80,
  })) {
    const expected = all
      .filter((match) => match.game === (game ?? match.game) && match.status === (status ?? match.status))
      .filter((match) => match.start >= (since ?? 0) && match.start < (before ?? Infinity))
      .filter(
        ({ seats }) =>
          player === undefined || [player, opponent ?? player].every((seat) => seats.includes(seat)),
      )
      .filter((match) => !ended || match.status !== 'IN_PLAY')
      .sort((a, b) => (ended ? b.end - a.end : b.start - a.start) || b.index - a.index);
    const args = [
      game && `game: ${game}`,
      status && `status: ${status}`,
      since !== undefined && `since: "${iso(since)}"`,
      before !== undefined && `before: "${iso(before)}"`,
      player !== undefined && opponent !== undefined && `opponentId: "${ids[opponent]}"`,
      ended && 'orderBy: LATEST_ENDED',
    ].filter(Boolean);
    const owner = player === undefined ? `league(slug: "${league.slug}")` : `player(id: "${ids[player]}")`;
    const text = `query ($after: String) { it: ${owner} { matches(first: 5, after: $after, ${args}) {
      totalCount nodes { id } pageInfo { endCursor hasNextPage } } } }`;
    const found: string[] = [];
    for (let page: Data; page?.pageInfo.hasNextPage ?? true;) {
      page = (await site.visitor.query(text, { after: page?.pageInfo.endCursor })).it.matches;
      found.push(...page.nodes.map(({ id }: Data) => id));
      expect([text, page.totalCount]).toEqual([text, expected.length]);
    }
    expect([text, found]).toEqual([text, expected.map(({ id }) => id)]);
  }

  const duels = all.filter(
    ({ seats, status }) => seats.length === 2 && seats.includes(0) && status === 'FINISHED',
  );
  const records = [1, 2, 3].map((rival) => {
    const met = duels.filter(({ seats }) => seats.includes(rival));
    const wins = met.filter(({ seats }) => seats[0] === 0).length;
    const lastPlayedAt = iso(Math.max(...met.map(({ end }) => end)));
    return {
      opponent: { id: ids[rival] },
      played: met.length,
      wins,
      losses: met.length - wins,
      lastPlayedAt,
    };
  });
  records.sort((a, b) => b.played - a.played || (a.opponent.id < b.opponent.id ? -1 : 1));
  const ofFirst = async (selection: string) =>
    (await site.visitor.query(`{ player(id: "${ids[0]}") { it: ${selection} } }`)).player.it;
  const page =
    '{ totalCount nodes { opponent { id } played wins losses lastPlayedAt } pageInfo { endCursor } }';
  const top = await ofFirst(`headToHead(first: 1) ${page}`);
  const rest = await ofFirst(`headToHead(after: "${top.pageInfo.endCursor}") ${page}`);
  expect([top.totalCount, ...top.nodes, ...rest.nodes]).toEqual([3, ...records]);
  expect(await ofFirst(`headToHead(opponentId: "${records[1].opponent.id}") ${page}`)).toMatchObject({
    totalCount: 1,
    nodes: [records[1]],
  });
  expect(await ofFirst('habits(game: CLASSIC_RPS) { throwCount }')).toEqual({ throwCount: 3 * duels.length });

  const stranger = await site.league();
  const { league: other } = await site.visitor.query(
    `{ league(slug: "${stranger.slug}") { matches(playerId: "${ids[0]}") { totalCount nodes { id } } } }`,
  );
  expect(other.matches).toEqual({ totalCount: 0, nodes: [] });

  const [live, rebuilt] = await listRows(site, league.slug);
  expect(rebuilt).toEqual(live);
});

test('a merge is checked rightly while the list is behind', async () => {
  const league = await site.league();
  const [a, b, c, d] = await addPeople(site, league.id, 4);
  const [listed] = await addHistory(site, league.id, [{ playerIds: [a, b], startedAt: FIRST_DAY }]);
  await site.settle();
  // A worker leaves alone the rows of a newer version than its own.
  const shiftVersion = (by: number) =>
    site.db.query(sql`
      update checkpoints set version = version + ${by} where league_id = ${league.id} and consumer = 'match-list'`);
  await shiftVersion(1);

  await addHistory(site, league.id, [{ playerIds: [c, d], startedAt: FIRST_DAY }]);
  for (const [playerId, duplicateId] of [
    [a, b],
    [c, d],
  ])
    expect(await league.organizer.refusal('playersMerge', { playerId, duplicateId })).toMatchObject({
      code: 'HAVE_MET',
    });
  await league.organizer.mutate('matchVoid', { matchId: listed, reason: 'One person' });
  await league.organizer.mutate('playersMerge', { playerId: a, duplicateId: b });
  expect(await site.db.query(sql`select status from match_list where league_id = ${league.id}`)).toEqual([
    { status: 'FINISHED' },
  ]);

  await shiftVersion(-1);
  await site.worker.consumers.follow(league.id);
  await site.settle();
  const { player } = await site.visitor.query(`{ player(id: "${a}") { matches { totalCount } } }`);
  expect(player.matches.totalCount).toBe(1);
});

test('a page reads no more rows when the history is four times as long', async () => {
  const league = await site.league();
  const ids = await addPeople(site, league.id, 40);
  // The first player is in every other match, and meets the second most.
  const play = (from: number, to: number) =>
    addHistory(
      site,
      league.id,
      Array.from({ length: to - from }, (_, index) => from + index).map((n) => ({
        playerIds:
          n % 2
            ? [ids[0], ids[n % 4 === 1 ? 1 : 1 + ((n >> 2) % 39)]]
            : [ids[2 + (n % 19)], ids[21 + (n % 17)]],
        startedAt: Date.parse(iso(n)),
      })),
    ).then(() => site.settle());
  const list = (args = '') => `matches(first: 5, ${args}) { totalCount nodes { id } }`;
  const ofLeague = (selection: string) => `league(slug: "${league.slug}") { ${selection} }`;
  const ofPlayer = (selection: string) => `player(id: "${ids[0]}") { ${selection} }`;
  const cursor = Buffer.from(JSON.stringify([Date.parse(iso(100)), 1])).toString('base64url');
  const filters = [
    '',
    `after: "${cursor}"`,
    `after: "${cursor}", orderBy: LATEST_ENDED`,
    'status: FINISHED, orderBy: LATEST_ENDED',
    'status: IN_PLAY',
    'game: WORD_RPS',
    'rated: false',
    `before: "${iso(50)}"`,
    `since: "${iso(20)}", before: "${iso(50)}", orderBy: LATEST_ENDED`,
  ].map(list);
  const queries = [
    ...filters.map(ofLeague),
    ...filters.map(ofPlayer),
    ...['appeals', 'refereeCases', 'stalledMatches', 'openGames'].map((name) =>
      ofLeague(`${name} { totalCount }`),
    ),
    ofLeague('ratings(game: CLASSIC_RPS, first: 5) { totalCount nodes { rank } }'),
    ofLeague(`ratings(game: CLASSIC_RPS, first: 5, asOf: "${iso(150)}") { nodes { rank } }`),
    ofPlayer(list(`opponentId: "${ids[1]}"`)),
    ofPlayer('headToHead(first: 5) { nodes { played lastPlayedAt } }'),
    ofPlayer('habits(game: CLASSIC_RPS) { throwCount }'),
    ofPlayer('ratings { rank history(first: 5, newestFirst: true) { totalCount nodes { value } } }'),
    ofPlayer('matches(first: 5) { nodes { ratingChanges { totalCount nodes { change } } } }'),
  ];
  // The other tables are small enough here for the planner to read them whole.
  const GROWING = /^(match_list|match_seats|head_to_heads|rating_points|events)/;
  const totalOf = (rows: Record<string, number>) =>
    Object.entries(rows).reduce((sum, [table, count]) => sum + (GROWING.test(table) ? count : 0), 0);
  const measure = async () => {
    const counts: Record<string, number>[] = [];
    for (const text of queries) {
      const ask = () => site.visitor.query(`{ ${text} }`);
      await ask();
      counts.push(await counter.rowsRead(ask));
    }
    return counts;
  };

  await play(0, 250);
  const short = await measure();
  await play(250, 1000);
  const grown = async () =>
    (await measure()).flatMap((rows, index) =>
      totalOf(rows) > 1.2 * totalOf(short[index]) + 5
        ? { query: queries[index], was: short[index], rows }
        : [],
    );
  expect(totalOf(short[0])).toBeGreaterThan(5);
  expect(await grown()).toEqual([]);
  await site.db.query(sql`analyze`);
  expect(await grown()).toEqual([]);

  const merging = await counter.rowsRead(() =>
    seatsEverOf({ ...counter.db, leagueId: league.id } as never, ids[39]),
  );
  expect(merging.match_seats).toBeGreaterThan(0);
  expect(merging.events).toBe(0);
}, 300_000);
