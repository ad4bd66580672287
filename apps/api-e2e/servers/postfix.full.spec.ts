import { newId } from '@throwdown/event-log';
import { HOUR, MINUTE } from '@throwdown/kernel';
import { privatePostfix, scratchFolder } from '@throwdown/stack';
import { TestSite, until } from '@throwdown/test-site';

(process.getuid?.() === 0 ? describe : describe.skip)('Postfix, which only root can start', () => {
  let scratch: ReturnType<typeof scratchFolder>;
  let postfix: Awaited<ReturnType<typeof privatePostfix>>;
  let site: TestSite;

  beforeAll(async () => {
    scratch = scratchFolder();
    postfix = await privatePostfix(scratch.path);
    await postfix.service.start();
    const environment = {
      SMTP_URL: postfix.url,
      MAIL_FROM: 'rps@example.org',
      PUBLIC_URL: 'https://rps.example.org',
    };
    site = await TestSite.start({ environment });
  });
  afterAll(async () => {
    await site?.stop();
    await postfix?.service.stop();
    scratch.remove();
  });

  async function leagueWithAnn() {
    const { id: leagueId, slug, organizer } = await site.league();
    const email = `${newId()}@example.org`;
    const add = async (name: string, email?: string): Promise<string> =>
      (await organizer.mutate('playerAdd', { leagueId, name, email }, 'player { id }')).player.id;
    const playerIds = [await add('Ann', email), await add('Bo')];
    const timing = null;
    return {
      email,
      startGame: () =>
        organizer.mutate('matchStart', { leagueId, game: 'DIPLOMATIC_RPS', playerIds, timing }),
      hasMail: () => postfix.queued().some((mail) => mail.includes(email)),
      async seen() {
        const { league, player } = await organizer.query(`{
          league(slug: "${slug}") { mail { sendingFailsSince queuedCount failedCount } }
          player(id: "${playerIds[0]}") { mailStatus } }`);
        return { ...league.mail, ...player };
      },
    };
  }

  test('is greeted with our domain', async () => {
    postfix.setRules({ helo: '!/^rps\\.example\\.org$/ REJECT' });
    const { startGame, hasMail } = await leagueWithAnn();
    await startGame();
    await until(hasMail);
  });

  test.each([
    ['our sender', { sender: '/./ 553 5.7.1 not owned by user' }],
    ['our sender as unknown', { sender: '/./ 550 5.1.1 User unknown' }],
    ['our greeting', { helo: '/./ REJECT' }],
    ['whoever we write to', { recipient: '/./ REJECT' }],
  ])('refuses %s: the mail is kept, the organizer is shown it, and nobody has bounced', async (_, rules) => {
    postfix.setRules(rules);
    const { startGame, hasMail, seen } = await leagueWithAnn();
    await startGame();
    await until(async () => (await seen()).sendingFailsSince);
    expect(await seen()).toMatchObject({ queuedCount: 1, failedCount: 0, mailStatus: 'NOT_INVITED' });

    postfix.setRules({});
    await until(async () => (await site.advance(MINUTE), hasMail()));
    await until(async () => (await seen()).sendingFailsSince === null);
  });

  test('does not know a recipient: that is a bounce, until a later mail is taken', async () => {
    const { email, startGame, seen } = await leagueWithAnn();
    postfix.setRules({ recipient: `/${email}/ 550 5.1.1 User unknown` });
    await startGame();
    await until(async () => (await seen()).failedCount === 1);
    expect(await seen()).toMatchObject({ mailStatus: 'BOUNCED', queuedCount: 0, sendingFailsSince: null });

    postfix.setRules({});
    await site.advance(HOUR);
    await startGame();
    await until(async () => (await seen()).mailStatus === 'NOT_INVITED');
  });
});
