import { setTimeout } from 'node:timers/promises';
import { fixtureResults } from '@throwdown/seasons';
import { type Data, TestSite } from '@throwdown/test-site';
import { Club, DAY, weekly } from './fixtures/club';
import { blankAll } from '../leagues/fixtures/mentions';

let site: TestSite;
beforeAll(async () => (site = await TestSite.start({ now: '2027-01-04T09:00:00Z' })));
afterAll(() => site.stop());

async function ratedNames(club: Club): Promise<string> {
  const { ratings } = await club.read('ratings(game: WORD_RPS) { nodes { player { name } } }');
  return ratings.nodes
    .map(({ player }: Data) => player.name)
    .sort()
    .join('');
}

async function match(id: string, selection: string): Promise<Data> {
  return (await site.visitor.query(`{ match(id: "${id}") { ${selection} } }`)).match;
}

describe('a withdrawal', () => {
  test('with under half played takes results out of the table, but they stay rated', async () => {
    const club = await Club.found(site, 'ABCD');
    const stageId = await club.start('ROUND_ROBIN', 'ABCD');
    await club.play(stageId, 'D>A B>C');
    const earlier = new Date(site.clock.now()).toISOString();
    await site.advance(1000);
    await club.do('entrantWithdraw', { stageId, playerId: club.id('D') });
    expect([await club.table(stageId), await club.playing(stageId)]).toEqual(['1B:1 2A:0 2C:0 4D:0', ['AB']]);
    expect([await ratedNames(club), await club.table(stageId, earlier)]).toEqual([
      'ABCD',
      '1B:1 1D:1 3A:0 3C:0',
    ]);
  });

  test('after that leaves them in, and the rest are forfeits', async () => {
    const club = await Club.found(site, 'ABCD');
    const stageId = await club.start('ROUND_ROBIN', 'ABCD');
    await club.play(stageId, 'D>A B>C D>C A>B');
    await club.do('entrantWithdraw', { stageId, playerId: club.id('D') });
    expect(await club.table(stageId)).toBe('1B:2 2D:2 3A:1 4C:0');
  });

  test('during the playoff leaves the earlier table alone, and the opponent advances', async () => {
    const club = await Club.found(site, 'ABC');
    const group = await club.start('ROUND_ROBIN', 'ABC');
    const stageId = await club.draft('KNOCKOUT', '', { qualification: { stageIds: [group], count: 3 } });
    await club.play(group, 'B>C A>B A>C');
    await club.do('entrantWithdraw', { stageId, playerId: club.id('B') });
    expect([await club.table(group), await club.playing(stageId)]).toEqual(['1A:2 2B:1 3C:0', ['AC']]);
  });
});

test('when neither semi-finalist turns up, both lose, no rating moves and the stage ends', async () => {
  const club = await Club.found(site, 'ABCD');
  const stageId = await club.start('KNOCKOUT', 'ABCD', { calendar: weekly(site) });
  await club.play(stageId, 'C>B');
  await site.advance(8 * DAY);
  expect(await match((await club.fixture(stageId, 'AD')).match.id, 'ending')).toEqual({
    ending: 'DOUBLE_FORFEIT',
  });
  expect([
    (await club.stage(stageId, 'status')).status,
    await club.table(stageId),
    await ratedNames(club),
  ]).toEqual(['FINISHED', '1C:2 2A:0 2B:0 2D:0', 'BC']);
});

test('a player on leave from a Swiss gets no points for the round, and is paired again', async () => {
  const club = await Club.found(site, 'BCDE', ['A']);
  const stageId = await club.start('SWISS', 'ABCDE', { rounds: 3 });
  const self = { stageId, playerId: club.id('A') };
  await club.league.players['A']!.mutate('entrantLeave', self);
  await club.play(stageId, 'A>C B>D');
  await club.league.players['A']!.mutate('entrantReturn', self);
  await club.play(stageId, 'B>E C>D');
  expect([await club.table(stageId), await club.playing(stageId)]).toEqual([
    expect.stringMatching(/A:1 /),
    expect.arrayContaining(['BA']),
  ]);
});

