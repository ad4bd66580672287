import { sql } from '@throwdown/database';
import { DAY, HOUR, MINUTE } from '@throwdown/kernel';
import { Client, tokenIn, until } from '@throwdown/test-site';
import { enter, pass, post, press, site, start, useMailSite } from '../mail/fixtures/club';
import { play } from '../matches/fixtures/play';
import { headlinesTo, LIST, listOf, lookAt } from './fixtures/notices';

useMailSite();

const weekly = () => ({
  game: 'CLASSIC_RPS',
  timing: { secondsPerThrow: 60 },
  settings: { target: 1 },
  windowEndsAt: new Date(site.clock.now() + 7 * DAY).toISOString(),
});

function runChore(name: string) {
  const chores = site.platform.features.flatMap(({ workerChores }) => workerChores?.(site.platform) ?? []);
  return chores.find((chore) => chore.name === name).run();
}

test('two players with only an address are called to the board at each step of a weekly match', async () => {
  const league = await site.league();
  const [ann, bo] = [await enter(league, 'Ann'), await enter(league, 'Bo')];
  const matchId = await start(league, [ann, bo], weekly());
  await post.flush(site);
  const byLink = ({ email }) => new Client(site.url, tokenIn(post.lastTo(email), '/throw/'));
  for (const player of [ann, bo]) {
    await byLink(player).mutate('matchReady', { matchId });
    await post.flush(site);
  }
  await press(ann, 'ROCK');
  await pass(MINUTE);
  expect(headlinesTo(ann).at(-1)).toBe('Bo missed the first throw');

  await pass(HOUR);
  for (const player of [bo, ann]) {
    await byLink(player).mutate('matchReady', { matchId });
    await post.flush(site);
  }
  await press(ann, 'ROCK');
  await press(bo, 'PAPER');
  await post.flush(site);
  expect(headlinesTo(bo)).toEqual([
    'You have a match to play',
    'Ann is waiting for you',
    'The clock has started',
    'You missed the first throw',
    'The clock has started',
    'You won',
  ]);
  expect(post.lastTo(bo.email).text).toContain('The match ended at 1–0.');
});

test('whoever looks at the board is not mailed, and is again once they look away', async () => {
  const league = await site.league(['Ann', 'Bo']);
  const { Ann, Bo } = league.players;
  const matchId = await start(league, [Ann, Bo], weekly());
  expect(await listOf(Ann)).toMatchObject([{ kind: 'YOUR_MOVE', read: false }]);
  const [closeOneTab, closeOtherTab] = [await lookAt(Ann, matchId), await lookAt(Ann, matchId)];
  expect(await listOf(Ann)).toMatchObject([{ kind: 'YOUR_MOVE', read: true }]);
  const inView = (count: number) =>
    until(async () => {
      const rows = await site.db.query(sql`select from presences where match_id = ${matchId} and not ended`);
      return rows.length === count;
    });
  await closeOneTab();
  await inView(1);

  await pass(HOUR);
  await Bo.mutate('matchReady', { matchId });
  expect(await listOf(Ann)).toMatchObject([{ kind: 'OPPONENT_WAITING', urgent: true, read: true }]);
  await closeOtherTab();
  await inView(0);
  await Ann.mutate('matchReady', { matchId });
  expect(await listOf(Ann)).toMatchObject([{ kind: 'CLOCK_STARTED', read: false, matchId }]);
  expect(headlinesTo(Ann)).toEqual(['You have a match to play', 'The clock has started']);
});

test.each([
  ['a message', 'Bo wrote to you', (Bo, matchId) => Bo.mutate('chatSend', { matchId, text: 'Tuesday?' })],
  [
    'a waiting opponent',
    'Bo is waiting for you',
    async (Bo, matchId) => {
      await Bo.attempt('matchUnready', { matchId });
      await Bo.mutate('matchReady', { matchId });
    },
  ],
])('a run is told once, but %s is news again to someone who has been to the board', async (_, words, act) => {
  const league = await site.league(['Ann', 'Bo']);
  const { Ann, Bo } = league.players;
  const matchId = await start(league, [Ann, Bo], weekly());
  // Runs are counted in periods of the clock, and all of this must fall in one.
  await pass(HOUR - (site.clock.now() % HOUR));
  const toldAfterActing = async () => {
    await pass(1000);
    await act(Bo, matchId);
    await pass(1000);
    return post.to(Ann.email).filter(({ subject }) => subject.includes(words)).length;
  };
  expect([await toldAfterActing(), await toldAfterActing()]).toEqual([1, 1]);

  const lookAway = await lookAt(Ann, matchId);
  expect(await toldAfterActing()).toBe(1);
  await lookAway();
  await until(
    async () =>
      (await site.db.query(sql`select from presences where match_id = ${matchId} and ended`)).length > 0,
  );
  expect([await toldAfterActing(), await toldAfterActing()]).toEqual([2, 2]);
  expect((await listOf(Ann))[0]).toMatchObject({ title: expect.stringContaining(words), read: false });
});

