import { type Data, TestSite } from '@throwdown/test-site';
import { verifySite } from '@throwdown/verification';
import { Club, DAY, namesOf, weekly } from './fixtures/club';

let site: TestSite;
let club: Club;
beforeAll(async () => {
  site = await TestSite.start();
  club = await Club.found(site, 'ABCDEFGH');
});
afterAll(() => site.stop());

const HEATS = { game: 'DIPLOMATIC_RPS' };

test.each([
  ['DOUBLE_ELIMINATION', 'AB', {}, 'at least three'],
  ['DOUBLE_ELIMINATION', 'ABCD', { thirdPlace: true }, 'Only a knockout can have a third-place match'],
  ['KNOCKOUT', 'ABC', { thirdPlace: true }, 'at least four'],
  ['KNOCKOUT', 'ABCD', { bestOf: 2 }, 'odd number'],
  ['KNOCKOUT', 'ABCD', { bestOf: -1 }, 'odd number'],
  ['KNOCKOUT', 'ABCD', { roundRules: [{ fromRound: 3, bestOf: 3 }] }, 'the final is round 2'],
  ['KNOCKOUT', 'ABCD', { roundRules: [{ fromRound: -1, target: 0 }] }, /target/i],
  ['KNOCKOUT', 'ABCD', { waitForRound: false, dated: true }, 'With a calendar'],
  ['KNOCKOUT', 'ABCD', { tableCount: 2, dated: true }, 'no calendar'],
  ['SWISS', 'ABCD', { waitForRound: false }, 'Only a knockout or a double elimination'],
  ['HEATS', 'ABCDE', HEATS, 'the smallest heat has 2'],
  ['HEATS', 'ABCDEFGH', { ...HEATS, heatSize: 4, advancing: 4 }, 'at most 3 can go on'],
])(
  '%# an impossible %s is refused with its reason',
  async (format, names, { dated, ...more }: Data, reason) => {
    const input = {
      leagueId: club.league.id,
      game: 'WORD_RPS',
      format,
      playerIds: club.idsOf(names),
      calendar: dated && weekly(site),
      ...more,
    };
    const { stagePreview } = await club.organizer.query(
      'query ($input: StagePreviewInput!) { stagePreview(input: $input) { userErrors { message } } }',
      { input },
    );
    expect(stagePreview.userErrors[0].message).toMatch(reason);
  },
);

test('only a double elimination with no calendar starts matches early by default, and a draft keeps its options', async () => {
  const read = (id: string) => club.stage(id, 'waitForRound finalReset bestOf');
  expect(await read(await club.draft('KNOCKOUT', 'ABCD'))).toEqual({
    waitForRound: true,
    finalReset: false,
    bestOf: 1,
  });
  const stageId = await club.draft('DOUBLE_ELIMINATION', 'ABCD', { finalReset: false });
  await club.do('stageUpdate', { stageId, bestOf: 3 });
  expect(await read(stageId)).toEqual({ waitForRound: false, finalReset: false, bestOf: 3 });
  await club.do('stageUpdate', { stageId, calendar: weekly(site) });
  expect(await read(stageId)).toEqual({ waitForRound: true, finalReset: false, bestOf: 3 });
});

test('a double elimination is played at one table, through a withdrawal that is undone, to a reset with its own target', async () => {
  const stageId = await club.start('DOUBLE_ELIMINATION', 'ABCD', {
    tableCount: 1,
    roundRules: [{ fromRound: -1, target: 1 }],
  });
  const { fixtures } = await club.stage(stageId, 'fixtures(first: 2) { nodes { table awaitsTable } }');
  expect(fixtures.nodes).toEqual([
    { table: 1, awaitsTable: false },
    { table: null, awaitsTable: true },
  ]);

  await club.do('entrantWithdraw', { stageId, playerId: club.id('D') });
  expect(await club.playing(stageId)).toEqual(['BC']);
  await club.do('entrantReinstate', { stageId, playerId: club.id('D') });
  await club.play(stageId, 'B>C D>A D>B A>C A>B');
  for (let final = 0; final < 2; final++) {
    const { match } = await club.fixture(stageId, 'AD');
    await club.do('resultRecord', { matchId: match.id, scores: club.scores('A', 'D', [1, 0]) });
  }
  const { status, bracket } = await club.stage(
    stageId,
    'status bracket(depth: 1) { fixtures { nodes { name match { settings { target } } } } }',
  );
  expect(
    bracket.map(
      ({
        fixtures: {
          nodes: [only],
        },
      }: Data) => [only.name, only.match.settings.target],
    ),
  ).toEqual([
    ['Losers’ final', 2],
    ['Grand final', 1],
    ['Grand final reset', 1],
  ]);
  expect([status, await club.table(stageId)]).toEqual(['FINISHED', '1A:5 2D:4 3B:2 4C:1']);
});

