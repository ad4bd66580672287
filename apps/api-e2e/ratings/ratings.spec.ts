import { raw, sql } from '@throwdown/database';
import { unwrap } from '@throwdown/kernel';
import { previewRatings } from '@throwdown/ratings';
import { readSheet } from '@throwdown/sheets';
import { damageAndRebuild, type Data, type TestLeague, TestSite, until } from '@throwdown/test-site';
import fc from 'fast-check';
import { blankAll } from '../leagues/fixtures/mentions';

let site: TestSite;
beforeAll(async () => {
  site = await TestSite.start({ now: '2027-03-01T09:00:00Z' });
});
afterAll(() => site.stop());

type League = TestLeague<never>;

/** Imports a record and waits for it to be rated, so that each is a batch of its own. */
async function played(league: League, text: string): Promise<{ matchId: string; ids: string[] }> {
  const input = { leagueId: league.id, text, allowDuplicate: true };
  const { match } = await league.organizer.mutate(
    'matchImport',
    input,
    'match { id seats { nodes { player { id } } } }',
  );
  await site.settle();
  return { matchId: match.id, ids: match.seats.nodes.map(({ player }: Data) => player.id) };
}

const duel = (day: string, winner: string, loser: string): string =>
  `Game: Classic RPS\n${day}\n${winner},R,R\n${loser},S,S`;

async function read({ slug }: League, selection: string): Promise<Data> {
  await site.settle();
  return (await site.visitor.query(`{ league(slug: "${slug}") { ${selection} } }`)).league;
}

/** By name, since the ids of two leagues differ. */
async function table(league: League, args: string, selection = 'exact'): Promise<Data> {
  const { ratings } = await read(league, `ratings(${args}) { nodes { player { name } ${selection} } }`);
  return Object.fromEntries(
    ratings.nodes.map(({ player, ...rest }: Data) => [
      player.name,
      selection === 'exact' ? rest.exact : rest,
    ]),
  );
}

async function everything(league: League): Promise<Data[]> {
  const all =
    'rank value exact deviation played wins losses history { totalCount nodes { at result change value } }';
  return [await table(league, 'game: CLASSIC_RPS', all), await table(league, 'game: DIPLOMATIC_RPS', all)];
}

async function download(url: string): Promise<(readonly string[])[]> {
  const { pathname, search } = new URL(url);
  const response = await fetch(site.url + pathname + search);
  expect(response.headers.get('content-type')).toBe('text/csv; charset=utf-8');
  const { rows } = unwrap(await readSheet(new Uint8Array(await response.arrayBuffer())));
  return rows.filter(({ cells }) => cells.length > 0).map(({ typed }) => typed);
}

it('rates a first win by Glicko-2, and tells subscribers', async () => {
  const league = await site.league();
  const feed = site.visitor.subscribe(
    `subscription { ratingsUpdated(leagueId: "${league.id}") { ratings(game: CLASSIC_RPS) { totalCount } } }`,
  );
  await until(async () => feed.received.length > 0);
  await played(league, duel('2027-01-01', 'Ann', 'Bo'));
  expect(await table(league, 'game: CLASSIC_RPS', 'value deviation exact provisional')).toEqual({
    Ann: {
      value: expect.closeTo(1662.31),
      deviation: expect.closeTo(290.32),
      exact: null,
      provisional: true,
    },
    Bo: { value: expect.closeTo(1337.69), deviation: expect.closeTo(290.32), exact: null, provisional: true },
  });
  await until(async () => feed.received.at(-1)?.data.ratingsUpdated.ratings.totalCount === 2);

  const sent = feed.received.length;
  await damageAndRebuild(site, () => table(league, 'game: CLASSIC_RPS'), sql`delete from ratings`);
  await until(async () => feed.received.length > sent);
  expect(feed.received.at(-1)?.data.ratingsUpdated.ratings.totalCount).toBe(2);
  await feed.close();
});

