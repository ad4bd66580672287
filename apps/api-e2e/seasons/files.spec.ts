import { type Data, TestSite } from '@throwdown/test-site';
import { parse } from 'csv-parse/sync';
import { Club, DAY, weekly } from './fixtures/club';

let site: TestSite;
beforeAll(async () => (site = await TestSite.start({ now: '2027-01-04T09:00:00Z' })));
afterAll(() => site.stop());

function download(address: string): Promise<Response> {
  return fetch(address.replace('http://throwdown.test', site.url));
}

/** A feed's events by UID, with folded lines joined. */
async function eventsAt(address: string): Promise<Map<string, string>> {
  const response = await download(address);
  expect(response.headers.get('content-type')).toBe('text/calendar; charset=utf-8');
  const events = (await response.text()).replaceAll('\r\n ', '').match(/BEGIN:VEVENT.*?END:VEVENT/gs) ?? [];
  return new Map(events.map((event) => [/^UID:(.*)$/m.exec(event)![1]!, event]));
}

test('moving a fixture changes only its event in a feed, and no UID', async () => {
  const club = await Club.found(site, 'ABCD');
  const stageId = await club.start('ROUND_ROBIN', 'ABCD', {
    calendar: weekly(site),
    name: 'Top; flight, east',
  });
  const { calendarUrl } = await club.season('calendarUrl');
  const before = await eventsAt(calendarUrl);
  const { id } = await club.fixture(stageId, 'AB');
  await site.advance(DAY);
  await club.do('fixtureMove', {
    fixtureId: id,
    opensAt: '2027-01-20T18:00:00Z',
    closesAt: '2027-01-20T20:00:00Z',
  });

  const after = await eventsAt(calendarUrl);
  expect([before.size, [...after.keys()]]).toEqual([6, [...before.keys()]]);
  expect([...after.keys()].filter((uid) => after.get(uid) !== before.get(uid))).toEqual([`${id}@throwdown`]);
  expect(after.get(`${id}@throwdown`)?.split('\r\n')).toEqual(
    expect.arrayContaining([
      'SEQUENCE:1',
      'DTSTART:20270120T180000Z',
      'DTEND:20270120T200000Z',
      'SUMMARY:A v B (Top\\; flight\\, east\\, Round 2)',
    ]),
  );

  const { player } = await site.visitor.query(`{ player(id: "${club.id('A')}") { calendarUrl } }`);
  expect([...(await eventsAt(player.calendarUrl))]).toEqual(
    [...after].filter(([, event]) => /SUMMARY:(A v|. v A)/.test(event)),
  );
  await site.advanceTo('2027-01-20T17:59:00Z');
  expect(await club.playing(stageId)).not.toContain('AB');
  await site.advanceTo('2027-01-20T18:00:00Z');
  expect(await club.playing(stageId)).toContain('AB');
});

test('a Swiss is in a feed with every dated round, and a round gives way to its fixtures', async () => {
  const club = await Club.found(site, 'ABCDE');
  const stageId = await club.start('SWISS', 'ABCDE', { calendar: weekly(site), rounds: 3, name: 'Open' });
  const titlesAt = async (address: string) =>
    [...(await eventsAt(address)).values()].map((event) =>
      /SUMMARY:(.*)/.exec(event)![1]!.replace(/. v ./, 'x v y'),
    );
  const feedOf = async (name: string) =>
    (await site.visitor.query(`{ player(id: "${club.id(name)}") { calendarUrl } }`)).player.calendarUrl;
  const [first, later] = ['x v y (Open\\, Round 1)', ['Open\\, Round 2', 'Open\\, Round 3']];
  const { calendarUrl } = await club.season('calendarUrl');
  expect(await titlesAt(calendarUrl)).toEqual([first, first, ...later]);
  expect(await titlesAt(await feedOf('A'))).toEqual([first, ...later]);

  await club.do('entrantWithdraw', { stageId, playerId: club.id('A') });
  expect(await titlesAt(await feedOf('A'))).toEqual([first]);
  await site.advance(8 * DAY);
  expect((await titlesAt(calendarUrl)).filter((title) => title.startsWith('Open'))).toEqual(later.slice(1));
});

test('a league’s current season is the one being played, whatever is newer', async () => {
  const club = await Club.found(site, 'AB');
  const stageId = await club.start('ROUND_ROBIN', 'AB');
  const stages = [{ name: 'Cup', game: 'WORD_RPS', format: 'KNOCKOUT', playerIds: club.idsOf('AB') }];
  await club.do('seasonCreate', { leagueId: club.league.id, name: 'One night', stages, start: true });
  const current = async () => (await club.read('currentSeason { name }')).currentSeason.name;
  expect(await current()).toBe('Spring');
  await club.play(stageId, 'A>B');
  expect(await current()).toBe('One night');
});