test('a correction that settles a best of three voids its third match', async () => {
  const stageId = await club.start('KNOCKOUT', 'AB', { bestOf: 3 });
  const { match } = await club.fixture(stageId, 'AB');
  await club.play(stageId, 'B>A A>B');
  await club.do('resultCorrect', {
    matchId: match.id,
    scores: club.scores('A', 'B'),
    reason: 'Entered the wrong way round',
  });
  const { status, fixtures } = await club.stage(
    stageId,
    'status fixtures { nodes { sides { score } matches { status } } }',
  );
  expect([status, fixtures.nodes[0]]).toEqual([
    'FINISHED',
    {
      sides: [{ score: 2 }, { score: 0 }],
      matches: [{ status: 'FINISHED' }, { status: 'FINISHED' }, { status: 'VOID' }],
    },
  ]);
});

test('the best of each heat meet in a final, and a replayed heat takes the final back', async () => {
  const stageId = await club.start('HEATS', 'ABCDEFGH', {
    ...HEATS,
    heatSize: 4,
    play: { scorekeeper: true },
  });
  /** Each round is those who throw paper, and then those whom they put out with rock. */
  async function play(pair: string, rounds: string): Promise<void> {
    const { match } = (await club.fixtures(stageId)).find((fixture) => fixture.pair === pair);
    for (const [index, round] of rounds.split(' ').entries()) {
      const entries = round
        .split('>')
        .flatMap((names, hand) => [...names].map((name) => ({ playerId: club.id(name), entry: 'PR'[hand] })));
      await club.do('roundEnter', { matchId: match.id, round: index + 1, entries });
    }
  }
  expect(await club.playing(stageId)).toEqual(['ADEH', 'BCFG']);
  await play('ADEH', 'DEH>A H>DE');
  await play('BCFG', 'C>BFG');
  const { fixtures } = await club.stage(
    stageId,
    'fixtures { nodes { name seats { through player { name } } } }',
  );
  const through = ({ name, seats }: Data) =>
    `${name} ${namesOf(seats.filter((seat: Data) => seat.through).map(({ player }: Data) => player)).join('')}`;
  expect(fixtures.nodes.map(through)).toEqual(['Heat 1 DEH', 'Heat 2 C', 'Final ']);
  expect(await club.playing(stageId)).toEqual(['DEHC']);

  await club.do('fixtureReplay', {
    fixtureId: (await club.fixtures(stageId))[1].id,
    reason: 'Two threw late',
  });
  await play('BCFG', 'BC>FG B>C');
  await play('DEHBC', 'DEHB>C EB>DH E>B');
  expect(await club.table(stageId)).toBe('1E:7 2B:6 3D:4 3H:4 5C:3 6A:0 6F:0 6G:0');
});

