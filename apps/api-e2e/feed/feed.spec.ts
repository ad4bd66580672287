import { openApi } from '@throwdown/api';
import { cloudEventSchema, decodePosition, encodePosition } from '@throwdown/event-log';
import { Client, TestSite, until } from '@throwdown/test-site';

let site;
let league;
let matchId;
const upTo = (last, first = 1) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
const events = async (args, selection) =>
  (await site.visitor.query(`{ league(slug: "${league.slug}") { events(${args}) { ${selection} } } }`)).league
    .events;
const addPlayers = (count, name) =>
  Promise.all(
    upTo(count).map((n) =>
      league.organizer.mutate('playerAdd', { leagueId: league.id, name: `${name} ${n}` }, 'position'),
    ),
  );
const follow = (client, args) =>
  client.subscribe(`subscription { leagueEvents(slug: "${league.slug}", ${args}) { number position type } }`);
const numbersOf = ({ received }) => received.map(({ data }) => data.leagueEvents.number);

beforeAll(async () => {
  site = await TestSite.start();
  league = await site.league(['Ann', 'Bo', 'Cy']);
  const { Ann, Bo, Cy } = league.players;
  const input = {
    leagueId: league.id,
    game: 'DIPLOMATIC_RPS',
    playerIds: [Ann, Bo, Cy].map((each) => each.playerId),
  };
  matchId = (await league.organizer.mutate('matchStart', input, 'match { id }')).match.id;
  for (const [player, choice] of [
    [Ann, 'R'],
    [Bo, 'R'],
    [Cy, 'S'],
  ])
    await player.mutate('throwSubmit', { matchId, round: 1, choice });
  await Ann.mutate('throwSubmit', { matchId, round: 2, choice: 'PAPER' });
});
afterAll(() => site.stop());

test('pages hold every event once, with no name and no sealed choice', async () => {
  const seen = [];
  let page;
  do {
    const after = page ? `after: "${page.pageInfo.endCursor}"` : '';
    page = await events(
      `first: 4 ${after}`,
      'nodes { number cloudEvent } totalCount pageInfo { hasNextPage endCursor }',
    );
    seen.push(...page.nodes);
  } while (page.pageInfo.hasNextPage);
  expect(seen.map(({ number }) => number)).toEqual(upTo(page.totalCount));
  expect(JSON.stringify(seen)).toContain('SCISSORS');
  expect(JSON.stringify(seen)).not.toMatch(/PAPER|"Ann"|example\.org/);

  const download = await (await fetch(`${site.url}/leagues/${league.slug}/events.ndjson`)).text();
  const lines = download
    .trimEnd()
    .split('\n')
    .map((line) => cloudEventSchema.parse(JSON.parse(line)));
  expect(lines).toEqual(seen.map(({ cloudEvent }) => cloudEvent));
});

test('filters pick by type and match, and lead to objects', async () => {
  const args = `types: ["throwdown.player.eliminated.v1"], matchId: "${matchId}"`;
  expect(await events(args, 'totalCount nodes { subject data match { id } player { name } }')).toEqual({
    totalCount: 1,
    nodes: [
      {
        subject: `match/${matchId}`,
        data: { matchId, round: 1, playerId: league.players.Cy.playerId, cause: 'THROW' },
        match: { id: matchId },
        player: { name: 'Cy' },
      },
    ],
  });
  await expect(events('types: ["PlayerEliminated"]', 'totalCount')).rejects.toThrow('is not a type of event');
});

test('a subscription resumes on another api process with no gap or repeat, while events keep coming', async () => {
  const { settings, features, db } = site.platform;
  const api = await openApi({ settings: { ...settings, PORT: 0 }, features, db });
  // On PostgreSQL signals cross processes. PGlite has only one, so there they are handed over here.
  if (!db.channel) site.platform.signals.on('log/*', (topic) => api.platform.signals.send(topic));
  const port = await api.listen();

  const start = (await events('first: 1', 'nodes { position }')).nodes[0].position;
  const first = follow(site.visitor, `after: "${start}"`);
  const adding = addPlayers(300, 'Early');
  await until(() => first.received.length > 30);
  await first.close();
  const { position } = first.received.at(-1).data.leagueEvents;
  const second = follow(new Client(`http://127.0.0.1:${port}`), `after: "${position}"`);
  await adding;
  await addPlayers(20, 'Late');

  const { totalCount } = await events('first: 0', 'totalCount');
  await until(() => numbersOf(second).includes(totalCount));
  expect([...numbersOf(first), ...numbersOf(second)]).toEqual(upTo(totalCount, 2));
  await second.close();
  await api.stop();
});

test('a filtered subscription goes on from a mutation', async () => {
  const [{ position }] = await addPlayers(1, 'Marker');
  const feed = follow(site.visitor, `after: "${position}", types: ["throwdown.match.ended.v1"]`);
  await league.players.Bo.mutate('throwSubmit', { matchId, round: 2, choice: 'ROCK' });
  await until(() => feed.received.length > 0);
  expect(feed.received.map(({ data }) => data.leagueEvents.type)).toEqual(['throwdown.match.ended.v1']);
  await feed.close();
});

test('a position of another league, or from before a restore, is refused', async () => {
  const own = decodePosition((await events('first: 1', 'nodes { position }')).nodes[0].position);
  const after = (change) => events(`after: "${encodePosition({ ...own, ...change })}"`, 'totalCount');
  await expect(after({ leagueId: 'other' })).rejects.toThrow('not a position in this league');
  await expect(after({ epoch: 'earlier' })).rejects.toThrow('STALE_POSITION');
});