test('a substitute takes over a seed that has not played, and finished matches are untouched', async () => {
  const club = await Club.found(site, 'ABCDZ');
  const stageId = await club.start('KNOCKOUT', 'ABCD');
  await club.play(stageId, 'B>C');
  const [waiting, finished] = await club.fixtures(stageId);
  await club.do('entrantSubstitute', { stageId, playerId: club.id('A'), substituteId: club.id('Z') });
  expect([await club.playing(stageId), await club.fixture(stageId, 'BC')]).toEqual([['ZD'], finished]);
  expect(await match(waiting.match.id, 'status fixture { id }')).toEqual({
    status: 'VOID',
    fixture: { id: waiting.id },
  });
  expect(await club.stage(stageId, 'entrantCount entrants { totalCount }')).toEqual({
    entrantCount: 4,
    entrants: { totalCount: 5 },
  });
});

test.each(['ABCD', 'ABCDEF'])('a cup of %s that is ended unplayed gives nobody the title', async (names) => {
  const club = await Club.found(site, names);
  await club.do('stageFinish', { stageId: await club.start('KNOCKOUT', names) });
  await club.do('seasonClose', { seasonId: club.seasonId });
  expect(await club.season('leaders { name } champions { name }')).toEqual({ leaders: [], champions: [] });
});

test('a stage that is ended as it stands voids what is on, and calls off the rest', async () => {
  const club = await Club.found(site, 'ABC');
  const stageId = await club.start('ROUND_ROBIN', 'ABC');
  await club.play(stageId, 'B>C');
  const open = await club.fixture(stageId, 'AB');
  const { stage } = await club.do('stageFinish', { stageId }, 'stage { status }');
  expect([stage.status, await club.table(stageId), await match(open.match.id, 'status')]).toEqual([
    'FINISHED',
    '1B:1 2A:0 2C:0',
    { status: 'VOID' },
  ]);
});

test('erasing a player takes the name from everywhere, and changes no number', async () => {
  const club = await Club.found(site, ['Zelda', 'B', 'C']);
  const stageId = await club.start('ROUND_ROBIN', ['B', 'Zelda', 'C'], { name: 'The Zelda Cup' });
  const draft = await club.draft('SWISS', ['B', 'Zelda', 'C']);
  await club.do('resultRecord', {
    matchId: (await club.fixtures(stageId))[0].match.id,
    scores: club.scores('Zelda', 'C'),
  });
  const before = await club.table(stageId);
  await blankAll(club.league, { playerId: club.id('Zelda') });
  await club.do('playerErase', { playerId: club.id('Zelda') });
  expect(await club.table(stageId)).toBe(before.replace('Zelda', 'Erased player'));
  expect([(await club.stage(stageId, 'name')).name, await club.table(draft)]).toEqual([
    'The [erased] Cup',
    '1B:0 1C:0',
  ]);
  expect(await club.alerts()).toEqual(['ENTRANT_ERASED', 'STAGE_NOT_STARTED']);
});

test('the overall table shows what the latest round of a running stage has moved', async () => {
  const club = await Club.found(site, 'ABCD');
  const moves = async (): Promise<string[]> =>
    (await club.season('standings { nodes { player { name } movement } }')).standings.nodes
      .map(({ player, movement }: Data) => `${player.name} ${movement}`)
      .sort();
  await club.play(await club.start('SWISS', 'AB'), 'A>B');
  const stage = await club.start('ROUND_ROBIN', 'ABCD');
  expect(await moves()).toEqual(['A 0', 'B 0', 'C 0', 'D 0']);
  await club.play(stage, 'A>D');
  await club.play(stage, 'B>C');
  expect(await moves()).toEqual(['A 0', 'B 0', 'C -1', 'D -1']);
});

test('two players who are one person become one row of the overall table', async () => {
  const club = await Club.found(site, 'ABZ');
  await club.play(await club.start('SWISS', 'AB'), 'A>B');
  await club.play(await club.start('SWISS', 'ZB'), 'Z>B');
  await club.do('playersMerge', { playerId: club.id('A'), duplicateId: club.id('Z') });
  expect((await club.season('standings { nodes { player { name } points } }')).standings.nodes).toEqual([
    { player: { name: 'A' }, points: 200 },
    { player: { name: 'B' }, points: 0 },
  ]);
  const { player } = await site.visitor.query(
    `{ player(id: "${club.id('A')}") { fixtures(finished: true) { totalCount } } }`,
  );
  expect(player.fixtures.totalCount).toBe(2);
});

