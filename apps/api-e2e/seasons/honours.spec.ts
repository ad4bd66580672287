import { type Data, TestSite } from '@throwdown/test-site';
import { addHistory } from '../matches/fixtures/history';
import { Club } from './fixtures/club';

let site: TestSite;
beforeAll(async () => {
  site = await TestSite.start();
});
afterAll(() => site.stop());

/** Such as `1A 2B 3=C 3=D`. */
async function podium(club: Club): Promise<string> {
  const { podium } = await club.season('podium { place shared player { name } }');
  const places = podium.map(
    ({ place, shared, player }: Data) => `${place}${shared ? '=' : ''}${player.name}`,
  );
  return places.sort().join(' ');
}

/** Such as `1A:1,0,0`. */
async function hall(club: Club): Promise<string> {
  const { hallOfFame } = await club.read(
    'hallOfFame { nodes { rank player { name } titles seconds thirds } }',
  );
  const rows = hallOfFame.nodes.map(
    ({ rank, player, titles, seconds, thirds }: Data) => `${rank}${player.name}:${[titles, seconds, thirds]}`,
  );
  return rows.sort().join(' ');
}

async function records(club: Club, game = 'WORD_RPS'): Promise<Record<string, string>> {
  const { records } = await club.read(`records(game: ${game}) { kind value player { name } }`);
  return Object.fromEntries(records.map(({ kind, value, player }: Data) => [kind, player.name + value]));
}

test('honours follow a correction, a merge and a hidden season', async () => {
  const club = await Club.found(site, 'ABCDZ');
  const { seasonId } = club;
  const stageId = await club.start('KNOCKOUT', 'ABCD', { thirdPlace: false });
  await club.play(stageId, 'A>D B>C A>B');
  expect([await podium(club), await hall(club)]).toEqual(['', '']);
  await club.do('seasonClose', { seasonId, decidingStageId: stageId });
  expect(await podium(club)).toBe('1A 2B 3=C 3=D');
  const past = { leagueId: club.league.id, name: 'Long ago', year: 2016, championIds: club.idsOf('Z') };
  await club.do('pastSeasonAdd', past);
  expect(await hall(club)).toBe('1A:1,0,0 1Z:1,0,0 3B:0,1,0 4C:0,0,1 4D:0,0,1');

  const { match } = await club.fixture(stageId, 'AB');
  await club.do('resultCorrect', { matchId: match.id, scores: club.scores('B', 'A'), reason: 'Swapped' });
  expect(await podium(club)).toBe('1B 2A 3=C 3=D');

  await club.do('playersMerge', { playerId: club.id('Z'), duplicateId: club.id('B') });
  expect(await hall(club)).toBe('1Z:2,0,0 2A:0,1,0 3C:0,0,1 3D:0,0,1');
  const { player } = await site.visitor.query(
    `{ player(id: "${club.id('Z')}") { honours { nodes { name place season { id } } } } }`,
  );
  expect(player.honours.nodes).toEqual([
    { name: 'Spring', place: 1, season: { id: seasonId } },
    { name: 'Long ago', place: 1, season: null },
  ]);
  expect((await club.read('honours(place: 1) { totalCount }')).honours.totalCount).toBe(2);

  await club.do('seasonHide', { seasonId });
  expect(await hall(club)).toBe('1Z:1,0,0');
});

test('honours come latest first, and paging them or the hall of fame leaves nobody out', async () => {
  const club = await Club.found(site, 'ABCDEF');
  const years = [2011, 2015, 2010, 2014, 2012, 2013];
  for (const [at, year] of years.entries()) {
    const championIds = club.idsOf(at % 2 ? 'ABCDEF' : 'FEDCBA');
    await club.do('pastSeasonAdd', { leagueId: club.league.id, name: `Of ${year}`, year, championIds });
  }
  async function paged(field: string, first: number, selection: string): Promise<Data[]> {
    const all = [];
    for (let after = null, more = true; more;) {
      const { [field]: page } = await club.read(
        `${field}(first: ${first}, after: ${JSON.stringify(after)}) { nodes { ${selection} } pageInfo { endCursor hasNextPage } }`,
      );
      all.push(...page.nodes);
      ({ endCursor: after, hasNextPage: more } = page.pageInfo);
      if (all.length > 36) break;
    }
    return all;
  }
  const latestFirst = years.toSorted().toReversed();
  expect((await paged('honours', 5, 'year')).map(({ year }) => year)).toEqual(
    latestFirst.flatMap((year) => Array(6).fill(year)),
  );
  expect((await paged('hallOfFame', 1, 'player { name }')).map(({ player }) => player.name).sort()).toEqual([
    ...'ABCDEF',
  ]);
});

