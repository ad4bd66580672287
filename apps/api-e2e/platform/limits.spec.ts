import { once } from 'node:events';
import { TestSite, until } from '@throwdown/test-site';
import { getIntrospectionQuery } from 'graphql';
import WebSocket from 'ws';

let site;
let league;
beforeAll(async () => {
  site = await TestSite.start({ environment: { RATE_LIMITS: 'on' } });
  league = await site.league(['Ann', 'Bo']);
});
afterAll(() => site.stop());

const post = (query, headers) =>
  fetch(`${site.url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify({ query }),
  });
const errorOf = async (query, variables) => (await site.visitor.send(query, variables)).errors[0];
const inLeague = (fields) => `{ league(slug: "${league.slug}") { ${fields} } }`;
const times = (count, text) => Array.from({ length: count }, (_, n) => text(n)).join(' ');

test('a response tells what it could have cost and what it did', async () => {
  const query = `query ($first: Int = 7) ${inLeague('players(first: $first) { totalCount ...Names }')}
    fragment Names on PlayerConnection { nodes { id name } }`;
  const costOf = async (variables) =>
    (await site.visitor.send(query, variables, { 'x-forwarded-for': '192.0.2.1' })).extensions.cost;
  expect(await costOf({})).toEqual({ requested: 4 + 7 * 2, actual: 8, remaining: 5_000_000 - 200 - 8 });
  expect(await costOf({ first: 100 })).toMatchObject({ requested: 4 + 100 * 2, actual: 8 });
});

test('a table as of a date is charged for its working', async () => {
  const query = `query ($asOf: DateTime) ${inLeague('ratings(game: WORD_RPS, asOf: $asOf) { totalCount }')}`;
  const remaining = async (asOf, address) =>
    (await site.visitor.send(query, { asOf }, { 'x-forwarded-for': address })).extensions.cost.remaining;
  expect(await remaining('2000-01-01T00:00:00Z', '192.0.2.2')).toBe(
    (await remaining(null, '192.0.2.3')) - 2000,
  );
});

test('the usual introspection query is within the limits', async () => {
  expect((await site.visitor.query(getIntrospectionQuery())).__schema.types.length).toBeGreaterThan(20);
});

test.each([
  ['TOO_DEEP', 'limit is 20', `${'viewerPlayer { league { '.repeat(10)} id ${'} }'.repeat(10)}`],
  [
    'TOO_COSTLY',
    'limit is 500000',
    'players(first: 1000) { nodes { league { players(first: 1000) { nodes { id } } } } }',
  ],
  [
    'TOO_COSTLY',
    'limit is 25',
    times(26, (n) => `r${n}: ratings(game: WORD_RPS, asOf: "2000-01-01T00:00:00Z") { totalCount }`),
  ],
  ['GRAPHQL_PARSE_FAILED', '4000 tokens', times(4000, () => 'id')],
  ['GRAPHQL_VALIDATION_FAILED', 'about 700 repeats', times(1900, () => 'id')],
  ['BAD_USER_INPUT', 'from 0 to 1000', 'players(first: 1001) { totalCount }'],
])('%s says which limit', async (code, words, fields) => {
  const { message, extensions } = await errorOf(inLeague(fields));
  expect(extensions.code).toBe(code);
  expect(message).toContain(words);
});

test('a field can be repeated 700 times', async () => {
  expect(await site.visitor.query(inLeague(times(700, () => 'id')))).toEqual({ league: { id: league.id } });
});

test('fragments that double each other are refused without being unfolded', async () => {
  const fragments = times(60, (n) => `fragment F${n} on League { ...F${n + 1} ...F${n + 1} }`);
  const { extensions } = await errorOf(`${inLeague('...F0')} ${fragments} fragment F60 on League { id }`);
  expect(extensions.code).toBe('TOO_COSTLY');
});

test('a body past the limit is refused unread', async () => {
  const response = await post(`{ __typename } #${'x'.repeat(12 * 2 ** 20)}`);
  expect(response.status).toBe(413);
  expect((await response.json()).errors[0].message).toContain('at most 11 MB');
});

