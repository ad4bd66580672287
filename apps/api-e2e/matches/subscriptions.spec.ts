// Each subscription is silent on what does not concern it. Silence is shown by what it sends before the next change that does.
import { type Client, type Data, type Member, type TestLeague, TestSite, until } from '@throwdown/test-site';
import { blankAll } from '../leagues/fixtures/mentions';
import { play, read, start } from './fixtures/play';

let site: TestSite;
let league: TestLeague<'Ann' | 'Bo' | 'Cy' | 'Di'>;
let ann: Member, bo: Member, cy: Member, di: Member;
const feeds: { close(): Promise<void> }[] = [];

beforeAll(async () => {
  site = await TestSite.start();
  league = await site.league(['Ann', 'Bo', 'Cy', 'Di']);
  ({ Ann: ann, Bo: bo, Cy: cy, Di: di } = league.players);
});
afterEach(() => Promise.all(feeds.splice(0).map((feed) => feed.close())));
afterAll(() => site.stop());

interface Watch {
  all(): Data[];
  /** Waits until the last update matches. */
  shows(expected: object): Promise<void>;
}

async function watch(viewer: Client, field: string, selection: string): Promise<Watch> {
  const feed = viewer.subscribe(`subscription { it: ${field} { ${selection} } }`);
  feeds.push(feed);
  await until(() => feed.received.length > 0);
  expect(feed.received[0].errors).toBeUndefined();
  const all = () => feed.received.map(({ data }) => data.it);
  const shows = async (expected: object) => {
    await until(() => expect.objectContaining(expected).asymmetricMatch(all().at(-1) ?? {}));
  };
  return { all, shows };
}

const named = (...names: string[]) => names.map((name) => ({ name }));

test('a sealed throw or a concession wakes its own seat and the count, and a reveal wakes everyone', async () => {
  const matchId = await start(league, 'DIPLOMATIC_RPS', [ann, bo, cy, di]);
  const of = `(matchId: "${matchId}")`;
  const own = 'closedRoundCount viewerSeat { conceded sealedThrow { choice } }';
  const count = await watch(site.visitor, `matchUpdated${of}`, 'wait { actedCount thrownBy { name } }');
  const board = await watch(site.visitor, `matchAdvanced${of}`, 'closedRoundCount');
  const [anns, cys, dis] = await Promise.all(
    [ann, cy, di].map((each) => watch(each, `matchSeatUpdated${of}`, own)),
  );

  await play(matchId, [bo, 'P'], [ann, 'R']);
  await anns.shows({ viewerSeat: { conceded: false, sealedThrow: { choice: 'ROCK' } } });
  await di.mutate('matchConcede', { matchId });
  await dis.shows({ viewerSeat: { conceded: true, sealedThrow: null } });
  await count.shows({ wait: { actedCount: 3, thrownBy: named('Ann', 'Bo') } });

  await play(matchId, [cy, 'P']);
  for (const each of [board, anns, cys]) await each.shows({ closedRoundCount: 1 });
  const rounds = (each: Watch) => each.all().map(({ closedRoundCount }) => closedRoundCount);
  expect([board, cys, anns].map(rounds)).toEqual([
    [0, 1],
    [0, 1],
    [0, 0, 1],
  ]);
});

test('a pause, a challenge and a concession that ends the match all advance it', async () => {
  const matchId = await start(league, 'WORD_RPS', [ann, bo], { timing: { secondsPerThrow: 600 } });
  await play(matchId, [ann, 'C'], [bo, 'C']);
  const board = await watch(
    site.visitor,
    `matchAdvanced(matchId: "${matchId}")`,
    'pausedUntil wait { kind } ending',
  );
  const pausedUntil = new Date(site.clock.now() + 86_400_000).toISOString();
  await league.organizer.mutate('matchPause', { matchId, until: pausedUntil });
  await board.shows({ pausedUntil });
  await league.organizer.mutate('matchResume', { matchId });
  await ann.mutate('challengeRaise', { matchId, round: 1 });
  await board.shows({ wait: { kind: 'ANSWER' } });
  await bo.mutate('matchConcede', { matchId });
  await board.shows({ wait: null });
});