test('a match for third place gives one third place', async () => {
  const club = await Club.found(site, 'ABCD');
  const stageId = await club.start('KNOCKOUT', 'ABCD', { thirdPlace: true });
  await club.play(stageId, 'A>D B>C D>C B>A');
  await club.do('seasonClose', { seasonId: club.seasonId });
  expect(await podium(club)).toBe('1B 2A 3D');
});

test('those who were level with the chosen champion come second', async () => {
  const club = await Club.found(site, 'AB');
  await club.play(await club.start('ROUND_ROBIN', 'AB'), 'A=B');
  await club.do('seasonClose', { seasonId: club.seasonId, championId: club.id('B') });
  expect(await podium(club)).toBe('1B 2A');
});

test('a draw ends a streak, and records follow a correction', async () => {
  const club = await Club.found(site, 'AB');
  expect(await records(club)).toEqual({});
  const matchIds = [];
  for (const [a = '', how, b = ''] of 'A>B A>B A>B A=B B>A B>A'.split(' ')) {
    const start = { leagueId: club.league.id, game: 'WORD_RPS', playerIds: club.idsOf('AB') };
    const matchId = (await club.do('matchStart', start, 'match { id }')).match.id;
    await site.advance(1000);
    await club.do('resultRecord', { matchId, scores: club.scores(a, b, how === '=' ? [1, 1] : [2, 0]) });
    matchIds.push(matchId);
  }
  const streaks = async (): Promise<Data> => {
    const { ratings } = await club.read(
      'ratings(game: WORD_RPS) { nodes { player { name } streak { current longest } } }',
    );
    return Object.fromEntries(ratings.nodes.map(({ player, streak }: Data) => [player.name, streak]));
  };
  // Both ratings are provisional, so neither is a record.
  expect(await records(club)).toEqual({
    LONGEST_STREAK: 'A3',
    CURRENT_STREAK: 'B2',
    MOST_WINS: 'A3',
    MOST_PLAYED: expect.stringMatching(/^[AB]6$/),
  });
  expect(await streaks()).toEqual({ A: { current: 0, longest: 3 }, B: { current: 2, longest: 2 } });

  await club.do('resultCorrect', { matchId: matchIds[3], scores: club.scores('B', 'A'), reason: 'Misread' });
  // A got to three first.
  expect(await records(club)).toMatchObject({ LONGEST_STREAK: 'A3', CURRENT_STREAK: 'B3' });
  await club.do('matchVoid', { matchId: matchIds[0], reason: 'A rehearsal' });
  expect(await records(club)).toMatchObject({ LONGEST_STREAK: 'B3', MOST_WINS: 'B3' });
});

test('records go on from where they were read, and start again when the past changes', async () => {
  const club = await Club.found(site, 'ABC');
  const start = Date.parse('2020-01-01');
  async function add(...results: [order: string, hour: number][]): Promise<string[]> {
    const matches = results.map(([order, hour]) => ({
      playerIds: club.idsOf(order),
      startedAt: start + hour * 3_600_000,
    }));
    const ids = await addHistory(site, club.league.id, matches);
    await site.settle();
    return ids;
  }
  const read = (): Promise<Record<string, string>> => records(club, 'DIPLOMATIC_RPS');
  // More than one read takes.
  const wins = Array.from({ length: 170 }, (_, hour): [string, number] => ['ABC', 2 * hour]);
  await add(...wins);
  const [lost] = await add(['BCA', 21]);
  expect(await read()).toMatchObject({ LONGEST_STREAK: 'A159', CURRENT_STREAK: 'A159', MOST_WINS: 'A170' });
  await add(['ABC', 400]);
  expect(await read()).toMatchObject({ LONGEST_STREAK: 'A160', MOST_WINS: 'A171' });

  // The same loss on another day leaves every total as it was.
  await club.do('matchVoid', { matchId: lost, reason: 'Misdated' });
  await site.settle();
  const [moved] = await add(['BCA', 301]);
  expect(await read()).toMatchObject({ LONGEST_STREAK: 'A151', CURRENT_STREAK: 'A20', MOST_WINS: 'A171' });
  const { ratings } = await club.read(
    'ratings(game: DIPLOMATIC_RPS, first: 1, asOf: "2020-01-01T09:00:00Z") { nodes { streak { current longest } } }',
  );
  expect(ratings.nodes).toEqual([{ streak: { current: 5, longest: 5 } }]);

  // When the ratings hear of both at once, the later points keep all their figures.
  await addHistory(
    site,
    club.league.id,
    [{ playerIds: club.idsOf('BCA'), startedAt: start + 321 * 3_600_000 }],
    moved,
  );
  await site.settle();
  await add(['ABC', 402]);
  expect(await read()).toMatchObject({ LONGEST_STREAK: 'A161', CURRENT_STREAK: 'A11', MOST_WINS: 'A172' });
});
