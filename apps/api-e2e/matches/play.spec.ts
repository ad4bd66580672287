import { asPlayer, SYSTEM } from '@throwdown/access';
import { sql } from '@throwdown/database';
import { ok, unwrap } from '@throwdown/kernel';
import { addPlayers } from '@throwdown/leagues';
import { closeRound, SubmitThrow } from '@throwdown/matches';
import { commitmentTo } from '@throwdown/referee';
import { Client, type Member, type TestLeague, TestSite, until } from '@throwdown/test-site';
import { play, read, start } from './fixtures/play';

let site: TestSite;
let league: TestLeague<'Ann' | 'Bo' | 'Cy'>;
let ann: Member, bo: Member, cy: Member;

beforeAll(async () => {
  site = await TestSite.start();
  league = await site.league(['Ann', 'Bo', 'Cy']);
  ({ Ann: ann, Bo: bo, Cy: cy } = league.players);
});
afterAll(() => site.stop());

const ROUNDS = `rounds(first: 20) {
  nodes { number closed dividend throws(first: 100) { nodes { player { name } choice salt commitment } } }
}`;

test('a Diplomatic game is played to its winner', async () => {
  const matchId = await start(league, 'DIPLOMATIC_RPS', [ann, bo, cy], { title: ' Friday  game ' });
  await play(matchId, [ann, 'R'], [bo, 'r'], [cy, 'S']);
  expect(await read(ann, matchId, 'viewerStakes { earned ifEliminated ifSoleSurvivor }')).toEqual({
    viewerStakes: { earned: '1/2', ifEliminated: '-1/2', ifSoleSurvivor: '3/2' },
  });
  expect(await cy.refusal('throwSubmit', { matchId, round: 2, choice: 'R' })).toMatchObject({
    code: 'ELIMINATED',
  });
  await play(matchId, [ann, 'P'], [bo, 'R']);

  const match = await read(
    site.visitor,
    matchId,
    `title finished winner { name } seats { nodes { choices anteChange result } } ${ROUNDS}`,
  );
  expect(match).toMatchObject({ title: 'Friday game', finished: true, winner: { name: 'Ann' } });
  expect(match.rounds.nodes).toMatchObject([{ dividend: '1/2' }, { dividend: '1/1' }]);
  expect(match.seats.nodes).toEqual([
    { choices: ['ROCK', 'PAPER'], anteChange: '3/2', result: 'WIN' },
    { choices: ['ROCK', 'ROCK'], anteChange: '-1/2', result: 'LOSS' },
    { choices: ['SCISSORS'], anteChange: '-1', result: 'LOSS' },
  ]);
  const { commitment, choice, salt } = match.rounds.nodes[0].throws.nodes[0];
  expect(commitmentTo({ matchId, round: 1, playerId: ann.playerId, choice, salt })).toBe(commitment);

  await site.settle();
  const { player } = await site.visitor.query(
    `{ player(id: "${cy.playerId}") { matches(status: FINISHED) { totalCount nodes { id } } } }`,
  );
  expect(player.matches).toEqual({ totalCount: 1, nodes: [{ id: matchId }] });
});

test('a sealed throw is shown to its owner alone', async () => {
  const matchId = await start(league, 'CLASSIC_RPS', [ann, bo]);
  const selection = `${ROUNDS} seats { nodes { choices sealedThrow { choice salt } } }`;
  const feeds = [ann, bo].map((each) =>
    each.subscribe(`subscription { matchUpdated(matchId: "${matchId}") { ${selection} } }`),
  );
  const { commitment } = await ann.mutate(
    'throwSubmit',
    { matchId, round: 1, choice: 'scissors' },
    'commitment',
  );
  const own = (await read(ann, matchId, ROUNDS)).rounds.nodes[0].throws.nodes[0];
  expect(own).toMatchObject({ choice: 'SCISSORS', commitment });

  await until(() => feeds.every(({ received }) => JSON.stringify(received).includes(commitment)));
  expect(JSON.stringify(feeds[0]?.received)).toContain('SCISSORS');
  const { token } = await ann.mutate('tokenCreate', { name: 'Scoreboard', scopes: ['READ'] }, 'token');
  const others = [bo, league.organizer, site.visitor, new Client(site.url, token)];
  const seenByOthers = JSON.stringify([
    feeds[1]?.received,
    await Promise.all(others.map((each) => read(each, matchId, selection))),
    (await site.platform.log.read(league.id, 0, 1000)).filter(({ streamId }) => streamId === matchId),
    await site.db.query(sql`select * from match_seats where match_id = ${matchId}`),
  ]);
  expect(seenByOthers).not.toContain('SCISSORS');
  expect(seenByOthers).not.toContain(own.salt);
  await Promise.all(feeds.map((feed) => feed.close()));

  await bo.mutate('matchConcede', { matchId });
  expect((await read(ann, matchId, ROUNDS)).rounds.nodes).toEqual([]);
});

