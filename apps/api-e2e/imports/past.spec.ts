import { Readable } from 'node:stream';
import { sql } from '@throwdown/database';
import { publishedGames } from '@throwdown/records';
import { damageAndRebuild, TestSite } from '@throwdown/test-site';
import { verifyLeague } from '@throwdown/verification';

let site: TestSite;
beforeAll(async () => {
  site = await TestSite.start({ now: '2027-03-01T09:00:00Z' });
});
afterAll(() => site.stop());

const HEADER = 'Date,Winner,Loser,Score';
const CLUB = `Club results 2016-17,,,\n${HEADER}\n2016-09-14,Ann Lee,Bo Chan,2-1\n2016-09-21,Cy Diaz,Ann Lee,2–0\n2016-09-28,bo chan ,Cy Diaz,2:1`;
const REPORT =
  'addedCount duplicateCount newPlayerCount warnings problems { row message } names { name isNew ambiguous suggestions }';

const send = (league, text, options = {}) =>
  league.organizer.attempt(
    'resultsImport',
    { leagueId: league.id, game: 'WORD_RPS', text, ...options },
    REPORT,
  );

async function read(league, selection) {
  await site.settle();
  return (await league.organizer.query(`{ league(slug: "${league.slug}") { ${selection} } }`)).league;
}

async function ratingsOf(league) {
  const { ratings } = await read(
    league,
    'ratings(game: WORD_RPS) { nodes { player { name } value deviation played } }',
  );
  return Object.fromEntries(ratings.nodes.map(({ player, ...figures }) => [player.name, figures]));
}

async function playersOf(league) {
  const { players } = await read(league, 'players { nodes { id name } }');
  return Object.fromEntries(players.nodes.map(({ id, name }) => [name, id]));
}

const download = async (url) => (await fetch(site.url + new URL(url).pathname)).text();

async function recordOn(league, playedOn, [winnerId, loserId], [won, lost]) {
  const start = { leagueId: league.id, game: 'WORD_RPS', playerIds: [winnerId, loserId] };
  const { match } = await league.organizer.mutate('matchStart', start, 'match { id }');
  const scores = [
    { playerId: winnerId, points: won },
    { playerId: loserId, points: lost },
  ];
  return league.organizer.attempt(
    'resultRecord',
    { matchId: match.id, scores, playedOn },
    'match { endedAt }',
  );
}

