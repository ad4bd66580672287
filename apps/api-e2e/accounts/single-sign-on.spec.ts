import { setSuspended } from '@throwdown/accounts';
import { newId } from '@throwdown/event-log';
import { PrivateOidc } from '@throwdown/stack';
import { Client, PASSWORD, TestSite } from '@throwdown/test-site';

let oidc;
let site;
let environment;

beforeAll(async () => {
  oidc = await PrivateOidc.start('http://throwdown.test');
  environment = { ...oidc.environment };
  site = await TestSite.start({ environment });
});
afterAll(async () => {
  await site.stop();
  await oidc.stop();
});

async function restartWith(settings) {
  Object.assign(environment, settings);
  await site.outageUntil(site.clock.now());
}

function user(claims = {}) {
  const subject = newId();
  oidc.users.set(subject, {
    name: 'Ann Lee',
    email: `${subject}@example.org`,
    email_verified: true,
    ...claims,
  });
  return subject;
}

async function returning(subject) {
  const { url, secret } = await site.visitor.mutate('singleSignOnStart', {}, 'url secret');
  return { query: await oidc.visit(url, subject), secret };
}

const FIELDS = 'token linkToken viewer { id name email emailVerified hasPassword }';
const signOn = async (subject, more = {}, client = site.visitor) =>
  client.attempt('singleSignOnFinish', { ...(await returning(subject)), ...more }, FIELDS);
const codeOf = async (...args) => (await signOn(...args)).userErrors[0]?.code;

test('a newcomer gets an account, and is known by their subject when their address changes', async () => {
  const ann = user({ email: 'Ann@Example.org' });
  const { viewer } = await signOn(ann);
  expect(viewer).toMatchObject({
    name: 'Ann Lee',
    email: 'ann@example.org',
    emailVerified: true,
    hasPassword: false,
  });
  oidc.users.get(ann).email = 'lee@example.org';
  expect((await signOn(ann)).viewer).toEqual(viewer);
  expect(
    (
      await signOn(
        user({ name: undefined, email: 'bo@example.org', email_verified: undefined, xms_edov: true }),
      )
    ).viewer.name,
  ).toBe('bo');
});

test('the provider is told to ask who someone is only when they want another account', async () => {
  const usual = await site.visitor.mutate('singleSignOnStart', {}, 'url');
  const { url, secret } = await site.visitor.mutate(
    'singleSignOnStart',
    { anotherAccount: true },
    'url secret',
  );
  expect([usual.url, url].map((each) => new URL(each).searchParams.get('prompt'))).toEqual([null, 'login']);
  const query = await oidc.visit(url, user({ name: 'Other' }));
  expect((await site.visitor.mutate('singleSignOnFinish', { query, secret }, FIELDS)).viewer.name).toBe(
    'Other',
  );
});

test('an answer counts once, and only in the browser that asked for it', async () => {
  const [own, other] = [await returning(user()), await returning(user())];
  const finish = async (input) =>
    (await site.visitor.attempt('singleSignOnFinish', { ...input, idempotencyKey: 'k' })).userErrors[0]?.code;
  expect(await finish({ ...other, secret: own.secret })).toBe('SINGLE_SIGN_ON_FAILED');
  expect([await finish(own), await finish(own)]).toEqual([undefined, 'SINGLE_SIGN_ON_FAILED']);
  expect(await finish({ query: '%%%', secret: '' })).toBe('SINGLE_SIGN_ON_FAILED');
  expect(await codeOf('a stranger to the provider')).toBe('SINGLE_SIGN_ON_DENIED');
});

test.each([false, 'false', undefined])(
  'an address with email_verified %j links nothing and makes nothing',
  async (flag) => {
    const { email } = await site.signUp('Victim');
    for (const address of [email, `${newId()}@example.org`])
      expect(await signOn(user({ email: address, email_verified: flag }))).toMatchObject({
        token: null,
        linkToken: null,
        userErrors: [{ code: 'UNVERIFIED_EMAIL' }],
      });
  },
);

