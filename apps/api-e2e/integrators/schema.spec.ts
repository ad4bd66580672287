import { readFileSync } from 'node:fs';
import { ApolloClient, gql, HttpLink, InMemoryCache } from '@apollo/client';
import { type Data, TestSite } from '@throwdown/test-site';
import { buildSchema } from 'graphql';
import { Club } from '../seasons/fixtures/club';
import { Hook } from '../webhooks/fixtures/hook';

const schema = buildSchema(readFileSync('schema.graphql', 'utf8'));
const PAGE = 'pageInfo { hasNextPage hasPreviousPage startCursor endCursor }';

let site: TestSite;
let club: Club;
let [groupId, cupId, liveId] = ['', '', ''];
let organizersOwn: Data[];

beforeAll(async () => {
  // A rename is timed by the database, so this clock must be behind that one.
  site = await TestSite.start({ now: '2020-01-06T00:00:00Z', environment: { ALLOW_PRIVATE_URLS: 'on' } });
  club = await Club.found(site, 'CD', ['A', 'B']);
  groupId = await club.start('ROUND_ROBIN', 'ABCD');
  await club.play(groupId, 'A>D B>C');
  await club.do('announcementPost', { leagueId: club.league.id, title: 'Welcome', text: 'Play well.' });
  await club.do('pastSeasonAdd', {
    leagueId: club.league.id,
    name: 'Long ago',
    year: 2016,
    championIds: club.idsOf('C'),
  });
  await club.do('squadsUpdate', {
    seasonId: club.seasonId,
    members: [{ playerId: club.id('A'), squad: 'Reds' }],
  });
  const hook = await Hook.add(site, club.league, { eventTypes: ['throwdown.league.deleted.v1'] });
  const { delivery } = await hook.do('webhookTest', {}, 'delivery { id }');
  organizersOwn = [
    { __typename: 'Webhook', id: hook.id },
    { __typename: 'WebhookDelivery', id: delivery.id },
  ];
  await hook.quiet();
  await site.advance(1000);
  cupId = await club.start('KNOCKOUT', 'CD');
  const input = { leagueId: club.league.id, game: 'CLASSIC_RPS', playerIds: club.idsOf('AB') };
  liveId = (await club.do('matchStart', input, 'match { id }')).match.id;
  const { A, B } = club.league.players;
  for (const round of [1, 2, 3])
    for (const player of [A, B])
      await player.mutate('throwSubmit', { matchId: liveId, round, choice: 'ROCK' });
  await A.mutate('throwSubmit', { matchId: liveId, round: 4, choice: 'PAPER' });
  await site.settle();
});
afterAll(async () => {
  await Hook.closeAll();
  await site.stop();
});

const node = async (id: string, selection: string, caller = site.visitor) =>
  (await caller.query(`query ($id: ID!) { node(id: $id) { ${selection} } }`, { id })).node;
const nodes = async (ids: string[], caller = site.visitor) =>
  (await caller.query('query ($ids: [ID!]!) { nodes(ids: $ids) { __typename id } }', { ids })).nodes;
const idsIn = (page: Data): string[] => page.nodes.map(({ id }: Data) => id);
const codeOf = async (query: string) => (await site.visitor.send(query)).errors?.[0].extensions.code;

/** One of every Node that all can read, by its type and id. */
async function everything(): Promise<Data[]> {
  const [it, then] = ['__typename id', 'asOf: "2020-01-06T00:00:00Z"'];
  const some = (field: string, inner = '') => `${field} { nodes { ${it} ${inner} } }`;
  const league = await club.read(`${it} ${some('players')} ${some('announcements')} ${some('events(last: 3)')}
    ${some('matches', `${some('seats')} ${some('ratingChanges')} ${some('rounds', some('throws'))}`)}
    ${some('pastSeasons')} ${some('ratings(game: WORD_RPS)')} ${some(`then: ratings(game: WORD_RPS, ${then})`)}
    ${some('seasons(first: 1)', `${some('standings')} squads { ${it} } stages { ${it} ${some('rounds')} ${some('fixtures')} ${some('standings')} ${some(`then: standings(${then})`)} }`)}`);
  const found: Data[] = [];
  JSON.stringify(
    league,
    (_, value) => (value?.id && found.push({ __typename: value.__typename, id: value.id }), value),
  );
  return found;
}

