import { sql } from '@throwdown/database';
import { newId } from '@throwdown/event-log';
import { DAY, HOUR, MINUTE, unwrap } from '@throwdown/kernel';
import { readMailbox } from '@throwdown/mail';
import { publishedGames, readRecord } from '@throwdown/records';
import { privateDovecot, type PrivateDovecot, type Scratch, scratchFolder } from '@throwdown/stack';
import {
  LEAGUE_ADDRESS,
  type ReceivedMail,
  type TestLeague,
  TestPost,
  TestSite,
  tokenIn,
  until,
} from '@throwdown/test-site';
import { createTransport, type SendMailOptions } from 'nodemailer';

let scratch: Scratch;
let dovecot: PrivateDovecot;
let post: TestPost;
let site: TestSite;
let league: TestLeague<'Member'>;
let folder: 'INBOX' | 'Junk';

beforeAll(async () => {
  scratch = scratchFolder();
  dovecot = await privateDovecot(scratch.path);
  await dovecot.service.start();
  post = await TestPost.start((source) => dovecot.deliver(source, site.clock.now(), folder));
  site = await TestSite.start({ environment: { ...post.environment, IMAP_URL: dovecot.url } });
});
afterAll(async () => {
  await site?.stop();
  await Promise.all([post?.smtp.stop(), dovecot?.service.stop()]);
  scratch.remove();
});
// Each test begins at 09:00 UTC on a day of its own. Its first deadline is 8 hours later.
beforeEach(async () => {
  folder = 'INBOX';
  await site.advanceTo(Math.floor(site.clock.now() / DAY + 1) * DAY + 9 * HOUR);
  league = await site.league(['Member']);
});

type Guest = { playerId: string; email: string };

async function enter(name: string): Promise<Guest> {
  const email = `${newId()}@example.org`;
  const { player } = await league.organizer.mutate(
    'playerAdd',
    { leagueId: league.id, name, email },
    'player { id }',
  );
  return { playerId: player.id, email };
}

async function start(players: readonly Guest[], options = {}): Promise<string> {
  const playerIds = players.map(({ playerId }) => playerId);
  const input = {
    leagueId: league.id,
    game: 'DIPLOMATIC_RPS',
    title: 'Game',
    playerIds,
    timing: { dailyAt: '18:00' },
    ...options,
  };
  const { match } = await league.organizer.mutate('matchStart', input, 'match { id }');
  await post.flush(site);
  return match.id;
}

const quote = ({ text }: ReceivedMail): string => text.replace(/^/gm, '> ');

/** Replies to a player's latest mail, through the SMTP server. */
async function reply(
  { email }: Guest,
  text: string,
  more: SendMailOptions = {},
  mail = post.lastTo(email),
): Promise<void> {
  const body = `${text}\n\nOn Monday at 10:00, Throwdown <${LEAGUE_ADDRESS}> wrote:\n${quote(mail)}`;
  const thread = { subject: `Re: ${mail.subject}`, inReplyTo: mail.messageId };
  await createTransport(post.smtp.url).sendMail({
    from: email,
    to: LEAGUE_ADDRESS,
    ...thread,
    text: body,
    ...more,
  });
}

async function fetchMail(): Promise<void> {
  await until(() => readMailbox(site.platform, 'NOW'));
  await post.flush(site);
}

async function pass(ms: number): Promise<void> {
  await site.advance(ms);
  await post.flush(site);
}

/** Keeps the site from fetching, as if another worker were slow about it. */
async function unfetched(work: () => Promise<void>): Promise<void> {
  const hold = sql`update mail_servers set claimed_until = 'infinity' where name = 'IMAP' and claimed_until is null returning 1`;
  await until(async () => (await site.db.query(hold)).length > 0);
  await work();
  await site.db.query(sql`update mail_servers set claimed_until = null where name = 'IMAP'`);
}

