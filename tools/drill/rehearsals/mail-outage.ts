import { pathToFileURL } from 'node:url';
import { inCheckout, privateDovecot, SilentProxy } from '@throwdown/stack';
import { LEAGUE_ADDRESS, type ReceivedMail, TestPost } from '@throwdown/test-site';
import { foundLeague } from '@throwdown/testing';
import { ofType, timeoutsIn } from '../checks';
import { readEvents } from '../evidence';
import type { Rehearsal } from '../scene';
import { startEmbeddedSite } from '../site';

/** The shortest round that is played by mail. */
const ROUND_SECONDS = 300;
const SLOW_CLOCK = pathToFileURL(inCheckout('tools/drill/rehearsals/slow-clock.js'));
const SLOW_MS = 360_000;

function replyTo({ recipients, subject, messageId }: ReceivedMail, text: string): Buffer {
  const headers = [`From: ${recipients[0]}`, `To: ${LEAGUE_ADDRESS}`, `Subject: Re: ${subject}`];
  return Buffer.from([...headers, `In-Reply-To: ${messageId}`, '', text, ''].join('\r\n'));
}

const through = (url: string, { port }: SilentProxy): string =>
  Object.assign(new URL(url), { port: String(port) }).href;

/**
 * Both mail servers are out as two deadlines pass. In one match the players have replied, and the mailbox cannot be
 * read. In the other they have never been asked.
 */
export const mailOutage =
  (how: 'DOWN' | 'SILENT'): Rehearsal =>
  async ({ machine, signal }) => {
    const dovecot = await privateDovecot(machine.path());
    await machine.adopt(dovecot.service);
    const post = await TestPost.start();
    const before = (url: string): Promise<SilentProxy> => SilentProxy.before(Number(new URL(url).port));
    const proxies = [await before(post.smtp.url), await before(dovecot.url)] as const;
    const site = await startEmbeddedSite(machine, signal, {
      ...post.environment,
      SMTP_URL: through(post.smtp.url, proxies[0]),
      IMAP_URL: through(dovecot.url, proxies[1]),
      NODE_OPTIONS: `--import ${SLOW_CLOCK.href}`,
      DATA_DIR: machine.path(),
    });
    const [{ url, service }] = site.parts.apis;
    const { id: leagueId, slug, organizer } = await foundLeague(url, []);

    async function startMatch(addresses: readonly string[]): Promise<string> {
      const playerIds: string[] = [];
      for (const email of addresses) {
        const input = { leagueId, name: email.split('@')[0], email };
        playerIds.push((await organizer.mutate('playerAdd', input, 'player { id }')).player.id);
      }
      const timing = { secondsPerThrow: ROUND_SECONDS };
      const input = { leagueId, game: 'DIPLOMATIC_RPS', playerIds, timing, closeEarly: true };
      return (await organizer.mutate('matchStart', input, 'match { id }')).match.id;
    }
    const askedAll = (addresses: readonly string[]): Promise<ReceivedMail[]> =>
      site.waitFor("the round's mail", () => {
        const mails = addresses.flatMap(
          (each) => post.to(each).find(({ text }) => text.includes('/throw/')) ?? [],
        );
        return mails.length === addresses.length ? mails : null;
      });
    const events = (): ReturnType<typeof readEvents> => readEvents(`${url}/leagues/${slug}`);

    const addressesOf = (names: string): string[] => names.split(' ').map((name) => `${name}@example.org`);
    const [early, late] = [addressesOf('ann bo cy'), addressesOf('di ed flo')];
    const matchIds = [await startMatch(early)];
    const asked = await askedAll(early);

    const named = ['SMTP', 'IMAP'].map((name) =>
      site.expectInLog([service], new RegExp(`"server":"${name}".*A mail server cannot be used`)),
    );
    if (how === 'SILENT') for (const proxy of proxies) proxy.silence();
    else await Promise.all([post.smtp.stop(), dovecot.service.stop()]);
    for (const mail of asked) dovecot.deliver(replyTo(mail, 'rock'), Date.now() - SLOW_MS);
    matchIds.push(await startMatch(late));
    await named[0]?.();
    process.kill(Number(service.pid), 'SIGUSR2');
    await named[1]?.();
    await site.waitFor('both rounds to be given more time', async () => {
      const extended = ofType(await events(), 'DeadlineSet').filter(({ data }) => data.cause === 'EXTENSION');
      return matchIds.every((id) => extended.some(({ subject }) => subject === `match/${id}`));
    });

    if (how === 'SILENT') for (const proxy of proxies) proxy.restore();
    else await Promise.all([post.smtp.start(), dovecot.service.start()]);
    const since = Date.now();
    for (const mail of await askedAll(late)) dovecot.deliver(replyTo(mail, 'paper'), Date.now());
    await site.waitFor(
      'every reply to count',
      async () => ofType(await events(), 'ThrowRevealed').length === early.length + late.length,
    );
    const wholeMs = Date.now() - since;
    if (timeoutsIn(await events()).length > 0) throw new Error('A player was put out.');

    site.expectAllRunning();
    await Promise.all([service.kill(), dovecot.service.stop(), post.smtp.stop()]);
    await Promise.all(proxies.map((proxy) => proxy.close()));
    return wholeMs;
  };
