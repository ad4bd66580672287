import { sql } from '@throwdown/database';
import { newId } from '@throwdown/event-log';
import { PASSWORD, type TestLeague, TestPost, TestSite, tokenIn, until } from '@throwdown/testing';
import { DAY, HOUR, MINUTE } from './limits';
import { mailReactor } from './reactor';
import { sendDueMail } from './sending';
import { tidy } from './upkeep';

let post: TestPost;
let site: TestSite;

beforeAll(async () => {
  post = await TestPost.start();
  site = await TestSite.start({
    environment: { ...post.environment, RATE_LIMITS: 'on', MAIL_DAILY_LIMIT: '12' },
  });
});
afterAll(async () => {
  await site.stop();
  await post.smtp.stop();
});
// Each test begins at 09:00 UTC, on a day of its own.
beforeEach(() => site.advanceTo(Math.floor(site.clock.now() / DAY + 1) * DAY + 9 * HOUR));

type League = Pick<TestLeague<string>, 'id' | 'organizer'>;
type Guest = { playerId: string; email: string };

async function enter(
  { id, organizer }: League,
  name: string,
  email = `${newId()}@example.org`,
): Promise<Guest> {
  const { player } = await organizer.mutate('playerAdd', { leagueId: id, name, email }, 'player { id }');
  return { playerId: player.id, email };
}

async function start(
  { id, organizer }: League,
  players: readonly { playerId: string }[],
  options = {},
): Promise<string> {
  const playerIds = players.map(({ playerId }) => playerId);
  const input = { leagueId: id, game: 'DIPLOMATIC_RPS', playerIds, timing: { dailyAt: '18:00' }, ...options };
  return (await organizer.mutate('matchStart', input, 'match { id }')).match.id;
}

async function pass(ms: number): Promise<void> {
  await site.advance(ms);
  await post.flush(site);
}

function press({ email }: Guest, choice: string): Promise<{ commitment: string }> {
  return site.visitor.mutate(
    'throwLinkSubmit',
    { token: tokenIn(post.lastTo(email), '/throw/'), choice },
    'commitment',
  );
}

async function overview({ id, organizer }: League, fields: string): Promise<Record<string, unknown>> {
  const [{ slug }] = (await site.db.query(sql`select slug from leagues where id = ${id}`)) as [
    { slug: string },
  ];
  return (await organizer.query(`{ league(slug: "${slug}") { mail { ${fields} } } }`)).league.mail;
}

async function statusOf({ organizer }: League, { playerId }: Guest): Promise<string> {
  return (await organizer.query(`{ player(id: "${playerId}") { mailStatus } }`)).player.mailStatus;
}

async function mailTables(): Promise<string> {
  const [row] = await site.db.query(sql`
    select (select json_agg(t) from mail_notices t)::text as a, (select json_agg(t) from mail_tokens t)::text as b,
      (select json_agg(t) from mail_contacts t)::text as c, (select json_agg(t) from mail_preferences t)::text as d`);
  return JSON.stringify(row);
}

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
  await mailReactor.react(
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
});

test('a live match with a window is announced once, with one reminder', async () => {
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
  await pass(10 * HOUR);
  expect(post.to(Ann.email).map(({ subject }) => subject.split(': ')[1])).toEqual([
    'You have a match to play',
    'Reminder',
  ]);
  expect(tokenIn(post.lastTo(Ann.email), '/matches/')).toBe(matchId);
  expect(post.to(bo.email)).toHaveLength(1);
});