test('a board that was left on does not keep a reminder away', async () => {
  const league = await site.league(['Ann', 'Bo']);
  const { Ann, Bo } = league.players;
  const matchId = await start(league, [Ann, Bo]);
  await site.notified();
  const lookAway = await lookAt(Ann, matchId);
  await pass(7 * HOUR).finally(lookAway);
  expect(headlinesTo(Ann)).toEqual(['Round 1 is open', 'Reminder: you have not thrown in round 1']);
});

test('a player who wanders off in live play is called back on the page, and is not mailed', async () => {
  const league = await site.league(['Ann', 'Bo']);
  const { Ann, Bo } = league.players;
  const matchId = await start(league, [Ann, Bo], { game: 'CLASSIC_RPS', timing: { secondsPerThrow: 60 } });
  await site.notified();
  await play(matchId, [Ann, 'R'], [Bo, 'R']);
  await Bo.mutate('throwSubmit', { matchId, round: 2, choice: 'SCISSORS' });
  await site.advance(15_000);
  expect(await listOf(Ann)).toMatchObject([
    {
      title: 'Classic RPS against Bo: Round 2 is open',
      body: 'The clock is running: you have under a minute.',
      read: false,
    },
  ]);
  expect(await listOf(Bo)).toMatchObject([{ kind: 'CLOCK_STARTED', read: true }]);
  expect(post.to(Ann.email)).toEqual([]);
});

test('the list is live, keeps the latest of each subject, and is read by its owner alone', async () => {
  const league = await site.league(['Ann', 'Bo']);
  const { Ann, Bo } = league.players;
  const feed = Bo.subscribe(`subscription { notificationsUpdated { ${LIST} } }`);
  const unread = (count: number) =>
    until(() => feed.received.at(-1)?.data.notificationsUpdated.unreadNotificationCount === count);
  try {
    await unread(0);
    const input = { leagueId: league.id, game: 'WORD_RPS', opponentId: Bo.playerId };
    const offerIds = [];
    for (const count of [1, 2]) {
      offerIds.push((await Ann.mutate('offerCreate', input, 'offer { id }')).offer.id);
      await unread(count);
    }
    const [second, first] = await listOf(Bo);
    expect(first).toMatchObject({
      kind: 'OFFER',
      title: 'Ann offers you a game of Word RPS',
      url: `http://throwdown.test/offers/${offerIds[0]}`,
    });
    expect(post.lastTo(Bo.email).text).toContain(second.url);
    await Ann.mutate('notificationsMarkRead', { ids: [first.id, second.id] });
    await Bo.mutate('notificationsMarkRead', { ids: [first.id] });
    await unread(1);

    await Bo.mutate('offerAccept', { offerId: offerIds[0] });
    await Bo.mutate('offerDecline', { offerId: offerIds[1] });
    expect((await listOf(Bo)).map(({ matchId, read }) => [matchId, read])).toEqual([
      [offerIds[0], false],
      [null, true],
    ]);
    expect((await listOf(Ann)).map(({ title }) => title)).toContain('Bo declined your offer');
  } finally {
    await feed.close();
  }
});