describe('results', () => {
  it('are one entry of the audit trail, and none for a preview or a repeat', async () => {
    const league = await site.league();
    for (const preview of [true, false, false]) await send(league, CLUB, { preview });
    const { auditTrail } = await read(league, 'auditTrail { nodes { kind after authorName } }');
    expect(auditTrail.nodes).toEqual([{ kind: 'RESULTS_IMPORTED', after: '3', authorName: 'Organizer' }]);
  });

  it('are in the audit trail too when one game is imported, and not when it comes again', async () => {
    const league = await site.league();
    const input = { leagueId: league.id, text: '2020-01-01\nBo,R\nCy,S\nDi,S' };
    for (const preview of [true, false, false])
      await league.organizer.mutate('matchImport', { ...input, preview });
    const { auditTrail } = await read(league, 'auditTrail { nodes { kind after authorName } }');
    expect(auditTrail.nodes).toEqual([{ kind: 'RESULTS_IMPORTED', after: '1', authorName: 'Organizer' }]);
  });

  it('are matches on their dates, rated as if each had been entered with its date, and their log verifies', async () => {
    const [league, byHand] = [await site.league(), await site.league(['Ann Lee', 'Bo Chan', 'Cy Diaz'])];
    expect(await send(league, CLUB)).toMatchObject({
      addedCount: 3,
      newPlayerCount: 3,
      warnings: [],
      userErrors: [],
    });
    const { matches } = await read(
      league,
      'matches { nodes { endedAt mode winner { name } seats { nodes { points } } } }',
    );
    expect(
      matches.nodes.map(({ endedAt, mode, winner, seats }) => [
        endedAt,
        mode,
        winner.name,
        seats.nodes[1].points,
      ]),
    ).toEqual([
      ['2016-09-28T10:00:00.000Z', 'RESULT_ONLY', 'Bo Chan', 1],
      ['2016-09-21T10:00:00.000Z', 'RESULT_ONLY', 'Cy Diaz', 0],
      ['2016-09-14T10:00:00.000Z', 'RESULT_ONLY', 'Ann Lee', 1],
    ]);

    const [ann, bo, cy] = Object.values(await playersOf(byHand));
    await recordOn(byHand, '2016-09-28', [bo, cy], [2, 1]);
    await recordOn(byHand, '2016-09-14', [ann, bo], [2, 1]);
    await recordOn(byHand, '2016-09-21', [cy, ann], [2, 0]);
    expect(await ratingsOf(league)).toEqual(await ratingsOf(byHand));
    expect(await send(byHand, CLUB)).toMatchObject({ addedCount: 0, duplicateCount: 3 });
    for (const day of ['2027-03-02', '2016-11-31'])
      expect((await recordOn(byHand, day, [ann, bo], [2, 0])).userErrors).toMatchObject([
        { code: 'INVALID_DATE', field: 'playedOn' },
      ]);

    for (const each of [league, byHand]) {
      const log = await download(`${site.url}/leagues/${each.slug}/events.ndjson`);
      expect((await verifyLeague(Readable.from(log.trim().split('\n')))).problem).toBeNull();
    }
  });

  it('count once: after a double tap, a correction, a new name, an erasure, and in a longer file', async () => {
    const league = await site.league();
    const { organizer } = league;
    const twice = await Promise.all([send(league, CLUB), send(league, CLUB)]);
    expect(twice.map(({ addedCount }) => addedCount).sort()).toEqual([0, 3]);
    const ids = await playersOf(league);
    const [last] = (await read(league, 'matches { nodes { id } }')).matches.nodes;
    const scores = [
      { playerId: ids['Bo Chan'], points: 0 },
      { playerId: ids['Cy Diaz'], points: 2 },
    ];
    await organizer.mutate('resultCorrect', { matchId: last.id, scores, reason: 'Swapped' });
    await organizer.mutate('playerUpdate', { playerId: ids['Ann Lee'], name: 'Annie Smith' });
    await organizer.mutate('playerErase', { playerId: ids['Cy Diaz'] });

    const longer = `${CLUB}\n2016-09-14,Ann Lee,Bo Chan,2-1`;
    expect(await send(league, longer)).toMatchObject({ addedCount: 1, duplicateCount: 3, newPlayerCount: 0 });
    expect(
      await send(league, `${HEADER}\n2016-09-14,Bo Chan,Annie Smith,2-0`, { preview: true }),
    ).toMatchObject({
      addedCount: 1,
      warnings: [expect.stringContaining('another result of the same two on that day')],
    });
    expect(Object.keys(await playersOf(league))).toEqual(['Annie Smith', 'Bo Chan']);
    expect(
      await site.db.query(
        sql`select from imported_names where league_id = ${league.id} and name_key like 'cy%'`,
      ),
    ).toEqual([]);
  });

  it('are all refused for a bad row, and a preview names each', async () => {
    const league = await site.league(['Sam Reed', 'sam reed']);
    const text = `${CLUB}\n2030-01-01,Ann Lee,Di,2-0\n2016-10-05,Di,di,2-0\n2016-10-05,Sam Reed,Di,2-0`;
    expect((await send(league, text, { preview: true })).problems).toEqual([
      { row: 6, message: '2030-01-01 is still to come.' },
      { row: 7, message: 'Di is on both sides.' },
      { row: 8, message: expect.stringMatching(/"Sam Reed" fits .* Say who is meant/) },
    ]);
    expect((await send(league, text)).userErrors).toMatchObject([
      { code: 'RESULTS_INVALID', field: 'text', message: expect.stringMatching(/Row 6.*Row 7.*Row 8/) },
    ]);
    expect(await read(league, 'matches { totalCount } players { totalCount }')).toEqual({
      matches: { totalCount: 0 },
      players: { totalCount: 2 },
    });
    expect((await send(league, CLUB, { game: 'DIPLOMATIC_RPS' })).userErrors).toMatchObject([
      { code: 'NOT_IN_THIS_GAME' },
    ]);
  });

  it('suggest whom a name means, and remember the answer', async () => {
    const league = await site.league(['Ann Lee']);
    const text = `${HEADER}\n2016-09-14,A. Lee,Bo Chan,2-1\n2016-09-21,Bo,Ann Lee,2-1`;
    expect((await send(league, text, { preview: true })).names).toMatchObject([
      { name: 'A. Lee', isNew: true, suggestions: ['Ann Lee'] },
      { name: 'Bo Chan', suggestions: ['Bo'] },
      { name: 'Bo', suggestions: ['Bo Chan'] },
      { name: 'Ann Lee', isNew: false },
    ]);
    const aliases = [
      { name: 'A. Lee', means: 'Ann Lee' },
      { name: 'Bo', means: 'Bo Chan' },
    ];
    expect(await send(league, text, { aliases })).toMatchObject({ addedCount: 2, newPlayerCount: 1 });
    expect(await send(league, text)).toMatchObject({ addedCount: 0, newPlayerCount: 0 });
  });

  it('come from our own results.csv with the same ratings', async () => {
    const [from, to] = [await site.league(), await site.league()];
    await send(
      from,
      'Date,Home,Away,Winner,Score,Rated,Event\n1.2.2020,=Ann,Bo,,1-1,,Cup\n2.2.2020,=Ann,Bo,Bo,w/o\n3.2.2020,Bo,Cy,,0-3,no\n4.2.2020,Bo,Cy,,0-3',
    );
    await from.organizer.mutate('matchImport', { leagueId: from.id, text: 'Bo,R\nCy,S\nDi,S' });
    const text = await download((await read(from, 'resultsCsvUrl')).resultsCsvUrl);
    expect(await send(from, text)).toMatchObject({ addedCount: 0, duplicateCount: 4 });
    expect(await send(to, text)).toMatchObject({
      addedCount: 4,
      warnings: ['Matches of other games were left out: 1.'],
    });
    const matches = 'matches(game: WORD_RPS) { nodes { title endedAt ending rated winner { name } } }';
    expect([await ratingsOf(to), await read(to, matches)]).toEqual([
      await ratingsOf(from),
      await read(from, matches),
    ]);
  });

  it('give the same lists and ratings in slices, between others, as when they are rebuilt in order', async () => {
    const rows = Array.from({ length: 1000 }, (_, n) => {
      const day = new Date(Date.UTC(2010, 0, 1 + n)).toISOString().slice(0, 10);
      return `${day},P${n % 7},P${7 + (n % 5)},2-${n % 2}`;
    });
    const [mixed, ordered] = [await site.league(), await site.league()];
    for (const part of [rows.filter((_, n) => n % 5 === 0), rows.toReversed()]) {
      await send(mixed, [HEADER, ...part].join('\n'));
      await site.settle();
    }
    await send(ordered, [HEADER, ...rows].join('\n'));
    expect(await ratingsOf(mixed)).toEqual(await ratingsOf(ordered));

    const lists = () =>
      read(
        mixed,
        'matches { totalCount } players { nodes { matches(first: 2) { totalCount nodes { endedAt } } } }',
      );
    const before = await lists();
    expect(before.matches.totalCount).toBe(1000);
    await damageAndRebuild(site, lists, sql`delete from match_totals`);
    expect([await lists(), await ratingsOf(mixed)]).toEqual([before, await ratingsOf(ordered)]);
  });
});

