import { setTimeout as sleep } from 'node:timers/promises';
import { asPlayer, SYSTEM } from '@throwdown/access';
import { STALL_MS } from '@throwdown/event-log';
import { ok, unwrap } from '@throwdown/kernel';
import { ExpireDeadline, StartMatch, SubmitThrow, wasOutage } from '@throwdown/matches';
import { type Data, type Member, type TestLeague, TestSite } from '@throwdown/test-site';
import { startWorker } from '@throwdown/worker';
import { play, read, start } from './fixtures/play';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const DAY = 24 * 60 * MINUTE;
const DAILY = { timing: { dailyAt: '18:00', timeZone: 'UTC' } };

let site: TestSite;
let league: TestLeague<'A' | 'B' | 'C' | 'D' | 'E'>;
let a: Member, b: Member, c: Member, d: Member, e: Member;

// The cases share one clock, so they are in the order of their dates. Each begins on a Monday morning.
beforeAll(async () => {
  site = await TestSite.start({ now: '2027-01-04T09:00:00Z' });
  league = await site.league(['A', 'B', 'C', 'D', 'E'], 'Europe/Berlin');
  ({ A: a, B: b, C: c, D: d, E: e } = league.players);
});
afterAll(() => site.stop());

async function deadlineOf(matchId: string): Promise<string> {
  return (await read(site.visitor, matchId, 'wait { deadline }')).wait.deadline.slice(0, 16);
}

function progressOf(matchId: string): Promise<Data> {
  return read(site.visitor, matchId, 'closedRoundCount remainingCount lastRound { dividend }');
}

test('five throw and do nothing more: the round closes on time, once, with several workers', async () => {
  const workers = [await startWorker(site.platform), await startWorker(site.platform)];
  const matchId = await start(league, 'DIPLOMATIC_RPS', [a, b, c, d, e], DAILY);
  await play(matchId, [a, 'R'], [b, 'R'], [c, 'R'], [d, 'S'], [e, 'S']);
  await site.advanceTo('2027-01-04T17:59:59Z');
  expect(await progressOf(matchId)).toMatchObject({ closedRoundCount: 0 });

  await site.advanceTo('2027-01-04T18:00:00Z');
  await Promise.all(workers.map((worker) => worker.stop()));
  await site.platform.command(ExpireDeadline, { matchId, deadline: site.clock.now() }, SYSTEM);
  expect(await progressOf(matchId)).toEqual({
    closedRoundCount: 1,
    remainingCount: 3,
    lastRound: { dividend: '2/3' },
  });
  expect(await deadlineOf(matchId)).toBe('2027-01-05T18:00');

  await play(matchId, [a, 'R']);
  await site.advance(DAY);
  expect(await read(a, matchId, 'winner { name } lastRound { noThrows }')).toEqual({
    winner: { name: 'A' },
    lastRound: { noThrows: 2 },
  });
});

test('with closeEarly, all in on Monday at 09:00 makes the next deadline Tuesday', async () => {
  await site.advanceTo('2027-01-11T09:00:00Z');
  const matchId = await start(league, 'DIPLOMATIC_RPS', [a, b], { ...DAILY, closeEarly: true });
  await play(matchId, [a, 'R'], [b, 'R']);
  expect((await read(a, matchId, 'lastRound { closedAt }')).lastRound.closedAt).toBe(
    '2027-01-11T09:00:00.000Z',
  );
  expect(await deadlineOf(matchId)).toBe('2027-01-12T18:00');
});

test('a pause until Thursday 17:55 is public, puts nobody out, and leaves until Friday', async () => {
  await site.advanceTo('2027-01-18T12:00:00Z');
  const matchId = await start(league, 'DIPLOMATIC_RPS', [a, b, c], DAILY);
  await play(matchId, [a, 'R']);
  const until = '2027-01-21T17:55:00.000Z';
  await league.organizer.mutate('matchPause', { matchId, until, reason: 'Exams' });
  expect(
    await read(site.visitor, matchId, 'pausedUntil interventions { nodes { kind authorName reason until } }'),
  ).toEqual({
    pausedUntil: until,
    interventions: { nodes: [{ kind: 'PAUSED', authorName: 'Organizer', reason: 'Exams', until }] },
  });
  await site.advanceTo('2027-01-22T17:00:00Z');
  expect(await read(a, matchId, 'pausedUntil remainingCount')).toEqual({
    pausedUntil: null,
    remainingCount: 3,
  });
  expect(await deadlineOf(matchId)).toBe('2027-01-22T18:00');
});

