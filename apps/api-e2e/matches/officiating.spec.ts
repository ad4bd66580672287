import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from '@throwdown/database';
import { type Member, type TestLeague, TestSite } from '@throwdown/test-site';
import { play, read, start } from './fixtures/play';
import { listRows } from './fixtures/rows';

const DAY = 24 * 60 * 60 * 1000;
const RESULT = 'status ending winner { name }';
const folder = mkdtempSync(join(tmpdir(), 'throwdown-judge-'));
const parser = join(folder, 'link-parser');

let site: TestSite;
let league: TestLeague<'Ann' | 'Bo' | 'Cy'>;
let ann: Member, bo: Member, cy: Member;

beforeAll(async () => {
  site = await TestSite.start({ environment: { LINK_PARSER: parser } });
  league = await site.league(['Ann', 'Bo', 'Cy']);
  ({ Ann: ann, Bo: bo, Cy: cy } = league.players);
});
afterAll(async () => {
  await site.stop();
  rmSync(folder, { recursive: true });
});

async function listed(field: string): Promise<string[]> {
  await site.settle();
  const data = await site.visitor.query(
    `{ league(slug: "${league.slug}") { list: ${field} { nodes { id } } } }`,
  );
  return data.league.list.nodes.map(({ id }: { id: string }) => id);
}

function scores(first: number, second: number): object[] {
  return [
    { playerId: ann.playerId, points: first },
    { playerId: bo.playerId, points: second },
  ];
}