test('whoever claims a player is not shown throws made by mail, even with an account at the same address', async () => {
  const league = await site.league();
  const snoop = await site.signUp('Snoop');
  const ann = await enter(league, 'Ann', snoop.email);
  const matchId = await start(league, [ann, await enter(league, 'Bo')]);
  await post.flush(site);
  const { token } = await league.organizer.mutate('claimLinkCreate', { playerId: ann.playerId }, 'token');
  await snoop.mutate('playerClaim', { token });
  await site.advance(MINUTE);
  const seen = async () =>
    JSON.stringify(
      await snoop.query(`{ match(id: "${matchId}") { viewerSeat { sealedThrow { choice } } } }`),
    );
  await press(ann, 'PAPER');
  expect(await seen()).not.toContain('PAPER');
  await snoop.mutate('throwSubmit', { matchId, round: 1, choice: 'ROCK' });
  expect(await seen()).toContain('ROCK');
});

test('an invitation offers play by mail and an account, and is sent once', async () => {
  const league = await site.league(['Bo']);
  const [ann, cy] = [await enter(league, 'Ann'), await enter(league, 'Cy')];
  const input = { leagueId: league.id };
  expect(await league.players.Bo.refusal('invitationsSend', input)).toMatchObject({ code: 'FORBIDDEN' });
  expect(await league.organizer.mutate('invitationsSend', input, 'queuedCount')).toMatchObject({
    queuedCount: 2,
  });
  expect(await league.organizer.mutate('invitationsSend', input, 'queuedCount')).toMatchObject({
    queuedCount: 0,
  });
  await post.flush(site);

  expect(await statusOf(league, ann)).toBe('INVITED');
  await site.visitor.mutate('invitationAccept', { token: tokenIn(post.lastTo(ann.email), '/mail/') });
  expect(await statusOf(league, ann)).toBe('ACCEPTED');
  expect(await statusOf({ ...league, organizer: league.players.Bo }, ann)).toBeNull();
  const claimed = await (
    await site.signUp('Cy')
  ).mutate('playerClaim', { token: tokenIn(post.lastTo(cy.email), '/claim/') }, 'player { id }');
  expect(claimed.player.id).toBe(cy.playerId);
});

test('an account causes only so much mail a day to people who have not accepted', async () => {
  const league = await site.league();
  const guests: Guest[] = [];
  for (let count = 0; count < 13; count++) guests.push(await enter(league, `Guest ${count}`));
  expect(await league.organizer.refusal('invitationsSend', { leagueId: league.id })).toMatchObject({
    code: 'MAIL_LIMIT',
  });
  await start(league, guests, { timing: null });
  await post.flush(site);
  const reached = () => guests.filter(({ email }) => post.to(email).length > 0).length;
  expect(reached()).toBe(12);
  expect(await overview(league, 'heldCount allowanceLeft')).toEqual({ heldCount: 1, allowanceLeft: 0 });
  await pass(DAY);
  expect(reached()).toBe(13);
});

test('one click unsubscribes an address from every league, even if it is erased and entered again', async () => {
  const league = await site.league();
  const [ann, bo] = [await enter(league, 'Ann'), await enter(league, 'Bo')];
  await start(league, [ann, bo]);
  await post.flush(site);
  const { headers } = post.lastTo(ann.email);
  expect(headers).toMatchObject({
    'list-unsubscribe-post': 'List-Unsubscribe=One-Click',
    'auto-submitted': 'auto-generated',
  });
  const url = site.url + new URL(headers['list-unsubscribe']?.slice(1, -1) ?? '').pathname;
  await fetch(url);
  expect(await statusOf(league, ann)).toBe('NOT_INVITED');
  const body = new URLSearchParams({ 'List-Unsubscribe': 'One-Click' });
  expect((await fetch(`${url}x`, { method: 'POST', body })).status).toBe(404);
  expect((await fetch(url, { method: 'POST', body })).status).toBe(200);
  const token = tokenIn(post.lastTo(ann.email), '/unsubscribe/');
  expect(await site.visitor.refusal('throwLinkSubmit', { token, choice: 'ROCK' })).toMatchObject({
    code: 'INVALID_LINK',
  });

  await league.organizer.mutate('playerErase', { playerId: ann.playerId });
  const again = await enter(league, 'Ann', ann.email);
  await league.organizer.mutate('invitationsSend', { leagueId: league.id, playerIds: [again.playerId] });
  await start(league, [again, bo]);
  await pass(DAY);
  expect(await statusOf(league, again)).toBe('UNSUBSCRIBED');
  expect(post.to(ann.email)).toHaveLength(1);
});