test('an address past its rate is told when to retry, and stops neither its neighbours nor those signed in', async () => {
  const heavy = `mutation { ${times(250, (n) => `m${n}: tokenRevoke(input: { tokenId: 1 }) { __typename }`)} }`;
  const from = (address) => ({ 'x-forwarded-for': `203.0.113.9, ${address}` });
  let response;
  do response = await post(heavy, from('2001:db8::1'));
  while (response.ok);

  expect(response.status).toBe(429);
  const { extensions, message } = (await response.json()).errors[0];
  expect(extensions).toEqual({ code: 'RATE_LIMITED', limit: 100_000, retryAfter: 1 });
  expect(message).toContain('Try again in 1 s');
  expect(response.headers.get('retry-after')).toBe('1');

  const statusOf = async (headers) => (await post('{ __typename }', headers)).status;
  expect(await statusOf(from('2001:db8::2'))).toBe(429);
  expect(await statusOf(from('2001:db8:0:1::1'))).toBe(200);
  expect(
    await statusOf({ ...from('2001:db8::1'), authorization: `Bearer ${league.players.Ann.token}` }),
  ).toBe(200);
  await site.advance(1000);
  expect(await statusOf(from('2001:db8::1'))).toBe(200);
});

test('a socket takes subscriptions within the same limits, and a hundred of them', async () => {
  const socket = new WebSocket(`${site.url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
  const messages = [];
  socket.on('message', (text) => messages.push(JSON.parse(text)));
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'connection_init' }));
  await until(() => messages.length > 0);
  const subscribe = (id, query) => {
    socket.send(JSON.stringify({ id, type: 'subscribe', payload: { query } }));
    return until(() => messages.find((message) => message.id === id));
  };
  const codeOf = async (id, query) => (await subscribe(id, query)).payload[0].extensions.code;
  const changes = `subscription { leagueUpdated(slug: "${league.slug}") { league { id } } }`;

  expect(await codeOf('query', '{ __typename }')).toBe('BAD_USER_INPUT');
  const costly = 'players(first: 1000) { nodes { league { players(first: 1000) { nodes { id } } } } }';
  expect(await codeOf('costly', changes.replace('id', costly))).toBe('TOO_COSTLY');
  const repeated = await subscribe(
    'repeated',
    changes.replace(
      'id',
      times(1900, () => 'id'),
    ),
  );
  expect(repeated.payload[0].message).toContain('repeated too often');
  const first = await Promise.all(Array.from({ length: 100 }, (_, n) => subscribe(`s${n}`, changes)));
  expect(new Set(first.map(({ type }) => type))).toEqual(new Set(['next']));
  expect(await codeOf('one more', changes)).toBe('TOO_MANY_SUBSCRIPTIONS');
  socket.terminate();
});

test('a page on another origin may read', async () => {
  const preflight = await fetch(`${site.url}/graphql`, { method: 'OPTIONS' });
  expect(preflight.headers.get('access-control-allow-headers')).toContain('content-type');
  const response = await post(inLeague('name'), { origin: 'https://club.example' });
  expect(response.headers.get('access-control-allow-origin')).toBe('*');
  expect((await response.json()).data).toEqual({ league: { name: 'Test League' } });
});

test('downloads can be read from any origin, and spend from the same rate', async () => {
  const get = (path, address) => fetch(site.url + path, { headers: { 'x-forwarded-for': address } });
  const files = ['events.ndjson', 'results.csv'].map((file) => `/leagues/${league.slug}/${file}`);
  const missing = [
    '/seasons/x/calendar.ics',
    '/stages/x/standings.csv',
    '/players/x/calendar.ics',
    '/matches/x/record.csv',
  ];
  for (const path of [...files, ...missing]) {
    const { status, headers } = await get(path, '192.0.2.7');
    expect([path, status, headers.get('access-control-allow-origin')]).toEqual([
      path,
      files.includes(path) ? 200 : 404,
      '*',
    ]);
  }
  const { extensions } = await site.visitor.send('{ __typename }', {}, { 'x-forwarded-for': '192.0.2.7' });
  expect(extensions.cost.remaining).toBeLessThan(5_000_000 - 6 * 5000 - 250);

  const headers = { authorization: `Bearer ${(await site.signUp('Cy')).token}` };
  let refused;
  do refused = await fetch(site.url + missing[0], { headers });
  while (refused.status === 404);
  expect([refused.status, Number(refused.headers.get('retry-after')) > 0]).toEqual([429, true]);
});