test('an account that never verified its address is linked only after a step that shuts its maker out, or by its maker', async () => {
  const squatter = await site.signUp('Squatter');
  const owner = user({ email: squatter.email });
  const { token, linkToken } = await signOn(owner);
  expect(token).toBeNull();
  await site.visitor.mutate('signInLinkUse', { token: linkToken });
  expect((await squatter.query('{ viewer { id } }')).viewer).toBeNull();
  expect((await signOn(owner)).viewer).toMatchObject({ id: squatter.accountId, hasPassword: false });

  const old = await site.signUp('Old hand');
  expect((await signOn(user({ email: old.email }), {}, old)).viewer).toMatchObject({
    id: old.accountId,
    emailVerified: true,
    hasPassword: true,
  });
});

test('whoever moves their own account to another’s address loses it when its owner comes', async () => {
  const [squatter, owner] = [user(), user()];
  const { token, viewer } = await signOn(squatter);
  await new Client(site.url, token).mutate('accountUpdate', { email: oidc.users.get(owner).email });
  expect((await signOn(squatter)).viewer).toMatchObject({ id: viewer.id, emailVerified: false });
  await site.visitor.mutate('signInLinkUse', { token: (await signOn(owner)).linkToken });
  expect((await signOn(squatter)).viewer.id).not.toBe(viewer.id);
});

test('a suspended account is not let in', async () => {
  const subject = user();
  await setSuspended(site.db, (await signOn(subject)).viewer.id, new Date());
  expect(await codeOf(subject)).toBe('SUSPENDED');
});

test('with no mail, links are not offered and a password is needed', async () => {
  expect(
    (await site.visitor.query('{ signInMethods { password mailedLink singleSignOn } }')).signInMethods,
  ).toEqual({
    password: true,
    mailedLink: false,
    singleSignOn: 'single sign-on',
  });
  const email = 'nomail@example.org';
  expect((await site.visitor.refusal('signInLinkRequest', { email })).code).toBe('MAIL_OFF');
  expect((await site.visitor.refusal('accountCreate', { name: 'No', email })).code).toBe('INVALID_PASSWORD');
});

test('a site for members needs an invitation, and then as the only way in takes its domain and nobody else', async () => {
  const { id: leagueId, inviteCode, organizer } = await site.league();
  await organizer.mutate('leagueUpdate', { leagueId, walkIns: true });
  const walkIn = { inviteCode, name: 'Walker' };

  await restartWith({ MEMBERS_ONLY: 'on' });
  const outsider = user({ email: 'out@elsewhere.example' });
  expect([await codeOf(outsider), await codeOf(outsider, { invitation: inviteCode })]).toEqual([
    'INVITATION_NEEDED',
    undefined,
  ]);
  expect((await site.visitor.refusal('walkInJoin', walkIn)).code).toBe('ACCOUNT_NEEDED');

  await restartWith({
    MEMBERS_ONLY: 'off',
    SIGN_UP: 'invitation',
    OIDC_ONLY: 'on',
    OIDC_DOMAINS: 'Example.org',
  });
  for (const stranger of [
    outsider,
    user({ email: 'a@notexample.org' }),
    user({ email: 'a@example.org.elsewhere.example' }),
  ])
    expect(await codeOf(stranger, { invitation: inviteCode })).toBe('WRONG_DOMAIN');
  const staff = user();
  const { viewer } = await signOn(staff);
  oidc.users.get(staff).email = 'renamed@example.org';
  expect((await signOn(staff)).viewer).toEqual({ ...viewer, email: 'renamed@example.org' });

  const { email } = organizer;
  const closed = {
    sessionCreate: { email, password: PASSWORD },
    accountCreate: { name: 'New', email: 'new@example.org', password: PASSWORD, invitation: inviteCode },
    guestCreate: {},
    signInLinkRequest: { email },
    passwordResetRequest: { email },
    passwordReset: { token: 'any', password: PASSWORD },
  };
  for (const [name, input] of Object.entries(closed))
    expect([name, (await site.visitor.refusal(name, input)).code]).toEqual([name, 'SINGLE_SIGN_ON_ONLY']);
  expect((await site.visitor.refusal('walkInJoin', walkIn)).code).toBe('ACCOUNT_NEEDED');

  const { linkToken } = await signOn(user({ email }));
  const linked = await site.visitor.mutate(
    'signInLinkUse',
    { token: linkToken, password: PASSWORD },
    'viewer { id }',
  );
  expect(linked.viewer.id).toBe(organizer.accountId);
});