test('a forgotten password is reset by mail, and the answer does not tell who has an account', async () => {
  const ann = await site.signUp('Ann');
  const ask = (email: string) => site.visitor.attempt('passwordResetRequest', { email });
  for (let count = 0; count < 7; count++)
    expect(await ask(ann.email)).toEqual(await ask('nobody@example.org'));
  await post.flush(site);
  expect(post.to('nobody@example.org')).toEqual([]);
  expect(post.to(ann.email)).toHaveLength(5);
  const token = tokenIn(post.lastTo(ann.email), '/reset/');
  expect(await mailTables()).not.toContain(token);
  await site.visitor.mutate('passwordReset', { token, password: `new ${PASSWORD}` });
});

test('names and titles stay text in headers and in HTML', async () => {
  const league = await site.league();
  const ann = await enter(league, 'Ann" <other@example.org>, "x\r\nBcc: other@example.org');
  await start(league, [ann, await enter(league, 'Bo')], { title: '<b>Zoë</b>\r\nBcc: other@example.org' });
  await post.flush(site);
  const mail = post.lastTo(ann.email);
  expect(mail.recipients).toEqual([ann.email]);
  expect(mail.headers).not.toHaveProperty('bcc');
  expect(mail.subject).toBe('<b>Zoë</b> Bcc: other@example.org: Round 1 is open');
  expect(mail.html).not.toContain('<b>');
});

test('an organizer cannot divert the links of a player with an account, and a changed address ends its links', async () => {
  const league = await site.league(['Ann']);
  const { Ann } = league.players;
  const bo = await enter(league, 'Bo');
  await league.organizer.mutate('playerUpdate', { playerId: Ann.playerId, email: 'diverted@example.org' });
  await start(league, [Ann, bo]);
  await post.flush(site);
  expect([post.to(Ann.email).length, post.to('diverted@example.org').length]).toEqual([1, 0]);
  await league.organizer.mutate('playerUpdate', { playerId: bo.playerId, email: 'moved@example.org' });
  await expect(press(bo, 'ROCK')).rejects.toThrow('INVALID_LINK');
});

test('erasing or merging a player leaves nothing of their address', async () => {
  const league = await site.league();
  const [ann, twin, bo] = [
    await enter(league, 'Ann'),
    await enter(league, 'Annie'),
    await enter(league, 'Bo'),
  ];
  await league.organizer.mutate('invitationsSend', { leagueId: league.id });
  await post.flush(site);
  const hashes: string[] = [];
  for (const { email, playerId } of [twin, bo]) {
    await site.visitor.mutate('mailPreferencesUpdate', {
      token: tokenIn(post.lastTo(email), '/mail/'),
      timeZone: 'Asia/Tokyo',
    });
    const rows = await site.db.query<{ addressHash: string }>(
      sql`select * from mail_contacts where player_id = ${playerId}`,
    );
    hashes.push(...rows.map(({ addressHash }) => addressHash));
  }
  await league.organizer.mutate('playerErase', { playerId: bo.playerId });
  expect(await mailTables()).not.toMatch(new RegExp(`${bo.playerId}|${hashes[1]}`));
  await league.organizer.mutate('playersMerge', { playerId: ann.playerId, duplicateId: twin.playerId });
  const token = tokenIn(post.lastTo(twin.email), '/mail/');
  expect(await site.visitor.refusal('invitationAccept', { token })).toMatchObject({ code: 'INVALID_LINK' });
  await tidy(site.db, site.clock.now());
  expect(await mailTables()).not.toContain(hashes[0]);
  await site.visitor.mutate('invitationAccept', { token: tokenIn(post.lastTo(ann.email), '/mail/') });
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
