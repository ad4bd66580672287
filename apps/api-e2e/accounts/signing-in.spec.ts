import { sql } from '@throwdown/database';
import { newId } from '@throwdown/event-log';
import { DAY, HOUR, MINUTE } from '@throwdown/kernel';
import { mailFeature } from '@throwdown/mail';
import { Client, PASSWORD, until } from '@throwdown/test-site';
import { post, site, useMailSite } from '../mail/fixtures/club';
import { codeOf, linkOf, mailed, requestLink, session, verified, viewerOf } from './fixtures/ways-in';

useMailSite();

describe('a mailed link', () => {
  test('signs in only when it is used, once, within an hour, and remembers where to go', async () => {
    const { email } = await verified('Ann');
    const token = await requestLink(email, '/leagues/x/ratings?game=WORD_RPS');
    expect(post.lastTo(email).text).toContain(`/${token}?next=%2Fleagues%2Fx%2Fratings%3Fgame%3DWORD_RPS`);
    expect(post.lastTo(email).headers).not.toHaveProperty('list-unsubscribe');
    expect(
      JSON.stringify(await site.db.query(sql`select * from sign_in_links, notification_outbox`)),
    ).not.toContain(token);
    expect(await viewerOf(new Client(site.url, token))).toBeNull();
    expect(await linkOf(token)).toEqual({
      email,
      next: '/leagues/x/ratings?game=WORD_RPS',
      takesOver: false,
    });
    const second = await requestLink(email);

    const uses = await Promise.all(
      [1, 2].map(() => site.visitor.attempt('signInLinkUse', { token }, 'viewer { name }')),
    );
    expect(uses.flatMap(({ viewer }) => viewer ?? [])).toEqual([{ name: 'Ann' }]);
    expect([await linkOf(token), await linkOf(second)]).toEqual([null, null]);

    const stale = await requestLink(email);
    await site.advance(HOUR);
    expect(await codeOf(site.visitor, 'signInLinkUse', { token: stale })).toBe('INVALID_LINK');
    for (const next of ['//elsewhere.example', 'https://elsewhere.example', '/\\elsewhere.example'])
      expect(await codeOf(site.visitor, 'signInLinkRequest', { email, next })).toBe('INVALID_PATH');
  });

  test.each([
    ['signInLinkRequest', 10],
    ['passwordResetRequest', 5],
  ])('%s tells of its limit of %d, alike with an account and without', async (name, limit) => {
    const emails = [(await site.signUp('Bo')).email, `${newId()}@example.org`];
    for (const email of emails)
      for (let count = 0; count < limit; count++) await site.visitor.mutate(name, { email });
    const [known, unknown] = await Promise.all(emails.map((email) => site.visitor.refusal(name, { email })));
    expect(known).toEqual(unknown);
    expect(known.message).toMatch(new RegExp(`^Nothing was sent: the limit is ${limit} .* in 24 hours`));
    await post.flush(site);
    expect(emails.map((email) => post.to(email).length)).toEqual([limit, 0]);
    await site.advance(DAY);
    await site.visitor.mutate(name, { email: emails[0] });
  });

  test('shuts out whoever signed up with the address, unless its holder knows their password', async () => {
    const [squatter, owner] = [await site.signUp('Squatter'), await site.signUp('Owner')];
    const script = await session(squatter, 'tokenCreate', { name: 'Left behind', scopes: ['PLAY'] });
    const token = await requestLink(squatter.email);
    expect([(await linkOf(token)).takesOver, (await linkOf(token, squatter)).takesOver]).toEqual([
      true,
      false,
    ]);
    const real = await session(site.visitor, 'signInLinkUse', { token });
    expect(await viewerOf(real, 'emailVerified hasPassword')).toEqual({
      emailVerified: true,
      hasPassword: false,
    });
    expect([await viewerOf(squatter), await viewerOf(script)]).toEqual([null, null]);
    expect(await codeOf(site.visitor, 'sessionCreate', { email: squatter.email, password: PASSWORD })).toBe(
      'WRONG_CREDENTIALS',
    );

    const own = { token: await requestLink(owner.email), password: PASSWORD };
    expect(await codeOf(site.visitor, 'signInLinkUse', { ...own, password: 'not that one' })).toBe(
      'WRONG_CREDENTIALS',
    );
    await site.visitor.mutate('signInLinkUse', own);
    expect(await viewerOf(owner, 'emailVerified hasPassword')).toEqual({
      emailVerified: true,
      hasPassword: true,
    });
  });

  test('to reset a password remembers where to go, if that is on the site', async () => {
    const { email } = await site.signUp('Cy');
    expect(await codeOf(site.visitor, 'passwordResetRequest', { email, next: '//example.org' })).toBe(
      'INVALID_PATH',
    );
    await site.visitor.mutate('passwordResetRequest', { email, next: '/moves?a=1&b=2' });
    const token = await mailed(email, '/reset/');
    expect(post.lastTo(email).text).toContain(`/reset/${token}?next=%2Fmoves%3Fa%3D1%26b%3D2`);
  });

  test('to reset a password says whether it works, verifies the address and is confirmed by mail', async () => {
    const { email } = await site.signUp('Cy');
    await site.visitor.mutate('passwordResetRequest', { email });
    const token = await mailed(email, '/reset/');
    const works = async () =>
      (await site.visitor.query(`{ resetLinkWorks(token: "${token}") }`)).resetLinkWorks;
    expect(await works()).toBe(true);
    const cy = await session(site.visitor, 'passwordReset', { token, password: 'a newer password' });
    expect([await works(), await viewerOf(cy, 'emailVerified')]).toEqual([false, { emailVerified: true }]);
    await post.flush(site);
    expect(post.lastTo(email).subject).toBe('Your Throwdown password was changed');
  });
});

