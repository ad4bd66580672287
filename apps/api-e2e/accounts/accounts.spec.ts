import { ANONYMOUS, SYSTEM } from '@throwdown/access';
import { IssuePasswordReset } from '@throwdown/accounts';
import { sql } from '@throwdown/database';
import { Client, PASSWORD, TestSite } from '@throwdown/test-site';

let site;
beforeAll(async () => (site = await TestSite.start({ environment: { RATE_LIMITS: 'on' } })));
afterAll(() => site.stop());

const MINUTE = 60_000;
const nameOf = async (client, headers) =>
  (await client.query('{ viewer { name } }', {}, headers)).viewer?.name;
const SIGN_IN = `mutation ($input: SessionCreateInput!) { sessionCreate(input: $input) { token userErrors { code } } }`;
const signIn = async (email, password, from = '192.0.2.1') =>
  (await site.visitor.query(SIGN_IN, { input: { email, password } }, { 'x-forwarded-for': from }))
    .sessionCreate;

test('signing in and out, with neither the password nor the token stored', async () => {
  const { email } = await site.signUp('Ann');
  const { token } = await signIn(` ${email.toUpperCase()}`, PASSWORD);
  const ann = new Client(site.url, token);
  expect(await nameOf(ann)).toBe('Ann');

  const stored = JSON.stringify(
    await site.db.query(sql`select * from accounts a join tokens t on a.id = t.account_id`),
  );
  expect(stored).toContain('$argon2id$');
  expect(stored).not.toContain(PASSWORD);
  expect(stored).not.toContain(token);

  await ann.mutate('sessionDelete', {});
  expect(await nameOf(ann)).toBeUndefined();
});

test.each([
  [{ email: 'nobody' }, 'INVALID_EMAIL', 'email'],
  [{ password: 'short' }, 'INVALID_PASSWORD', 'password'],
  [{ name: '' }, 'BLANK', 'name'],
])('signing up with %j is refused', async (change, code, field) => {
  const input = { name: 'Bo', email: 'bo@example.org', password: PASSWORD, ...change };
  expect(await site.visitor.refusal('accountCreate', input)).toMatchObject({ code, field });
});

test('an address has one account, and a retry signs in only with the password', async () => {
  const input = { name: 'Cy', email: 'cy@example.org', password: PASSWORD, idempotencyKey: 'cy' };
  const first = await site.visitor.mutate('accountCreate', input, 'viewer { id }');
  expect(await site.visitor.mutate('accountCreate', input, 'viewer { id }')).toEqual(first);
  const codeOf = async (change) =>
    (await site.visitor.refusal('accountCreate', { ...input, ...change })).code;
  expect(await codeOf({ password: 'another password' })).toBe('WRONG_CREDENTIALS');
  expect(await codeOf({ idempotencyKey: null })).toBe('EMAIL_TAKEN');
});

test('strangers who are signed out may use the same idempotency key, and each can retry', async () => {
  const signUp = async (name) => {
    const input = { name, email: `${name}@strangers.example`, password: PASSWORD, idempotencyKey: '1' };
    return (await site.visitor.mutate('accountCreate', input, 'viewer { id name }')).viewer;
  };
  const [una, vic] = [await signUp('Una'), await signUp('Vic')];
  expect([una.name, vic.name]).toEqual(['Una', 'Vic']);
  expect([await signUp('Una'), await signUp('Vic')]).toEqual([una, vic]);
});

test('guessing is throttled for the guesser, and not for the owner elsewhere', async () => {
  const { email } = await site.signUp('Di');
  const guesses = await Promise.all(Array.from({ length: 12 }, (_, n) => signIn(email, `guess ${n}`)));
  expect(
    guesses.filter(({ userErrors }) => userErrors[0].code === 'WRONG_CREDENTIALS').length,
  ).toBeLessThanOrEqual(10);
  expect((await signIn(email, PASSWORD)).userErrors).toEqual([{ code: 'THROTTLED' }]);
  expect((await signIn(email, PASSWORD, '192.0.2.2')).userErrors).toEqual([]);
  await site.advance(15 * MINUTE);
  expect((await signIn(email, PASSWORD)).userErrors).toEqual([]);
});

test('a hall of 500 behind one address can each try twice to sign up, and no more', async () => {
  const query =
    'mutation ($input: AccountCreateInput!) { accountCreate(input: $input) { userErrors { code } } }';
  const input = { name: 'Hal', email: 'hall@example.org', password: 'short' };
  const attempt = async () =>
    (await site.visitor.query(query, { input }, { 'x-forwarded-for': '192.0.2.50' })).accountCreate
      .userErrors;
  for (let tries = 0; tries < 1000; tries++) expect(await attempt()).toEqual([{ code: 'INVALID_PASSWORD' }]);
  expect(await attempt()).toEqual([{ code: 'THROTTLED' }]);
});

