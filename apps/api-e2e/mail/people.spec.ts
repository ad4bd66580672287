import { sql } from '@throwdown/database';
import { DAY, MINUTE } from '@throwdown/kernel';
import { tidy } from '@throwdown/mail';
import { tidyNotifications } from '@throwdown/notifications';
import { PASSWORD, tokenIn } from '@throwdown/test-site';
import {
  enter,
  type Guest,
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
    code: 'LIMIT_REACHED',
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
  await tidyNotifications(site.db, site.clock.now());
  expect(await mailTables()).not.toContain(hashes[0]);
  await site.visitor.mutate('invitationAccept', { token: tokenIn(post.lastTo(ann.email), '/mail/') });
});