test('no notification carries a sealed throw, a team’s talk or an erased name', async () => {
  const league = await site.league(['Ann', 'Bo', 'Cyprian']);
  const { Ann, Bo, Cyprian } = league.players;
  const matchId = await start(league, [Ann, Bo, Cyprian]);
  const { team } = await Ann.mutate('teamFound', { matchId, name: 'Syndicate' }, 'team { id }');
  await Ann.mutate('teamInvite', { teamId: team.id, playerIds: [Bo.playerId] });
  await Bo.mutate('teamJoin', { teamId: team.id });
  const said = await Ann.mutate(
    'messageSend',
    { matchId, teamId: team.id, text: 'Our conspiracy' },
    'message { id }',
  );
  await Bo.mutate('messageReport', { messageId: said.message.id });
  await Ann.mutate('throwSubmit', { matchId, round: 1, choice: 'SCISSORS' });
  await Cyprian.mutate('offerCreate', { leagueId: league.id, game: 'WORD_RPS', opponentId: Bo.playerId });
  await site.notified();
  await pass(7 * HOUR);

  const everyone = [Ann, Bo, Cyprian, league.organizer];
  const lists = [];
  for (const person of everyone) lists.push(await listOf(person));
  expect(lists.map((list) => list.map(({ kind }) => kind))).toEqual([
    expect.any(Array),
    ['REMINDER', 'OFFER'],
    ['REMINDER'],
    ['MESSAGE_REPORTED'],
  ]);
  const mails = everyone.flatMap(({ email }) => post.to(email).map(({ text, html }) => text + html));
  expect(mails.length).toBeGreaterThan(4);
  expect(JSON.stringify([lists, mails])).not.toMatch(/scissors|syndicate|conspiracy/i);
  await league.organizer.mutate('playerErase', { playerId: Cyprian.playerId });
  expect(JSON.stringify(await listOf(Bo))).not.toContain('Cyprian');
});

test('organizers are told of what lands on the desk, once, and players of the ruling', async () => {
  const league = await site.league(['Ann', 'Bo']);
  const { organizer, players } = league;
  const { Ann, Bo } = players;
  const challenge = async (sentences: boolean) => {
    const matchId = await start(league, [Ann, Bo], { game: 'WORD_RPS', settings: { sentences } });
    await play(matchId, [Ann, 'C'], [Bo, 'C']);
    await Ann.mutate('challengeRaise', { matchId, round: 1 });
    expect((await listOf(Bo))[0]).toMatchObject({ kind: 'CHALLENGE', read: false });
    await Bo.mutate('challengeAnswer', { matchId, answer: sentences ? 'Cats sleep' : 'cat' });
    await site.settle();
    await Ann.mutate(sentences ? 'refereeCall' : 'appealRaise', { matchId });
    await site.notified();
    return matchId;
  };
  await challenge(true);
  const matchId = await challenge(false);
  await organizer.mutate('appealRule', { matchId, overturn: false, reason: 'It is a word' });
  expect((await listOf(Ann))[0].title).toBe('Word RPS against Bo: The appeal was dismissed');

  await start(league, [Ann, Bo], { timing: null, title: 'Slow' });
  const { season } = await organizer.mutate(
    'seasonCreate',
    { leagueId: league.id, name: 'Spring' },
    'season { id }',
  );
  const setUp = { name: 'Cup', game: 'CLASSIC_RPS', format: 'SWISS', playerIds: [Ann.playerId, Bo.playerId] };
  const { stage } = await organizer.mutate('stageCreate', { seasonId: season.id, ...setUp }, 'stage { id }');
  await organizer.mutate('stageStart', { stageId: stage.id });
  await organizer.mutate('stageFinish', { stageId: stage.id });
  await pass(2 * DAY + HOUR);
  for (const name of ['tell of stalled matches', 'tell of season alerts']) {
    for (let run = 0; run < 2; run++) {
      await runChore(name);
      await site.notified();
    }
  }
  expect(post.to(organizer.email).map(({ subject }) => subject)).toEqual([
    'Ann against Bo: A sentence needs a ruling',
    'Ann against Bo: A ruling was appealed',
    'Slow: The match has stalled',
    'Spring: Every stage has finished',
  ]);
  expect((await listOf(organizer)).filter(({ read }) => read).map(({ kind }) => kind)).toEqual(['APPEAL']);

  const token = tokenIn(post.lastTo(organizer.email), '/unsubscribe/');
  expect((await fetch(`${site.url}/unsubscribe/${token}`, { method: 'POST' })).status).toBe(200);
  expect(await organizer.query('{ mailPreferences { unsubscribed } }')).toEqual({
    mailPreferences: { unsubscribed: true },
  });
});
