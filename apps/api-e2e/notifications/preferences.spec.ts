import { DAY, HOUR, MINUTE } from '@throwdown/kernel';
import { PASSWORD, tokenIn } from '@throwdown/test-site';
import { enter, pass, post, site, start, statusOf, useMailSite } from '../mail/fixtures/club';
import { headlinesTo, listOf } from './fixtures/notices';

// Each test begins at 09:00 UTC.
useMailSite();

const NIGHT = { timeZone: 'UTC', quietFrom: '22:00', quietUntil: '07:00' };

async function pair(preferences: object) {
  const league = await site.league(['Ann', 'Bo'], 'UTC');
  const { Ann, Bo } = league.players;
  await Ann.mutate('notificationPreferencesUpdate', preferences);
  const begin = async (options = {}) => {
    const matchId = await start(league, [Ann, Bo], options);
    await site.notified();
    return matchId;
  };
  return { league, Ann, Bo, begin };
}

async function unsubscribe(email: string) {
  const token = tokenIn(post.lastTo(email), '/unsubscribe/');
  expect((await fetch(`${site.url}/unsubscribe/${token}`, { method: 'POST' })).status).toBe(200);
}

test('what can wait is held through quiet hours and comes as one digest, while the list is kept up', async () => {
  const { Ann, Bo, begin } = await pair(NIGHT);
  await pass(14 * HOUR);
  for (const title of ['First', 'Second']) await begin({ title });
  await site.visitor.mutate('passwordResetRequest', { email: Ann.email });
  await pass(7 * HOUR + 59 * MINUTE);
  expect(headlinesTo(Ann)).toEqual(['Reset your Throwdown password']);
  expect([(await listOf(Ann)).length, post.to(Bo.email).length]).toEqual([2, 2]);
  await pass(MINUTE);
  expect(headlinesTo(Ann).slice(1)).toEqual(['2 updates for you']);
  expect(post.lastTo(Ann.email).text).toMatch(/# First: Round 1 is open[^]*# Second: Round 1 is open/);
});

test('a deadline in quiet hours is recalled before they begin, and news of one gets through them', async () => {
  const { Ann, begin } = await pair(NIGHT);
  await begin({ timing: { dailyAt: '05:00' } });
  await pass(12 * HOUR + 29 * MINUTE);
  expect(headlinesTo(Ann)).toEqual(['Round 1 is open']);
  await pass(MINUTE);
  expect(headlinesTo(Ann).at(-1)).toBe('Reminder: you have not thrown in round 1');
  await pass(2 * HOUR);
  await begin({ timing: { secondsPerThrow: 4 * 3600 } });
  expect(headlinesTo(Ann).slice(2)).toEqual(['Round 1 is open']);
});

test('a daily digest keeps back only the mail that can wait for it', async () => {
  const { Ann, begin } = await pair({ digestAt: '20:00' });
  for (const timing of [null, null, { dailyAt: '18:00' }]) await begin({ timing });
  expect(headlinesTo(Ann)).toEqual(['Round 1 is open']);
  await pass(11 * HOUR);
  expect(
    post
      .to(Ann.email)
      .slice(1)
      .map(({ text }) => text.match(/Round 1 is open/g)?.length),
  ).toEqual([2]);
});

test('the choices are one set, whichever mutation makes them, and a bad one changes nothing', async () => {
  const { Ann, begin } = await pair({ channels: [{ channel: 'MAIL', mutedTopics: ['MOVES', 'DESK'] }] });
  await begin();
  expect([post.to(Ann.email).length, (await listOf(Ann)).length]).toEqual([0, 1]);
  await Ann.mutate('mailPreferencesUpdate', { results: false, timeZone: 'Asia/Tokyo' });
  for (const [field, change] of Object.entries({
    quietUntil: { quietFrom: '22:00' },
    quietFrom: { quietFrom: '25:00', quietUntil: '07:00' },
    timeZone: { digestAt: '08:00', timeZone: 'Mars/Olympus' },
  }))
    expect(JSON.stringify(await Ann.refusal('notificationPreferencesUpdate', change))).toContain(field);
  expect(
    await Ann.query(`{ mailPreferences { rounds reminders unsubscribed }
      notificationPreferences { timeZone digestAt quietHours { from } channels { channel enabled mutedTopics } } }`),
  ).toEqual({
    mailPreferences: { rounds: false, reminders: true, unsubscribed: false },
    notificationPreferences: {
      timeZone: 'Asia/Tokyo',
      digestAt: null,
      quietHours: null,
      channels: [
        { channel: 'PUSH', enabled: true, mutedTopics: [] },
        { channel: 'MAIL', enabled: true, mutedTopics: ['DESK', 'MOVES', 'RESULTS'] },
      ],
    },
  });
});

test.each(['account', 'player with no account'])(
  'an address that is both unsubscribes as both, from a mail to the %s',
  async (first) => {
    const { Ann, begin } = await pair({});
    const other = await site.league();
    const [guest, cy] = [await enter(other, 'Ann', Ann.email), await enter(other, 'Cy')];
    await (first === 'account' ? begin() : start(other, [guest, cy]));
    await post.flush(site);
    await unsubscribe(Ann.email);
    await begin();
    await start(other, [guest, cy]);
    await pass(DAY);
    expect([post.to(Ann.email).length, await statusOf(other, guest)]).toEqual([1, 'UNSUBSCRIBED']);

    await Ann.mutate('notificationPreferencesUpdate', { channels: [{ channel: 'MAIL', enabled: true }] });
    await begin();
    expect([post.to(Ann.email).length, await statusOf(other, guest)]).toEqual([2, 'NOT_INVITED']);
  },
);

test('unsubscribing holds through a claim, for topics that have no switch on a mail’s page too', async () => {
  const league = await site.league(['Bo']);
  const ann = await enter(league, 'Ann');
  await league.organizer.mutate('invitationsSend', { leagueId: league.id });
  await post.flush(site);
  const token = tokenIn(post.lastTo(ann.email), '/claim/');
  const off = { invitations: false, rounds: false, reminders: false, results: false };
  await site.visitor.mutate('mailPreferencesUpdate', {
    token: tokenIn(post.lastTo(ann.email), '/mail/'),
    ...off,
  });
  const account = await site.signUp('Ann');
  await account.mutate('accountUpdate', { email: ann.email, password: PASSWORD });
  await account.mutate('playerClaim', { token });
  await post.flush(site);
  const mailed = post.to(ann.email).length;
  await start(league, [ann, league.players.Bo]);
  await league.players.Bo.mutate('offerCreate', {
    leagueId: league.id,
    game: 'WORD_RPS',
    opponentId: ann.playerId,
  });
  expect(await listOf(account)).toHaveLength(2);
  await post.flush(site);
  expect(post.to(ann.email)).toHaveLength(mailed);
});

test('deleting an account revives neither mail nor links to the address that an organizer entered', async () => {
  const league = await site.league(['Bo']);
  const ann = await enter(league, 'Ann');
  await start(league, [ann, league.players.Bo]);
  await post.flush(site);
  const link = tokenIn(post.lastTo(ann.email), '/throw/');
  const account = await site.signUp('Ann');
  const { token } = await league.organizer.mutate('claimLinkCreate', { playerId: ann.playerId }, 'token');
  await account.mutate('playerClaim', { token });
  await account.mutate('accountDelete', { password: PASSWORD });
  expect(await site.visitor.refusal('throwLinkSubmit', { token: link, choice: 'ROCK' })).toMatchObject({
    code: 'INVALID_LINK',
  });
  await pass(7 * HOUR);
  expect([post.to(ann.email).length, await statusOf(league, ann)]).toEqual([1, 'NO_ADDRESS']);
});

test('a deadline at midnight is put on the day that it ends', async () => {
  const { Ann, begin } = await pair({});
  const today = new Date(site.clock.now()).toLocaleDateString('en-GB', { timeZone: 'UTC', weekday: 'long' });
  await begin({ timing: { dailyAt: '00:00' } });
  expect(post.lastTo(Ann.email).text).toContain(`The deadline is midnight at the end of ${today}`);
});

test('what was queued for someone is not sent once they are removed, or no longer organize', async () => {
  const league = await site.league(['Ann', 'Bo', 'Cy'], 'UTC');
  const { id: leagueId, slug, inviteCode, organizer } = league;
  const { Ann, Bo, Cy } = league.players;
  const [dee, eve] = [await site.signUp('Dee'), await site.signUp('Eve')];
  const ida = await enter(league, 'Ida');
  const own = async (fields: string) =>
    (await organizer.query(`{ league(slug: "${slug}") { ${fields} } }`)).league;
  await organizer.mutate('leagueUpdate', { leagueId, visibility: 'PRIVATE', joinApproval: true });
  await organizer.mutate('organizerAdd', { playerId: Cy.playerId });
  for (const person of [Ann, Bo, Cy, dee, organizer])
    await person.mutate('notificationPreferencesUpdate', NIGHT);

  await pass(14 * HOUR);
  await start(league, [Ann, Bo, ida]);
  await dee.mutate('joinRequestSend', { inviteCode });
  const requestIds = (await own('joinRequests { nodes { id } }')).joinRequests.nodes.map(({ id }) => id);
  await eve.mutate('joinRequestSend', { inviteCode });
  await organizer.mutate('joinRequestsApprove', { leagueId, requestIds });
  await site.notified();
  await organizer.mutate('organizerRemove', { leagueId, organizerId: Cy.accountId });
  for (const { id: playerId, name } of (await own('players { nodes { id name } }')).players.nodes)
    if (name !== 'Bo') await organizer.mutate('playerRemove', { playerId });

  for (const hours of [9, 8]) await pass(hours * HOUR);
  expect([Ann, Cy, dee, ida].map(headlinesTo)).toEqual([[], [], [], ['Round 1 is open']]);
  expect([Bo, organizer].map((person) => post.to(person.email).length)).toEqual([2, 1]);
  for (const person of [Ann, Cy, dee]) expect(await listOf(person)).toEqual([]);
});
