import { DAY, HOUR, MINUTE } from '@throwdown/kernel';
import { sendDueMail } from '@throwdown/mail';
import { matchNotices } from '@throwdown/matches';
import { tokenIn, until } from '@throwdown/test-site';
import {
  enter,
  mailTables,
  overview,
  pass,
  post,
  press,
  site,
  start,
  statusOf,
  useMailSite,
} from './fixtures/club';

useMailSite();

const LINK =
  'query ($token: String!) { throwLink(token: $token) { round open choices commitment player { name } } }';

test('people with only an address play by the link, which throws nothing when opened and never shows a choice', async () => {
  const league = await site.league();
  const [ann, bo, cy] = [await enter(league, 'Ann'), await enter(league, 'Bo'), await enter(league, 'Cy')];
  await start(league, [ann, bo, cy], { title: 'Spring' });
  await post.flush(site);
  expect(post.lastTo(ann.email).subject).toBe('Spring: Round 1 is open');
  expect(post.lastTo(ann.email).text).toContain('18:00 (Europe/Berlin)');

  const token = tokenIn(post.lastTo(ann.email), '/throw/');
  const unopened = {
    round: 1,
    open: true,
    choices: ['ROCK', 'PAPER', 'SCISSORS'],
    commitment: null,
    player: { name: 'Ann' },
  };
  expect((await site.visitor.query(LINK, { token })).throwLink).toEqual(unopened);
  const { commitment } = await press(ann, 'ROCK');
  expect((await site.visitor.query(LINK, { token })).throwLink).toEqual({ ...unopened, commitment });
  expect(await site.visitor.refusal('throwLinkSubmit', { token, choice: 'CONCEDE' })).toMatchObject({
    code: 'INVALID_CHOICE',
  });
  await press(bo, 'ROCK');
  await press(cy, 'SCISSORS');
  expect(await mailTables()).not.toMatch(new RegExp(`rock|scissors|example\\.org|${token}`, 'i'));

  await pass(8 * HOUR);
  expect(post.to(ann.email)).toHaveLength(2);
  expect(post.lastTo(ann.email).subject).toBe('Spring: Round 2 is open, and the result of round 1');
  expect(post.lastTo(ann.email).text).toContain('Rock: 2\nPaper: 0\nScissors: 1\nDividend: 1/2\n\nOut: Cy.');
  expect(post.lastTo(cy.email).text).toContain('You threw Scissors, and you are out.');
  expect(await site.visitor.refusal('throwLinkSubmit', { token, choice: 'PAPER' })).toMatchObject({
    code: 'LINK_CLOSED',
  });

  await press(ann, 'PAPER');
  await press(bo, 'ROCK');
  await pass(DAY);
  expect(post.lastTo(ann.email).subject).toBe('Spring: You won');
  expect(post.lastTo(ann.email).text).toContain('changes your rating by 3/2');
  expect(post.lastTo(cy.email).subject).toBe('Spring: Ann won');
});

test('a player who owes three throws gets one reminder, in their zone, however often reminders run', async () => {
  const league = await site.league(['Ann', 'Bo']);
  const { Ann, Bo } = league.players;
  await Ann.mutate('mailPreferencesUpdate', { timeZone: 'America/New_York' });
  for (const dailyAt of ['18:00', '19:30', '23:00']) {
    const matchId = await start(league, [Ann, Bo], { timing: { dailyAt } });
    await Bo.mutate('throwSubmit', { matchId, round: 1, choice: 'ROCK' });
  }
  await pass(6 * HOUR);
  await matchNotices.react(
    site.platform,
    (await site.platform.log.read(league.id, 0, 1000)) as never,
    league.id,
  );
  await Promise.all([sendDueMail(site.platform), sendDueMail(site.platform)]);
  await pass(HOUR + 59 * MINUTE);

  const reminders = (email: string) => post.to(email).filter(({ subject }) => subject.includes('Reminder'));
  expect(reminders(Ann.email).map(({ subject }) => subject)).toEqual([
    'Reminder: 3 matches are waiting for you',
  ]);
  expect(
    reminders(Ann.email)[0]
      ?.text.match(/\d\d:\d\d \(America\/New York\)/g)
      ?.map((time) => time.slice(0, 5)),
  ).toEqual(['12:00', '13:30', '17:00']);
  expect(post.to(Ann.email)).toHaveLength(4);
  expect(reminders(Bo.email)).toEqual([]);
});

test('live play sends no mail for each throw', async () => {
  const league = await site.league(['Ann', 'Bo']);
  const { Ann, Bo } = league.players;
  for (const timing of [{ secondsPerThrow: 20 }, null]) {
    const matchId = await start(league, [Ann, Bo], { game: 'CLASSIC_RPS', timing, settings: { target: 3 } });
    for (const round of [1, 2, 3]) {
      await post.flush(site);
      await Ann.mutate('throwSubmit', { matchId, round, choice: 'ROCK' });
      await Bo.mutate('throwSubmit', { matchId, round, choice: 'SCISSORS' });
    }
  }
  await pass(HOUR);
  expect(post.to(Ann.email).map(({ subject }) => subject.split(': ')[1])).toEqual([
    'Round 1 is open',
    'You won',
  ]);
});