describe('node', () => {
  test('finds every type of Node by an id that nothing else has', async () => {
    const all = [...(await everything()), ...organizersOwn];
    const types = schema.getPossibleTypes(schema.getType('Node')).map(({ name }) => name);
    expect([...new Set(all.map(({ __typename }) => __typename))].sort()).toEqual(types.sort());
    expect(new Set(all.map(({ id }) => id)).size).toBe(all.length);
    expect(
      await nodes(
        all.map(({ id }) => id),
        club.organizer,
      ),
    ).toEqual(all);
  });

  test('finds a webhook and its deliveries only for their organizers', async () => {
    const ids = organizersOwn.map(({ id }) => id);
    for (const other of [site.visitor, club.league.players.A, (await site.league()).organizer])
      expect(await nodes(ids, other)).toEqual([null, null]);
  });

  test('finds nothing by an id that was not given out', async () => {
    const { id: leagueId } = club.league;
    const ids = [
      '',
      'none',
      `${groupId}-99`,
      `Seat:${liveId}`,
      `Seat:${liveId}:${club.id('C')}`,
      `Match:${liveId}`,
    ];
    ids.push(...['0', '5', '01', 'x', '1:2', '1@5'].map((round) => `MatchRound:${liveId}:${round}`));
    ids.push(`Throw:${liveId}:4:${club.id('B')}`, `Standing:${groupId}`, `Rating:${club.id('A')}:CHESS`);
    ids.push(`Event:${leagueId}:old:1`, `Event:${leagueId}:${site.platform.log.epoch}:1e99`);
    expect(await nodes(ids)).toEqual(ids.map(() => null));
  });

  test('shows a sealed throw to its owner alone', async () => {
    const { A, B } = club.league.players;
    const id = `Throw:${liveId}:4:${A.playerId}`;
    const seen = [A, B, club.organizer, site.visitor].map((caller) =>
      node(id, '... on Throw { choice }', caller),
    );
    expect((await Promise.all(seen)).map(({ choice }) => choice)).toEqual(['PAPER', null, null, null]);
  });

  test("hides a private league's things, with no error to tell that they exist", async () => {
    const [all, leagueId] = [await everything(), club.league.id];
    const ids = all.map(({ id }) => id);
    await club.do('leagueUpdate', { leagueId, visibility: 'PRIVATE' });
    for (const outsider of [site.visitor, await site.signUp('Stranger')]) {
      expect(await nodes(ids, outsider)).toEqual(ids.map(() => null));
      expect(await outsider.query(`{ league(id: "${leagueId}") { id } }`)).toEqual({ league: null });
    }
    expect(await nodes(ids, club.league.players.A)).toEqual(all);
    await club.do('leagueUpdate', { leagueId, visibility: 'PUBLIC' });
  });

  test('is held to the limits of cost', async () => {
    const past = Array.from({ length: 26 }, (_, at) => `Standing:${groupId}:${club.id('A')}@${at}`);
    await expect(nodes(past)).rejects.toThrow('TOO_COSTLY');
    await expect(nodes(Array(1001).fill(liveId))).rejects.toThrow('up to 1000 ids');
  });
});

test('a league is found by its slug or its id, and pages have addresses', async () => {
  const { id, slug } = club.league;
  const home = `http://throwdown.test/leagues/${slug}`;
  expect(await site.visitor.query(`{ league(id: "${id}") { url } }`)).toEqual({ league: { url: home } });
  expect(await codeOf('{ league { id } }')).toBe('BAD_USER_INPUT');
  const url = `${home}/seasons/${club.seasonId}/stages/${groupId}`;
  expect(await club.stage(groupId, 'url fixtures(last: 1) { nodes { url } }')).toEqual({
    url,
    fixtures: { nodes: [{ url: `${url}?view=fixtures&round=3` }] },
  });
});

test("Apollo Client's default cache serves A, B, A, B with two requests", async () => {
  const { slug } = club.league;
  const pairs = [
    [`match(id: "${liveId}")`, 'seats { nodes { id # } }', 'points', 'toMove'],
    [`match(id: "${liveId}")`, 'rounds { nodes { id throws { nodes { id # } } } }', 'choice', 'commitment'],
    [`league(slug: "${slug}")`, 'ratings(game: WORD_RPS) { nodes { id # } }', 'value', 'played'],
    [`stage(id: "${groupId}")`, 'standings { nodes { id # } }', 'points', 'wins'],
    [`stage(id: "${groupId}")`, 'currentRound { id # }', 'name', 'finished'],
    [`season(id: "${club.seasonId}")`, 'standings { nodes { id # } }', 'points', 'rank'],
  ].map(([root, inner, ...fields]) =>
    fields.map((field) => `{ ${root} { id ${inner.replace('#', field)} } }`),
  );
  // The table of the day before must not be written over today's.
  const table = (args: string) =>
    `{ stage(id: "${groupId}") { id standings${args} { nodes { id points } } } }`;
  pairs.push([table(''), table('(asOf: "2020-01-05T00:00:00Z")')]);

  for (const [a, b] of pairs) {
    let requests = 0;
    const link = new HttpLink({
      uri: `${site.url}/graphql`,
      fetch: (...args) => (requests++, fetch(...args)),
    });
    const client = new ApolloClient({ link, cache: new InMemoryCache() });
    const answers = [];
    for (const text of [a, b, a, b]) answers.push((await client.query({ query: gql(text) })).data);
    client.stop();
    expect([a, requests, answers.slice(2)]).toEqual([a, 2, answers.slice(0, 2)]);
  }
});

