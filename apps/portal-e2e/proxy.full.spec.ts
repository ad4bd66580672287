// The site as it is put on the internet: behind infra/nginx.conf, with HTTPS.
import { freePort, Machine, privateNginx } from '@throwdown/stack';
import { PASSWORD } from '@throwdown/testing';
import { BrowserSite, fill, press, sees } from '.';

const machine = new Machine();
let site: BrowserSite;
let publicly: { baseURL: string; ignoreHTTPSErrors: true };

beforeAll(async () => {
  const port = await freePort();
  const nginx = await privateNginx(machine.path(''), port);
  await machine.adopt(nginx.service);
  site = await BrowserSite.start({ environment: { PORT: String(port), PUBLIC_URL: nginx.url } });
  publicly = { baseURL: nginx.url, ignoreHTTPSErrors: true };
});
afterEach(() => site.closePages());
afterAll(() => Promise.all([site.stop(), machine.dispose()]));

test('a player signs in, and their page follows the league over a secure socket', async () => {
  const { id: leagueId, slug, organizer, players } = await site.league(['Ann']);
  const sockets: string[] = [];
  const page = await site.open(`/sign-in?next=/leagues/${slug}`, {
    ...publicly,
    prepare: (page) => page.on('websocket', (socket) => sockets.push(socket.url())),
  });
  await fill(page, { 'E-mail address': players.Ann.email, Password: PASSWORD });
  await press(page, 'Sign in');
  await page.waitForURL(`${publicly.baseURL}/leagues/${slug}`);
  expect(await page.context().cookies()).toContainEqual(
    expect.objectContaining({ name: 'throwdown_session', secure: true, httpOnly: true }),
  );

  await sees(page, '1 player');
  await organizer.mutate('playerAdd', { leagueId, name: 'Bo' });
  await sees(page, '2 players');
  expect(new Set(sockets)).toEqual(new Set([`${publicly.baseURL.replace('https', 'wss')}/graphql`]));
});

test('the proxy hides the metrics, and passes the largest request that the site takes', async () => {
  const { request } = await site.open('/rules', publicly);
  expect((await fetch(`${site.url}/metrics`)).status).toBe(200);
  for (const path of ['/metrics', '/metrics?a', '//metrics'])
    expect((await request.get(publicly.baseURL + path)).status()).toBe(404);
  const data = { query: '{ __typename }', variables: { padding: 'x'.repeat(10_900_000) } };
  expect(await (await request.post('/graphql', { data })).json()).toMatchObject({
    data: { __typename: 'Query' },
  });
});
