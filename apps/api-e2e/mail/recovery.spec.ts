import { join } from 'node:path';
import { SYSTEM } from '@throwdown/access';
import { backUp, restore, restorePlanOf } from '@throwdown/backup';
import { sql } from '@throwdown/database';
import { features } from '@throwdown/features';
import { HOUR, ok, unwrap } from '@throwdown/kernel';
import { addPlayers } from '@throwdown/leagues';
import { scratchFolder } from '@throwdown/stack';
import { damageAndRebuild, testDatabase, TestPost, TestSite, tokenIn } from '@throwdown/test-site';

let post: TestPost;
const sites: TestSite[] = [];

async function startSite(options: Parameters<typeof TestSite.start>[0]): Promise<TestSite> {
  sites.push(await TestSite.start(options));
  return sites.at(-1) as TestSite;
}

beforeEach(async () => {
  post = await TestPost.start();
});
afterEach(async () => {
  for (const site of sites.splice(0)) await site.stop();
  await post.smtp.stop();
});

test('neither a rebuild nor a restore sends old mail again, and links, choices and reminders survive', async () => {
  // A restore goes by the real time.
  const options = { now: new Date().toISOString(), environment: post.environment };
  const site = await startSite(options);
  const { id: leagueId, slug, organizer, players } = await site.league(['Ann', 'Bo']);
  const game = {
    leagueId,
    game: 'DIPLOMATIC_RPS',
    playerIds: [players.Ann.playerId, players.Bo.playerId],
    timing: { secondsPerThrow: 4 * 3600 },
  };
  await players.Ann.mutate('mailPreferencesUpdate', { timeZone: 'Asia/Tokyo' });
  await organizer.mutate('matchStart', game);
  await post.flush(site);
  const token = tokenIn(post.lastTo(players.Bo.email), '/throw/');

  // The backup catches one match's mail in the queue.
  await post.smtp.stop();
  await organizer.mutate('matchStart', game);
  await site.settle();
  const scratch = scratchFolder();
  const file = join(scratch.path, 'backup');
  await backUp(site.db, file);
  await post.smtp.start();
  await post.flush(site);
  const listed = () => site.visitor.query(`{ league(slug: "${slug}") { matches { totalCount } } }`);
  await damageAndRebuild(site, listed, sql`delete from match_totals`);
  expect((await listed()).league.matches.totalCount).toBe(2);
  await post.flush(site);
  expect(post.received).toHaveLength(4);

  const db = await testDatabase();
  const plan = restorePlanOf(features);
  await restore(file, async () => ({ ...db, close: async () => undefined }), plan);
  scratch.remove();
  const restored = await startSite({ ...options, db });
  await post.flush(restored);
  expect(post.received).toHaveLength(4);

  await restored.visitor.mutate('throwLinkSubmit', { token, choice: 'ROCK' });
  await restored.advance(3.5 * HOUR);
  await post.flush(restored);
  expect(post.lastTo(players.Ann.email).subject).toBe('Reminder: 2 matches are waiting for you');
  expect(post.lastTo(players.Ann.email).text).toContain('(Asia/Tokyo)');
});

test('a round of 10,000 closes before any of its mail is queued, and the mail then takes one statement', async () => {
  await post.smtp.stop();
  const site = await startSite({ environment: post.environment });
  const { id: leagueId, organizer } = await site.league();
  const people = Array.from({ length: 10_000 }, (_, n) => ({
    name: `Player ${n}`,
    email: `player${n}@example.org`,
  }));
  const added = await site.platform.log.append(leagueId, SYSTEM, async (unit) =>
    ok({ ids: unwrap(await addPlayers(unit, people)) }),
  );
  const game = {
    leagueId,
    game: 'DIPLOMATIC_RPS',
    playerIds: unwrap(added).ids,
    timing: { dailyAt: '18:00' },
  };
  const { match } = await organizer.mutate('matchStart', game, 'match { id }');
  await site.settle();
  const queued = async () =>
    (await site.db.query<{ total: number }>(sql`select count(*) as total from notification_outbox`))[0]
      ?.total;
  expect(await queued()).toBe(20_000);

  await site.worker.stop();
  await organizer.mutate('roundClose', { matchId: match.id, round: 1 });
  expect(await queued()).toBe(20_000);
  const statements = jest.spyOn(site.platform.db, 'query');
  await site.worker.consumers.follow(leagueId);
  expect(
    statements.mock.calls.filter(([{ text }]) => text.includes('into notification_outbox')),
  ).toHaveLength(1);
  expect(await queued()).toBe(40_000);
});

test('with no mail settings nothing is queued, and what needs mail says what to do instead', async () => {
  const site = await startSite({});
  const { id: leagueId, organizer, players } = await site.league(['Ann', 'Bo']);
  await organizer.mutate('matchStart', {
    leagueId,
    game: 'DIPLOMATIC_RPS',
    playerIds: [players.Ann.playerId, players.Bo.playerId],
  });
  await site.settle();
  expect(await site.db.query(sql`select from notification_outbox where channel = 'MAIL'`)).toEqual([]);
  expect(await site.visitor.query('{ mailService { sends readsReplies } }')).toEqual({
    mailService: { sends: false, readsReplies: false },
  });
  expect(await organizer.refusal('invitationsSend', { leagueId })).toMatchObject({ code: 'MAIL_OFF' });
  expect(await site.visitor.refusal('passwordResetRequest', { email: players.Ann.email })).toMatchObject({
    code: 'MAIL_OFF',
  });
});
