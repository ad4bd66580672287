import { readFileSync } from 'node:fs';
import { publishedGames } from '@throwdown/records';
import { type Data, type TestLeague, TestSite } from '@throwdown/test-site';
import iconv from 'iconv-lite';

const fixture = (name: string) =>
  readFileSync(new URL(`../../../libs/records/fixtures/${name}`, import.meta.url));
const expected = JSON.parse(fixture('expected.json').toString());

let site: TestSite;
beforeAll(async () => {
  site = await TestSite.start({ now: '2027-03-01T09:00:00Z' });
});
afterAll(() => site.stop());

const MATCH = `id title coordinator source startedAt endedAt mode rated finished ending winner { name } recordCsvUrl
  rounds { nodes { dividend eliminated { nodes { player { name } } } } }
  seats { nodes { player { id name } choices points anteChange } }`;

function send(league: TestLeague<string>, text: string | undefined, options: object = {}): Promise<Data> {
  const selection = `duplicate warnings match { ${MATCH} } record { title winner roundCount players { name player { id } } }`;
  return league.organizer.attempt('matchImport', { leagueId: league.id, text, ...options }, selection);
}

async function contentsOf({ slug }: TestLeague<string>): Promise<[matches: number, players: number]> {
  await site.settle();
  const { league } = await site.visitor.query(
    `{ league(slug: "${slug}") { matches { totalCount } players { totalCount } } }`,
  );
  return [league.matches.totalCount, league.players.totalCount];
}

async function download(url: string): Promise<string> {
  return Buffer.from(await (await fetch(site.url + new URL(url).pathname)).arrayBuffer()).toString('base64');
}

describe('the published games', () => {
  let league: TestLeague<string>;
  const matches: Record<string, Data> = {};
  beforeAll(async () => {
    league = await site.league();
    // Out of order, as history goes by when it was played.
    for (const { title, text } of publishedGames().reverse())
      matches[title] = (await send(league, text)).match;
    await site.settle();
  });

  it.each(['Inaugural', 'Palisades', 'Superfly'])(
    '%s has every elimination, dividend and change',
    (title) => {
      const { winner, rounds, seats } = matches[title];
      expect({
        winner: winner.name,
        rounds: rounds.nodes.map(({ dividend, eliminated }: Data) => {
          return { dividend, eliminated: eliminated.nodes.map(({ player }: Data) => player.name) };
        }),
        changes: Object.fromEntries(
          seats.nodes.map(({ player, anteChange }: Data) => [player.name, anteChange]),
        ),
      }).toEqual(expected[title.toLowerCase()]);
    },
  );

  it('are dated, titled and decided as their records say', () => {
    expect(matches).toMatchObject({
      Inaugural: { rated: false, mode: 'IMPORTED' },
      Palisades: {
        title: 'Palisades',
        coordinator: 'Sean',
        startedAt: '1999-06-23T10:00:00.000Z',
        endedAt: '1999-07-02T10:00:00.000Z',
      },
      'Bundle v Cackle': { winner: { name: 'Player 1' }, seats: { nodes: [{ points: 2 }, { points: 1 }] } },
      Djinni: { winner: { name: 'Player 2' }, ending: 'CHALLENGE' },
    });
  });

  it('give every rating, with Kateri in the lead', async () => {
    const { league: table } = await site.visitor.query(
      `query Ratings($slug: String!, $game: Game!) { league(slug: $slug) { ratings(game: $game, first: 50) {
        nodes { rank player { id name } value exact history(first: 20) { nodes { at value match { id } } } } } } }`,
      { slug: league.slug, game: 'DIPLOMATIC_RPS' },
    );
    const { nodes } = table.ratings;
    expect(Object.fromEntries(nodes.map(({ player, exact }: Data) => [player.name, exact]))).toEqual(
      expected.ratingsAfterAllThree,
    );
    expect(nodes[0]).toMatchObject({
      rank: 1,
      player: { name: 'Kateri' },
      exact: '2231/336',
      value: 2231 / 336,
    });
    expect(nodes.slice(0, 5).map(({ rank }: Data) => rank)).toEqual([1, 2, 3, 3, 5]);
    expect(nodes.at(-1).history.nodes).toMatchObject([
      { value: -1, match: { id: matches['Palisades'].id } },
      { value: -2, match: { id: matches['Superfly'].id } },
    ]);
  });

  it('count once, however they come again', async () => {
    const before = await contentsOf(league);
    for (const { title, text } of publishedGames()) {
      expect(await send(league, text)).toMatchObject({ duplicate: true, match: { id: matches[title].id } });
    }
    const file = fixture('superfly.csv').toString('base64');
    expect(await send(league, undefined, { file })).toMatchObject({ duplicate: true });
    expect(await contentsOf(league)).toEqual(before);
  });

  it('download as grids that import again, here as duplicates and elsewhere as the same games', async () => {
    const elsewhere = await site.league();
    const essence = (match: Data) => JSON.stringify(match).replace(/"(id|recordCsvUrl)":"[^"]+",/g, '');
    for (const match of Object.values(matches)) {
      const file = await download(match.recordCsvUrl);
      expect(await send(league, undefined, { file })).toMatchObject({ duplicate: true });
      const copy = await send(elsewhere, undefined, { file });
      expect([essence(copy.match), copy.warnings]).toEqual([essence(match), []]);
    }
  });
});

