import { features } from '@throwdown/features';
import { TestSite } from '@throwdown/test-site';

// Readers wait for this reactor, and it holds one league up until it is let go.
let held = Promise.resolve();
let heldLeagueId;
const slow = {
  name: 'slow',
  handles: ['LeagueUpdated'],
  react: async (_, __, leagueId) => leagueId === heldLeagueId && held,
};

let site;
beforeAll(async () => {
  site = await TestSite.start({
    features: [...features, { name: 'slow', reactors: [slow], awaitedReactors: [slow] }],
  });
});
afterAll(() => site.stop());

test('behind one address, a request that carries a position waits for that alone', async () => {
  const [mine, theirs] = [await site.league(), await site.league()];
  const rename = ({ id, organizer }) =>
    organizer.mutate('leagueUpdate', { leagueId: id, name: 'New' }, 'position');
  const { position } = await rename(mine);
  let letGo;
  [held, heldLeagueId] = [new Promise((resolve) => (letGo = resolve)), theirs.id];
  const theirWrite = await rename(theirs);

  const answered = [];
  const read = (name, sent) =>
    site.visitor
      .query('{ signUpByInvitation }', {}, sent && { 'throwdown-position': sent })
      .then(() => answered.push(name));
  const waiting = [read('no header'), read('their position', theirWrite.position)];
  await read('my position', position);
  await read('no position', 'none');
  letGo();
  await Promise.all(waiting);
  expect(answered.slice(0, 2)).toEqual(['my position', 'no position']);
});

test('a mutation that carries a position still shows its own write in its payload', async () => {
  const { id: leagueId, organizer, players } = await site.league(['Ann', 'Bo']);
  const playerIds = [players.Ann.playerId, players.Bo.playerId];
  const { season } = await organizer.mutate('seasonCreate', { leagueId, name: 'Spring' }, 'season { id }');
  const setUp = { seasonId: season.id, name: 'Cup', game: 'CLASSIC_RPS', format: 'ROUND_ROBIN', playerIds };
  const { stage } = await organizer.mutate('stageCreate', setUp, 'stage { id }');
  const started = await organizer.mutate(
    'stageStart',
    { stageId: stage.id },
    'stage { fixtures { nodes { match { id } } } }',
  );
  const matchId = started.stage.fixtures.nodes[0].match.id;
  const { resultRecord } = await organizer.query(
    `mutation ($input: ResultRecordInput!) {
      resultRecord(input: $input) { match { fixture { stage { standings { nodes { wins } } } } } }
    }`,
    { input: { matchId, scores: playerIds.map((playerId, points) => ({ playerId, points })) } },
    { 'throwdown-position': 'none' },
  );
  expect(resultRecord.match.fixture.stage.standings.nodes).toEqual([{ wins: 1 }, { wins: 0 }]);
});
