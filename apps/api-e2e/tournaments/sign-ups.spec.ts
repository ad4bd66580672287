import { Client, type Data, TestSite, until } from '@throwdown/test-site';
import { Club, DAY, namesOf } from '../seasons/fixtures/club';

const HOUR = 3_600_000;
let site: TestSite;
let club: Club;

beforeAll(async () => {
  site = await TestSite.start({ now: '2027-01-04T09:00:00Z' });
  club = await Club.found(site, [], [...'ABCDEF']);
});
afterAll(() => site.stop());

const inHours = (hours: number): string => new Date(site.clock.now() + hours * HOUR).toISOString();
const CUP = { name: 'Friday Cup', game: 'CLASSIC_RPS', format: 'KNOCKOUT', play: { selfReport: {} } };

async function create(signUp: object = {}, more: object = {}): Promise<string> {
  const input = { leagueId: club.league.id, ...CUP, signUp, ...more };
  return (await club.do('tournamentCreate', input, 'signUp { season { id } }')).signUp.season.id;
}

async function each(names: string, mutation: string, seasonId: string): Promise<void> {
  for (const name of names)
    await club.league.players[name].mutate(mutation, { seasonId, playerId: club.id(name) });
}

async function codeOf(caller: Client, mutation: string, input: object): Promise<string | undefined> {
  return (await caller.attempt(mutation, input)).userErrors[0]?.code;
}

/** Such as `A+ B C1`: a plus has checked in, and a number waits. */
async function list(seasonId: string): Promise<string> {
  const { signUp } = await club.season(
    'signUp { entries { nodes { player { name } waitingPosition checkedIn } } }',
    seasonId,
  );
  return signUp.entries.nodes
    .map((entry: Data) => entry.player.name + (entry.waitingPosition ?? '') + (entry.checkedIn ? '+' : ''))
    .join(' ');
}

async function seeds(seasonId: string): Promise<string[]> {
  const { stages } = await club.season('stages { entrants { nodes { player { name } } } }', seasonId);
  return stages.map(({ entrants }: Data) => entrants.nodes.map(({ player }: Data) => player.name).join(''));
}

async function told(name: string): Promise<string | undefined> {
  await site.notified();
  const { viewer } = await club.league.players[name].query(
    '{ viewer { notifications(first: 1) { nodes { kind } } } }',
  );
  return viewer.notifications.nodes[0]?.kind;
}

test('a tournament runs beside the season, asks nothing of the desk, and closes by itself', async () => {
  const seasonId = await create();
  await each('AB', 'signUpJoin', seasonId);
  expect(await club.alerts()).toEqual([]);
  await club.do('signUpDraw', { seasonId });
  expect((await club.read('currentSeason { name }')).currentSeason).toBeNull();
  await club.start('ROUND_ROBIN', 'ABCD', { play: { scorekeeper: true } });
  expect(
    await club.read(
      'currentSeason { name } seasons(tournament: true) { nodes { name } } signUps { totalCount }',
    ),
  ).toEqual({
    currentSeason: { name: 'Spring' },
    seasons: { nodes: [{ name: 'Friday Cup' }] },
    signUps: { totalCount: 0 },
  });

  await club.play((await club.season('stages { id }', seasonId)).stages[0].id, 'B>A');
  expect(await club.alerts()).toEqual([]);
  await site.advance(DAY);
  expect((await club.season('champions { name }', seasonId)).champions).toEqual([{ name: 'B' }]);

  await club.do('seasonReopen', { seasonId });
  expect((await club.season('champions { name }', seasonId)).champions).toEqual([]);
  await site.advance(DAY);
  expect((await club.season('champions { name }', seasonId)).champions).toEqual([{ name: 'B' }]);
});