test('a challenge is answered, and a slip may be put right', async () => {
  const matchId = await start(league, 'WORD_RPS', [ann, bo], { settings: { target: 5 } });
  await play(matchId, [ann, 'DJ'], [bo, 'BU']);
  await bo.mutate('challengeRaise', { matchId, round: 2 });
  expect(await ann.refusal('challengeAnswer', { matchId, answer: 'genie' })).toMatchObject({
    code: 'ANSWER_SLIP',
  });
  await ann.mutate('challengeAnswer', { matchId, answer: 'djinni' });
  expect(
    await read(bo, matchId, 'ending winner { name } challenge { challenger { name } text answer stands }'),
  ).toEqual({
    ending: 'CHALLENGE',
    winner: { name: 'Ann' },
    challenge: { challenger: { name: 'Bo' }, text: 'DJ', answer: 'DJINNI', stands: true },
  });
});

async function enter(count: number): Promise<string[]> {
  const people = Array.from({ length: count }, (_, index) => ({ name: `Entrant ${count}-${index}` }));
  const added = await site.platform.log.append(league.id, SYSTEM, async (unit) =>
    ok({ ids: unwrap(await addPlayers(unit, people)) }),
  );
  return unwrap(added).ids;
}

async function throwAs(playerId: string, matchId: string, choice: string): Promise<string> {
  const thrown = await site.platform.command(
    SubmitThrow,
    { matchId, round: 1, choice },
    asPlayer(league.id, playerId),
  );
  return thrown.ok ? 'counted' : thrown.error.code;
}

test('a choice sealed before a player was claimed is not shown to the claimer', async () => {
  const [playerId = ''] = await enter(1);
  const matchId = await start(league, 'CLASSIC_RPS', [{ playerId }, bo]);
  await throwAs(playerId, matchId, 'P');
  const { token } = await league.organizer.mutate('claimLinkCreate', { playerId }, 'token');
  const claimer = await site.signUp('Claimer');
  await claimer.mutate('playerClaim', { token });
  const SEALED = 'viewerSeat { sealedThrow { choice salt } }';
  expect((await read(claimer, matchId, SEALED)).viewerSeat.sealedThrow).toEqual({ choice: null, salt: null });

  await site.advance(1000);
  await claimer.mutate('throwSubmit', { matchId, round: 1, choice: 'S' });
  expect((await read(claimer, matchId, SEALED)).viewerSeat.sealedThrow.choice).toBe('SCISSORS');
});

test('last call follows the winning point, and the review waits for the end', async () => {
  const matchId = await start(league, 'WORD_RPS', [ann, bo]);
  await play(matchId, [ann, 'QX'], [bo, 'TE']);
  const REVIEW = 'viewerSeat { review { leftDictionaryIn steps { fragment sound openLetters openHands } } }';
  expect(await read(ann, matchId, `wait { kind pendingCount } ${REVIEW}`)).toEqual({
    wait: { kind: 'LAST_CALL', pendingCount: 1 },
    viewerSeat: { review: null },
  });
  expect(await ann.refusal('challengeRaise', { matchId, round: 2 })).toMatchObject({ code: 'NOT_YOUR_MOVE' });
  await bo.mutate('matchConcede', { matchId });
  const { ending, viewerSeat } = await read(ann, matchId, `ending ${REVIEW}`);
  expect(ending).toBe('PLAYED_OUT');
  expect(viewerSeat.review).toMatchObject({
    leftDictionaryIn: 2,
    steps: [{ sound: true }, { fragment: 'Q', sound: false, openLetters: expect.arrayContaining(['U']) }],
  });
});

test('what a player can get wrong has a code', async () => {
  const matchId = await start(league, 'WORD_RPS', [ann, bo]);
  const thrown = { matchId, round: 1, choice: 'a' };
  const setup = { leagueId: league.id, game: 'WORD_RPS', playerIds: [ann.playerId, bo.playerId] };
  const other = await site.league(['Di']);
  const refusals = await Promise.all([
    ann.refusal('throwSubmit', { ...thrown, round: 2 }),
    ann.refusal('throwSubmit', { ...thrown, choice: '7' }),
    ann.refusal('throwSubmit', { ...thrown, matchId: 'none' }),
    cy.refusal('throwSubmit', thrown),
    other.players.Di.refusal('throwSubmit', thrown),
    site.visitor.refusal('throwSubmit', thrown),
    ann.refusal('matchStart', setup),
    league.organizer.refusal('matchStart', {
      ...setup,
      playerIds: [ann.playerId, other.players.Di.playerId],
    }),
    league.organizer.refusal('matchStart', { ...setup, playerIds: Array(10_001).fill('x') }),
    league.organizer.refusal('matchStart', { ...setup, timing: { dailyAt: '18:00', timeZone: 'Mars' } }),
    league.organizer.refusal('matchStart', { ...setup, timing: {} }),
  ]);
  expect(refusals.map(({ code, field }) => `${code} ${field}`)).toEqual([
    'WRONG_ROUND round',
    'INVALID_CHOICE choice',
    'NOT_FOUND matchId',
    'NOT_IN_MATCH null',
    'FORBIDDEN null',
    'UNAUTHENTICATED null',
    'FORBIDDEN null',
    'NOT_IN_LEAGUE playerIds',
    'TOO_MANY_PLAYERS playerIds',
    'INVALID_TIMING timing',
    'INVALID_TIMING timing',
  ]);
});

