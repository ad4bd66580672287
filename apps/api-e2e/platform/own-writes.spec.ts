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