test('a reopened tournament keeps the champion who was chosen from a dead heat, while they are level', async () => {
  const seasonId = await create({}, { format: 'ROUND_ROBIN' });
  await each('ABC', 'signUpJoin', seasonId);
  await club.do('signUpDraw', { seasonId, seeding: 'HAND', playerIds: club.idsOf('ABC') });
  const [{ id: stageId }] = (await club.season('stages { id }', seasonId)).stages;
  for (let round = 1; round <= 3; round++) {
    const [[a, b]] = await club.playing(stageId);
    await club.play(stageId, `${a}=${b}`);
  }
  const close = (name?: string) => club.do('seasonClose', { seasonId, championId: name && club.id(name) });
  const reopen = () => club.do('seasonReopen', { seasonId });
  const champions = async () =>
    namesOf((await club.season('champions { name }', seasonId)).champions)
      .sort()
      .join('');
  const championsOnceReopened = async () => {
    await reopen();
    expect(await champions()).toBe('');
    await site.advance(DAY);
    return champions();
  };

  await close('B');
  expect([await championsOnceReopened(), await championsOnceReopened()]).toEqual(['B', 'B']);
  const { auditTrail } = await club.read('auditTrail(first: 50) { nodes { kind } }');
  expect(auditTrail.nodes.filter(({ kind }: Data) => kind === 'CHAMPION_CHOSEN')).toHaveLength(1);

  await reopen();
  await close();
  expect([await champions(), await championsOnceReopened()]).toEqual(['ABC', 'ABC']);

  await reopen();
  await close('B');
  for (const winner of 'AC') {
    const { match } = await club.fixture(stageId, `${winner}B`);
    await club.do('resultCorrect', {
      matchId: match.id,
      scores: club.scores(winner, 'B'),
      reason: 'Misheard',
    });
  }
  expect(await championsOnceReopened()).toBe('AC');
});

test('a tournament that a correction has put in doubt closes a day after the ruling', async () => {
  const seasonId = await create();
  await each('ABC', 'signUpJoin', seasonId);
  await club.do('signUpDraw', { seasonId, seeding: 'HAND', playerIds: club.idsOf('ABC') });
  const [{ id: stageId }] = (await club.season('stages { id }', seasonId)).stages;
  await club.play(stageId, 'B>C A>B');
  const [semiFinal, final] = [await club.fixture(stageId, 'BC'), await club.fixture(stageId, 'AB')];
  await club.do('resultCorrect', {
    matchId: semiFinal.match.id,
    scores: club.scores('C', 'B'),
    reason: 'Misheard',
  });
  const championsADayOn = async () => {
    await site.advance(DAY);
    return (await club.season('champions { name }', seasonId)).champions;
  };
  expect(await championsADayOn()).toEqual([]);
  await club.do('fixtureKeep', { fixtureId: final.id });
  expect(await championsADayOn()).toEqual([{ name: 'A' }]);
});

test.each(['KNOCKOUT', 'DOUBLE_ELIMINATION'])(
  'a tournament that is a %s waits for no round',
  async (format) => {
    const seasonId = await create({}, { format });
    await each('ABCDE', 'signUpJoin', seasonId);
    await club.do('signUpDraw', { seasonId, seeding: 'HAND', playerIds: club.idsOf('ABCDE') });
    expect(await club.playing((await club.season('stages { id }', seasonId)).stages[0].id)).toEqual([
      'DE',
      'BC',
    ]);
  },
);

test('an impossible tournament is refused whole', async () => {
  const before = await club.read('seasons { totalCount }');
  const refusal = (more: object) =>
    codeOf(club.organizer, 'tournamentCreate', { leagueId: club.league.id, ...CUP, ...more });
  expect(await refusal({ signUp: { cap: 1 } })).toBe('OUT_OF_RANGE');
  expect(await refusal({ format: 'ROUND_ROBIN', signUp: { cap: 129 } })).toBe('TOO_MANY_ENTRANTS');
  expect(await refusal({ signUp: { opensAt: inHours(2), closesAt: inHours(1) } })).toBe('INVALID_TIME');
  expect(await refusal({ signUp: { closesAt: inHours(-1) } })).toBe('INVALID_TIME');
  expect(await refusal({ game: 'DIPLOMATIC_RPS', format: 'SERIES' })).toBe('NOT_IN_THIS_GAME');
  expect(await refusal({ play: { selfReport: {}, timing: { secondsPerThrow: 30 } } })).toBe('INVALID_TIMING');
  expect(await club.read('seasons { totalCount }')).toEqual(before);
});

test('five who race for the last place get one place, and the rest wait in turn', async () => {
  const seasonId = await create({ cap: 2 });
  await each('AA', 'signUpJoin', seasonId);
  await Promise.all([...'BCDEF'].map((name) => each(name, 'signUpJoin', seasonId)));
  expect((await list(seasonId)).replaceAll(/[B-F]/g, 'x')).toBe('A x x1 x2 x3 x4');
});

