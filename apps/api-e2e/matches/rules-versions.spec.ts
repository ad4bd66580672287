import { Readable } from 'node:stream';
import { Projector } from '@throwdown/consumers';
import { earlierRules, games } from '@throwdown/games';
import { TestSite } from '@throwdown/test-site';
import { verifyLeague, verifySite } from '@throwdown/verification';
import { Club } from '../seasons/fixtures/club';

const released = games.CLASSIC_RPS;
const tightened = {
  ...released,
  settings: released.settings.refine(({ target }) => target <= 2, 'Play to at most 2.'),
};
/** In version 2 the losing hand scores. */
const reversed = {
  ...released,
  rulesVersion: 2,
  score(board, throws) {
    const [[a, first], [b, second]] = throws;
    return released.score(
      board,
      new Map([
        [a, second],
        [b, first],
      ]),
    );
  },
};

let site;
let club;
let league;

beforeAll(async () => (site = await TestSite.start()));
beforeEach(async () => {
  club = await Club.found(site, [], ['Ann', 'Bo']);
  ({ league } = club);
});
afterEach(() => {
  games.CLASSIC_RPS = released;
  earlierRules.length = 0;
});
afterAll(() => site.stop());

/** Edits the catalog as a new release would, and starts the site again so that nothing is cached. */
async function upgradeTo(rules) {
  if (rules.rulesVersion > released.rulesVersion) earlierRules.push(released);
  games.CLASSIC_RPS = rules;
  await site.outageUntil(site.clock.now());
}

const toTarget = (target) => ({ leagueId: league.id, game: 'CLASSIC_RPS', settings: { target } });
const start = async (target) =>
  (await club.do('matchStart', { ...toTarget(target), playerIds: club.idsOf(['Ann', 'Bo']) }, 'match { id }'))
    .match.id;
const read = async (id) =>
  (await site.visitor.query(`{ match(id: "${id}") { rulesVersion winner { name } } }`)).match;

/** Ann throws rock and Bo scissors. */
async function play(matchId, ...rounds) {
  for (const round of rounds) {
    await league.players.Ann.mutate('throwSubmit', { matchId, round, choice: 'ROCK' });
    await league.players.Bo.mutate('throwSubmit', { matchId, round, choice: 'SCISSORS' });
  }
}

async function expectReplayToHold() {
  await site.settle();
  await new Projector(site.platform, site.platform.projections).rebuild(league.id);
  expect((await verifySite(`${site.url}/leagues/${league.slug}`)).problem).toBeNull();
}

test('a tightened limit holds for new matches, and leaves an old one playable', async () => {
  const old = await start(3);
  await play(old, 1);
  await upgradeTo(tightened);
  expect(
    await league.organizer.refusal('matchStart', { ...toTarget(3), playerIds: club.idsOf(['Ann', 'Bo']) }),
  ).toMatchObject({ message: 'Play to at most 2.' });
  await play(old, 2, 3);
  expect(await read(old)).toEqual({ rulesVersion: 1, winner: { name: 'Ann' } });
  await expectReplayToHold();
});

test('an offer and a stage from before a tightened limit start their matches as agreed', async () => {
  const { Ann, Bo } = league.players;
  const { offer } = await Ann.mutate(
    'offerCreate',
    { ...toTarget(3), opponentId: Bo.playerId },
    'offer { id }',
  );
  const stageId = await club.draft('ROUND_ROBIN', ['Ann', 'Bo'], {
    game: 'CLASSIC_RPS',
    play: { settings: { target: 3 } },
  });
  await upgradeTo(tightened);

  await Bo.mutate('offerAccept', { offerId: offer.id });
  await club.do('stageStart', { stageId });
  const { stage } = await site.visitor.query(
    `{ stage(id: "${stageId}") { fixtures { nodes { match { id } } } } }`,
  );
  for (const matchId of [offer.id, stage.fixtures.nodes[0].match.id]) {
    await play(matchId, 1, 2, 3);
    expect((await read(matchId)).winner).toEqual({ name: 'Ann' });
  }
  await expectReplayToHold();
});

test('a new version of the rules is for new matches, and an old one ends by its own', async () => {
  const old = await start(2);
  await play(old, 1);
  await upgradeTo(reversed);
  const fresh = await start(2);
  await play(old, 2);
  await play(fresh, 1, 2);
  expect([await read(old), await read(fresh)]).toEqual([
    { rulesVersion: 1, winner: { name: 'Ann' } },
    { rulesVersion: 2, winner: { name: 'Bo' } },
  ]);
  await expectReplayToHold();

  const lines = (await (await fetch(`${site.url}/leagues/${league.slug}/events.ndjson`)).text()).split('\n');
  games.CLASSIC_RPS = released;
  await expect(verifyLeague(Readable.from(lines))).rejects.toThrow(
    'This release does not have version 2 of the rules of Classic RPS. Upgrade Throwdown.',
  );
});
