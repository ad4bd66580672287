import { gunzipSync } from 'node:zlib';
import { DAY, HOUR } from '@throwdown/kernel';
import { publishedGames } from '@throwdown/records';
import { type TestLeague, TestSite, until } from '@throwdown/test-site';
import { play, start } from '../matches/fixtures/play';
import { Club, weekly } from '../seasons/fixtures/club';
import { Hook, TOKEN } from './fixtures/hook';

let site: TestSite;
let league: TestLeague<'Ann' | 'Bo' | 'Cy'>;

beforeAll(async () => {
  site = await TestSite.start({ now: new Date().toISOString(), environment: { ALLOW_PRIVATE_URLS: 'on' } });
  league = await site.league(['Ann', 'Bo', 'Cy']);
});
afterEach(() => Hook.closeAll());
afterAll(() => site.stop());

describe('a chat channel', () => {
  const embeds = (hook: Hook): string[] =>
    hook.bodies.map(({ embeds: [{ title, description }] }) =>
      [title, description].filter(Boolean).join('\n'),
    );

  test("is told who owes a throw, a round's eliminations and the result, and nothing of an import", async () => {
    const { Ann, Bo, Cy } = league.players;
    const matchId = await start(league, 'DIPLOMATIC_RPS', [Ann, Bo, Cy], {
      timing: { secondsPerThrow: DAY / 1000 },
    });
    await play(matchId, [Ann, 'R']);
    await site.settle();
    const hook = await Hook.add(site, league, { kind: 'DISCORD' });
    const deadline = site.clock.now() + DAY;
    const past = await league.organizer.mutate(
      'matchImport',
      { leagueId: league.id, text: publishedGames()[1].text },
      'match { id }',
    );
    await league.organizer.mutate('matchVoid', { matchId: past.match.id, reason: 'Twice' });
    await site.advanceTo(deadline - 3 * HOUR);
    await hook.quiet();
    await play(matchId, [Bo, 'S'], [Cy, 'S']);
    await site.advanceTo(deadline);
    await hook.quiet();
    await league.organizer.mutate('matchVoid', { matchId, reason: 'A trial' });
    await hook.quiet();
    expect(embeds(hook)).toEqual([
      `2 players have yet to throw\nDeadline: <t:${Math.floor(deadline / 1000)}:F>\n**Bo** and **Cy** · Diplomatic RPS · [Play](http://throwdown.test/matches/${matchId})`,
      'Round 1: 2 out, 1 still in\nRock 1 · Paper 0 · Scissors 2\nOut: **Bo** and **Cy**\nDividend: **2\\/1**',
      'Ann won a game of 3 players\nDiplomatic RPS',
      'Correction: The match of Ann, Bo and Cy was voided\nDiplomatic RPS',
    ]);
    expect(hook.receiver.received[0].path).toBe(`/hook/${TOKEN}?wait=true`);
  });

  test("is told only its topics: an announcement, the week's table, the final one and the champion", async () => {
    const club = await Club.found(site, 'ABC');
    const hook = await Hook.add(site, club.league, {
      kind: 'DISCORD',
      topics: ['TABLES', 'ANNOUNCEMENTS', 'CHAMPIONS'],
    });
    const signed = await Hook.add(site, club.league, {
      eventTypes: ['throwdown.match.ended.v1', 'throwdown.announcement.posted.v1'],
    });
    await club.do('announcementPost', {
      leagueId: club.league.id,
      title: 'Hello @everyone',
      text: 'We **begin** soon',
    });
    await hook.quiet();
    const stageId = await club.start('ROUND_ROBIN', 'ABC', { calendar: weekly(site, 1) });
    await site.advance(DAY);
    await club.play(stageId, 'B>C');
    await site.advance(7 * DAY + HOUR - (site.clock.now() % DAY));
    await hook.quiet();
    await club.do('stageFinish', { stageId });
    await club.do('seasonClose', { seasonId: club.seasonId });
    await Promise.all([hook.quiet(), signed.quiet()]);
    expect(embeds(hook)).toEqual([
      'Hello \\@everyone\nWe begin soon',
      expect.stringMatching(/^Stage: the table as Round 2 opens\n1\\\. \*\*B\*\* · \d points? from 1\n/),
      expect.stringMatching(/^Stage: the final table\n/),
      '🏆 B wins Spring',
    ]);
    expect(signed.bodies[0].data.included.announcement).toMatchObject({ text: 'We **begin** soon' });
    expect(signed.bodies[1].data.included).toMatchObject({
      season: { name: 'Spring' },
      stage: { name: 'Stage', url: expect.stringContaining(`/stages/${stageId}`) },
      fixture: { round: 1, name: 'Round 1' },
    });
  });

  test('is told when a correction changes a champion, and only then', async () => {
    const club = await Club.found(site, 'AB');
    const hook = await Hook.add(site, club.league, { kind: 'DISCORD', topics: ['CHAMPIONS'] });
    const stageId = await club.start('KNOCKOUT', 'AB');
    await club.play(stageId, 'B>A');
    const matchId = (await club.fixture(stageId, 'AB')).match.id;
    async function correct(winner: string, loser: string, lost: number): Promise<void> {
      await club.do('resultCorrect', {
        matchId,
        scores: club.scores(winner, loser, [2, lost]),
        reason: 'Misread',
      });
      await hook.quiet();
    }
    async function close(): Promise<void> {
      await club.do('seasonClose', { seasonId: club.seasonId, decidingStageId: stageId });
      await hook.quiet();
    }
    await correct('A', 'B', 0);
    await close();
    await correct('A', 'B', 1);
    await correct('B', 'A', 1);
    await correct('B', 'A', 0);
    for (const [winner, loser] of ['BA', 'AB']) {
      await club.do('seasonReopen', { seasonId: club.seasonId });
      await correct(winner, loser, 1);
      await close();
    }
    await club.do('matchVoid', { matchId, reason: 'Never played' });
    await hook.quiet();
    expect(embeds(hook)).toEqual([
      '🏆 A wins Spring',
      'Correction: 🏆 B wins Spring',
      'Correction: 🏆 A wins Spring',
      'Correction: Spring has no champion',
    ]);
  });

  test.each([
    ['SLACK', 1000],
    ['DISCORD', 2000],
  ])('on %s is sent a post every %i ms at most', async (kind, gapMs) => {
    const hook = await Hook.add(site, league, { kind, topics: ['ANNOUNCEMENTS'] });
    const times: number[] = [];
    hook.receiver.answer = (response) => (times.push(site.clock.now()), response.end());
    for (const title of 'ABC')
      await league.organizer.mutate('announcementPost', { leagueId: league.id, title, text: 'News' });
    await until(() => times.length > 0);
    await hook.quiet();
    expect(times.map((time) => time - times[0])).toEqual([0, gapMs, 2 * gapMs]);
  });

  test('goes on past a post that is refused, stops when its address is revoked, and never shows it', async () => {
    const { Ann, Bo } = league.players;
    const hook = await Hook.add(site, league, { kind: 'SLACK' });
    for (const status of [400, 404]) {
      hook.receiver.answerWith(status, {}, `Cannot POST /hook/${TOKEN}`);
      await Bo.mutate('matchConcede', { matchId: await start(league, 'CLASSIC_RPS', [Ann, Bo]) });
      await hook.quiet();
    }
    expect(hook.bodies.map(({ text }) => text)).toEqual([
      'Ann beat Bo by concession',
      'Ann beat Bo by concession',
    ]);
    const shown = await hook.read('name address status deliveries { nodes { status error } }');
    expect(shown).toMatchObject({
      status: 'GONE',
      deliveries: { nodes: [{ status: 'PENDING' }, { status: 'FAILED' }] },
    });
    const file = gunzipSync(
      (await league.organizer.download(`/leagues/${league.slug}/league.throwdown`)).bytes,
    );
    const own = (await league.organizer.download('/account/data.json')).bytes;
    expect(JSON.stringify(shown) + file + own).not.toContain(TOKEN);

    hook.receiver.answerWith(200);
    await hook.do('webhookUpdate', { enabled: true });
    await hook.quiet();
    expect(hook.bodies).toHaveLength(2);
  });
});