test('standings download as of any date, with no cell that can become a formula', async () => {
  const names = ['=1+1', '@Zoë, "Z"'] as const;
  const club = await Club.found(site, names);
  const stageId = await club.start('ROUND_ROBIN', names, {
    name: '+Top',
    double: true,
    tieBreaks: ['SCORE_DIFFERENCE'],
  });
  const win = async (round: number, winner: string, loser: string) =>
    club.do('resultRecord', {
      matchId: (await club.fixtures(stageId))[round].match.id,
      scores: club.scores(winner, loser),
    });
  await win(0, ...names);
  const asOf = new Date(site.clock.now()).toISOString();
  await site.advance(DAY);
  await win(1, names[1], names[0]);

  const cells = async (address: string): Promise<string[]> => {
    const rows: string[][] = parse(await (await download(address)).text(), { bom: true });
    return rows.map((row) => row.slice(0, -1).join('|'));
  };
  const { standingsCsvUrl } = await club.stage(stageId, 'standingsCsvUrl');
  expect(await cells(`${standingsCsvUrl}?asOf=${asOf}`)).toEqual([
    'Rank|Player|Points|Played|Won|Drawn|Lost|For|Against|Score difference|Status',
    "1|'=1+1|1|1|1|0|0|2|0|2|active",
    `2|'@Zoë, "Z"|0|1|0|0|1|0|2|-2|active`,
  ]);
  const season = await club.season(`standingsCsvUrl standings(asOf: "${asOf}") { nodes { points } }`);
  expect(season.standings.nodes).toEqual([{ points: 100 }, { points: 0 }]);
  expect(await cells(season.standingsCsvUrl)).toEqual([
    "Rank|Player|Points|'+Top",
    "1|'=1+1|50|50",
    `1|'@Zoë, "Z"|50|50`,
  ]);

  const wrong = [
    `${standingsCsvUrl}?asOf=yesterday`,
    standingsCsvUrl.replace(stageId, 'none'),
    standingsCsvUrl.replace(stageId, '%00'),
  ];
  expect((await Promise.all(wrong.map(download))).map(({ status }) => status)).toEqual([400, 404, 404]);
});

test('later pages of standings show the table of the first, while results come in', async () => {
  const club = await Club.found(site, 'ABCD');
  const stageId = await club.start('ROUND_ROBIN', 'ABCD');
  await club.play(stageId, 'A>D B>C');
  const table = (args: string) => `standings(${args}) { nodes { player { name } } pageInfo { endCursor } }`;
  const readers = [
    (args: string) => club.stage(stageId, table(args)),
    (args: string) => club.season(table(args)),
  ];
  const firsts = await Promise.all(readers.map((read) => read('first: 2')));
  await site.advance(1000);
  await club.play(stageId, 'D>C A>B');
  await club.play(stageId, 'D>B');

  for (const [index, read] of readers.entries()) {
    const { nodes, pageInfo } = firsts[index].standings;
    const rest = (await read(`after: "${pageInfo.endCursor}"`)).standings.nodes;
    expect([...nodes, ...rest].map(({ player }: Data) => player.name).sort()).toEqual([...'ABCD']);
  }
  expect(await club.table(stageId)).toMatch(/^1A:2 2D:2/);
});

describe('a round robin of 24', () => {
  let club: Club;
  let stageId: string;
  beforeAll(async () => {
    const names = 'ABCDEFGHIJKLMNOPQRSTUVWX';
    club = await Club.found(site, names);
    stageId = await club.start('ROUND_ROBIN', names);
  });

  test('pages through 276 fixtures, 25 at a time, while results come in', async () => {
    const ids: string[] = [];
    for (let after = ''; ;) {
      const { fixtures } = await club.stage(
        stageId,
        `fixtures(first: 25 ${after}) { nodes { id } pageInfo { hasNextPage endCursor } }`,
      );
      ids.push(...fixtures.nodes.map(({ id }: Data) => id));
      const [[a, b] = ''] = await club.playing(stageId);
      await club.play(stageId, `${a}>${b}`);
      if (!fixtures.pageInfo.hasNextPage) break;
      after = `after: "${fixtures.pageInfo.endCursor}"`;
    }
    expect([
      ids.length,
      new Set(ids).size,
      (await club.stage(stageId, 'currentRound { number }')).currentRound.number,
    ]).toEqual([276, 276, 2]);
  });

  test('is read with as many statements for all its rows as for one', async () => {
    const statements = async (first: number) => {
      const query = jest.spyOn(site.platform.db, 'query');
      await club.stage(
        stageId,
        `standings(first: ${first}) { nodes { player { name } results { fixture { id } } } }
         fixtures(first: ${first}) { nodes { match { status } } }`,
      );
      const reads = query.mock.calls.filter(([{ text }]) =>
        /players|events|stages|fixture_matches|standing/.test(text),
      );
      query.mockRestore();
      return reads.length;
    };
    await site.notified();
    expect(await statements(300)).toBe(await statements(1));
  });
});
