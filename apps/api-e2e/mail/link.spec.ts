// The token of a mailed link, used as a credential.
import { DAY } from '@throwdown/kernel';
import { Client, tokenIn, until } from '@throwdown/test-site';
import { enter, type Guest, pass, post, site, start, statusOf, useMailSite } from './fixtures/club';

useMailSite();

const SEAT = 'viewerSeat { player { name email } sealedThrow { choice salt commitment } }';

function linkOf({ email }: Guest): Client {
  return new Client(site.url, tokenIn(post.lastTo(email), '/throw/'));
}

async function duel(game = 'CLASSIC_RPS') {
  const league = await site.league();
  const players = [await enter(league, 'Ann'), await enter(league, 'Bo')];
  const matchId = await start(league, players, { game });
  await pass(0);
  const [ann, bo] = players.map(linkOf);
  const seatOf = async (link: Client) =>
    (await link.query(`{ match(id: "${matchId}") { ${SEAT} } }`)).match.viewerSeat;
  return { league, players, matchId, ann, bo, seatOf };
}

test('the first link plays a match to its end', async () => {
  const { matchId, ann, bo } = await duel('WORD_RPS');
  for (const [index, choice] of [...'CA'].entries()) {
    for (const link of [ann, bo]) await link.mutate('throwSubmit', { matchId, round: index + 1, choice });
  }
  await ann.mutate('challengeRaise', { matchId, round: 2 });
  const { match } = await bo.mutate(
    'challengeAnswer',
    { matchId, answer: 'cat' },
    'match { winner { name } }',
  );
  expect(match.winner.name).toBe('Bo');
});

test('a link is told that its throw is sealed, by HTTP and by socket, and never what it is', async () => {
  const { matchId, ann, seatOf } = await duel();
  const feed = ann.subscribe(`subscription { matchSeatUpdated(matchId: "${matchId}") { ${SEAT} } }`);
  await until(() => feed.received[0]);
  const thrown = await ann.mutate(
    'throwSubmit',
    { matchId, round: 1, choice: 'ROCK' },
    `commitment match { ${SEAT} }`,
  );
  const seat = {
    player: { name: 'Ann', email: null },
    sealedThrow: { choice: null, salt: null, commitment: thrown.commitment },
  };
  const pushed = await until(() => feed.received[1]).finally(feed.close);
  expect([thrown.match.viewerSeat, await seatOf(ann), pushed.data.matchSeatUpdated.viewerSeat]).toEqual([
    seat,
    seat,
    seat,
  ]);
});

test('links that ask at once, or under the same idempotency key, are told apart', async () => {
  const { matchId, ann, bo, seatOf } = await duel();
  const seats = await Promise.all([ann, bo, site.visitor, ann, bo].map(seatOf));
  expect(seats.map((seat) => seat?.player.name)).toEqual(['Ann', 'Bo', undefined, 'Ann', 'Bo']);

  const input = { matchId, round: 1, choice: 'ROCK', idempotencyKey: 'first' };
  await ann.mutate('throwSubmit', input);
  expect((await bo.mutate('throwSubmit', input, 'match { closedRoundCount }')).match.closedRoundCount).toBe(
    1,
  );
});

test('a move by a link accepts the invitation, and a look does not', async () => {
  const { league, players, matchId, ann, seatOf } = await duel();
  await seatOf(ann);
  expect(await statusOf(league, players[0])).toBe('NOT_INVITED');
  await ann.mutate('throwSubmit', { matchId, round: 1, choice: 'ROCK' });
  expect(await statusOf(league, players[0])).toBe('ACCEPTED');
});

test('a link dies with a change of address, and after 90 days', async () => {
  const { league, players, matchId, ann, bo, seatOf } = await duel();
  await league.organizer.mutate('playerUpdate', {
    playerId: players[0].playerId,
    email: 'moved@example.org',
  });
  expect([await seatOf(ann), (await seatOf(bo)).player.name]).toEqual([null, 'Bo']);
  const { userErrors } = await ann.attempt('throwSubmit', { matchId, round: 1, choice: 'ROCK' });
  expect(userErrors).toMatchObject([{ code: 'UNAUTHENTICATED' }]);

  await league.organizer.mutate('matchVoid', { matchId, reason: 'To stop its clock' });
  await site.advance(90 * DAY);
  expect(await seatOf(bo)).toBeNull();
});