describe('many grids', () => {
  const games = publishedGames().slice(0, 3);
  const sendGrids = (league, uploads, preview = false) =>
    league.organizer.attempt(
      'matchesImport',
      { leagueId: league.id, uploads, preview },
      'addedCount records { place problem duplicate match { title } }',
    );
  const table = (league) =>
    read(league, 'ratings(game: DIPLOMATIC_RPS) { nodes { exact } } matches { totalCount }');

  it('are rated as they are one by one, and a repeat among them is skipped', async () => {
    const [league, oneByOne] = [await site.league(), await site.league()];
    const uploads = [
      { text: games.map(({ text }) => text).join('\n') },
      { name: 'again.txt', text: games[1].text },
    ];
    expect(await sendGrids(league, uploads, true)).toMatchObject({
      addedCount: 3,
      records: [
        { place: 'Upload 1, from row 1', match: null },
        {},
        {},
        { place: 'again.txt', duplicate: true },
      ],
    });
    expect(await playersOf(league)).toEqual({});
    expect((await sendGrids(league, uploads)).records.map(({ match }) => match.title)).toEqual(
      [...games, games[1]].map(({ title }) => title),
    );
    for (const { text } of games)
      await oneByOne.organizer.mutate('matchImport', { leagueId: oneByOne.id, text });
    expect(await table(league)).toEqual(await table(oneByOne));
  });

  it('are all refused for a bad one', async () => {
    const league = await site.league();
    const uploads = [{ text: 'Name,1\nAnn,R\nBo,S\nCy,S\n\nName,1,2\nAnn,R,R\nBo,S,R\nCy,R,S' }];
    expect((await sendGrids(league, uploads)).userErrors).toMatchObject([
      { code: 'RECORDS_INVALID', message: expect.stringContaining('From row 6: Row 8, round 2 (Bo)') },
    ]);
    expect(await playersOf(league)).toEqual({});
  });
});