test('the waiting list moves up by itself, and tells people', async () => {
  const seasonId = await create({ cap: 2 });
  await each('ABCDE', 'signUpJoin', seasonId);
  const own = `signUpUpdated(seasonId: "${seasonId}", playerId: "${club.id('E')}") { entry(playerId: "${club.id('E')}") { waitingPosition } }`;
  const feed = club.league.players.E.subscribe(`subscription { ${own} }`);
  const turn = (): number => feed.received.at(-1)?.data.signUpUpdated.entry.waitingPosition;
  await until(() => turn() === 3);

  await each('AA', 'signUpLeave', seasonId);
  expect([await list(seasonId), await told('C')]).toEqual(['B C D1 E2', 'PLACE_GIVEN']);
  await until(() => turn() === 2);
  await feed.close();
  await club.do('signUpUpdate', { seasonId, terms: { cap: 3 } });
  await each('A', 'signUpJoin', seasonId);
  expect([await list(seasonId), await told('D')]).toEqual(['B C D E1 A2', 'PLACE_GIVEN']);
  expect(await codeOf(club.organizer, 'signUpUpdate', { seasonId, terms: { cap: 2 } })).toBe('PLACES_TAKEN');
});

test('it keeps its times, and the draw takes those who came', async () => {
  const seasonId = await create({
    cap: 3,
    opensAt: inHours(1),
    checkInOpensAt: inHours(2),
    closesAt: inHours(3),
  });
  const attempt = (name: string, mutation: string) =>
    codeOf(club.league.players[name], mutation, { seasonId, playerId: club.id(name) });
  expect(await attempt('A', 'signUpJoin')).toBe('SIGN_UP_NOT_OPEN');
  await site.advance(HOUR);
  await each('ABCDE', 'signUpJoin', seasonId);
  expect([await attempt('A', 'signUpCheckIn'), await attempt('F', 'signUpCheckIn')]).toEqual([
    'CHECK_IN_NOT_OPEN',
    'NOT_SIGNED_UP',
  ]);
  await site.advance(HOUR);
  expect(await told('B')).toBe('CHECK_IN_OPEN');
  await each('A', 'signUpCheckIn', seasonId);
  expect(await codeOf(club.organizer, 'signUpDraw', { seasonId })).toBe('TOO_FEW_ENTRANTS');
  await site.advance(HOUR);
  await each('CE', 'signUpCheckIn', seasonId);
  expect(await attempt('F', 'signUpJoin')).toBe('SIGN_UP_CLOSED');
  await club.do('signUpJoin', { seasonId, playerId: club.id('F') });
  expect(await list(seasonId)).toBe('A+ B C+ D1 E2+ F3+');

  await club.do('signUpDraw', { seasonId, seeding: 'HAND', playerIds: club.idsOf('EBCA') });
  expect(await seeds(seasonId)).toEqual(['ECA']);
  expect([await told('B'), await told('F')]).toEqual(['NOT_DRAWN', 'NOT_DRAWN']);
  expect([
    await attempt('D', 'signUpCheckIn'),
    await codeOf(club.organizer, 'signUpDraw', { seasonId }),
  ]).toEqual(['SIGN_UP_CLOSED', 'SIGN_UP_CLOSED']);
});

test("a season's field is shared among its divisions by rating, with the unrated last", async () => {
  const rated = await club.start('KNOCKOUT', 'EF', { play: { scorekeeper: true } });
  await club.play(rated, 'F>E');
  const stage = (name: string, more: object = {}) => ({
    name,
    game: 'WORD_RPS',
    format: 'ROUND_ROBIN',
    ...more,
  });
  const playoff = stage('Playoff', { format: 'KNOCKOUT', qualification: { stageNumbers: [1, 2], count: 2 } });
  const stages = [
    stage('One', { playerIds: club.idsOf('AD') }),
    stage('Two'),
    stage('All', { format: 'SWISS', rounds: 9 }),
    playoff,
  ];
  const { season } = await club.do(
    'seasonCreate',
    { leagueId: club.league.id, name: 'Autumn', stages },
    'season { id stages { id } }',
  );
  const seasonId = season.id;
  await club.do('signUpUpdate', { seasonId });
  await each('ABCEF', 'signUpJoin', seasonId);
  const [one, two, , last] = season.stages.map(({ id }: Data) => id);
  expect(await codeOf(club.organizer, 'signUpDraw', { seasonId, divisionIds: [one, last] })).toBe(
    'INVALID_SET_UP',
  );
  await club.do('signUpDraw', { seasonId, divisionIds: [one, two] });
  expect(await seeds(seasonId)).toEqual([
    expect.stringMatching(/^FE[ABC]$/),
    expect.stringMatching(/^[ABC]{2}$/),
    expect.stringMatching(/^FE[ABC]{3}$/),
    '',
  ]);
});

