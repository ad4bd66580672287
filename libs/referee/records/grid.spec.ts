import { type GameId, unwrap } from '@throwdown/kernel';
import { anteChangeOf, describeGridRefusal, formatDividend, gridOf, type Match } from '..';
import { record } from '../fixtures/table';

const refereed = (game: GameId, grid: string, settings?: object): Match =>
  unwrap(record(game, grid, settings)).match;
const dividends = (match: Match) =>
  match.rounds.toArray().map((r) => r.dividend && formatDividend(r.dividend));

describe('Diplomatic RPS', () => {
  test.each([
    ['the fewest of three go out, whatever beats what', 'a R|b R|c P|d P|e S', 'e'],
    ['two throws tied for fewest both go out', 'a R|b R|c P|d S', 'cd'],
    ['of two throws the loser goes out, whatever the counts', 'a R|b R|c R|d P|e P', 'abc'],
    ['one throw puts nobody out', 'a S|b S|c S', ''],
    ['three equal camps put nobody out', 'a R|b P|c S', ''],
    ['a No Throw is out, and is not a throw present', 'a R|b R|c S|d NT', 'cd'],
    ['nobody is out if nobody throws', 'a NT|b NT', ''],
    ['a concession counts even in a round that is played again', 'a NT|b NT|c concede', 'c'],
  ])('%s', (_rule, grid, out) => {
    expect([...refereed('DIPLOMATIC_RPS', grid).eliminations.keys()].sort().join('')).toBe(out);
  });

  test('Inaugural, from Chuck Moulton’s RPS page of 1999', () => {
    const match = refereed(
      'DIPLOMATIC_RPS',
      `Joseph  P P NT
       Katie   R
       Jasmine P S
       Paul    NT
       Tony    S S
       Karen   NT
       Sean    S R S P P
       Mike    S P S R P
       Evelyn  S R NT
       Chuck   S R S S
       John    S R S R P
       Kateri  NT
       TJ      S P NT
       Jordan  S R S P S`,
    );
    expect(dividends(match)).toEqual(['4/10', '2/8', '3/5', '1/4', '3/1']);
    expect(match.outcome).toMatchObject({ ending: 'PLAYED_OUT', winnerId: 'Jordan' });
    const changes = ['Katie', 'Joseph', 'Chuck', 'Jordan'].map((id) => anteChangeOf(match, id)?.toFraction());
    expect(changes).toEqual(['-1', '-7/20', '1/4', '9/2']);
  });

  test.each([
    ['a R NT NT NT|b R NT NT NT|c S', 'ABANDONED'],
    ['a R concede|b R concede|c S', 'CONCESSION'],
    [`a ${'R '.repeat(100)}|b ${'R '.repeat(100)}|c S`, 'ROUND_LIMIT'],
  ])('those left draw, and keep antes and dividends (%#)', (grid, ending) => {
    const match = refereed('DIPLOMATIC_RPS', grid);
    expect(match.outcome).toMatchObject({ ending, winnerId: null });
    expect(anteChangeOf(match, 'a')?.toFraction()).toBe('1/2');
  });

  test('silent rounds count only in a row', () => {
    expect(refereed('DIPLOMATIC_RPS', 'a NT NT R NT NT|b NT NT R NT NT').outcome).toBeNull();
  });
});