test('a throw racing the close is either counted or refused', async () => {
  const playerIds = await enter(40);
  const matchId = await start(
    league,
    'DIPLOMATIC_RPS',
    playerIds.map((playerId) => ({ playerId })),
    { closeEarly: false },
  );
  const early = playerIds.slice(0, 20).map((id) => throwAs(id, matchId, 'R'));
  await early[0];
  // Straight into the league's queue, so that the later throws are in flight as it closes.
  const closing = site.platform.log.append(league.id, SYSTEM, (unit) =>
    closeRound(unit, SYSTEM, { matchId, round: 1 }),
  );
  const late = playerIds.slice(20).map((id) => throwAs(id, matchId, 'R'));
  const answers = await Promise.all([...early, ...late]);
  unwrap(await closing);
  const { round } = await read(ann, matchId, 'round(number: 1) { throws { nodes { player { id } } } }');
  const counted = playerIds.filter((_, seat) => answers[seat] === 'counted');
  expect(round.throws.nodes).toEqual(counted.map((id) => ({ player: { id } })));
  expect(new Set(answers)).toEqual(new Set(['counted', 'ELIMINATED']));
  expect(await throwAs(counted[0] ?? '', matchId, 'P')).toBe('WRONG_ROUND');
});

test('the grid is searched by name, among those who sit in the match', async () => {
  const matchId = await start(league, 'CLASSIC_RPS', [ann, bo]);
  const found = async (filter: string): Promise<unknown> =>
    (await read(site.visitor, matchId, `seats(${filter}) { totalCount nodes { player { name } } }`)).seats;
  expect(await found('search: "aN"')).toEqual({ totalCount: 1, nodes: [{ player: { name: 'Ann' } }] });
  for (const filter of ['search: "Ann", remaining: false', 'search: "Cy"', 'search: "%"'])
    expect(await found(filter)).toEqual({ totalCount: 0, nodes: [] });
});

// These two come last: they stop the worker, which also spares it the projections of so large a field.
test('a match is current with the worker down', async () => {
  await site.worker.stop();
  const matchId = await start(league, 'CLASSIC_RPS', [ann, bo]);
  await play(matchId, [ann, 'RR'], [bo, 'SS']);
  expect(await read(site.visitor, matchId, 'winner { name }')).toEqual({ winner: { name: 'Ann' } });
});

test('10,000 players throw at once, and a spectator is sent a page and not the field', async () => {
  const playerIds = await enter(10_000);
  const matchId = await start(
    league,
    'DIPLOMATIC_RPS',
    playerIds.map((playerId) => ({ playerId })),
  );
  const feed = site.visitor.subscribe(
    `subscription { matchUpdated(matchId: "${matchId}") { closedRoundCount seats { nodes { toMove } } } }`,
  );
  await until(() => feed.received.length > 0);
  const answers = await Promise.all(playerIds.map((id, seat) => throwAs(id, matchId, seat % 4 ? 'R' : 'S')));
  expect(new Set(answers)).toEqual(new Set(['counted']));

  const { data } = await until(() =>
    feed.received.find((each) => each.data.matchUpdated.closedRoundCount === 1),
  );
  await feed.close();
  expect(data.matchUpdated.seats.nodes).toHaveLength(50);
  expect(feed.received.length).toBeLessThan(100);

  const OUT = 'totalCount pageInfo { endCursor } nodes { player { id } }';
  const { lastRound, seats } = await read(
    ann,
    matchId,
    `lastRound { dividend } seats(remaining: false, first: 1000) { ${OUT} }`,
  );
  const next = await read(
    ann,
    matchId,
    `seats(remaining: false, first: 1, after: "${seats.pageInfo.endCursor}") { ${OUT} }`,
  );
  expect([lastRound.dividend, seats.totalCount]).toEqual(['2500/7500', 2500]);
  expect(next.seats.nodes).toEqual([{ player: { id: playerIds[4000] } }]);
});
