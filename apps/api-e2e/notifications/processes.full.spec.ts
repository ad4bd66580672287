import { openPostgres } from '@throwdown/database';
import { DAY } from '@throwdown/kernel';
import { Client, TestPost, testPostgresUrl, TestSite, until } from '@throwdown/test-site';
import { start } from '../matches/fixtures/play';
import { lookAt } from './fixtures/notices';

it('a worker knows who looks at a board through another api, and their page hears what it lists', async () => {
  const [url, post] = [await testPostgresUrl(), await TestPost.start()];
  const here = await TestSite.start({ db: openPostgres(url), environment: post.environment });
  const there = await TestSite.start({ db: openPostgres(url), environment: post.environment });
  await there.worker.stop();
  const league = await here.league(['Ann', 'Bo']);
  const { Ann, Bo } = league.players;
  const windowEndsAt = new Date(here.clock.now() + DAY).toISOString();
  const matchId = await start(league, 'CLASSIC_RPS', [Ann, Bo], {
    windowEndsAt,
    timing: { secondsPerThrow: 60 },
  });
  await here.notified();
  const ann = new Client(there.url, Ann.token);
  const feed = ann.subscribe('subscription { notificationsUpdated { notifications { nodes { kind } } } }');
  const lookAway = await lookAt(ann, matchId);
  try {
    for (const player of [Ann, Bo]) await player.mutate('matchReady', { matchId });
    await here.notified();
    await until(() => JSON.stringify(feed.received.at(-1) ?? '').includes('CLOCK_STARTED'));
    const started = ({ email }) =>
      post.to(email).filter(({ subject }) => subject.includes('clock has started'));
    expect([started(Ann).length, started(Bo).length]).toEqual([0, 1]);
  } finally {
    await lookAway();
    await feed.close();
    await there.stop();
    await here.stop();
    await post.smtp.stop();
  }
});
