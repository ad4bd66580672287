import { sql } from '@throwdown/database';
import { commitmentTo } from '@throwdown/referee';
import { type Member, type TestLeague, TestSite, until } from '@throwdown/testing';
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
  const seenByOthers = JSON.stringify([
    feeds[1]?.received,
    await Promise.all([bo, league.organizer, site.visitor].map((each) => read(each, matchId, selection))),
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