test.each(['matchAdvanced', 'matchSeatUpdated'])(
  '%s shows a sealed throw to its owner alone',
  async (field) => {
    const matchId = await start(league, 'DIPLOMATIC_RPS', [ann, bo, cy], {
      timing: { secondsPerThrow: 600 },
    });
    await play(matchId, [ann, 'S']);
    const selection = 'pausedUntil seats(first: 1) { nodes { sealedThrow { choice salt } } }';
    const viewers = [ann, bo, league.organizer, site.visitor];
    const all = await Promise.all(
      viewers.map((each) => watch(each, `${field}(matchId: "${matchId}")`, selection)),
    );
    const pausedUntil = new Date(site.clock.now() + 86_400_000).toISOString();
    await league.organizer.mutate('matchPause', { matchId, until: pausedUntil });
    for (const each of all) await each.shows({ pausedUntil });

    const [owner, ...others] = all.map((each) => each.all().map(({ seats }) => seats.nodes[0].sealedThrow));
    expect(owner).toEqual(Array(2).fill({ choice: 'SCISSORS', salt: expect.any(String) }));
    expect(others.flat()).toEqual(Array(6).fill({ choice: null, salt: null }));
  },
);

test('those who have thrown are named only while 20 or fewer are still in', async () => {
  const input = { leagueId: league.id, count: 20, level: 'EXPERT' };
  const { players } = await league.organizer.mutate('botsAdd', input, 'players { playerId: id }');
  const thrownBy = async (others: number) => {
    const matchId = await start(league, 'DIPLOMATIC_RPS', [ann, bo, ...players.slice(0, others)]);
    await play(matchId, [ann, 'R']);
    return (await read(site.visitor, matchId, 'wait { thrownBy { name } }')).wait.thrownBy;
  };
  expect(await thrownBy(18)).toContainEqual({ name: 'Ann' });
  expect(await thrownBy(19)).toBeNull();
});

test('the check, the rating changes and a rematch follow the end of a match', async () => {
  const matchId = await start(league, 'CLASSIC_RPS', [cy, di], { settings: { target: 1 } });
  const of = `(matchId: "${matchId}")`;
  const verified = await watch(site.visitor, `matchVerified${of}`, 'holds commitments');
  const rated = await watch(site.visitor, `matchRated${of}`, 'ratingChanges { nodes { player { name } } }');
  const rematch = await watch(cy, `rematchUpdated${of}`, 'rematch { id }');
  const check = () =>
    site.visitor.query(`{ matchVerification(matchId: "${matchId}", ifFinished: true) { holds } }`);
  expect([verified.all(), await check()]).toEqual([[null], { matchVerification: null }]);

  await play(matchId, [cy, 'R'], [di, 'P']);
  await verified.shows({ holds: true, commitments: 2 });
  expect(await check()).toEqual({ matchVerification: { holds: true } });
  await rated.shows({ ratingChanges: { nodes: named('Di', 'Cy').map((player) => ({ player })) } });

  const offerTo = async ({ playerId: opponentId }: Member) =>
    (await di.mutate('offerCreate', { leagueId: league.id, game: 'WORD_RPS', opponentId }, 'offer { id }'))
      .offer;
  await offerTo(ann);
  await site.settle();
  const offer = await offerTo(cy);
  await rematch.shows({ rematch: offer });
  await cy.mutate('offerDecline', { offerId: offer.id });
  await rematch.shows({ rematch: null });
  expect(rematch.all().map((each) => each.rematch)).toEqual([null, offer, null]);
});

test('a join wakes only the joiner’s own seat, and the last to join can be listed first', async () => {
  const input = { leagueId: league.id, game: 'DIPLOMATIC_RPS' };
  const offerId = (await ann.mutate('offerCreate', input, 'offer { id }')).offer.id;
  const of = `(offerId: "${offerId}")`;
  const room = await watch(
    site.visitor,
    `matchOfferUpdated${of}`,
    'players(first: 2, newestFirst: true) { nodes { name } }',
  );
  const dis = await watch(di, `offerSeatUpdated${of}`, 'viewerHasJoined');
  for (const each of [bo, cy]) await each.mutate('offerAccept', { offerId });
  await room.shows({ players: { nodes: named('Cy', 'Bo') } });
  await di.mutate('offerAccept', { offerId });
  await dis.shows({ viewerHasJoined: true });
  await di.mutate('offerDecline', { offerId });
  await dis.shows({ viewerHasJoined: false });
  expect(dis.all().map(({ viewerHasJoined }) => viewerHasJoined)).toEqual([false, true, false]);

  const page = async (after: string | null) => {
    const players = `players(first: 2, newestFirst: true, after: ${JSON.stringify(after)})`;
    const query = `{ matchOffer(id: "${offerId}") { ${players} { nodes { name } pageInfo { endCursor } } } }`;
    return (await site.visitor.query(query)).matchOffer.players;
  };
  expect((await page((await page(null)).pageInfo.endCursor)).nodes).toEqual(named('Ann'));
});

