import { type Client, type Data, TestSite } from '@throwdown/test-site';
import { Club, DAY, weekly } from '../seasons/fixtures/club';

const MINUTE = 60_000;
let site: TestSite;
let club: Club;

beforeAll(async () => {
  site = await TestSite.start({ now: '2027-01-04T09:00:00Z' });
  club = await Club.found(site, [], [...'ABCD']);
});
afterAll(() => site.stop());

async function start(terms: object = { selfReport: {} }): Promise<string> {
  const input = { leagueId: club.league.id, game: 'CLASSIC_RPS', playerIds: club.idsOf('AB'), ...terms };
  return (await club.do('matchStart', input, 'match { id }')).match.id;
}

/** Sends a mutation as a player, with a result such as `A>B`, and gives the code of its refusal. */
async function say(
  name: string,
  mutation: string,
  matchId: string,
  result?: string,
  points?: [number, number],
): Promise<string | undefined> {
  const scores = result && club.scores(result[0], result[2], points);
  const { userErrors } = await club.league.players[name].attempt(mutation, { matchId, scores });
  await site.settle();
  return userErrors[0]?.code;
}

async function state(matchId: string): Promise<[report?: string, winner?: string]> {
  const { match } = await site.visitor.query(
    `{ match(id: "${matchId}") { winner { name } resultReport { status } } }`,
  );
  return [match.resultReport?.status, match.winner?.name];
}

const disputes = async (): Promise<number> =>
  (await club.read('disputedMatches { totalCount }')).disputedMatches.totalCount;

async function latest(viewer: Client): Promise<Data> {
  await site.notified();
  return (await viewer.query('{ viewer { notifications(first: 1) { nodes { kind title } } } }')).viewer
    .notifications.nodes[0];
}

test('the opponent confirms, and the result is rated, verifies and is no act of an organizer', async () => {
  const matchId = await start();
  expect(await latest(club.league.players.A)).toEqual({ kind: 'MATCH_READY', title: 'You play B' });
  await say('B', 'resultReport', matchId, 'B>A', [2, 1]);
  expect(await latest(club.league.players.A)).toEqual({
    kind: 'RESULT_REPORTED',
    title: 'B reports: A 1, B 2',
  });
  expect(await say('B', 'resultConfirm', matchId, 'B>A', [2, 1])).toBe('NO_REPORT');
  expect(await say('A', 'resultConfirm', matchId, 'B>A', [2, 0])).toBe('REPORT_CHANGED');
  await say('A', 'resultConfirm', matchId, 'B>A', [2, 1]);
  expect(await state(matchId)).toEqual(['CONFIRMED', 'B']);
  const { match, matchVerification } = await site.visitor.query(
    `{ match(id: "${matchId}") { ratingChanges { totalCount } } matchVerification(matchId: "${matchId}") { holds } }`,
  );
  expect([match.ratingChanges.totalCount, matchVerification.holds]).toEqual([2, true]);
  expect((await club.read('auditTrail { totalCount }')).auditTrail.totalCount).toBe(0);
});

test('silence confirms after the stated time, which a changed report or an outage starts again', async () => {
  const matchId = await start({ selfReport: { confirmMinutes: 10 } });
  await say('A', 'resultReport', matchId, 'B>A');
  await site.advance(9 * MINUTE);
  await say('A', 'resultReport', matchId, 'A>B');
  await site.advance(2 * MINUTE);
  await site.outageUntil(site.clock.now() + 20 * MINUTE);
  await site.advance(9 * MINUTE);
  expect(await state(matchId)).toEqual(['WAITING', undefined]);
  await site.advance(MINUTE);
  expect(await state(matchId)).toEqual(['CONFIRMED', 'A']);
});

test('a report that is taken back confirms nothing', async () => {
  const matchId = await start();
  await say('A', 'resultReport', matchId, 'A>B');
  await say('B', 'resultReportWithdraw', matchId);
  expect(await state(matchId)).toEqual(['WAITING', undefined]);
  await say('A', 'resultReportWithdraw', matchId);
  await site.advance(10 * MINUTE);
  expect(await state(matchId)).toEqual([undefined, undefined]);
});

test('a disagreement waits on the desk until an organizer scores it, or the two agree', async () => {
  const [ruled, agreed] = [await start(), await start()];
  for (const matchId of [ruled, agreed]) await say('A', 'resultReport', matchId, 'A>B');
  await say('B', 'resultDispute', ruled);
  await say('B', 'resultReport', agreed, 'B>A');
  await say('A', 'resultReport', ruled, 'A>B', [2, 1]);
  await site.advance(10 * MINUTE);
  expect([await state(ruled), await disputes()]).toEqual([['DISPUTED', undefined], 2]);
  expect((await latest(club.organizer)).kind).toBe('RESULT_DISPUTED');
  expect(await say('A', 'resultReportWithdraw', ruled)).toBe('DISPUTED');

  await club.do('resultRecord', { matchId: ruled, scores: club.scores('B', 'A') });
  await say('A', 'resultConfirm', agreed, 'B>A');
  expect([await state(ruled), await state(agreed), await disputes()]).toEqual([
    ['OVERRULED', 'B'],
    ['CONFIRMED', 'B'],
    0,
  ]);
  expect(await say('A', 'resultReport', ruled, 'A>B')).toBe('MATCH_FINISHED');
});

test('only a player of such a match reports, and only a score that play can reach', async () => {
  const matchId = await start();
  expect(await say('C', 'resultReport', matchId, 'A>B')).toBe('NOT_IN_MATCH');
  expect(await say('A', 'resultReport', matchId, 'A>C')).toBe('INVALID_SCORES');
  expect(await say('A', 'resultReport', matchId, 'A>B', [7, 0])).toBe('INVALID_SCORES');
  for (const terms of [{}, { scorekeeper: true }])
    expect(await say('A', 'resultReport', await start(terms), 'A>B')).toBe('NOT_SELF_REPORTED');
});

test("no clock forfeits a stage's match, and a confirmed result moves its bracket on", async () => {
  const calendar = { ...weekly(site), roundDays: 1 };
  const stageId = await club.start('KNOCKOUT', 'ABC', {
    game: 'CLASSIC_RPS',
    calendar,
    play: { selfReport: {} },
  });
  await site.advance(2 * DAY);
  expect(await club.playing(stageId)).toEqual(['BC']);
  const { match } = await club.fixture(stageId, 'BC');
  for (const name of 'BC') await say(name, 'resultReport', match.id, 'C>B');
  expect((await club.fixtures(stageId)).map(({ pair }) => pair)).toEqual(['BC', 'AC']);
});

test('notifications name the numbered table, with real hands or on phones', async () => {
  const { B, C } = club.league.players;
  const terms = { game: 'CLASSIC_RPS', tableCount: 2 };
  const stageId = await club.start('KNOCKOUT', 'ABCD', { ...terms, play: { selfReport: {} } });
  expect((await latest(B)).title).toBe('You play C at table 2');
  const { match } = await club.fixture(stageId, 'BC');
  await say('B', 'resultReport', match.id, 'B>C');
  await say('C', 'resultDispute', match.id);
  expect((await latest(club.organizer)).title).toBe('B and C disagree about their result at table 2');

  await club.start('KNOCKOUT', 'CD', terms);
  expect((await latest(C)).title).toContain('against D at table 1: ');
});