describe('games for two', () => {
  test.each([
    ['WORD_RPS', 'a B U N D|b C A C K', 'a', 'PLAYED_OUT', [2, 1]],
    ['WORD_RPS', 'a P R challenge|b D J djinni', 'b', 'CHALLENGE', [0, 1]],
    ['WORD_RPS', 'a P R challenge|b D J djzzz', 'a', 'CHALLENGE', [0, 1]],
    ['WORD_RPS', 'a P R challenge|b D J .', 'a', 'CHALLENGE', [0, 1]],
    ['WORD_RPS', 'a B E challenge|b C H challenge', 'b', 'CHALLENGE', [0, 0]],
    ['WORD_RPS', 'a A _ .|b B _ challenge', 'a', 'CHALLENGE', [0, 0]],
    ['WORD_RPS', 'a A _ challenge|b B _', 'a', 'CHALLENGE', [0, 0]],
    ['WORD_RPS', 'a S challenge|b _', 'a', 'CHALLENGE', [0, 0]],
    ['WORD_RPS', 'a Z X zxq|b A B challenge', 'b', 'CHALLENGE', [2, 0]],
    ['WORD_RPS', 'a B NT|b C .', 'b', 'FORFEIT', [0, 0]],
    ['WORD_RPS', 'a B NT|b C NT', null, 'DOUBLE_FORFEIT', [0, 0]],
    ['CLASSIC_RPS', 'a R R P R R|b R S S S S', 'a', 'PLAYED_OUT', [3, 1]],
    ['CLASSIC_RPS', 'a R concede|b S', 'b', 'CONCESSION', [1, 0]],
  ] as const)('%s: %s', (game, grid, winnerId, ending, points) => {
    const match = refereed(game, grid);
    expect(match.outcome).toMatchObject({ winnerId, ending, scores: points.map((n) => ({ points: n })) });
    expect(refereed(game, written(match), match.terms.settings).outcome).toEqual(match.outcome);
  });

  test('a fixed number of throws is played out, and may be drawn', () => {
    const { outcome } = refereed('CLASSIC_RPS', 'a R R R R|b S S P P', { throws: 4 });
    expect(outcome).toMatchObject({ winnerId: null, scores: [{ result: 'DRAW' }, { result: 'DRAW' }] });
  });

  test('a record that stops short of a result is unfinished', () => {
    expect(refereed('WORD_RPS', 'a B U|b C A').outcome).toBeNull();
    expect(refereed('CLASSIC_RPS', 'a R R R R|b S S P P').outcome).toBeNull();
  });

  test('after 200 rounds, level is a draw', () => {
    const { outcome } = refereed('WORD_RPS', `a ${'A '.repeat(200)}|b ${'B '.repeat(200)}`);
    expect(outcome).toMatchObject({ ending: 'ROUND_LIMIT', winnerId: null, rated: true });
  });
});

test.each([
  ['DIPLOMATIC_RPS', 'a R R|b R P|c S R', 'THROW_AFTER_ELIMINATION', 'c', 2],
  ['DIPLOMATIC_RPS', 'a R R|b R .|c R P', 'MISSING_THROW', 'b', 2],
  ['DIPLOMATIC_RPS', 'a R . R|b R . P', 'MISSING_THROW', 'a', 2],
  ['DIPLOMATIC_RPS', 'a R|b lizard', 'INVALID_CHOICE', 'b', 1],
  ['DIPLOMATIC_RPS', 'a R R|b S', 'THROW_AFTER_END', 'a', 2],
  ['DIPLOMATIC_RPS', 'a R challenge|b R R', 'NOT_IN_THIS_GAME', 'a', 2],
  ['WORD_RPS', 'a B U|b C', 'MISSING_THROW', 'b', 2],
  ['WORD_RPS', 'a P R challenge|b D J genie', 'ANSWER_SLIP', 'b', 3],
  ['WORD_RPS', 'a C challenge|b C challenge', 'AMBIGUOUS_CHALLENGE', 'a', 2],
] as const)('%s refuses %s', (game, grid, code, playerId, round) => {
  expect(record(game, grid)).toMatchObject({ ok: false, error: { code, playerId, round } });
});

test('a refusal can be told by name', () => {
  const refused = record('WORD_RPS', 'a S T A|b A B C', { target: 2 });
  expect(!refused.ok && describeGridRefusal(refused.error, (id) => id.toUpperCase())).toMatch(
    /^A, round 3: There is a throw here, but the last round had been played/,
  );
});

test('rounds are dated evenly over the time of the record', () => {
  const { match, events } = unwrap(record('DIPLOMATIC_RPS', 'a R R R|b R R S'));
  expect(match.rounds.toArray().map((round) => round.closedAt)).toEqual([2000, 4000, 6000]);
  expect([events[0]?.occurredAt, events.at(-1)?.occurredAt]).toEqual([0, 6000]);
});

function written(match: Match): string {
  return gridOf(match)
    .map(({ playerId, cells }) => [playerId, ...cells].join(' '))
    .join('|');
}
