import { Gate, Sharing } from '@throwdown/graphql';
import { TestSite, until } from '@throwdown/test-site';

let site;
let league;
beforeAll(async () => {
  site = await TestSite.start();
  league = await site.league(['Ann']);
});
afterAll(() => site.stop());

/** Each client's answer, from a try in which the query did share an execution. */
async function inCrowd(clients, fields) {
  const shared = jest.spyOn(Gate.prototype, 'signedOut');
  const answers = await until(async () => {
    const query = `{ league(slug: "${league.slug}") { ${fields} } }`;
    const all = await Promise.all(clients.map((client) => client.send(query)));
    return shared.mock.calls.length > 0 && all;
  });
  shared.mockRestore();
  return answers;
}

test('a crowd shares an answer, and each is charged for it', async () => {
  const answers = await inCrowd([league.organizer, site.visitor, league.players.Ann, site.visitor], 'name');
  const answer = {
    data: { league: { name: 'Test League' } },
    extensions: { cost: { requested: 2, actual: 2 } },
  };
  expect(answers).toMatchObject([answer, answer, answer, answer]);
});

test('what depends on the reader is not shared', async () => {
  const crowd = [league.organizer, site.visitor, league.players.Ann, site.visitor, league.organizer];
  const answers = await inCrowd(crowd, 'inviteCode');
  const code = league.inviteCode;
  expect(answers.map(({ data }) => data.league.inviteCode)).toEqual([code, null, null, null, code]);
});

test('each of a crowd is told of an error', async () => {
  const answers = await inCrowd([site.visitor, site.visitor], 'players(first: -1) { totalCount }');
  expect(answers.map(({ errors }) => errors[0].extensions.code)).toEqual([
    'BAD_USER_INPUT',
    'BAD_USER_INPUT',
  ]);
});

test('nobody joins work that has begun', async () => {
  const sharing = new Sharing();
  let late;
  const work = async (askers) => {
    late ??= sharing.share('key', async () => 'afresh');
    return askers;
  };
  expect(await Promise.all([sharing.share('key', work), sharing.share('key', work)])).toEqual([2, 2]);
  expect(await late).toBe('afresh');
});
