import { asPlayer } from '@throwdown/access';
import { unwrap } from '@throwdown/kernel';
import { Concede, SayReady, SubmitThrow } from '@throwdown/matches';
import type { CommandType } from '@throwdown/runtime';
import { type Data, TestSite } from '@throwdown/test-site';
import { Club, DAY, namesOf } from './fixtures/club';

const DIVISIONS = ['ABCDEFGH', 'IJKLMNOP', 'QRSTUVWX'];
const EVERYONE = DIVISIONS.join('');
const HOUR = DAY / 24;

let site: TestSite;
let club: Club;
beforeAll(async () => {
  site = await TestSite.start({ now: '2027-02-26T12:00:00Z' });
  club = await Club.found(site, EVERYONE);
});
afterAll(() => site.stop());

async function send<Input>(name: string, type: CommandType<Input, unknown>, input: Input): Promise<void> {
  unwrap(await site.platform.command(type, input, asPlayer(club.league.id, club.id(name))));
}

/** Both come, and whoever is first in the alphabet wins 2-0: A is rock, and O and N are scissors. */
async function meet({ pair, match: { id: matchId } }: Data): Promise<void> {
  const [winner = '', loser = ''] = [...pair].sort();
  for (const name of pair) await send(name, SayReady, { matchId });
  for (const [index, letter] of ['O', 'N'].entries()) {
    await send(winner, SubmitThrow, { matchId, round: index + 1, choice: 'A' });
    await send(loser, SubmitThrow, { matchId, round: index + 1, choice: letter });
  }
  await send(loser, Concede, { matchId });
}

async function playWhatIsOn(stageIds: readonly string[]): Promise<void> {
  const fixtures = (await Promise.all(stageIds.map((id) => club.fixtures(id)))).flat();
  await Promise.all(fixtures.filter(({ status }) => status === 'PLAYING').map(meet));
  await site.settle();
}

/** One player throws paper, and the rest rock. */
async function throwInGame(series: string, names: string, winner: string): Promise<string> {
  const matchId = (await club.fixtures(series)).find(({ status }) => status === 'PLAYING').match.id;
  await Promise.all(
    [...names].map((name) =>
      send(name, SubmitThrow, { matchId, round: 1, choice: name === winner ? 'P' : 'R' }),
    ),
  );
  return matchId;
}

test('a club season runs to its champion through a clock change, a withdrawal, an outage and a correction', async () => {
  const calendar = { startDate: '2027-03-01', startTime: '18:00' };
  const divisions: string[] = [];
  for (const [tier, names] of DIVISIONS.entries()) {
    divisions.push(await club.draft('ROUND_ROBIN', names, { name: `Division ${tier + 1}`, calendar }));
  }
  const [top = '', , third = ''] = divisions;
  const playoff = await club.draft('KNOCKOUT', '', {
    name: 'Playoff',
    qualification: { stageIds: divisions, count: 8 },
    calendar: { ...calendar, startDate: '2027-04-19' },
  });
  const series = await club.draft('SERIES', EVERYONE, {
    name: 'Diplomacy',
    rounds: 3,
    calendar: { ...calendar, roundDays: 14 },
  });
  await club.do('seasonStart', { seasonId: club.seasonId });
  expect(await club.playing(top)).toEqual([]);

  await site.advanceTo('2027-03-01T19:00:00Z');
  await playWhatIsOn(divisions);
  await throwInGame(series, EVERYONE, 'X');
  await site.advanceTo('2027-03-08T19:00:00Z');
  await playWhatIsOn(divisions);

  // X leaves the club having played two of seven, so those results leave the table. The game that X won stands.
  for (const stageId of [third, series])
    await club.do('entrantWithdraw', { stageId, playerId: club.id('X') });
  const remaining = EVERYONE.slice(0, -1);

  // The site is down across the first deadline of game 2, for which only A has thrown.
  await site.advanceTo('2027-03-15T19:00:00Z');
  const secondGame = await throwInGame(series, 'A', 'A');
  await site.outageUntil('2027-03-17T09:00:00Z');
  expect(
    (
      await site.visitor.query(
        `{ match(id: "${secondGame}") { remainingCount wait { deadline actedCount } } }`,
      )
    ).match,
  ).toEqual({
    remainingCount: 23,
    wait: { deadline: '2027-03-18T17:00:00.000Z', actedCount: 1 },
  });
  await throwInGame(series, remaining.slice(1), 'A');
  await playWhatIsOn(divisions);
  await site.advanceTo('2027-03-22T19:00:00Z');
  await playWhatIsOn(divisions);

  // The clocks have gone forward, so 18:00 in Berlin is an hour earlier in UTC.
  await site.advanceTo('2027-03-29T15:59:00Z');
  expect(await club.playing(top)).toEqual([]);
  await site.advanceTo('2027-03-29T16:00:00Z');
  expect(await club.playing(top)).toHaveLength(4);
  await throwInGame(series, remaining, 'B');
  for (let round = 5; round <= 7; round++) {
    if (round > 5) await site.advance(7 * DAY);
    await playWhatIsOn(divisions);
  }
  expect(await club.table(third)).toBe('1Q:6 2R:5 3S:4 4T:3 5U:2 6V:1 7W:0 8X:0');

  // The playoff has been seeded but has not begun, so the correction seeds it again.
  const seeds = async () =>
    (await club.stage(playoff, 'entrants { nodes { player { name } } }')).entrants.nodes
      .map(({ player }: Data) => player.name)
      .join('');
  expect(await seeds()).toBe('AIQBRJCK');
  const { match } = await club.fixture(top, 'CD');
  await club.do('resultCorrect', {
    matchId: match.id,
    scores: club.scores('D', 'C'),
    reason: 'They swapped phones.',
  });
  expect([await club.table(top), await seeds()]).toEqual([
    '1A:7 2B:6 3D:5 4C:4 5E:3 6F:2 7G:1 8H:0',
    'AIQBRJDK',
  ]);

  for (let round = 1; round <= 3; round++) {
    await site.advance(7 * DAY + HOUR);
    await playWhatIsOn([playoff]);
  }
  expect((await club.fixtures(playoff)).map(({ pair }) => pair).join(' ')).toBe('AK BR ID QJ AB DJ AD');
  expect(await club.table(series)).toMatch(/^1X:23 2A:20 2B:20 4C:-3 /);
  expect(await club.alerts()).toEqual(['READY_TO_CLOSE']);

  await club.do('seasonClose', { seasonId: club.seasonId, decidingStageId: playoff });
  const { champions, standings } = await club.season(
    'champions { name } standings(first: 1) { totalCount nodes { player { name } points } }',
  );
  expect(namesOf(champions)).toEqual(['A']);
  expect(standings).toEqual({
    totalCount: 24,
    nodes: [{ player: { name: 'A' }, points: expect.closeTo(200 + (100 * 21.5) / 23) }],
  });

  const next = { seasonId: club.seasonId, name: 'Autumn', startDate: '2027-09-06', divisionIds: divisions };
  const { stages } = (
    await club.do(
      'seasonCopy',
      next,
      'season { stages { calendar { startDate } entrants { nodes { player { name } } } } }',
    )
  ).season;
  expect(
    stages
      .slice(0, 4)
      .map((stage: Data) => [
        stage.calendar.startDate,
        stage.entrants.nodes.map(({ player }: Data) => player.name).join(''),
      ]),
  ).toEqual([
    ['2027-09-06', 'ABDCEFGI'],
    ['2027-09-06', 'HJKLMNOQ'],
    ['2027-09-06', 'PRSTUVW'],
    ['2027-10-25', ''],
  ]);
}, 120_000);