test('past seasons have champions, who follow a merge', async () => {
  const league = await site.league(['Ann']);
  const { organizer, id: leagueId, players } = league;
  const add = (input) =>
    organizer.attempt('pastSeasonAdd', { leagueId, name: 'Autumn', ...input }, 'pastSeason { id }');
  const honours = async () =>
    (await read(league, 'pastSeasons { nodes { year champions { name } } }')).pastSeasons.nodes.map(
      ({ year, champions }) => [year, ...champions.map(({ name }) => name)],
    );
  const { pastSeason } = await add({ year: 2015, championName: 'ann' });
  await add({ year: 2016, championName: 'Old Timer' });
  for (const [input, code] of [
    [{ year: 2016, championName: 'Bo' }, 'DUPLICATE_SEASON'],
    [{ year: 2030, championName: 'Bo' }, 'OUT_OF_RANGE'],
    [{ year: 2014 }, 'OUT_OF_RANGE'],
    [{ year: 2014, championName: 'Bo', championIds: ['nobody'] }, 'NOT_IN_LEAGUE'],
  ])
    expect((await add(input)).userErrors).toMatchObject([{ code }]);
  expect(await honours()).toEqual([
    [2016, 'Old Timer'],
    [2015, 'Ann'],
  ]);

  await organizer.mutate('playersMerge', {
    playerId: players.Ann.playerId,
    duplicateId: (await playersOf(league))['Old Timer'],
  });
  await organizer.mutate('pastSeasonDelete', { pastSeasonId: pastSeason.id });
  expect([await honours(), Object.keys(await playersOf(league))]).toEqual([[[2016, 'Ann']], ['Ann']]);
  const { auditTrail } = await read(league, 'auditTrail(first: 1) { nodes { kind after players { name } } }');
  expect(auditTrail.nodes).toEqual([
    { kind: 'PAST_SEASON_DELETED', after: '2015', players: [{ name: 'Ann' }] },
  ]);
});