it('comes to the same, live or rebuilt, as a league that had the right results in order from the start', async () => {
  const game = fc.record({
    names: fc.shuffledSubarray(['Ann', 'Bo', 'Cy', 'Di', 'Ed'], { minLength: 3, maxLength: 3 }),
    diplomatic: fc.boolean(),
    fate: fc.constantFrom('right', 'right', 'void', 'wrong'),
  });
  for (const games of fc.sample(fc.array(game, { minLength: 12, maxLength: 12 }), { seed: 4, numRuns: 2 })) {
    const [tidy, messy] = [await site.league(), await site.league()];
    const recordOf = (index: number, [a, b, c]: string[]): string => {
      const day = `2026-0${1 + (index % 3)}-${10 + index}`;
      return games[index]?.diplomatic ? `${day}\n${a},R,P\n${b},R,R\n${c},S` : duel(day, `${a}`, `${b}`);
    };
    const inOrder = [...games.entries()].sort(([a], [b]) => (a % 3) - (b % 3));
    for (const [index, { names, fate }] of inOrder)
      if (fate !== 'void') await played(tidy, recordOf(index, names));

    const mends = [];
    for (const [index, { names, diplomatic, fate }] of [...games.entries()].reverse()) {
      const [a = '', b = '', c = ''] = names.map((name) => (name === 'Ann' && index % 2 ? 'Annie' : name));
      const { matchId, ids } = await played(messy, recordOf(index, fate === 'wrong' ? [b, a, c] : [a, b, c]));
      const fixes = [
        { playerId: ids[0], round: 2, entry: 'R' },
        { playerId: ids[1], round: 2, entry: 'P' },
      ];
      const scores = [
        { playerId: ids[0], points: 0 },
        { playerId: ids[1], points: 2 },
      ];
      if (fate === 'void') mends.push({ name: 'matchVoid', matchId });
      if (fate === 'wrong')
        mends.push(
          diplomatic ? { name: 'recordCorrect', matchId, fixes } : { name: 'resultCorrect', matchId, scores },
        );
    }
    const [ann, annie] = (await read(messy, 'players(search: "ann") { nodes { id } }')).players.nodes;
    await messy.organizer.mutate('playersMerge', { playerId: ann.id, duplicateId: annie.id });
    for (const { name, ...input } of mends)
      await messy.organizer.mutate(name, { ...input, reason: 'Misheard' });

    const expected = await everything(tidy);
    expect(await everything(messy)).toEqual(expected);
    await damageAndRebuild(
      site,
      () => everything(messy),
      sql`update ratings set wins = 99`,
      sql`update rating_points set change = 0`,
    );
    expect(await everything(messy)).toEqual(expected);
  }
});

it('gives the table as of any moment, in the middle of a game too', async () => {
  const league = await site.league();
  await played(league, '2026-05-01 to 2026-05-05\nAnn,R,P\nBo,R,R\nCy,S');
  const { matchId } = await played(league, '2026-04-01\nAnn,S\nCy,R');
  const asOf = (day: string) => table(league, `game: DIPLOMATIC_RPS, asOf: "${day}T00:00:00Z"`);
  expect(await asOf('2026-04-01')).toEqual({});
  expect(await asOf('2026-05-02')).toEqual({ Cy: '1', Ann: '-1' });
  expect(await asOf('2026-05-04')).toEqual({ Bo: '1/2', Cy: '0', Ann: '-1/2' });
  expect(await asOf('2026-05-06')).toEqual(await table(league, 'game: DIPLOMATIC_RPS'));
  await league.organizer.mutate('matchVoid', { matchId, reason: 'Practice' });
  expect(await asOf('2026-05-02')).toEqual({});
});