describe('a correction after the close', () => {
  /** Plays a stage out and closes its season. */
  async function closed(format: string, names: string, results: string, more: object = {}, chosen?: string) {
    const own = await Club.found(site, names);
    const stageId = await own.start(format, names, more);
    await own.play(stageId, results);
    const close = () =>
      own.do('seasonClose', {
        seasonId: own.seasonId,
        decidingStageId: stageId,
        championId: chosen && own.id(chosen),
      });
    await close();
    return {
      own,
      stageId,
      close,
      champions: async () => namesOf((await own.season('champions { name }')).champions).join(''),
      /** Turns the latest match of two players round, and gives what its preview said. */
      async reverse([winner = '', loser = '']: string): Promise<Data> {
        const { match } = await own.fixture(stageId, winner + loser);
        const input = { matchId: match.id, scores: own.scores(winner, loser) };
        const { correctionPreview } = await own.organizer.query(
          `query ($input: CorrectionPreviewInput!) { correctionPreview(input: $input) {
            unplayed { name } champions { after { name } } fixtures { after { name } keepOrReplay } } }`,
          { input },
        );
        await own.do('resultCorrect', { ...input, reason: 'Entered the wrong way round' });
        return correctionPreview;
      },
    };
  }

  test('that calls for a reset leaves the title with the winner of the grand final, until the season is reopened', async () => {
    const { own, stageId, close, champions, reverse } = await closed(
      'DOUBLE_ELIMINATION',
      'ABC',
      'B>C A>B B>C A>B',
    );
    expect(await reverse('BA')).toMatchObject({
      unplayed: [{ name: 'Grand final reset' }],
      champions: { after: [{ name: 'B' }] },
    });
    expect(await champions()).toBe('B');
    const { race } = await own.stage(
      stageId,
      'race { openFixtures { totalCount } contenders(first: 1) { nodes { player { name } chances { title } history { chances { title } } } } }',
    );
    expect(race).toMatchObject({
      openFixtures: { totalCount: 0 },
      contenders: { nodes: [{ player: { name: 'B' }, chances: { title: 1 } }] },
    });
    const atFirst = race.contenders.nodes[0].history[0].chances.title;
    expect([atFirst > 0.1, atFirst < 0.9]).toEqual([true, true]);
    expect((await own.fixtures(stageId)).at(-1).status).toBe('CANCELLED');
    expect((await own.stage(stageId, 'fixtures(finished: false) { totalCount }')).fixtures.totalCount).toBe(
      0,
    );

    await own.do('seasonReopen', { seasonId: own.seasonId });
    expect([await champions(), await own.playing(stageId)]).toEqual(['', ['AB']]);
    await expect(own.do('seasonReopen', { seasonId: own.seasonId })).rejects.toThrow('not closed');
    await own.play(stageId, 'A>B');
    await close();
    expect(await champions()).toBe('A');
    expect((await verifySite(`${site.url}/leagues/${own.league.slug}`)).problem).toBeNull();
  });

  test('that levels a best of three shares the title', async () => {
    const { champions, reverse } = await closed('KNOCKOUT', 'AB', 'A>B A>B', { bestOf: 3 });
    expect((await reverse('BA')).unplayed).toEqual([{ name: 'Final' }]);
    expect(await champions()).toBe('AB');
  });

  test('that bears out the organizer’s choice from a dead heat is no change of champion', async () => {
    const level = { tieBreaks: ['HEAD_TO_HEAD'] };
    const { champions, reverse } = await closed('ROUND_ROBIN', 'ABC', 'B>C A>B C>A', level, 'A');
    expect((await reverse('AC')).champions).toBeNull();
    expect(await champions()).toBe('A');
  });

  test('that puts a final in doubt says so, and reopening takes it to the desk', async () => {
    const { own, champions, reverse } = await closed('KNOCKOUT', 'ABC', 'B>C A>B');
    expect(await reverse('CB')).toEqual({
      unplayed: [],
      champions: null,
      fixtures: [{ after: [{ name: 'A' }, { name: 'C' }], keepOrReplay: true }],
    });
    expect(await champions()).toBe('A');
    await own.do('seasonReopen', { seasonId: own.seasonId });
    expect(await own.alerts()).toContain('BRACKET_CONFLICT');
  });

  test('is played in its own year, and leaves the league’s page to the next season', async () => {
    const year = new Date(site.clock.now()).getUTCFullYear() + 1;
    await site.outageUntil(Date.UTC(year, 11, 30));
    const { own, close, reverse } = await closed('KNOCKOUT', 'AB', 'A>B A>B', { bestOf: 3 });
    await reverse('BA');
    await site.outageUntil(site.clock.now() + 4 * DAY);
    const { season } = await own.do('seasonCopy', { seasonId: own.seasonId, name: 'Next' }, 'season { id }');
    await own.do('seasonStart', { seasonId: season.id });
    const reopened = await own.do('seasonReopen', { seasonId: own.seasonId }, 'season { stages { id } }');
    expect((await own.read('currentSeason { name }')).currentSeason.name).toBe('Next');
    await own.play(reopened.season.stages[0].id, 'B>A');
    await close();
    expect((await own.read('honours(place: 1) { nodes { year } }')).honours.nodes).toEqual([{ year }]);
  });
});
