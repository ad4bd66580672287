import { type Data, type Feed, type Member, type TestLeague, TestSite, until } from '@throwdown/test-site';
import { play, start } from '../matches/fixtures/play';

let site: TestSite;
let league: TestLeague<'Ann' | 'Bo' | 'Cy' | 'Di'>;
let ann: Member, bo: Member, cy: Member, di: Member;
const feeds: Feed[] = [];

beforeAll(async () => {
  site = await TestSite.start();
});
beforeEach(async () => {
  league = await site.league(['Ann', 'Bo', 'Cy', 'Di']);
  ({ Ann: ann, Bo: bo, Cy: cy, Di: di } = league.players);
});
afterEach(() => Promise.all(feeds.splice(0).map((feed) => feed.close())));
afterAll(() => site.stop());

/** Gives what a subscription has sent so far, once it has sent something. */
async function follow(client: Pick<Member, 'subscribe'>, field: string): Promise<() => Data[]> {
  await site.settle();
  const feed = client.subscribe(`subscription { it: ${field} }`);
  feeds.push(feed);
  await until(() => feed.received[0]);
  return () => feed.received.map(({ data }) => data.it);
}

/** Whose moves, and whether the tables, are woken by some work. Updates merge, so counting them would prove nothing. */
async function woken(work: () => Promise<unknown>): Promise<string[]> {
  await site.settle();
  const names = new Map(
    Object.entries(league.players).map(([name, { playerId }]) => [`moves/${playerId}`, name]),
  );
  const heard = new Set<string>();
  const stops = [
    site.platform.signals.on('moves/*', (topic) => heard.add(names.get(topic) ?? topic)),
    site.platform.signals.on('tables/*', () => heard.add('tables')),
  ];
  await work();
  await site.settle();
  stops.forEach((stop) => stop());
  return [...heard].sort();
}

const seal = (player: Member, matchId: string, choice: string, round = 1) =>
  player.mutate('throwSubmit', { matchId, round, choice });

test('a sealed throw wakes its thrower and no table, and the released subscription still hears of it', async () => {
  const matchId = await start(league, 'CLASSIC_RPS', [ann, bo]);
  const selection = '{ league { matches { nodes { closedRoundCount } } } }';
  const all = await follow(site.visitor, `leagueUpdated(slug: "${league.slug}") ${selection}`);
  const tables = await follow(
    site.visitor,
    `leagueUpdated(slug: "${league.slug}", tablesOnly: true) ${selection}`,
  );

  expect(await woken(() => seal(ann, matchId, 'ROCK'))).toEqual(['Ann']);
  await until(() => all().length === 2);
  expect(await woken(() => seal(bo, matchId, 'PAPER'))).toEqual(['Ann', 'Bo', 'tables']);
  await until(() => tables().length > 1);
  expect(tables().map(({ league }) => league.matches.nodes[0].closedRoundCount)).toEqual([0, 1]);
});

test('a player hears of their own moves, and of nobody else’s', async () => {
  const moves = await follow(ann, 'movesUpdated { moves { totalCount } }');
  const counts = () => moves().map(({ moves }) => moves.totalCount);
  const others = async () => play(await start(league, 'CLASSIC_RPS', [cy, di]), [cy, 'RR'], [di, 'SS']);
  expect(await woken(others)).toEqual(['Cy', 'Di', 'tables']);

  const matchId = await start(league, 'CLASSIC_RPS', [ann, bo]);
  await until(() => counts().at(-1) === 1);
  await seal(ann, matchId, 'ROCK');
  await until(() => counts().at(-1) === 0);
  await seal(bo, matchId, 'PAPER');
  await until(() => counts().at(-1) === 1);
  expect(counts()).toEqual([0, 1, 0, 1]);
  expect((await follow(site.visitor, 'movesUpdated { id }'))()).toEqual([null]);
});