it('pages a table through tied ranks, and a history both ways', async () => {
  const league = await site.league();
  await played(league, '2026-01-01\nAnn,R,P\nBo,R,R\nCy,R,R\nDi,R,R\nEd,S\nFlo,S');
  const ranks = [];
  for (let after = 'null', more = true; more;) {
    const { ratings } = await read(
      league,
      `ratings(game: DIPLOMATIC_RPS, first: 2, after: ${after}) { nodes { rank } pageInfo { hasNextPage endCursor } }`,
    );
    ranks.push(...ratings.nodes.map(({ rank }: Data) => rank));
    [after, more] = [`"${ratings.pageInfo.endCursor}"`, ratings.pageInfo.hasNextPage];
  }
  expect(ranks).toEqual([1, 2, 2, 2, 5, 5]);

  await played(league, '2026-01-02\nAnn,R\nBo,S');
  const history = async (args: string) =>
    (
      await table(
        league,
        'game: DIPLOMATIC_RPS, first: 1',
        `history(${args}) { edges { cursor node { exact } } }`,
      )
    ).Ann.history.edges;
  const [first, second] = await history('first: 2');
  expect([first.node, second.node]).toEqual([{ exact: '7/2' }, { exact: '9/2' }]);
  expect(await history(`after: "${first.cursor}"`)).toEqual([second]);
  expect(await history(`newestFirst: true, after: "${second.cursor}"`)).toEqual([first]);
});

it('previews what a correction would do, down to later opponents, and stores nothing', async () => {
  const league = await site.league();
  const { matchId } = await played(league, duel('2026-01-01', 'Ann', 'Bo'));
  await played(league, duel('2026-01-02', 'Bo', 'Cy'));
  const values = async (): Promise<Map<string, number>> => {
    const { ratings } = await read(league, 'ratings(game: CLASSIC_RPS) { nodes { player { id } value } }');
    return new Map(ratings.nodes.map(({ player, value }: Data) => [player.id, value]));
  };
  const before = await values();
  const shifts = unwrap(
    await previewRatings(site.platform, league.id, [
      { type: 'MatchVoided', data: { matchId, author: null } },
    ]),
  );
  expect(await values()).toEqual(before);
  await league.organizer.mutate('matchVoid', { matchId, reason: 'Practice' });
  const after = await values();
  expect(shifts).toHaveLength(3);
  for (const { playerId, ...shift } of shifts) {
    expect(shift).toEqual({
      game: 'CLASSIC_RPS',
      before: before.get(playerId),
      after: after.get(playerId) ?? null,
    });
  }
});

it('changes no number when a person is erased, and keeps their name in no table', async () => {
  const league = await site.league();
  const text = 'Title: Zebulon v the rest\nCoordinator: Zebulon\n2026-01-01\nZebulon,R,P\nBo,R,R\nCy,S';
  await league.organizer.mutate('rosterImport', {
    leagueId: league.id,
    text: 'Zebulon,zebulon@example.org',
    idempotencyKey: 'a',
  });
  await league.organizer.mutate('matchImport', { leagueId: league.id, text, idempotencyKey: 'b' });
  const { matchId, ids } = await played(league, duel('2026-01-02', 'Zebulon', 'Bo'));
  await league.organizer.mutate('matchVoid', { matchId, reason: "On zebulon's word" });
  const before = JSON.stringify(await everything(league));
  await blankAll(league, { playerId: ids[0] });
  await league.organizer.mutate('playerErase', { playerId: ids[0] });
  expect(JSON.stringify(await everything(league))).toBe(before.replaceAll('Zebulon', 'Erased player'));

  const tables = await site.db.query<{ name: string }>(
    sql`select tablename as name from pg_tables where schemaname = 'public'`,
  );
  for (const { name } of tables) {
    expect(
      await site.db.query(sql`select t::text from ${raw(name)} t where t::text ilike '%zebulon%'`),
    ).toEqual([]);
  }
});

