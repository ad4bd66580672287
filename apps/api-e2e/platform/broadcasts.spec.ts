import { features } from '@throwdown/features';
import { Batching } from '@throwdown/graphql';
import { TestSite, until } from '@throwdown/test-site';

let runs = 0;
let personal = false;
let failing = false;
const probe = {
  name: 'probe',
  graphql: [
    {
      typeDefs: 'extend type Match { probe: String }',
      resolvers: {
        Match: {
          async probe(_, __, { caller }) {
            runs++;
            if (failing) throw new Error('A detail of the server');
            return personal ? (await caller()).accountId : null;
          },
        },
      },
    },
  ],
};

let site;
let league;
let Ann, Bo, Cy;
let matchId;
let feeds;
beforeAll(async () => {
  site = await TestSite.start({ features: [...features, probe], environment: { LOG_LEVEL: 'silent' } });
  league = await site.league(['Ann', 'Bo', 'Cy']);
  ({ Ann, Bo, Cy } = league.players);
});
beforeEach(async () => {
  [personal, failing, feeds] = [false, false, []];
  const input = {
    leagueId: league.id,
    game: 'DIPLOMATIC_RPS',
    playerIds: [Ann, Bo, Cy].map((each) => each.playerId),
  };
  matchId = (await league.organizer.mutate('matchStart', input, 'match { id }')).match.id;
});
afterEach(() => Promise.all(feeds.map((feed) => feed.close())));
afterAll(() => site.stop());

async function watch(clients, fields) {
  const opened = clients.map((each) =>
    each.subscribe(`subscription { matchUpdated(matchId: "${matchId}") { wait { actedCount } ${fields} } }`),
  );
  feeds.push(...opened);
  await until(() => opened.every(({ received }) => received.length > 0));
  return opened;
}
const latest = ({ received }) => received.at(-1).data.matchUpdated;

async function throwAs(player, acted) {
  await player.mutate('throwSubmit', { matchId, round: 1, choice: 'ROCK' });
  await until(() => feeds.every((feed) => latest(feed).wait.actedCount === acted));
}

test('a change is worked out once for all who watch, signed in or not, and each is sent it once', async () => {
  await watch([Ann, Bo, league.organizer, ...Array(9).fill(site.visitor)], 'probe');
  runs = 0;
  await throwAs(Ann, 1);
  expect(runs).toBe(1);
  expect(feeds.map(({ received }) => received.length)).toEqual(Array(12).fill(2));
  expect(feeds[0].received[1].extensions).toEqual({ cost: { actual: 4 } });
});

test('a late comer is read afresh, and it is no news to the others', async () => {
  const [early] = await watch([site.visitor], 'league { name }');
  await league.organizer.mutate('leagueUpdate', { leagueId: league.id, name: 'Renamed' });
  const [late] = await watch([Bo], 'league { name }');
  expect([latest(early).league.name, latest(late).league.name]).toEqual(['Test League', 'Renamed']);
  await throwAs(Ann, 1);
  expect([early.received.length, late.received.length]).toEqual([2, 2]);
});

test('those who stay are still sent updates when the first has left', async () => {
  const [first] = await watch([Ann, site.visitor], 'probe');
  await first.close();
  feeds.shift();
  await throwAs(Ann, 1);
  await throwAs(Bo, 2);
  expect(feeds[0].received).toHaveLength(3);
});

test('the same text shows a sealed throw only to its owner', async () => {
  await watch([site.visitor, Ann, Bo], 'round(number: 1) { throws { nodes { choice } } }');
  await throwAs(Ann, 1);
  expect(feeds.map((feed) => latest(feed).round.throws.nodes)).toEqual([
    [{ choice: null }],
    [{ choice: 'ROCK' }],
    [{ choice: null }],
  ]);
});

test('a run that turns personal is no longer shared with those who are signed in', async () => {
  await watch([site.visitor, Ann, Bo], 'probe');
  personal = true;
  await throwAs(Ann, 1);
  await throwAs(Bo, 2);
  expect(feeds.map((feed) => latest(feed).probe)).toEqual([null, Ann.accountId, Bo.accountId]);
});

test('a failure is hidden from a crowd as it is from one', async () => {
  await watch([site.visitor, Ann], 'probe');
  failing = true;
  await throwAs(Ann, 1);
  for (const { received } of feeds) {
    expect(received.at(-1).errors).toMatchObject([{ extensions: { code: 'INTERNAL_SERVER_ERROR' } }]);
    expect(JSON.stringify(received)).not.toContain('A detail');
  }
});

test('lookups of one turn go together, and a key that fails takes only its own request with it', async () => {
  const asked = [];
  const batching = new Batching(async (keys) => {
    asked.push(keys);
    if (keys.includes('bad')) throw new Error('Bad key');
    return keys.map((key) => key.toUpperCase());
  });
  expect(await Promise.all([batching.ask(['a', 'b']), batching.ask(['c', 'a'])])).toEqual([
    ['A', 'B'],
    ['C', 'A'],
  ]);
  expect(asked).toEqual([['a', 'b', 'c']]);
  expect(await Promise.allSettled([batching.ask(['a']), batching.ask(['bad'])])).toMatchObject([
    { value: ['A'] },
    { status: 'rejected' },
  ]);
});
