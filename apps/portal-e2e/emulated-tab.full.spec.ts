// The benchmark's figures for a hall hold only if its tabs load the site as real ones do.
import { type Member, type TestLeague, until } from '@throwdown/testing';
import { Tab } from '../../tools/bench/clients/tab';
import { BrowserSite, press, sees } from '.';

/** What one tab has sent, less what differs from one tab to the next. */
class Traffic {
  readonly files: string[] = [];
  private readonly lines: string[] = [];
  private readonly queries = new Map<string, string>();

  request(method: string, path: string, body = '') {
    if (/^\/(_next\/static\/|icon|manifest)/.test(path)) this.files.push(path);
    else
      this.lines.push(`${method} ${path} ${body.replace(/"idempotencyKey":"[\d-]+"/, '"idempotencyKey"')}`);
  }

  message(text: string) {
    const { id, type, payload } = JSON.parse(text);
    if (type === 'subscribe') this.queries.set(id, JSON.stringify([payload.variables, payload.query]));
    const query = this.queries.get(id) ?? '';
    if (type !== 'ping') this.lines.push(`${type} ${/subscription (\w+)/.exec(query)?.[1] ?? ''} ${query}`);
  }

  sent() {
    return this.lines.toSorted();
  }
}

let site: BrowserSite;
let league: TestLeague<'Ann' | 'Bo' | 'Cy' | 'Di'>;
const tabs: Tab[] = [];

beforeAll(async () => {
  site = await BrowserSite.start();
  league = await site.league(['Ann', 'Bo', 'Cy', 'Di']);
});
afterEach(async () => {
  for (const tab of tabs.splice(0)) tab.close();
  await site.closePages();
});
afterAll(() => site.stop());

/** A tab in Chromium and an emulated one, on the same page. */
async function twins(
  folder: 'offers' | 'matches',
  id: string,
  who: [Member, Member] | 'signed out' | 'wall',
) {
  const [real, emulated] = [new Traffic(), new Traffic()];
  const [person, twin] = Array.isArray(who) ? who : [];
  const wall = who === 'wall';
  const page = await site.open(`${wall ? '/screen' : ''}/${folder}/${id}`, {
    as: person,
    prepare(page) {
      page.on('request', (sent) => {
        const { pathname, search } = new URL(sent.url());
        real.request(sent.method(), pathname + search, sent.postData() ?? '');
      });
      page.on('websocket', (socket) =>
        socket.on('framesent', ({ payload }) => real.message(String(payload))),
      );
    },
  });
  const tab = new Tab(site.url, folder, id, { token: twin?.token, wall, spy: emulated });
  tabs.push(tab);
  await tab.load();
  await tab.listen();
  return { page, tab, real, emulated };
}

async function expectAlike(pairs: Awaited<ReturnType<typeof twins>>[], shown: string) {
  for (const { page, real, emulated } of pairs) {
    await sees(page, shown);
    // The comparison after it says how they differ.
    await until(() => String(real.sent()) === String(emulated.sent()), 20_000).catch(() => undefined);
    expect(emulated.sent()).toEqual(real.sent());
    expect(real.files).toEqual(expect.arrayContaining(emulated.files));
    // A real tab also fetches a few files that the markup does not name, such as the socket's code.
    expect(new Set(real.files).size - emulated.files.length).toBeLessThan(emulated.files.length);
  }
}

async function openGame(): Promise<string> {
  const input = { leagueId: league.id, game: 'DIPLOMATIC_RPS', hostPlays: false, closeEarly: true };
  const { offer } = await league.organizer.mutate('offerCreate', input, 'offer { id }');
  for (const name of ['Cy', 'Di'] as const)
    await league.players[name].mutate('offerAccept', { offerId: offer.id });
  return offer.id;
}

test.each(['offers', 'matches'] as const)(
  'an emulated tab under /%s sends what Chromium sends',
  async (folder) => {
    const { Ann, Bo, Cy, Di } = league.players;
    const id = await openGame();
    const start = () => league.organizer.mutate('offerStart', { offerId: id });
    if (folder === 'matches') {
      for (const player of [Ann, Bo]) await player.mutate('offerAccept', { offerId: id });
      await start();
    }
    const player = await twins(folder, id, [Ann, Bo]);
    const pairs = [player, await twins(folder, id, 'signed out'), await twins(folder, id, 'wall')];
    if (folder === 'offers') {
      await expectAlike(pairs, 'Cy');
      await press(player.page, 'Take a seat');
      await player.tab.join();
      await sees(pairs[2].page, 'Ann');
      await expectAlike(pairs, 'Bo');
      await start();
    }
    await expectAlike(pairs, '0 of 4');

    await press(player.page, 'Rock');
    await player.tab.throw(1, 'ROCK');
    await expectAlike(pairs, '2 of 4');
    await Cy.mutate('throwSubmit', { matchId: id, round: 1, choice: 'ROCK' });
    await Di.mutate('throwSubmit', { matchId: id, round: 1, choice: 'SCISSORS' });
    await expectAlike(pairs, '0 of 3');

    await press(player.page, 'Rock');
    await player.tab.throw(2, 'ROCK');
    await Cy.mutate('throwSubmit', { matchId: id, round: 2, choice: 'PAPER' });
    await expectAlike(pairs, 'Cy is the last of 4 standing');
  },
);