test('pausing, extending and moving reach the window of a match that is on', async () => {
  const club = await Club.found(site, 'ABC');
  const stageId = await club.start('ROUND_ROBIN', 'ABC', { calendar: weekly(site) });
  const first = await club.fixture(stageId, 'BC');
  const day = (time: string) => (Date.parse(time) - Date.parse(first.opensAt)) / DAY;
  const days = async () => {
    const [{ closesAt }, next] = await club.fixtures(stageId);
    return [closesAt, (await match(first.match.id, 'wait { deadline }')).wait.deadline, next.opensAt].map(
      day,
    );
  };

  await club.do('stagePause', { stageId, until: new Date(site.clock.now() + 1.5 * DAY) });
  expect([(await club.stage(stageId, 'status')).status, await days()]).toEqual(['PAUSED', [9, 9, 9]]);
  await club.do('stageResume', { stageId });
  const extension = { stageId, days: 1, idempotencyKey: 'once' };
  for (let sent = 0; sent < 2; sent++) await club.do('stageExtend', extension);
  expect(await days()).toEqual([10, 10, 10]);

  const move = { fixtureId: first.id, opensAt: first.opensAt };
  const at = (offset: number) => new Date(Date.parse(first.opensAt) + offset * DAY);
  expect((await club.organizer.refusal('fixtureMove', { ...move, closesAt: at(-1) })).code).toBe(
    'INVALID_TIME',
  );
  await club.do('fixtureMove', { ...move, closesAt: at(12) });
  expect(await days()).toEqual([12, 12, 10]);
});

test('a correction that changes who qualified for a playoff under way raises an alert, until they are put in', async () => {
  const club = await Club.found(site, 'ABC');
  const group = await club.start('ROUND_ROBIN', 'ABC');
  const stageId = await club.draft('KNOCKOUT', '', { qualification: { stageIds: [group], count: 2 } });
  await club.play(group, 'B>C A>B A>C');
  expect(await club.alerts()).toEqual([]);
  const { match } = await club.fixture(group, 'BC');
  await club.do('resultCorrect', { matchId: match.id, scores: club.scores('C', 'B'), reason: 'Swapped' });
  expect(await club.alerts()).toEqual(['QUALIFIERS_CHANGED']);
  await club.do('entrantSubstitute', { stageId, playerId: club.id('B'), substituteId: club.id('C') });
  expect([await club.alerts(), await club.playing(stageId)]).toEqual([[], ['AC']]);
});

test('a client that never waits and sends no position reads all that follows from its results', async () => {
  const club = await Club.found(site, 'ABC');
  const stageId = await club.start('ROUND_ROBIN', 'ABC');
  const record = async (winner: string, loser: string) => {
    const { match } = await club.fixture(stageId, winner + loser);
    await club.organizer.mutate('resultRecord', { matchId: match.id, scores: club.scores(winner, loser) });
  };
  // A worker that is slow to react.
  const { react } = fixtureResults;
  const slow = jest
    .spyOn(fixtureResults, 'react')
    .mockImplementation((...args) => setTimeout(50).then(() => react(...args)));
  await record('B', 'C');
  expect(await club.playing(stageId)).toEqual(['AB']);
  await record('A', 'B');
  await record('A', 'C');
  await club.organizer.mutate('seasonClose', { seasonId: club.seasonId });
  slow.mockRestore();
});

test('a playoff is seeded by what the log says of a series, however far behind the tables are', async () => {
  const club = await Club.found(site, 'ABCD');
  const stageId = await club.start('SERIES', 'ABCD', { rounds: 2, play: { scorekeeper: true } });
  const playoff = await club.draft('KNOCKOUT', '', { qualification: { stageIds: [stageId], count: 2 } });
  const [{ match: game }] = await club.fixtures(stageId);
  await site.worker.stop();
  for (const [round, throws] of ['SSRR', '..SR'].entries()) {
    const entries = club
      .idsOf('ABCD')
      .map((playerId, seat) => ({ playerId, entry: throws[seat]?.replace('.', '') }));
    await club.organizer.mutate('roundEnter', { matchId: game.id, round: round + 1, entries });
  }
  await club.organizer.mutate('stageFinish', { stageId });
  expect(await club.playing(playoff)).toEqual(['DC']);
});