test('a walk-in is told the name of a private tournament by its code alone, and takes a place', async () => {
  const own = await Club.found(site, []);
  const leagueId = own.league.id;
  await own.do('leagueUpdate', { leagueId, visibility: 'PRIVATE', walkIns: true });
  const { signUp } = await own.do('tournamentCreate', { leagueId, ...CUP }, 'signUp { inviteUrl }');
  const [inviteCode, seasonId] = signUp.inviteUrl.split('/').slice(-2);
  const nameBy = async (code: string) =>
    (await site.visitor.query(`{ invitation(code: "${code}") { signUpName(seasonId: "${seasonId}") } }`))
      .invitation.signUpName;
  expect([await nameBy(inviteCode), await nameBy(club.league.inviteCode)]).toEqual(['Friday Cup', null]);
  const { token } = await site.visitor.mutate('walkInJoin', { inviteCode, name: 'Wanda' }, 'token');
  const wanda = new Client(site.url, token);
  const { league } = await wanda.query(`{ league(slug: "${own.league.slug}") { viewerPlayer { id } } }`);
  const joined = await wanda.mutate(
    'signUpJoin',
    { seasonId, playerId: league.viewerPlayer.id },
    'signUp { placedCount }',
  );
  expect(joined.signUp.placedCount).toBe(1);
});

test('a removal frees a place, and a merge keeps the earlier of two', async () => {
  const own = await Club.found(site, 'PQRST');
  const { signUp } = await own.do(
    'tournamentCreate',
    { leagueId: own.league.id, ...CUP, signUp: { cap: 2 } },
    'signUp { season { id } }',
  );
  const seasonId = signUp.season.id;
  for (const name of 'PQRST') await own.do('signUpJoin', { seasonId, playerId: own.id(name) });
  await own.do('playersMerge', { playerId: own.id('T'), duplicateId: own.id('P') });
  await own.do('playerRemove', { playerId: own.id('Q') });
  expect(await list(seasonId)).toBe('T R S1');
});

test('a draw is undone before any result, and made again with another field', async () => {
  const seasonId = await create();
  const { organizer } = club.league;
  const matchIds = async (): Promise<string[]> => {
    const { stages } = await club.season('stages { fixtures { nodes { match { id } } } }', seasonId);
    return stages[0].fixtures.nodes.flatMap(({ match }: Data) => match?.id ?? []);
  };
  const draw = (names: string): Promise<Data> =>
    club.do('signUpDraw', { seasonId, seeding: 'HAND', playerIds: [...names].map((name) => club.id(name)) });
  await each('ABCDE', 'signUpJoin', seasonId);
  expect(await codeOf(organizer, 'signUpDrawUndo', { seasonId })).toBe('NOT_FOUND');
  await draw('ABCDE');
  const undone = await matchIds();
  await club.do('signUpDrawUndo', { seasonId });
  expect([await list(seasonId), await seeds(seasonId)]).toEqual(['A B C D E', ['']]);

  await each('ABCD', 'signUpLeave', seasonId);
  await each('F', 'signUpJoin', seasonId);
  await each('A', 'signUpJoin', seasonId);
  await draw('FEA');
  expect(undone).toHaveLength(2);
  for (const id of undone)
    expect((await organizer.query(`{ match(id: "${id}") { status fixture { id } } }`)).match).toEqual({
      status: 'VOID',
      fixture: null,
    });

  const [matchId] = await matchIds();
  const scores = [...'EA'].map((name, index) => ({ playerId: club.id(name), points: 2 * index }));
  await organizer.mutate('resultRecord', { matchId, scores });
  expect(await codeOf(organizer, 'signUpDrawUndo', { seasonId })).toBe('STAGE_STARTED');
  await site.settle();
  const after = await club.season('signUp { status } stages { standings { nodes { played } } }', seasonId);
  expect(after.signUp.status).toBe('ENDED');
  expect(after.stages[0].standings.nodes.filter(({ played }: Data) => played === 1)).toHaveLength(2);
  expect(await matchIds()).toHaveLength(2);
});
