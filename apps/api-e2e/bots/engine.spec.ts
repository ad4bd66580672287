import { DAY } from '@throwdown/kernel';
import { TestSite } from '@throwdown/test-site';

let site: TestSite;
beforeAll(async () => {
  site = await TestSite.start({ now: '2027-03-05T23:00:00Z' });
});
afterAll(() => site.stop());

test('the Master calls a bluff, and the review comes only when the match is over', async () => {
  const { id: leagueId, organizer, players } = await site.league(['Ann']);
  const added = await organizer.mutate('botsAdd', { leagueId, level: 'MASTER' }, 'players { id }');
  const playerIds = [players.Ann.playerId, added.players[0].id];
  const terms = { leagueId, game: 'WORD_RPS', playerIds, settings: { target: 5, defence: 'AUTOMATIC' } };
  const matchId = (await organizer.mutate('matchStart', terms, 'match { id }')).match.id;
  async function throwAndRead(round, choice) {
    await players.Ann.mutate('throwSubmit', { matchId, round, choice });
    await site.settle();
    const { match } = await site.visitor.query(`{ match(id: "${matchId}") { seats(first: 2) { nodes {
      player { id } analysis { chances missedChallenges throws { flaw opponentHands stronger { word } } } } } } }`);
    return playerIds.map((id) => match.seats.nodes.find(({ player }) => player.id === id).analysis);
  }

  expect(await throwAndRead(1, 'J')).toEqual([null, null]);
  const [ann, master] = await throwAndRead(2, 'Q');
  expect(ann.chances).toEqual([expect.closeTo(0.5), expect.any(Number), 0]);
  expect(ann.throws[0].opponentHands).toEqual(['ROCK', 'PAPER', 'SCISSORS']);
  expect(ann.throws[1].flaw).toBe('BLUFF');
  expect(ann.throws[1].stronger[0].word).toMatch(/^j/);
  expect(master).toMatchObject({ missedChallenges: [], throws: [{ flaw: null }, { flaw: null }] });
});

test('a visitor gets a new puzzle each day, and can go back but not ahead', async () => {
  const ask = (argument = '') =>
    site.visitor.send(`{ dailyPuzzle${argument} { day pointsNeeded fragment line } }`);
  const friday = (await ask()).data.dailyPuzzle;
  expect(friday).toMatchObject({ day: '2027-03-05', pointsNeeded: 2 });
  for (const day of ['2027-03-06', '2027-02-30', '2025-12-31'])
    expect((await ask(`(day: "${day}")`)).errors[0].message).toContain('from 2026-01-01 to 2027-03-05');
  await site.advance(DAY);
  expect((await ask()).data.dailyPuzzle).toMatchObject({ day: '2027-03-06', pointsNeeded: 3 });
  expect((await ask('(day: "2027-03-05")')).data.dailyPuzzle).toEqual(friday);
});