test('a new address is told to both, is unverified until confirmed, and ends the old one’s links', async () => {
  const di = await verified('Di');
  const [old, email] = [await requestLink(di.email), `${newId()}@example.org`];
  await site.advance(15 * MINUTE);
  expect(await viewerOf(di, 'proofNeeded')).toEqual({ proofNeeded: 'SIGN_IN' });
  expect(await codeOf(di, 'accountUpdate', { email })).toBe('SIGN_IN_AGAIN');
  expect(await codeOf(di, 'accountDelete', {})).toBe('SIGN_IN_AGAIN');
  await di.mutate('signInLinkUse', { token: old });
  const unused = await requestLink(di.email);

  await di.mutate('accountUpdate', { email });
  const token = await mailed(email);
  expect(post.lastTo(di.email).text).toContain(`now signs in as ${email}`);
  expect([await linkOf(unused), await viewerOf(di, 'emailVerified')]).toEqual([
    null,
    { emailVerified: false },
  ]);
  await di.mutate('signInLinkUse', { token });
  expect(await viewerOf(di, 'email emailVerified')).toEqual({ email, emailVerified: true });
  await di.mutate('accountDelete', {});
});

describe('a deletion', () => {
  const waiting = async () =>
    (await site.db.query(sql`select address from mail_farewells`)).map(({ address }) => address);
  const confirmations = (email) => post.to(email).filter(({ subject }) => subject.endsWith('was deleted'));
  const run = (chore) =>
    mailFeature
      .workerChores(site.platform)
      .find(({ name }) => name === chore)
      .run();
  const noneWaits = () => until(async () => (await waiting()).length === 0);

  test('is confirmed once, only to a verified address, which is then forgotten', async () => {
    const [unverified, gil] = [await site.signUp('Flo'), await verified('Gil')];
    await unverified.mutate('accountDelete', { password: PASSWORD });
    await gil.mutate('accountDelete', {});
    await noneWaits();
    expect([unverified, gil].map(({ email }) => confirmations(email).length)).toEqual([0, 1]);
    expect(confirmations(gil.email)[0].headers).not.toHaveProperty('list-unsubscribe');
  });

  /** Gives the address, once the mail has been tried. */
  async function deleteWhileDown(meanwhile) {
    const person = await verified('Hal');
    await post.smtp.stop();
    try {
      await person.mutate('accountDelete', {});
      await until(
        async () =>
          (await site.db.query(sql`select from mail_farewells where due_at > queued_at`)).length === 1,
      );
      await meanwhile();
    } finally {
      await post.smtp.start();
    }
    return person.email;
  }

  test('waits for a server that is down, but not for more than a day', async () => {
    const email = await deleteWhileDown(() => run('tidy mail'));
    await site.advance(15 * MINUTE);
    await run('confirm deletions');
    await noneWaits();
    expect(confirmations(email)).not.toEqual([]);

    await deleteWhileDown(async () => {
      await site.advance(DAY + MINUTE);
      await run('tidy mail');
      expect(await waiting()).toEqual([]);
    });
  });
});

test('sessions are listed by device, and ended one at a time or all at once, by their owner alone', async () => {
  const [ed, stranger] = [await site.signUp('Ed'), await site.signUp('Stranger')];
  const signIn = async (agent) => {
    await site.advance(MINUTE);
    const document = `mutation { sessionCreate(input: { email: "${ed.email}", password: "${PASSWORD}" }) { token } }`;
    return new Client(
      site.url,
      (await site.visitor.query(document, {}, { 'user-agent': agent })).sessionCreate.token,
    );
  };
  const phone = await signIn(
    'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Mobile/15E148 Safari/604.1',
  );
  const laptop = await signIn(
    'Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/126.0.0.0 Safari/537.36 Edg/126.0.0.0',
  );
  const script = await session(ed, 'tokenCreate', { name: 'Script', scopes: [] });
  const { sessions } = await viewerOf(ed, 'sessions { id device current }');
  expect(sessions).toMatchObject([
    { device: null, current: true },
    { device: 'Edge on Windows', current: false },
    { device: 'Safari on iPhone', current: false },
  ]);
  const names = () =>
    Promise.all([ed, phone, laptop, script].map(async (each) => (await viewerOf(each))?.name));
  await stranger.mutate('sessionsEnd', { sessionIds: [sessions[1].id] });
  await ed.mutate('sessionsEnd', { sessionIds: [sessions[2].id] });
  expect(await names()).toEqual(['Ed', undefined, 'Ed', 'Ed']);
  await ed.mutate('sessionsEnd', {});
  expect(await names()).toEqual(['Ed', undefined, undefined, 'Ed']);
});