test('the cookie is hidden from scripts, and counts only on this site', async () => {
  const { email } = await site.signUp('Ed');
  const post = (headers) =>
    fetch(`${site.url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify({ query: SIGN_IN, variables: { input: { email, password: PASSWORD } } }),
    });
  const set = (await post({ origin: site.url })).headers.get('set-cookie');
  expect(set).toMatch(/HttpOnly.*SameSite=Lax/);
  const cookie = set.split(';')[0];
  expect(await nameOf(site.visitor, { cookie, origin: site.url })).toBe('Ed');
  for (const origin of ['https://elsewhere.example', 'null']) {
    expect(await nameOf(site.visitor, { cookie, origin })).toBeUndefined();
    expect((await post({ origin })).headers.get('set-cookie')).toBeNull();
  }
  expect((await post({ 'content-type': 'text/plain' })).status).toBe(400);
});

test('a personal token does what its scopes allow, until it is revoked', async () => {
  const { id, organizer } = await site.league();
  const make = async (scopes) => {
    const made = await organizer.mutate(
      'tokenCreate',
      { name: 'Board', scopes },
      'token personalToken { id }',
    );
    return Object.assign(new Client(site.url, made.token), made.personalToken);
  };
  const [reader, helper] = [await make([]), await make(['ORGANIZE'])];
  const player = { leagueId: id, name: 'Flo' };
  expect((await reader.refusal('playerAdd', player)).message).toBe('This token lacks the ORGANIZE scope.');
  await helper.mutate('playerAdd', player);
  expect((await helper.refusal('tokenCreate', { name: 'More', scopes: ['PLAY'] })).code).toBe('FORBIDDEN');

  const stranger = await site.signUp('Stranger');
  expect((await stranger.refusal('tokenRevoke', { tokenId: helper.id })).code).toBe('NOT_FOUND');
  const { viewer } = await organizer.mutate(
    'tokenRevoke',
    { tokenId: helper.id },
    'viewer { tokens { id scopes } }',
  );
  expect(viewer.tokens).toEqual([{ id: reader.id, scopes: ['READ'] }]);
  expect((await helper.refusal('playerAdd', player)).code).toBe('UNAUTHENTICATED');
});

test('a new password needs the old one, and ends the other sessions', async () => {
  const gus = await site.signUp('Gus');
  const phone = new Client(site.url, (await signIn(gus.email, PASSWORD)).token);
  const change = { newPassword: 'a newer password' };
  expect((await gus.refusal('accountUpdate', change)).code).toBe('WRONG_CREDENTIALS');
  await gus.mutate('accountUpdate', { ...change, password: PASSWORD });
  expect([await nameOf(gus), await nameOf(phone)]).toEqual(['Gus', undefined]);
});

test('a reset link is made by the site alone, and works once, for two hours', async () => {
  const hal = await site.signUp('Hal');
  const issue = (caller) => site.platform.command(IssuePasswordReset, { email: hal.email }, caller);
  const input = async () => ({
    token: (await issue(SYSTEM)).value.url.split('/').pop(),
    password: 'a newer password',
  });
  expect((await issue(ANONYMOUS)).error.code).toBe('FORBIDDEN');

  const stale = await input();
  expect(await nameOf(new Client(site.url, stale.token))).toBeUndefined();
  await site.advance(121 * MINUTE);
  expect((await site.visitor.refusal('passwordReset', stale)).code).toBe('INVALID_LINK');

  for (let guess = 0; guess < 10; guess++) await signIn(hal.email, 'forgotten', '127.0.0.1');
  expect((await signIn(hal.email, 'forgotten', '127.0.0.1')).userErrors).toEqual([{ code: 'THROTTLED' }]);
  const fresh = await input();
  expect((await site.visitor.mutate('passwordReset', fresh, 'viewer { name }')).viewer.name).toBe('Hal');
  expect(await nameOf(hal)).toBeUndefined();
  expect((await site.visitor.refusal('passwordReset', fresh)).code).toBe('INVALID_LINK');
});

test('by invitation only, the first account is free and the rest need a link', async () => {
  const closed = await TestSite.start({ environment: { SIGN_UP: 'invitation' } });
  try {
    const { inviteCode } = await closed.league();
    const input = { name: 'Ida', email: 'ida@example.org', password: PASSWORD };
    for (const invitation of [null, 'made-up'])
      expect((await closed.visitor.refusal('accountCreate', { ...input, invitation })).code).toBe(
        'INVITATION_NEEDED',
      );
    await closed.visitor.mutate('accountCreate', { ...input, invitation: inviteCode });
  } finally {
    await closed.stop();
  }
});