test('a player is woken by the round that puts them out, and by no later one', async () => {
  const matchId = await start(league, 'DIPLOMATIC_RPS', [ann, bo, cy]);
  expect(await woken(() => play(matchId, [ann, 'R'], [bo, 'R'], [cy, 'S']))).toEqual([
    'Ann',
    'Bo',
    'Cy',
    'tables',
  ]);
  const second = () => Promise.all([seal(ann, matchId, 'ROCK', 2), seal(bo, matchId, 'PAPER', 2)]);
  expect(await woken(second)).toEqual(['Ann', 'Bo', 'tables']);
});

test('a join wakes the one who joined, and the end of an offer all who were in it', async () => {
  const offer = (more: object) => ann.mutate('offerCreate', { leagueId: league.id, ...more }, 'offer { id }');
  const friendly = () => offer({ game: 'WORD_RPS', opponentId: di.playerId });
  expect(await woken(friendly)).toEqual(['Ann', 'Di', 'tables']);

  const offerId = (await offer({ game: 'DIPLOMATIC_RPS' })).offer.id;
  expect(await woken(() => bo.mutate('offerAccept', { offerId }))).toEqual(['Bo', 'tables']);
  expect(await woken(() => ann.mutate('offerCancel', { offerId }))).toEqual(['Ann', 'Bo', 'tables']);
});

describe('with a season', () => {
  async function create(name: string, format: string, more: object = {}, begin = true): Promise<Data> {
    const playerIds = [ann, bo, cy, di].map(({ playerId }) => playerId);
    const stages = [{ name: format, game: 'WORD_RPS', format, playerIds, ...more }];
    const input = { leagueId: league.id, name, stages, start: begin };
    return (await league.organizer.mutate('seasonCreate', input, 'season { id stages { id } }')).season;
  }

  test('the current season is the oldest that is being played, and only a knockout has a bracket', async () => {
    const pushed = await follow(
      site.visitor,
      `leagueUpdated(slug: "${league.slug}", tablesOnly: true) {
        league { currentSeason { name stages { all: bracket { number } last: bracket(depth: 1) { number } } } } }`,
    );
    const current = () => pushed().at(-1).league.currentSeason;
    expect(current()).toBeNull();
    const spring = await create('Spring', 'ROUND_ROBIN');
    expect(await until(current)).toEqual({ name: 'Spring', stages: [{ all: [], last: [] }] });

    const cup = await create('Summer', 'KNOCKOUT');
    await create('Autumn', 'SWISS', {}, false);
    await site.settle();
    await league.organizer.mutate('seasonRename', { seasonId: spring.id, name: 'League' });
    await until(() => current().name === 'League');
    await league.organizer.mutate('stageFinish', { stageId: spring.stages[0].id });
    await until(() => current().name === 'Summer');
    expect(current().stages).toEqual([{ all: [{ number: 1 }, { number: 2 }], last: [{ number: 2 }] }]);
    const { errors } = await site.visitor.send(
      `{ stage(id: "${cup.stages[0].id}") { bracket(depth: 0) { number } } }`,
    );
    expect(errors?.[0].message).toBe('depth must be at least 1.');
  });

  test('a stage is sent again when the players of a fixture meet', async () => {
    const startDate = new Date(site.platform.clock.now() - 86_400_000).toISOString().slice(0, 10);
    const { stages } = await create('Spring', 'ROUND_ROBIN', { calendar: { startDate, roundDays: 7 } });
    const pushed = await follow(
      site.visitor,
      `stageUpdated(stageId: "${stages[0].id}") { fixtures(first: 1) { nodes { players { name } match { id wait { kind } } } } }`,
    );
    const fixture = () => pushed().at(-1).fixtures.nodes[0];
    await until(() => fixture().match?.wait.kind === 'READY');
    for (const { name } of fixture().players)
      await league.players[name].mutate('matchReady', { matchId: fixture().match.id });
    await until(() => fixture().match.wait.kind === 'THROW');
  });
});