describe('an organizer', () => {
  test('finds a stalled match and closes its round', async () => {
    const matchId = await start(league, 'DIPLOMATIC_RPS', [ann, bo, cy]);
    await site.advance(DAY);
    await play(matchId, [ann, 'R']);
    await site.advance(DAY);
    expect(await listed('stalledMatches')).toEqual([]);
    await site.advance(DAY);
    expect(await listed('stalledMatches')).toEqual([matchId]);
    await league.organizer.mutate('roundClose', { matchId, round: 1 });
    expect(await read(ann, matchId, RESULT)).toMatchObject({ winner: { name: 'Ann' } });
    expect(await listed('stalledMatches')).toEqual([]);
  });

  test('keeps score in a room, and fixes a throw', async () => {
    const matchId = await start(league, 'DIPLOMATIC_RPS', [ann, bo, cy], { scorekeeper: true });
    const entries = (...cells: string[]): object[] =>
      cells.map((entry, seat) => ({ playerId: [ann, bo, cy][seat]?.playerId, entry }));
    expect(await ann.refusal('throwSubmit', { matchId, round: 1, choice: 'R' })).toMatchObject({
      code: 'NOT_ONLINE',
    });
    expect(
      await league.organizer.refusal('roundEnter', { matchId, round: 1, entries: entries('r', 'r') }),
    ).toMatchObject({
      code: 'MISSING_THROW',
      message: expect.stringMatching(/^Cy, round 1: /),
    });
    await league.organizer.mutate('roundEnter', { matchId, round: 1, entries: entries('r', 'Rock', 'NT') });
    await league.organizer.mutate('roundEnter', { matchId, round: 2, entries: entries('P', 'R') });
    const { endedAt } = await read(ann, matchId, 'endedAt');

    await site.advance(DAY);
    const fixes = [{ playerId: bo.playerId, round: 2, entry: 'S' }];
    await league.organizer.mutate('recordCorrect', { matchId, fixes, reason: 'Misheard' });
    expect(await read(ann, matchId, 'endedAt winner { name }')).toEqual({ endedAt, winner: { name: 'Bo' } });
  });

  test('records a result from elsewhere, corrects it and voids it', async () => {
    const matchId = await start(league, 'WORD_RPS', [ann, bo]);
    await league.organizer.mutate('resultRecord', { matchId, scores: scores(2, 1) });
    expect(await read(ann, matchId, `mode ${RESULT}`)).toMatchObject({
      mode: 'RESULT_ONLY',
      winner: { name: 'Ann' },
    });
    expect(
      await league.organizer.refusal('resultCorrect', { matchId, scores: scores(1, 2), reason: ' ' }),
    ).toMatchObject({ code: 'BLANK', field: 'reason' });
    await league.organizer.mutate('resultCorrect', { matchId, scores: scores(1, 2), reason: 'Swapped' });
    expect(await read(ann, matchId, 'winner { name } seats { nodes { points } }')).toEqual({
      winner: { name: 'Bo' },
      seats: { nodes: [{ points: 1 }, { points: 2 }] },
    });
    await league.organizer.mutate('matchVoid', { matchId, reason: 'Never played' });
    expect(await read(ann, matchId, RESULT)).toEqual({ status: 'VOID', ending: null, winner: null });
    expect(await listed('matches(status: VOID)')).toEqual([matchId]);
  });

  test('declares a double forfeit', async () => {
    const matchId = await start(league, 'CLASSIC_RPS', [ann, bo]);
    await league.organizer.mutate('matchForfeit', {
      matchId,
      playerIds: [ann.playerId, bo.playerId],
      reason: '',
    });
    expect(await read(ann, matchId, RESULT)).toEqual({
      status: 'FINISHED',
      ending: 'DOUBLE_FORFEIT',
      winner: null,
    });
  });

  test('is the only one who may, and only in their own league', async () => {
    const matchId = await start(league, 'CLASSIC_RPS', [ann, bo]);
    const { organizer: stranger } = await site.league();
    const requests = {
      roundClose: { round: 1 },
      deadlineExtend: { until: '2027-06-01T00:00:00Z' },
      matchPause: { until: '2027-06-01T00:00:00Z' },
      matchResume: {},
      matchForfeit: { playerIds: [bo.playerId] },
      roundEnter: { round: 1, entries: [] },
      resultRecord: { scores: scores(2, 0) },
      resultCorrect: { scores: scores(2, 0), reason: 'x' },
      recordCorrect: { fixes: [], reason: 'x' },
      matchVoid: { reason: 'x' },
      challengeRule: { stands: true, reason: 'x' },
      appealRule: { overturn: true, reason: 'x' },
    };
    for (const [name, input] of Object.entries(requests)) {
      for (const caller of [ann, stranger]) {
        expect([name, (await caller.refusal(name, { matchId, ...input })).code]).toEqual([name, 'FORBIDDEN']);
      }
    }
  });

  test('rules on their own match only if nobody else can, and on their own appeal only against themselves', async () => {
    const club = await site.league(['Di', 'Ed']);
    const { organizer, players } = club;
    const { player } = await organizer.mutate('leagueJoin', { inviteCode: club.inviteCode }, 'player { id }');
    const self = Object.assign(organizer, { playerId: player.id });
    const matchId = await start(club, 'WORD_RPS', [self, players.Di], { settings: { defence: 'AUTOMATIC' } });
    await play(matchId, [self, 'A'], [players.Di, 'B']);
    await self.mutate('challengeRaise', { matchId, round: 1 });
    expect((await read(self, matchId, 'challenge { viewerCanAppeal }')).challenge.viewerCanAppeal).toBe(
      false,
    );
    await self.mutate('appealRaise', { matchId });
    expect(await self.refusal('appealRule', { matchId, overturn: true, reason: 'Mine' })).toMatchObject({
      code: 'OWN_APPEAL',
    });
    await self.mutate('appealRule', { matchId, overturn: false, reason: 'B starts words' });
    expect(await read(self, matchId, 'selfOfficiated viewerCanOfficiate')).toEqual({
      selfOfficiated: true,
      viewerCanOfficiate: true,
    });

    await organizer.mutate('organizerAdd', { playerId: players.Ed.playerId });
    expect(await self.refusal('matchVoid', { matchId, reason: 'Mine' })).toMatchObject({ code: 'OWN_MATCH' });
    expect(await read(self, matchId, 'viewerCanOfficiate')).toEqual({ viewerCanOfficiate: false });
  });
});

