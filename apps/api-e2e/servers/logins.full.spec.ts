import { once } from 'node:events';
import { MINUTE } from '@throwdown/kernel';
import { readMailbox, sendDueMail } from '@throwdown/mail';
import { privateDovecot, scratchFolder } from '@throwdown/stack';
import { TestSite, until } from '@throwdown/test-site';
import { SMTPServer } from 'smtp-server';

test('a wrong password is tried once in 6 minutes, and at once after a restart', async () => {
  const scratch = scratchFolder();
  const dovecot = await privateDovecot(scratch.path);
  let smtpLogins = 0;
  const smtp = new SMTPServer({
    allowInsecureAuth: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: (_auth, _session, done) => done(new Error(`Refusal ${++smtpLogins}`)),
  });
  await Promise.all([dovecot.service.start(), once(smtp.listen(0, '127.0.0.1'), 'listening')]);
  const site = await TestSite.start({
    environment: {
      SMTP_URL: `smtp://club:wrong@127.0.0.1:${smtp.server.address().port}`,
      IMAP_URL: Object.assign(new URL(dovecot.url), { password: 'wrong' }).href,
      MAIL_FROM: 'rps@example.org',
    },
  });
  const imapLogins = () =>
    [...dovecot.service.output().matchAll(/auth failed, (\d+) attempts/g)].reduce(
      (sum, [, n]) => sum + +n,
      0,
    );
  const triesBoth = async (times: number) => {
    await until(() => readMailbox(site.platform, 'NOW'));
    await until(() => imapLogins() >= times && smtpLogins >= times);
    expect([imapLogins(), smtpLogins]).toEqual([times, times]);
  };

  try {
    const { slug, organizer } = await site.league();
    await site.visitor.mutate('passwordResetRequest', { email: organizer.email });
    await triesBoth(1);
    await until(async () => {
      const { league } = await organizer.query(
        `{ league(slug: "${slug}") { mail { sendingFailsSince mailboxFailsSince } } }`,
      );
      return league.mail.sendingFailsSince && league.mail.mailboxFailsSince;
    });
    await site.advance(5 * MINUTE);
    expect(await sendDueMail(site.platform)).toBe(false);
    await triesBoth(1);
    await site.advance(2 * MINUTE);
    await triesBoth(2);
    await site.outageUntil(site.clock.now() + 1000);
    await triesBoth(3);
  } finally {
    await site.stop();
    await Promise.all([dovecot.service.stop(), new Promise((resolve) => smtp.close(resolve))]);
    scratch.remove();
  }
});