const headlines = ({ email }: { email: string }): string[] =>
  post.to(email).map(({ subject }) => subject.replace(/^.*?: | \[td-.*/g, ''));

async function eventsOf(matchId: string, type: string): Promise<Record<string, unknown>[]> {
  const events = await site.platform.log.read(league.id, 0, 10_000);
  return events
    .filter((event) => event.streamId === matchId && event.type === type)
    .map(({ data }) => data as Record<string, unknown>);
}

test('Palisades, played entirely by e-mail, ends with the published dividends', async () => {
  const record = unwrap(
    await readRecord(publishedGames().find(({ title }) => title === 'Palisades')?.text ?? ''),
  );
  const players = [];
  for (const { name, cells } of record.players) players.push({ ...(await enter(name)), name, cells });
  const matchId = await start(players, { title: 'Palisades' });

  const spelled: Record<string, string> = { R: 'rock', P: 'Paper!', S: 'Scissors.' };
  for (const round of [0, 1, 2, 3]) {
    for (const [seat, player] of players.entries()) {
      const cell = player.cells[round] ?? '';
      const word = spelled[cell];
      if (!word) continue;
      const mail = post.lastTo(player.email);
      const shapes: SendMailOptions[] = [
        {},
        {
          text: `Am 04.01.2027 schrieb Throwdown:\n${quote(mail)}\n${cell}\n`,
          textEncoding: 'base64',
          inReplyTo: '',
        },
        {
          text: undefined,
          html: `<div>${word}</div><hr><div id="divRplyFwdMsg">From: Throwdown</div>${mail.html}`,
          subject: 'Re:',
        },
      ];
      await reply(player, word, shapes[(seat + round) % shapes.length]);
    }
    await pass(round === 0 ? 8 * HOUR : DAY);
  }

  const dividends = (await eventsOf(matchId, 'RoundClosed')).map(({ dividend }) =>
    Object.values(dividend as object).join('/'),
  );
  const kateri = players.find(({ name }) => name === 'Kateri') as Guest;
  const told = post.to(kateri.email).flatMap(({ text }) => /Dividend: (.*)/.exec(text)?.[1] ?? []);
  expect(told).toEqual(['3/16', '9/7', '1/6', '5/1']);
  expect(dividends).toHaveLength(4);
  expect(headlines(kateri)).toContain('You won');
  expect(dovecot.inbox()).toEqual([]);
});

test('good, unclear and late replies are answered, and the receipt has the commitment but not the choice', async () => {
  const [ann, bo] = [await enter('Ann'), await enter('Bo')];
  const matchId = await start([ann, bo]);
  const opening = post.lastTo(bo.email);
  await reply(ann, 'rock or paper');
  await fetchMail();
  await reply(ann, 'rock', { from: 'ann.at.work@example.org' });
  folder = 'Junk';
  await reply(bo, 'R');
  await fetchMail();
  expect(headlines(ann)).toEqual([
    'Round 1 is open',
    'Your reply was unclear',
    'Your throw for round 1 is sealed',
  ]);
  expect(post.to('ann.at.work@example.org')).toEqual([]);
  const sealed = (await eventsOf(matchId, 'ThrowSealed')).find(({ playerId }) => playerId === ann.playerId);
  expect(post.lastTo(ann.email).text).toContain(`Commitment: ${sealed?.['commitment']}`);
  expect(post.lastTo(ann.email).text.replace('rock, paper or scissors', '')).not.toMatch(/\brock\b/i);

  await pass(9 * HOUR);
  await reply(bo, 'paper', {}, opening);
  await fetchMail();
  expect(headlines(bo).at(-1)).toBe('Your reply was too late for round 1');
  expect(await eventsOf(matchId, 'ThrowSealed')).toHaveLength(2);
});

test('the time of arrival counts, not the time of fetching or the Date header', async () => {
  const [ann, bo, cy, di] = [await enter('Ann'), await enter('Bo'), await enter('Cy'), await enter('Di')];
  const matchId = await start([ann, bo, cy, di]);
  const deadline = site.clock.now() + 8 * HOUR;
  await unfetched(async () => {
    await reply(ann, 'scissors');
    await reply(di, 'scissors');
    await site.advance(MINUTE);
    await site.visitor.mutate('throwLinkSubmit', {
      token: tokenIn(post.lastTo(di.email), '/throw/'),
      choice: 'ROCK',
    });
    await reply(ann, 'rock');
    await site.advanceTo(deadline - 1000);
    await reply(bo, 'rock');
    site.clock.set(deadline + 1000);
    await reply(cy, 'rock', { date: new Date(deadline - HOUR) });
  });
  await site.settle();
  await fetchMail();
  expect(await eventsOf(matchId, 'RoundClosed')).toMatchObject([{ tally: { ROCK: 3 }, noThrows: 1 }]);
  expect(headlines(cy)).toContain('Your reply was too late for round 1');
  expect(headlines(di)).toContain('A later throw stands');
});

test('an organizer’s close drains the mailbox first', async () => {
  const [ann, bo] = [await enter('Ann'), await enter('Bo')];
  const matchId = await start([ann, bo], { timing: null, closeEarly: false });
  await unfetched(() => reply(ann, 'paper'));
  await league.organizer.mutate('roundClose', { matchId, round: 1 });
  expect(await eventsOf(matchId, 'RoundClosed')).toMatchObject([{ tally: { PAPER: 1 } }]);
});

test('a From line, a robot and a mail over 10 MB throw nothing, and other people’s mail is left alone', async () => {
  const [ann, bo, cy] = [await enter('Ann'), await enter('Bo'), await enter('Cy')];
  const matchId = await start([ann, bo, cy]);
  await reply(ann, '', { subject: 'Lunch', inReplyTo: '', text: 'rock' });
  await reply(ann, 'rock', { headers: { 'Auto-Submitted': 'auto-replied' } });
  await reply(bo, 'rock', { attachments: [{ filename: 'photo.jpg', content: Buffer.alloc(7_500_000) }] });
  await reply(cy, 'rock', {
    from: 'mailer-daemon@example.org',
    headers: { 'X-Failed-Recipients': cy.email },
  });
  await fetchMail();
  expect(await eventsOf(matchId, 'ThrowSealed')).toEqual([]);
  expect([ann, bo, cy].map((guest) => headlines(guest).slice(1))).toEqual([
    [],
    ['Your reply was too large'],
    [],
  ]);
  expect(
    (await league.organizer.query(`{ player(id: "${cy.playerId}") { mailStatus } }`)).player.mailStatus,
  ).toBe('BOUNCED');
  expect(dovecot.inbox()).toEqual([expect.stringContaining('Subject: Lunch')]);
});

test('a robot that does not say what it is gets three answers, and then none', async () => {
  const ann = await enter('Ann');
  await start([ann, await enter('Bo')]);
  for (let count = 0; count < 5; count++) {
    await reply(ann, 'We have your message, and will be in touch.');
    await fetchMail();
  }
  expect(post.to(ann.email)).toHaveLength(4);
});

test('an unreadable mailbox extends only rounds that wait for mail, at most twice, and the organizer is told', async () => {
  const [ann, bo, cy] = [await enter('Ann'), await enter('Bo'), await enter('Cy')];
  const unaffected = await start([cy, league.players.Member]);
  await site.visitor.mutate('throwLinkSubmit', {
    token: tokenIn(post.lastTo(cy.email), '/throw/'),
    choice: 'ROCK',
  });
  const waiting = await start([ann, bo]);
  await dovecot.service.stop();
  const closed = async (): Promise<number[]> => [
    (await eventsOf(unaffected, 'RoundClosed')).length,
    (await eventsOf(waiting, 'RoundClosed')).length,
  ];
  await pass(8 * HOUR);
  expect(await closed()).toEqual([1, 0]);
  expect(headlines(ann).at(-1)).toBe('Round 1 has a new deadline');
  await pass(HOUR);
  expect(await closed()).toEqual([1, 0]);
  await pass(HOUR);
  expect(await closed()).toEqual([1, 1]);
  expect(headlines(league.organizer)).toEqual(Array(3).fill('the mailbox cannot be read'));
  expect(post.lastTo(league.organizer.email).text).toContain('extended twice');

  await reply(
    ann,
    'paper',
    {},
    post.to(ann.email).findLast(({ subject }) => subject.includes('Round 2')),
  );
  await pass(22 * HOUR);
  await dovecot.service.start();
  await pass(HOUR);
  expect((await eventsOf(waiting, 'RoundClosed'))[1]).toMatchObject({ tally: { PAPER: 1 }, noThrows: 1 });
});

test('a mail that cannot be fetched holds up no other, is reported, and counts once it can be', async () => {
  const [ann, bo] = [await enter('Ann'), await enter('Bo')];
  const matchId = await start([ann, bo]);
  const troubles = async () =>
    (
      await league.organizer.query(
        `{ league(slug: "${league.slug}") { mail { unreadableCount mailboxFailsSince } } }`,
      )
    ).league.mail;
  await unfetched(async () => {
    await reply(ann, 'paper');
    dovecot.setReadable(false);
    await reply(bo, 'rock');
  });
  await fetchMail();
  expect(await eventsOf(matchId, 'ThrowSealed')).toMatchObject([{ playerId: bo.playerId }]);
  expect(await troubles()).toEqual({ unreadableCount: 0, mailboxFailsSince: null });
  await pass(10 * MINUTE);
  await fetchMail();
  expect(await troubles()).toEqual({ unreadableCount: 1, mailboxFailsSince: null });

  await pass(8 * HOUR);
  expect(await eventsOf(matchId, 'RoundClosed')).toEqual([]);
  expect(headlines(league.organizer)).toEqual(['the mailbox cannot be read']);
  dovecot.setReadable(true);
  await pass(HOUR);
  expect(await eventsOf(matchId, 'RoundClosed')).toMatchObject([{ tally: { PAPER: 1, ROCK: 1 } }]);
  expect(await troubles()).toEqual({ unreadableCount: 0, mailboxFailsSince: null });
});