test('a list that is paged from its end gives the same items in the same order', async () => {
  const lists = [
    [liveId, 'Match', 'rounds('],
    [groupId, 'Stage', 'fixtures('],
    [club.league.id, 'League', `events(matchId: "${liveId}"`],
    [club.league.id, 'League', 'events(newestFirst: true, types: ["throwdown.match.started.v1"]'],
  ];
  for (const [id, type, field] of lists) {
    const read = async (args: string) =>
      (await node(id, `... on ${type} { page: ${field} ${args}) { nodes { id } ${PAGE} } }`)).page;
    const pages = [await read('last: 3')];
    while (pages[0].pageInfo.hasPreviousPage)
      pages.unshift(await read(`last: 3, before: "${pages[0].pageInfo.startCursor}"`));
    expect(pages.length).toBeGreaterThan(1);
    expect(pages.flatMap(idsIn)).toEqual(idsIn(await read('first: 100')));
    expect(pages.map(({ pageInfo }) => pageInfo.hasNextPage)).toEqual(
      pages.map((page) => page !== pages.at(-1)),
    );
  }
  const { events } = await club.read('events(newestFirst: true, first: 1) { totalCount nodes { number } }');
  expect(events.nodes).toEqual([{ number: events.totalCount }]);
  for (const args of ['first: 2, last: 2', 'last: 1001', 'before: "x"'])
    expect(await codeOf(`{ match(id: "${liveId}") { rounds(${args}) { totalCount } } }`)).toBe(
      'BAD_USER_INPUT',
    );
});

test('matches are listed by season and by stage, in any order', async () => {
  const list = (args = 'first: 9') => `matches(${args}) { totalCount nodes { id } ${PAGE} }`;
  const [group, cup] = [
    (await club.stage(groupId, list())).matches,
    (await club.stage(cupId, list())).matches,
  ];
  expect([group.totalCount, cup.totalCount]).toEqual([4, 1]);
  expect(idsIn((await club.season(list())).matches)).toEqual([...idsIn(cup), ...idsIn(group)]);
  expect((await club.season(list(`playerId: "${club.id('D')}", status: IN_PLAY`))).matches.totalCount).toBe(
    2,
  );
  const first = (await club.read(list('orderBy: EARLIEST_STARTED, first: 3'))).matches;
  const rest = (await club.read(list(`orderBy: EARLIEST_STARTED, after: "${first.pageInfo.endCursor}"`)))
    .matches;
  expect([first, rest].flatMap(idsIn)).toEqual(idsIn((await club.read(list())).matches).reverse());
});

test('no details have an `id`, by which a cache would take them for what they refer to', async () => {
  const types = Object.values(schema.getTypeMap()).filter(({ name }) => name.endsWith('Details'));
  expect(types.filter((type: Data) => type.getFields?.().id).map(String)).toEqual([]);
  const { events } = await club.read(`events(first: 1, types: ["throwdown.match.started.v1"]) { nodes {
    fixture { id } details { ... on MatchStartedDetails { origin { referenceId } } } } }`);
  expect(events.nodes[0].details.origin.referenceId).toBe(events.nodes[0].fixture.id);
});

