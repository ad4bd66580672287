import { sql } from '@throwdown/database';
import { DAY, HOUR } from '@throwdown/kernel';
import { until } from '@throwdown/test-site';
import { enter, overview, pass, post, press, site, start, useMailSite } from './fixtures/club';

useMailSite();

const progressOf = async (id) =>
  (await site.visitor.query(`{ match(id: "${id}") { closedRoundCount remainingCount } }`)).match;

test('a round waits for players whose mail could not be sent, and not for those who had theirs', async () => {
  const league = await site.league();
  const [ann, bo, cy, di] = await Promise.all(['Ann', 'Bo', 'Cy', 'Di'].map((name) => enter(league, name)));
  const told = await start(league, [ann, bo]);
  await post.flush(site);
  await pass(HOUR);
  await press(ann, 'ROCK');
  await post.flush(site);

  await post.smtp.stop();
  const untold = await start(league, [cy, di]);
  await until(async () => (await overview(league, 'sendingFailsSince'))['sendingFailsSince']);
  // To just past 18:00 in Berlin.
  await site.advance(7 * HOUR + 1000);
  expect(await progressOf(told)).toEqual({ closedRoundCount: 1, remainingCount: 1 });
  expect(await progressOf(untold)).toEqual({ closedRoundCount: 0, remainingCount: 2 });
  expect(await overview(league, 'extensionCount')).toEqual({ extensionCount: 1 });

  await post.smtp.start();
  await post.flush(site);
  expect(post.lastTo(league.organizer.email).subject).toContain('mail cannot be sent');
  for (const player of [cy, di]) await press(player, 'ROCK');
  await pass(HOUR);
  expect(await progressOf(untold)).toEqual({ closedRoundCount: 1, remainingCount: 2 });
});

test('a retry and a reading that were stamped while the clock was a day ahead do not wait for that day', async () => {
  const league = await site.league();
  const [ann, bo] = [await enter(league, 'Ann'), await enter(league, 'Bo')];
  const trueTime = site.clock.now();
  await site.outageUntil(trueTime + DAY);
  post.smtp.refusals.set(ann.email, 451);
  await start(league, [ann, bo]);
  await post.flush(site);
  post.smtp.refusals.clear();
  await site.db.query(sql`
    update mail_servers set read_at = ${new Date(trueTime + DAY)}, next_reading = now() + interval '1 day'
    where name = 'IMAP'`);

  site.clock.set(trueTime);
  await until(() => post.to(ann.email).length > 0);
  const due = sql`select from mail_servers where name = 'IMAP' and read_at is null and next_reading <= now()`;
  await until(async () => (await site.db.query(due)).length > 0);
});