/** Ann has spelled this, and Bo has challenged it. */
async function challenged(text: string, settings: object = {}): Promise<string> {
  const matchId = await start(league, 'WORD_RPS', [ann, bo], { settings: { target: 20, ...settings } });
  await play(matchId, [ann, text], [bo, 'THE_DOG_RUNS'.slice(0, text.length)]);
  await bo.mutate('challengeRaise', { matchId, round: text.length });
  return matchId;
}

describe('an appeal', () => {
  test('goes from the loser to an organizer, whose ruling corrects the result', async () => {
    const matchId = await challenged('YE');
    await ann.mutate('challengeAnswer', { matchId, answer: 'yeeted' });
    expect(await read(ann, matchId, 'winner { name } challenge { viewerCanAppeal }')).toEqual({
      winner: { name: 'Bo' },
      challenge: { viewerCanAppeal: true },
    });
    expect(await bo.refusal('appealRaise', { matchId })).toMatchObject({ code: 'NOT_YOUR_MOVE' });
    await ann.mutate('appealRaise', { matchId, reason: 'Everyone says it' });
    expect(await ann.refusal('appealRaise', { matchId })).toMatchObject({ code: 'ALREADY_APPEALED' });
    expect(await listed('appeals')).toEqual([matchId]);

    await league.organizer.mutate('appealRule', { matchId, overturn: true, reason: 'They do' });
    expect(
      await read(
        bo,
        matchId,
        'winner { name } challenge { appeal { status reason refereeName refereeReason } }',
      ),
    ).toEqual({
      winner: { name: 'Ann' },
      challenge: {
        appeal: {
          status: 'OVERTURNED',
          reason: 'Everyone says it',
          refereeName: 'Organizer',
          refereeReason: 'They do',
        },
      },
    });
    expect(await listed('appeals')).toEqual([]);
  });

  test('must come within 3 days', async () => {
    const matchId = await challenged('XQ_');
    await site.advance(3 * DAY + 1);
    expect(await ann.refusal('appealRaise', { matchId })).toMatchObject({ code: 'TOO_LATE' });
  });
});

test("a league's own words reach only later matches", async () => {
  const earlier = await challenged('YE');
  const change = { leagueId: league.id, add: ['Yeeted'], ban: ['ox'] };
  expect(await ann.refusal('wordListUpdate', change)).toMatchObject({ code: 'FORBIDDEN' });
  expect(await league.organizer.refusal('wordListUpdate', { ...change, add: ['two words'] })).toMatchObject({
    code: 'INVALID_WORD',
    field: 'add',
  });
  const changed = await league.organizer.mutate(
    'wordListUpdate',
    change,
    'league { words { nodes { word status } } }',
  );
  expect(changed.league.words.nodes).toEqual([
    { word: 'ox', status: 'BANNED' },
    { word: 'yeeted', status: 'ADDED' },
  ]);

  const later = await challenged('YE');
  const banned = await challenged('OX_');
  for (const matchId of [earlier, later]) await ann.mutate('challengeAnswer', { matchId, answer: 'yeeted' });
  const rulings = await Promise.all(
    [earlier, later, banned].map((id) => read(ann, id, 'challenge { stands }')),
  );
  expect(rulings.map(({ challenge }) => challenge.stands)).toEqual([false, true, false]);
});