test('an event has typed details, and its season, stage and fixture', async () => {
  const { events } = await club.read(`events(first: 1, types: ["throwdown.match.ended.v1"]) { nodes {
    season { id } stage { id } fixture { players { name } }
    details { ... on MatchEndedDetails { game outcome { winner { name } scores { player { name } points } } } } } }`);
  const score = (name: string, points: number) => ({ player: { name }, points });
  expect(events.nodes[0]).toEqual({
    season: { id: club.seasonId },
    stage: { id: groupId },
    fixture: { players: [{ name: 'A' }, { name: 'D' }] },
    details: { game: 'WORD_RPS', outcome: { winner: { name: 'A' }, scores: [score('A', 2), score('D', 0)] } },
  });

  const selectionOf = (type: Data): string =>
    Object.values(type.getFields())
      .map(({ name, type: inner }: Data) => {
        const named = schema.getType(String(inner).replace(/\W/g, ''));
        if (!('getFields' in named)) return name;
        if (named.name.endsWith('Details')) return `${name} { ${selectionOf(named)} }`;
        return `${name} { ${named.name.endsWith('Connection') ? 'nodes { id }' : 'id'} }`;
      })
      .join(' ');
  const types = (await club.read('events(first: 200) { nodes { details { __typename } } }')).events.nodes;
  const fragments = [...new Set(types.map(({ details }: Data) => details.__typename))].map(
    (name) => `... on ${name} { ${selectionOf(schema.getType(name))} }`,
  );
  const all = (await club.read(`events(first: 200) { nodes { data details { ${fragments.join(' ')} } } }`))
    .events.nodes;
  const given = (facts: object) => Object.values(facts).filter((value) => value !== null).length;
  expect(all.filter(({ data, details }: Data) => given(details) < given(data))).toEqual([]);
});

test('what changed since is found by a cursor or a time, corrections and merges included', async () => {
  const changed = async (args: string) =>
    (await club.read(`matches(${args}) { nodes { id updatedAt } ${PAGE} }`)).matches;
  const { endCursor } = (await changed('orderBy: EARLIEST_UPDATED')).pageInfo;
  const since = `orderBy: EARLIEST_UPDATED, after: "${endCursor}"`;
  expect((await changed(since)).nodes).toEqual([]);

  await site.advance(60_000);
  const updatedAt = new Date(site.clock.now()).toISOString();
  const { id: fixtureId, match } = await club.fixture(groupId, 'AD');
  await club.do('resultCorrect', {
    matchId: match.id,
    scores: club.scores('D', 'A'),
    reason: 'Wrong way round',
  });
  for (const args of [since, `updatedSince: "${updatedAt}"`])
    expect((await changed(args)).nodes).toEqual([{ id: match.id, updatedAt }]);
  for (const [id, type] of [
    [fixtureId, 'Fixture'],
    [groupId, 'Stage'],
    [club.seasonId, 'Season'],
  ])
    expect(await node(id, `... on ${type} { updatedAt }`)).toEqual({ updatedAt });
  expect((await club.stage(cupId, 'updatedAt')).updatedAt < updatedAt).toBe(true);

  await club.do('playerUpdate', { playerId: club.id('C'), name: 'Cy' });
  expect(idsIn((await club.read(`players(updatedSince: "${updatedAt}") { nodes { id } }`)).players)).toEqual([
    club.id('C'),
  ]);
  const { player } = await club.do('playerAdd', { leagueId: club.league.id, name: 'Cyrus' }, 'player { id }');
  const own = idsIn(await changed(`playerId: "${club.id('C')}"`));
  await club.do('playersMerge', { playerId: player.id, duplicateId: club.id('C') });
  expect(idsIn(await changed(since)).sort()).toEqual([match.id, ...own].sort());

  const stale = Buffer.from('["before",1,1]').toString('base64url');
  await expect(changed(`orderBy: EARLIEST_UPDATED, after: "${stale}"`)).rejects.toThrow('STALE_POSITION');
});

test('matches come with their rounds and throws at the default page sizes, unless the answer proves too large', async () => {
  const grids = (inner: string) =>
    `matches { nodes { seats { nodes { player { name } } } rounds { nodes { throws { nodes { ${inner} } } } } } }`;
  expect(
    (await club.read(grids('id player { id name } choice commitment salt'))).matches.nodes.length,
  ).toBeGreaterThan(5);

  const crowd = await Club.found(
    site,
    Array.from({ length: 50 }, (_, at) => `P${at}`),
  );
  const playerIds = idsIn((await crowd.read('players { nodes { id } }')).players);
  const { match } = await crowd.do(
    'matchStart',
    { leagueId: crowd.league.id, game: 'DIPLOMATIC_RPS', playerIds },
    'match { id }',
  );
  const deep = 'seats { nodes { player { matches(first: 1) { nodes { # } } } } }';
  const { errors } = await site.visitor.send(
    `{ match(id: "${match.id}") { ${deep.replace('#', deep.replace('#', 'seats { nodes { id player { league { players(first: 1000) { nodes { id } } } } } }'))} } }`,
  );
  expect(errors[0].message).toBe(
    'The answer would have over 500000 fields. Ask for smaller pages with first.',
  );
});
