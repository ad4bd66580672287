import { currentRound, type Fix, gridOf, type MatchAction, type StatedResult } from '.';
import { author, lexicon, Table } from './fixtures/table';

function entering(table: Table, ...cells: string[]): MatchAction {
  const entries = cells.map((entry, seat) => ({ playerId: table.match.terms.playerIds[seat] ?? '', entry }));
  return { type: 'EnterRound', round: currentRound(table.match), entries, lexicon, author };
}

const fixing = (...fixes: Fix[]): MatchAction => ({ type: 'CorrectRecord', fixes, lexicon, author });
const result = (a: number, b: number, more: Partial<StatedResult> = {}): StatedResult => ({
  scores: [
    { playerId: 'b', points: b },
    { playerId: 'a', points: a },
  ],
  ...more,
});

describe('a scorekeeper’s match', () => {
  function room(): Table {
    const table = new Table('DIPLOMATIC_RPS', [...'abc'], { mode: 'SCOREKEEPER' });
    table.at('2027-01-04T09:00').do(entering(table, 'R', 'rock', 'S'));
    return table
      .at('2027-01-04T10:00')
      .do(entering(table, 'P', 'R'))
      .at('2027-02-01T00:00');
  }

  test('says so when the scorekeeper plays in it', () => {
    const table = new Table('DIPLOMATIC_RPS', [...'ab'], { mode: 'SCOREKEEPER' });
    expect(table.do(entering(table, 'R', 'R')).match.selfOfficiated).toBe(false);
    table.do({ ...entering(table, 'R', 'S'), author: { ...author, ownMatch: true } } as MatchAction);
    expect(table.do(fixing({ playerId: 'b', round: 2, entry: 'P' })).match.selfOfficiated).toBe(true);
  });

  test('is refereed round by round, and takes no throws from players', () => {
    const table = new Table('DIPLOMATIC_RPS', [...'abc'], { mode: 'SCOREKEEPER' });
    expect(table.refusalOf(table.throwing('a', 'R'))).toBe('NOT_ONLINE');
    expect(table.refusalOf(entering(table, 'R', 'P'))).toBe('MISSING_THROW');
    expect(room().match.outcome?.winnerId).toBe('a');
  });

  test('is stated again after a fix, at the times it was played', () => {
    const { match } = room().do(fixing({ playerId: 'b', round: 2, entry: 's' }));
    expect([match.outcome?.winnerId, match.endedAt]).toEqual(['b', Date.parse('2027-01-04T10:00Z')]);
    expect(match.interventions.toArray()).toMatchObject([{ kind: 'RECORD_CORRECTED' }]);
  });

  test('takes a fix only if the whole record then follows the rules', () => {
    const survives = { playerId: 'c', round: 1, entry: 'R' };
    expect(room().refusalOf(fixing(survives))).toBe('MISSING_THROW');
    expect(room().refusalOf(fixing({ ...survives, entry: 'scissors' }))).toBe('NO_CHANGE');
    const { match } = room().do(fixing(survives, { playerId: 'c', round: 2, entry: 'P' }));
    expect([match.outcome, gridOf(match)[2]?.cells]).toEqual([null, ['ROCK', 'PAPER']]);
  });

  test('keeps a forfeit in the open round through a fix', () => {
    const table = new Table('DIPLOMATIC_RPS', [...'abcd'], { mode: 'SCOREKEEPER' });
    table.do(entering(table, 'R', 'R', 'R', 'R')).do({ type: 'Forfeit', playerIds: ['d'], author });
    expect(table.do(fixing({ playerId: 'a', round: 1, entry: 'S' })).match.concessions.has('d')).toBe(true);
  });
});

test('a sealed throw cannot be fixed', () => {
  const table = new Table('CLASSIC_RPS', ['a', 'b']).play('RS');
  expect(table.refusalOf(fixing({ playerId: 'a', round: 1, entry: 'P' }))).toBe('PLAYED_ONLINE');
});

describe('a stated result', () => {
  const recording = (stated: StatedResult): MatchAction => ({ type: 'RecordResult', result: stated, author });
  const fresh = (): Table => new Table('WORD_RPS', ['a', 'b']);

  test.each([
    [result(1, 2), 'b', true],
    [result(1, 1), null, true],
    [result(0, 1, { ending: 'CHALLENGE', winnerId: 'a' }), 'a', true],
    [result(0, 0, { ending: 'FORFEIT', winnerId: 'a' }), 'a', false],
    [result(1, 0, { ending: 'DOUBLE_FORFEIT' }), null, false],
  ])('ends the match (%#)', (stated, winnerId, rated) => {
    expect(fresh().do(recording(stated)).match).toMatchObject({
      mode: 'RESULT_ONLY',
      outcome: { winnerId, rated },
    });
  });

  test.each([
    [result(-1, 2), 'INVALID_SCORES'],
    [{ scores: [{ playerId: 'a', points: 1 }] }, 'INVALID_SCORES'],
    [result(1, 2, { winnerId: 'a' }), 'INVALID_WINNER'],
    [result(1, 2, { ending: 'FORFEIT' }), 'INVALID_WINNER'],
  ])('must make sense (%#)', (stated, code) => {
    expect(fresh().refusalOf(recording(stated))).toBe(code);
  });

  test('can be corrected until the match is voided', () => {
    const correction: MatchAction = { type: 'CorrectResult', result: result(2, 0), author };
    expect(fresh().refusalOf(correction)).toBe('MATCH_NOT_FINISHED');
    const table = fresh()
      .do(recording(result(0, 2)))
      .do(correction);
    expect(table.match.outcome?.winnerId).toBe('a');
    expect(table.refusalOf(correction)).toBe('NO_CHANGE');
    expect(table.do({ type: 'Void', author }).refusalOf(correction)).toBe('MATCH_VOID');
  });
});