test('a Word RPS match is played by links, through a challenge and its answer', async () => {
  const league = await site.league();
  const [ann, bo] = [await enter(league, 'Ann'), await enter(league, 'Bo')];
  await start(league, [ann, bo], { game: 'WORD_RPS' });
  await post.flush(site);
  await press(ann, 'c');
  await press(bo, 'd');
  await post.flush(site);
  await press(bo, 'CHALLENGE');
  await post.flush(site);
  expect(post.lastTo(ann.email).subject).toBe('Word RPS against Bo: You have been challenged');
  await press(ann, 'cat');
  await post.flush(site);
  expect(post.lastTo(bo.email).subject).toBe('Word RPS against Ann: Ann won by challenge');
  expect(post.lastTo(bo.email).text).toContain('“CAT” stands, so the challenge failed.');
  expect(post.lastTo(bo.email).text).not.toContain('ended at');
});

test('whoever a verdict goes against is told, and can call a referee by link', async () => {
  const league = await site.league();
  const [ann, bo] = [await enter(league, 'Ann'), await enter(league, 'Bo')];
  const matchId = await start(league, [ann, bo], { game: 'WORD_RPS', settings: { sentences: true } });
  await post.flush(site);
  await press(ann, 'c');
  await press(bo, 'd');
  await post.flush(site);
  await press(bo, 'CHALLENGE');
  await post.flush(site);
  await press(ann, 'cats like milk');
  await post.flush(site);
  expect(post.lastTo(bo.email).subject).toContain('The verdict on the sentence goes against you');
  await press(bo, 'REFEREE');
  const { match } = await site.visitor.query(`{ match(id: "${matchId}") { wait { kind } } }`);
  expect(match.wait.kind).toBe('REFEREE');
});

test('a live match with a window is announced once, with a call when the opponent comes and one reminder', async () => {
  const league = await site.league(['Ann']);
  const { Ann } = league.players;
  const bo = await enter(league, 'Bo');
  const windowEndsAt = new Date(site.clock.now() + 12 * HOUR).toISOString();
  const matchId = await start(league, [Ann, bo], {
    game: 'CLASSIC_RPS',
    timing: { secondsPerThrow: 20 },
    windowEndsAt,
  });
  await post.flush(site);
  await site.visitor.mutate('throwLinkSubmit', {
    token: tokenIn(post.lastTo(bo.email), '/throw/'),
    choice: 'READY',
  });
  await post.flush(site);
  await pass(10 * HOUR);
  expect(post.to(Ann.email).map(({ subject }) => subject.split(': ')[1])).toEqual([
    'You have a match to play',
    'Bo is waiting for you',
    'Reminder',
  ]);
  expect(tokenIn(post.lastTo(Ann.email), '/matches/')).toBe(matchId);
  expect(post.to(bo.email)).toHaveLength(1);
});

test('with the outgoing server down a game goes on, and what is still true is sent afterwards', async () => {
  const league = await site.league(['Ann', 'Bo']);
  const { Ann, Bo } = league.players;
  await post.flush(site);
  await post.smtp.stop();
  const matchId = await start(league, [Ann, Bo]);
  for (const player of [Ann, Bo]) await player.mutate('throwSubmit', { matchId, round: 1, choice: 'ROCK' });
  await site.advance(9 * HOUR);
  await until(async () => (await overview(league, 'sendingFailsSince'))['sendingFailsSince']);
  await post.smtp.start();
  await Promise.all([1, 2, 3].map(() => sendDueMail(site.platform)));
  await post.flush(site);
  expect(post.to(Ann.email).map(({ subject }) => subject.split(': ')[1])).toEqual([
    'Round 2 is open, and the result of round 1',
  ]);
  expect(await overview(league, 'sendingFailsSince queuedCount')).toEqual({
    sendingFailsSince: null,
    queuedCount: 0,
  });
});

test('a passing refusal is retried, and a final one is shown to the organizer', async () => {
  const league = await site.league();
  const [ann, bo] = [await enter(league, 'Ann'), await enter(league, 'Bo')];
  post.smtp.refusals.set(ann.email, 451).set(bo.email, 550);
  await start(league, [ann, bo]);
  await site.settle();
  await sendDueMail(site.platform);
  await post.flush(site);
  expect(await overview(league, 'queuedCount failedCount')).toEqual({ queuedCount: 1, failedCount: 1 });
  expect(await statusOf(league, bo)).toBe('BOUNCED');
  post.smtp.refusals.clear();
  await pass(MINUTE);
  expect([post.to(ann.email).length, post.to(bo.email).length]).toEqual([1, 0]);
});