describe('a sentence', () => {
  const CASE = 'wait { kind } winner { name } challenge { basis proposal { stands basis } }';

  async function answered(answer: string): Promise<string> {
    const matchId = await challenged('MY_C', { sentences: true });
    await ann.mutate('challengeAnswer', { matchId, answer });
    return matchId;
  }

  test('loses at once on a word outside the dictionary', async () => {
    expect(
      await read(ann, await answered('My cat is blakc.'), 'winner { name } challenge { word basis }'),
    ).toEqual({
      winner: { name: 'Bo' },
      challenge: { word: 'BLAKC', basis: 'DICTIONARY' },
    });
  });

  test('stands with no judge installed, once the challenger accepts', async () => {
    const matchId = await answered('My cat is black.');
    expect(await read(bo, matchId, CASE)).toMatchObject({
      wait: { kind: 'VERDICT' },
      challenge: { proposal: { stands: true, basis: 'NO_JUDGE' } },
    });
    expect(await ann.refusal('verdictAccept', { matchId })).toMatchObject({ code: 'NOT_YOUR_MOVE' });
    await bo.mutate('verdictAccept', { matchId });
    expect(await read(bo, matchId, CASE)).toMatchObject({ winner: { name: 'Ann' } });
  });

  test('goes to a referee on request, whose ruling is final', async () => {
    const matchId = await answered('my cat black the');
    const offered = async (viewer: Member) =>
      (await read(viewer, matchId, 'challenge { viewerCanCallReferee }')).challenge.viewerCanCallReferee;
    expect([await offered(ann), await offered(bo)]).toEqual([false, true]);
    await bo.mutate('refereeCall', { matchId });
    expect(await listed('refereeCases')).toEqual([matchId]);
    await league.organizer.mutate('challengeRule', { matchId, stands: false, reason: 'No verb' });
    expect(await read(bo, matchId, CASE)).toMatchObject({
      winner: { name: 'Bo' },
      challenge: { basis: 'REFEREE' },
    });
    expect(await ann.refusal('appealRaise', { matchId })).toMatchObject({ code: 'NOTHING_TO_APPEAL' });
    expect(await listed('refereeCases')).toEqual([]);
    const trail = await ann.query(
      `{ league(id: "${league.id}") { auditTrail(matchId: "${matchId}") { nodes { kind after } } } }`,
    );
    expect(trail.league.auditTrail.nodes).toEqual([{ kind: 'CHALLENGE_RULED', after: 'FAILS' }]);
  });

  test('must keep a word that was closed, and is told so', async () => {
    const matchId = await challenged('MY_IS_', { sentences: true });
    expect((await ann.refusal('challengeAnswer', { matchId, answer: 'my island is small' })).message).toBe(
      'The sentence must start with MY_IS_. IS is a finished word, so a space comes after it.',
    );
  });

  test('goes to a referee when the judge crashes, and stands if none rules in 3 days', async () => {
    writeFileSync(parser, '#!/bin/sh\nexit 3\n', { mode: 0o755 });
    const matchId = await answered('my cat is black');
    await site.advance(3 * DAY - 1);
    expect(await read(bo, matchId, CASE)).toMatchObject({ wait: { kind: 'REFEREE' } });
    await site.advance(1);
    expect(await read(bo, matchId, CASE)).toMatchObject({ winner: { name: 'Ann' } });
  });

  test('waits for no referee and allows no appeal in a league with no organizer, as Practice is', async () => {
    writeFileSync(parser, '#!/bin/sh\nexit 3\n', { mode: 0o755 });
    const club = await site.league(['Di', 'Ed']);
    const { Di, Ed } = club.players;
    const matchId = await start(club, 'WORD_RPS', [Di, Ed], { settings: { sentences: true, target: 9 } });
    await site.db.query(sql`delete from organizers where league_id = ${club.id}`);
    await play(matchId, [Di, 'MY'], [Ed, 'MY']);
    await Ed.mutate('challengeRaise', { matchId, round: 2 });
    await Di.mutate('challengeAnswer', { matchId, answer: 'my cat is black' });
    const rights = 'wait { kind } challenge { viewerCanCallReferee viewerCanAppeal }';
    const challenge = { viewerCanCallReferee: false, viewerCanAppeal: false };
    expect(await read(Ed, matchId, rights)).toEqual({ wait: { kind: 'VERDICT' }, challenge });
    expect((await Ed.refusal('refereeCall', { matchId })).code).toBe('NO_REFEREE');
    await Ed.mutate('verdictAccept', { matchId });
    expect(await read(Ed, matchId, rights)).toEqual({ wait: null, challenge });
    expect((await Ed.refusal('appealRaise', { matchId })).code).toBe('NO_REFEREE');
  });
});

test('after all that, the rebuilt lists equal the live ones', async () => {
  const [live, rebuilt] = await listRows(site, league.slug);
  expect(live).not.toEqual([[], [], []]);
  expect(rebuilt).toEqual(live);
});