describe('downloads', () => {
  const URLS = `ratingsCsvUrl(game: DIPLOMATIC_RPS) ratingHistoryCsvUrl(game: DIPLOMATIC_RPS) resultsCsvUrl
    earlier: ratingsCsvUrl(game: DIPLOMATIC_RPS, asOf: "2020-01-01T00:00:00+02:00")
    ratings(game: DIPLOMATIC_RPS, first: 1) { nodes { historyCsvUrl } }`;

  it('hold tables, histories and results, and no formula', async () => {
    const league = await site.league();
    const { matchId, ids } = await played(league, 'Title: @Cup\n2026-01-01\n=1+1,R,P\nBo,R,R\nCy,S');
    const urls = await read(league, URLS);
    const noon = '2026-01-01T11:00:00.000Z';
    expect((await download(urls.ratingsCsvUrl)).map((row) => row.slice(0, 4))).toEqual([
      ['Rank', 'Player', 'Rating', 'Exact'],
      ['1', "'=1+1", '1.5', '3/2'],
      ['2', 'Bo', '-0.5', "'-1/2"],
      ['3', 'Cy', '-1', "'-1"],
    ]);
    expect(await download(urls.earlier)).toHaveLength(1);
    expect((await download(urls.ratings.nodes[0].historyCsvUrl)).slice(1)).toEqual([
      [noon, "'=1+1", "'@Cup", 'WIN', '1.5', '3/2', '1.5', '3/2', '', ids[0], matchId],
    ]);
    expect(await download(urls.resultsCsvUrl)).toContainEqual([
      ...[noon, noon, 'DIPLOMATIC_RPS', "'@Cup", 'yes', 'PLAYED_OUT'],
      ...['Bo', 'LOSS', '', '-0.5', ids[1], matchId],
      ...['', '', '', '', '', '', expect.stringMatching(/^\d{4}-.*Z$/)],
    ]);
  });

  it('have no ceiling on their rows', async () => {
    const league = await site.league();
    await played(league, ['Ann,R', ...Array.from({ length: 2100 }, (_, n) => `Entrant ${n},S`)].join('\n'));
    const urls = await read(league, URLS);
    for (const url of [urls.ratingsCsvUrl, urls.ratingHistoryCsvUrl, urls.resultsCsvUrl]) {
      const rows = await download(url);
      expect([rows.length, new Set(rows.map(String)).size]).toEqual([2102, 2102]);
    }
  });

  it('say what is wrong with an address', async () => {
    const { slug } = await site.league();
    for (const [path, status, cause] of [
      ['leagues/%00/results.csv', 404, 'no such league'],
      ['players/nobody/rating-history.csv?game=WORD_RPS', 404, 'no such player'],
      [`leagues/${slug}/ratings.csv`, 400, 'game must be one of'],
      [`leagues/${slug}/ratings.csv?game=WORD_RPS&asOf=May`, 400, 'asOf is written'],
    ] as const) {
      const response = await fetch(`${site.url}/${path}`);
      expect([response.status, await response.text()]).toEqual([status, expect.stringContaining(cause)]);
    }
  });
});

test('a Diplomatic game that is still on shows what it has done to ratings so far', async () => {
  const { id: leagueId, organizer, players } = await site.league(['Ann', 'Bo', 'Cy']);
  const playerIds = Object.values(players).map(({ playerId }) => playerId);
  const { match } = await organizer.mutate(
    'matchStart',
    { leagueId, game: 'DIPLOMATIC_RPS', playerIds },
    'match { id }',
  );
  for (const [name, choice] of Object.entries({ Ann: 'ROCK', Bo: 'ROCK', Cy: 'SCISSORS' }))
    await players[name].mutate('throwSubmit', { matchId: match.id, round: 1, choice });
  await site.settle();
  const shown = await site.visitor.query(
    `{ match(id: "${match.id}") { finished ratingChanges { nodes { change } } } }`,
  );
  expect(shown.match).toEqual({
    finished: false,
    ratingChanges: { nodes: [{ change: 0.5 }, { change: 0.5 }, { change: -1 }] },
  });
});