test('"extend by a day" sent twice extends once', async () => {
  await site.advanceTo('2027-01-25T09:00:00Z');
  const matchId = await start(league, 'CLASSIC_RPS', [a, b], DAILY);
  const byADay = { matchId, seconds: DAY / SECOND };
  expect(await league.organizer.refusal('deadlineExtend', byADay)).toMatchObject({ code: 'NOT_REPEATABLE' });
  for (const guard of [{ from: '2027-01-25T18:00:00Z' }, { idempotencyKey: 'once' }]) {
    await league.organizer.mutate('deadlineExtend', { ...byADay, ...guard });
    await league.organizer.mutate('deadlineExtend', { ...byADay, ...guard });
  }
  expect(await deadlineOf(matchId)).toBe('2027-01-27T18:00');
  await league.organizer.mutate('deadlineExtend', { matchId, until: '2027-01-27T21:30:00+02:00' });
  expect(await deadlineOf(matchId)).toBe('2027-01-27T19:30');

  await site.advanceTo('2027-01-27T19:00:00Z');
  expect(await read(a, matchId, 'finished')).toEqual({ finished: false });
  await site.advanceTo('2027-01-27T19:30:00Z');
  expect(await read(a, matchId, 'ending rated winner { id }')).toEqual({
    ending: 'DOUBLE_FORFEIT',
    rated: false,
    winner: null,
  });
});

test('an outage across a deadline keeps the throws, puts nobody out, and play goes on', async () => {
  await site.advanceTo('2027-02-01T09:00:00Z');
  const matchId = await start(league, 'DIPLOMATIC_RPS', [a, b, c], DAILY);
  await play(matchId, [a, 'R'], [b, 'R']);
  await site.advanceTo('2027-02-01T17:00:00Z');
  await site.outageUntil('2027-02-03T10:00:00Z');
  expect(
    await read(
      a,
      matchId,
      'remainingCount viewerSeat { sealedThrow { choice } } interventions { nodes { kind until } }',
    ),
  ).toEqual({
    remainingCount: 3,
    viewerSeat: { sealedThrow: { choice: 'ROCK' } },
    interventions: { nodes: [{ kind: 'OUTAGE', until: '2027-02-04T18:00:00.000Z' }] },
  });

  await play(matchId, [c, 'S']);
  // A restart well before the deadline is no outage.
  await site.advanceTo('2027-02-04T17:30:00Z');
  await site.outageUntil('2027-02-04T17:31:00Z');
  await site.advanceTo('2027-02-04T18:00:00Z');
  expect(await progressOf(matchId)).toMatchObject({ remainingCount: 2, lastRound: { dividend: '1/2' } });
});

describe('on a clock of seconds', () => {
  const SEEN = 'closedRoundCount interventions { nodes { kind } }';
  const MOVED_ONCE = { closedRoundCount: 0, interventions: { nodes: [{ kind: 'OUTAGE' }] } };

  async function startWithOneThrow(secondsPerThrow: number): Promise<string> {
    await site.advance(MINUTE);
    const matchId = await start(league, 'DIPLOMATIC_RPS', [a, b, c], { timing: { secondsPerThrow } });
    await play(matchId, [a, 'R']);
    return matchId;
  }

  test('an outage moves the deadline once, and the next one is kept', async () => {
    const matchId = await startWithOneThrow(30);
    await site.outageUntil(site.clock.now() + 10 * MINUTE);
    expect(await read(a, matchId, SEEN)).toEqual(MOVED_ONCE);
    await site.advance(30 * SECOND);
    expect(await read(a, matchId, SEEN)).toEqual({ ...MOVED_ONCE, closedRoundCount: 1 });
  });

  test('an api that died just before the deadline is not taken to be up', async () => {
    const matchId = await startWithOneThrow(5);
    await site.advance(2 * SECOND);
    await site.outageUntil(site.clock.now() + 3 * SECOND);
    await site.advance(4 * SECOND);
    expect(await read(a, matchId, SEEN)).toEqual(MOVED_ONCE);
  });

  test('a deadline that was held up lets in the throw that waits behind it', async () => {
    const matchId = await startWithOneThrow(30);
    await site.advance(30 * SECOND - 1);
    const deadline = site.clock.now() + 1;
    const holding = site.platform.log.append(league.id, SYSTEM, async () => {
      await sleep(STALL_MS + 50);
      site.clock.set(deadline);
      return ok({});
    });
    await Promise.all([
      holding,
      site.platform.command(ExpireDeadline, { matchId, deadline }, SYSTEM),
      site.platform.command(SubmitThrow, { matchId, round: 1, choice: 'R' }, asPlayer(league.id, b.playerId)),
    ]);
    await site.settle();
    expect(await progressOf(matchId)).toMatchObject({ closedRoundCount: 1, remainingCount: 2 });
  });

  test('a league whose lock was held across the deadline had an outage', async () => {
    const matchId = await startWithOneThrow(30);
    await site.platform.log.append(league.id, SYSTEM, async () => {
      site.clock.set(site.clock.now() + 30 * SECOND);
      // What makes a stall is real time passing.
      await sleep(STALL_MS + 50);
      return ok({});
    });
    await site.advance(SECOND);
    expect(await read(a, matchId, SEEN)).toEqual(MOVED_ONCE);
  });
});