describe('a record', () => {
  const GRID = 'Ann,R,P\nBo,R,R\nCy,S';

  it('is previewed without being stored', async () => {
    const league = await site.league(['ann']);
    expect(await send(league, GRID, { preview: true, title: 'Cup' })).toMatchObject({
      match: null,
      record: {
        title: 'Cup',
        winner: 'Ann',
        roundCount: 2,
        players: [{ player: { id: league.players.ann.playerId } }, { player: null }, { player: null }],
      },
    });
    expect(await contentsOf(league)).toEqual([0, 1]);
  });

  it('that is refused stores nothing', async () => {
    const league = await site.league(['Sam', 'sam']);
    for (const [text, code, message] of [
      [`${GRID},R`, 'THROW_AFTER_ELIMINATION', /Row 3, round 2/],
      [`${GRID}\nSam,S`, 'AMBIGUOUS_PLAYER', /Row 4/],
      [`${GRID}\n${'x'.repeat(81)},S`, 'TOO_LONG', /Row 4/],
      [`Played: 2027-03-02\n${GRID}`, 'RECORD_DATE_INVALID', /still to come/],
      [GRID.padEnd(5 * 1024 * 1024 + 1), 'FILE_TOO_LARGE', /5 MB/],
    ] as const) {
      expect((await send(league, text)).userErrors).toEqual([
        { code, field: 'text', message: expect.stringMatching(message) },
      ]);
    }
    expect(
      await league.players.Sam.refusal('matchImport', { leagueId: league.id, text: GRID }),
    ).toMatchObject({ code: 'FORBIDDEN' });
    expect(await contentsOf(league)).toEqual([0, 2]);
    expect((await send(league, `${GRID}\nSam,S\nsam (2),S`)).userErrors).toEqual([]);
  });

  it('sent twice at once counts once', async () => {
    const league = await site.league();
    await Promise.all([send(league, GRID), send(league, 'cy S\nBO Rock Rock\nann r p')]);
    expect(await contentsOf(league)).toEqual([1, 3]);
  });

  it('is another match on another day, between other players, after a void or when allowed', async () => {
    const league = await site.league();
    const { match } = await send(league, `7/2/99\n${GRID}`);
    expect(await send(league, `7/2/99\n${GRID}`, { dateOrder: 'DAY_FIRST' })).toMatchObject({
      duplicate: true,
    });
    await league.organizer.mutate('matchVoid', { matchId: match.id, reason: 'Wrong date' });
    await send(league, `1999-07-02\n${GRID}`);
    await send(league, `1999-07-03\n${GRID}`);
    await send(league, GRID.replace('Cy', 'Di'));
    await send(league, 'Bo,R,P\nAnn,R,R\nCy,S');
    await send(league, GRID, { allowDuplicate: true });
    expect(await contentsOf(league)).toEqual([6, 4]);
  });

  it('is known again after a correction and an erasure', async () => {
    const league = await site.league();
    const { match } = await send(league, GRID);
    const [ann, , cy] = match.seats.nodes.map(({ player }: Data) => player.id);
    await league.organizer.mutate('playerErase', { playerId: cy });
    expect(await send(league, GRID)).toMatchObject({ duplicate: true });
    const fixes = [{ playerId: ann, round: 2, entry: 'S' }];
    await league.organizer.mutate('recordCorrect', { matchId: match.id, fixes, reason: 'Misread' });
    await site.settle();
    for (const text of [GRID, GRID.replace('P', 'S')])
      expect(await send(league, text)).toMatchObject({ duplicate: true });
  });

  it('that goes on from an unfinished one does not count its first rounds twice', async () => {
    const league = await site.league();
    expect((await send(league, 'Ann,R\nBo,R\nCy,S')).match).toMatchObject({ finished: false });
    expect((await send(league, GRID)).userErrors).toMatchObject([{ code: 'RECORD_CONTINUES_MATCH' }]);
  });

  it('of a match played online holds no sealed throw and no formula, and is known when it comes back', async () => {
    const league = await site.league(['=1+1', 'Bo', 'Cy']);
    const { organizer, players } = league;
    const start = {
      leagueId: league.id,
      game: 'DIPLOMATIC_RPS',
      playerIds: Object.values(players).map((each) => each.playerId),
    };
    const { id: matchId } = (await organizer.mutate('matchStart', start, 'match { id }')).match;
    const play = (name: keyof typeof players, round: number, choice: string) =>
      players[name].mutate('throwSubmit', { matchId, round, choice });
    const url = `${site.url}/matches/${matchId}/record.csv`;
    expect((await fetch(url)).status).toBe(404);
    await Promise.all([play('=1+1', 1, 'R'), play('Bo', 1, 'R'), play('Cy', 1, 'S')]);
    await play('=1+1', 2, 'P');
    expect(await (await fetch(url)).text()).toContain("Name,1\r\n'=1+1,R\r\nBo,R\r\nCy,S\r\n");
    await play('Bo', 2, 'R');
    await site.settle();
    expect(await send(league, undefined, { file: await download(url) })).toMatchObject({
      duplicate: true,
      match: { id: matchId },
    });
  });
});

it('says which code page it assumed for a record, and takes the one it is given', async () => {
  const { id: leagueId, organizer } = await site.league();
  const file = iconv.encode('Иван,R,P\r\nОльга,R,R\r\nДмитрий,S', 'windows-1251').toString('base64');
  const send = (input: object) =>
    organizer.attempt(
      'matchImport',
      { leagueId, file, ...input },
      'guessedEncoding record { winner } match { winner { name } }',
    );
  expect(await send({ preview: true })).toMatchObject({ guessedEncoding: 'windows-1252' });
  expect((await send({ encoding: 'russian' })).userErrors).toMatchObject([
    { code: 'UNKNOWN_ENCODING', field: 'encoding' },
  ]);
  expect(await send({ encoding: 'windows-1251', preview: true })).toMatchObject({
    record: { winner: 'Иван' },
  });
  expect(await send({ encoding: 'windows-1251' })).toMatchObject({
    guessedEncoding: null,
    match: { winner: { name: 'Иван' } },
  });
});