test('the floor and private talk travel apart, and private talk only to those in it', async () => {
  const matchId = await start(league, 'DIPLOMATIC_RPS', [ann, bo, cy]);
  const of = `(matchId: "${matchId}")`;
  const secrets = 'conversations { nodes { text } } teams { nodes { name } }';
  const texts = (...said: string[]) => ({ nodes: said.map((text) => ({ text })) });
  await cy.mutate('playerMute', { playerId: ann.playerId });
  const floor = await watch(
    cy,
    `floorUpdated${of}`,
    `floor { nodes { text } } wholeFloor { nodes { text } } ${secrets}`,
  );
  const [anns, bos, cys, visitors] = await Promise.all(
    [ann, bo, cy, site.visitor].map((each) => watch(each, `privateTalkUpdated${of}`, secrets)),
  );
  const withReveals = `privateTalkUpdated(matchId: "${matchId}", withReveals: true)`;
  const reveals = await watch(cy, withReveals, 'match { closedRoundCount }');

  await ann.mutate('messageSend', { matchId, text: 'Psst', recipientId: bo.playerId });
  await bos.shows({ conversations: texts('Psst'), teams: { nodes: [] } });
  for (const [name, open] of [
    ['Cabal', false],
    ['Crowd', true],
  ])
    await ann.mutate('teamFound', { matchId, name, open });
  await anns.shows({ teams: { nodes: named('Cabal', 'Crowd') } });
  await ann.mutate('messageSend', { matchId, text: 'Hear me' });
  const nothing = { conversations: texts(), teams: { nodes: [] } };
  await floor.shows({ wholeFloor: texts('Hear me') });
  await play(matchId, [ann, 'R'], [bo, 'R'], [cy, 'R']);
  await reveals.shows({ match: { closedRoundCount: 1 } });

  expect(floor.all()).toEqual([
    { ...nothing, floor: texts(), wholeFloor: texts() },
    { ...nothing, floor: texts(), wholeFloor: texts('Hear me') },
  ]);
  expect([cys.all(), visitors.all(), bos.all().length]).toEqual([[nothing], [nothing], 2]);
});

test('the seats that are awaited can be listed in a field of any size', async () => {
  const playerIds = [];
  for (let number = 1; number <= 22; number++) {
    const input = { leagueId: league.id, name: `Extra ${number}` };
    playerIds.push((await league.organizer.mutate('playerAdd', input, 'player { playerId: id }')).player);
  }
  const matchId = await start(league, 'DIPLOMATIC_RPS', [ann, bo, cy, ...playerIds]);
  const seats = 'seats(toMove: true, first: 2) { totalCount nodes { player { name } } }';
  const wall = await watch(site.visitor, `matchUpdated(matchId: "${matchId}")`, seats);
  await play(matchId, [ann, 'R']);
  await cy.mutate('matchConcede', { matchId });
  await wall.shows({
    seats: { totalCount: 23, nodes: named('Bo', 'Extra 1').map((player) => ({ player })) },
  });
  expect((await read(bo, matchId, 'seats(toMove: false) { totalCount }')).seats.totalCount).toBe(2);
});

test('an erasure and a blanking reach every part of a match that is being watched', async () => {
  const club = await site.league(['Eve Adler', 'Flo']);
  const { 'Eve Adler': eve, Flo: flo } = club.players;
  const matchId = await start(club, 'DIPLOMATIC_RPS', [eve, flo], { title: 'The Adler Cup' });
  await flo.mutate('messageSend', { matchId, text: 'Trust Adler' });
  await eve.mutate('messageSend', { matchId, text: 'Love, Adler', recipientId: flo.playerId });
  await play(matchId, [eve, 'R'], [flo, 'P']);
  await site.settle();
  const of = `(matchId: "${matchId}")`;
  const names = '{ nodes { player { name } } }';
  const watches = await Promise.all([
    watch(site.visitor, `matchAdvanced${of}`, `seats ${names}`),
    watch(site.visitor, `matchUpdated${of}`, `seats ${names}`),
    watch(site.visitor, `matchRated${of}`, `ratingChanges ${names}`),
    watch(flo, `privateTalkUpdated${of}`, 'conversations { nodes { text } }'),
    watch(site.visitor, `matchAdvanced${of}`, 'title'),
    watch(site.visitor, `floorUpdated${of}`, 'wholeFloor { nodes { text } }'),
  ]);
  const naming = () => watches.filter((each) => JSON.stringify(each.all().at(-1)).includes('Adler')).length;
  expect(naming()).toBe(6);
  await eve.mutate('playerErase', { playerId: eve.playerId });
  await until(() => naming() === 2);
  await blankAll(club, { name: 'Adler' });
  await until(() => naming() === 0);
});