test.each([
  ['up throughout', [[0, 120]], false],
  [
    'two processes that overlap',
    [
      [0, 100],
      [90, 120],
    ],
    false,
  ],
  [
    'down for 5 minutes of the last hour',
    [
      [0, 70],
      [75, 120],
    ],
    false,
  ],
  [
    'down for 7 minutes of the last hour',
    [
      [0, 70],
      [77, 120],
    ],
    true,
  ],
  ['down only before the last hour', [[60, 120]], false],
  ['down for the last half minute', [[0, 119.5]], true],
  ['never up', [], true],
])('a wait of two hours, %s', (_, minutes, outage) => {
  const uptimes = minutes.map(([since = 0, until = 0]) => ({ since: since * MINUTE, until: until * MINUTE }));
  expect(wasOutage(uptimes, { since: 0, until: 120 * MINUTE })).toBe(outage);
});

test('a window is played live once both are ready, and one who came beats one who never did', async () => {
  await site.advanceTo('2027-02-08T09:00:00Z');
  const window = { windowEndsAt: '2027-02-10T09:00:00Z', timing: { secondsPerThrow: 60 } };
  const met = await start(league, 'CLASSIC_RPS', [a, b], window);
  const missed = await start(league, 'CLASSIC_RPS', [c, d], window);
  expect(await a.refusal('throwSubmit', { matchId: met, round: 1, choice: 'R' })).toMatchObject({
    code: 'NO_OPEN_ROUND',
  });
  await a.mutate('matchReady', { matchId: met });
  await c.mutate('matchReady', { matchId: missed });
  expect((await read(b, met, 'wait { kind actedCount pendingCount }')).wait).toEqual({
    kind: 'READY',
    actedCount: 1,
    pendingCount: 1,
  });
  await b.mutate('matchReady', { matchId: met });
  expect(await deadlineOf(met)).toBe('2027-02-08T09:01');
  await play(met, [a, 'R.'], [b, 'SP']);

  await site.advance(2 * DAY);
  const RESULT = 'ending rated winner { name }';
  expect(await read(a, met, RESULT)).toEqual({ ending: 'FORFEIT', rated: true, winner: { name: 'B' } });
  expect(await read(a, missed, RESULT)).toEqual({ ending: 'FORFEIT', rated: false, winner: { name: 'C' } });
});

test('a missed first throw is no forfeit, and readiness can be taken back', async () => {
  const window = { windowEndsAt: '2027-02-12T09:00:00Z', timing: { secondsPerThrow: 60 } };
  const matchId = await start(league, 'CLASSIC_RPS', [a, b], window);
  await a.mutate('matchReady', { matchId });
  await a.mutate('matchUnready', { matchId });
  await b.mutate('matchReady', { matchId });
  expect((await read(a, matchId, 'meeting { came { name } }')).meeting).toEqual({ came: [{ name: 'B' }] });
  await a.mutate('matchReady', { matchId });
  await play(matchId, [b, 'R']);

  await site.advance(2 * MINUTE);
  expect(
    await read(a, matchId, 'wait { kind } meeting { missedFirstThrow { name } wouldLose { name } }'),
  ).toEqual({
    wait: { kind: 'READY' },
    meeting: { missedFirstThrow: [{ name: 'A' }], wouldLose: [{ name: 'A' }] },
  });
  await site.advance(2 * DAY);
  expect(await read(a, matchId, 'ending winner { name }')).toEqual({
    ending: 'FORFEIT',
    winner: { name: 'B' },
  });
});

// Sign-ins do not last until these dates, so the site's own caller starts the matches.
test.each([
  ['America/New_York', '02:30', '2027-03-13T20:00:00Z', ['2027-03-14T07:30', '2027-03-15T06:30']],
  ['Europe/Berlin', '23:55', '2027-03-27T09:00:00Z', ['2027-03-27T22:55', '2027-03-28T21:55']],
  ['America/New_York', '01:30', '2027-11-06T20:00:00Z', ['2027-11-07T05:30', '2027-11-08T06:30']],
])(
  'daily in %s at %s has one deadline a day across a clock change',
  async (timeZone, dailyAt, from, expected) => {
    await site.advanceTo(from);
    const input = {
      leagueId: league.id,
      game: 'DIPLOMATIC_RPS',
      playerIds: [a.playerId, b.playerId],
      timing: { dailyAt, timeZone },
    } as const;
    const { matchId } = unwrap(await site.platform.command(StartMatch, input, SYSTEM));
    for (const deadline of expected) {
      expect(await deadlineOf(matchId)).toBe(deadline);
      await site.advanceTo(`${deadline}Z`);
    }
    expect(await progressOf(matchId)).toMatchObject({ closedRoundCount: 2 });
  },
);
