import { checkSetup, commitmentTo, type MatchAction, stakesOf, throwOf, waitOf } from '.';
import { author, lexicon, Table } from './fixtures/table';

const word = (settings = {}): Table => new Table('WORD_RPS', ['a', 'b'], { settings });
const challenge = (playerId: string, round: number): MatchAction => ({
  type: 'Challenge',
  playerId,
  round,
  lexicon,
});
const answer = (playerId: string, answer: string): MatchAction => ({
  type: 'Answer',
  playerId,
  answer,
  lexicon,
});

describe('sealed throws', () => {
  test('the commitment is the SHA-256 that the rules give', () => {
    const opened = { matchId: 'm', round: 1, playerId: 'a', choice: 'ROCK', salt: '00'.repeat(16) };
    expect(commitmentTo(opened)).toBe('b88c2523ba1a602d1d2349d33318fa3c13ee2c453a147f774337e32a9364be32');
  });

  test('only its owner sees a throw, and only the last one counts', () => {
    const table = new Table('CLASSIC_RPS', ['a', 'b']).play('R.', 'P.');
    expect(throwOf(table.match, 1, 'a', 'a')?.choice).toBe('PAPER');
    expect(throwOf(table.match, 1, 'a', 'b')).toEqual({
      commitment: expect.any(String),
      choice: null,
      salt: null,
    });
    expect(JSON.stringify(table.events.map((event) => event.data))).not.toMatch(/ROCK|PAPER|salt/);

    table.play('.S');
    const commitment = commitmentTo({
      matchId: 'm',
      round: 1,
      playerId: 'a',
      choice: 'PAPER',
      salt: 'salt-a-1',
    });
    expect(throwOf(table.match, 1, 'a', null)).toEqual({ choice: 'PAPER', salt: 'salt-a-1', commitment });
    expect(JSON.stringify(table.events.map((event) => event.data))).not.toMatch(/ROCK/);
  });

  test('a throw that never counted is never revealed', () => {
    const challenged = word().play('PD', '.Q').do(challenge('a', 1)).do(answer('b', 'dog'));
    const forfeited = word().play('PD', '.Q').callTime();
    for (const { events, match } of [challenged, forfeited]) {
      expect(JSON.stringify(events.map((event) => event.data))).not.toContain('"Q"');
      expect(throwOf(match, 2, 'b', 'a')).toBeNull();
    }
  });

  test('a round gives exactly these events', () => {
    const { events } = new Table('DIPLOMATIC_RPS', ['a', 'b', 'c']).play('SR.').callTime();
    const round = { matchId: 'm', round: 1 };
    const outcome = { ending: 'PLAYED_OUT', winnerId: 'b', rated: true, scores: [], target: null };
    const dividend = { eliminated: 2, survivors: 1 };
    expect(events.slice(4).map(({ type, data }) => [type, data])).toEqual([
      ['TimeCalled', { ...round, author }],
      ['ThrowRevealed', { ...round, playerId: 'a', choice: 'SCISSORS', salt: 'salt-a-1' }],
      ['ThrowRevealed', { ...round, playerId: 'b', choice: 'ROCK', salt: 'salt-b-1' }],
      ['PlayerEliminated', { ...round, playerId: 'a', cause: 'THROW' }],
      ['PlayerEliminated', { ...round, playerId: 'c', cause: 'NO_THROW' }],
      [
        'RoundClosed',
        { ...round, rated: true, tally: { SCISSORS: 1, ROCK: 1 }, noThrows: 1, dividend, scorerId: null },
      ],
      ['MatchEnded', { matchId: 'm', game: 'DIPLOMATIC_RPS', ratingSystem: 'ANTES', outcome }],
    ]);
  });

  test('what is refused has a code', () => {
    const table = new Table('DIPLOMATIC_RPS', ['a', 'b', 'c']).play('RRS');
    expect(table.refusalOf(table.throwing('a', 'R', 1))).toBe('WRONG_ROUND');
    expect(table.refusalOf(table.throwing('c', 'R'))).toBe('ELIMINATED');
    expect(table.refusalOf(table.throwing('z', 'R'))).toBe('NOT_IN_MATCH');
    expect(table.refusalOf(table.throwing('a', 'X'))).toBe('INVALID_CHOICE');
    expect(table.play('RS').refusalOf(table.throwing('a', 'R'))).toBe('MATCH_FINISHED');
    for (const typed of ['', 'ab', 'é', 'ß', 'ſ', '1']) {
      expect(word().refusalOf(word().throwing('a', typed))).toBe('INVALID_CHOICE');
    }
  });
});

describe('Diplomatic RPS', () => {
  test('conceding cancels a throw, is final and counts as having acted', () => {
    const table = new Table('DIPLOMATIC_RPS', ['a', 'b', 'c'])
      .play('P..')
      .do({ type: 'Concede', playerId: 'a' });
    expect(table.refusalOf(table.throwing('a', 'P'))).toBe('CONCEDED');
    expect(table.match.eliminations.size).toBe(0);
    expect(table.play('.RR').match.eliminations.toObject()).toEqual({ a: { round: 1, cause: 'CONCESSION' } });
  });

  test('the stakes of a round count the dividends already earned', () => {
    const { match } = new Table('DIPLOMATIC_RPS', ['a', 'b', 'c', 'd', 'e']).play('RRRSS');
    const stakes = Object.values(stakesOf(match, 'a') ?? {}).map((change) => change.toFraction());
    expect(stakes).toEqual(['2/3', '-1/3', '7/6', '8/3']);
    expect(stakesOf(match, 'e')).toBeNull();
  });
});

describe('Word RPS', () => {
  test('a slip may be answered again', () => {
    const table = word().play('PD', 'RJ').do(challenge('a', 2));
    expect(table.refusalOf(answer('b', 'genie'))).toBe('ANSWER_SLIP');
    expect(table.refusalOf(answer('b', 'dj inni'))).toBe('INVALID_ANSWER');
    expect(table.refusalOf(answer('a', 'djinni'))).toBe('NOT_YOUR_MOVE');
    expect(table.refusalOf(challenge('b', 2))).toBe('ALREADY_CHALLENGED');
    expect(table.refusalOf(table.throwing('a', 'A'))).toBe('NO_OPEN_ROUND');
    const { challenge: heard, outcome } = table.do(answer('b', ' Djinni ')).match;
    expect(heard?.ruling).toMatchObject({ word: 'DJINNI', stands: true, dictionaryVersion: lexicon.version });
    expect(outcome?.winnerId).toBe('b');
  });

  test('a challenge names the last revealed round', () => {
    expect(word().refusalOf(challenge('a', 0))).toBe('NOTHING_TO_CHALLENGE');
    expect(word().play('AB', 'AB').refusalOf(challenge('a', 1))).toBe('WRONG_ROUND');
  });

  test('a completed word that was let pass stands', () => {
    const table = word().play('AB', '__', 'AC').do(challenge('a', 3));
    expect(table.match.challenge).toMatchObject({ scope: 'FRAGMENT', text: 'C' });
  });

  test.each([
    ['DJ', 'b'],
    ['QZ', 'a'],
  ])('an automatic defence of %s is ruled at once', ([first, second], winnerId) => {
    const table = word({ defence: 'AUTOMATIC', target: 5 }).play(`A${first}`, `A${second}`);
    expect(table.do(challenge('a', 2)).match.outcome?.winnerId).toBe(winnerId);
  });

  test('last call is for the trailing player, and silence concedes it', () => {
    const won = (): Table => word().play('ZA', 'XB');
    expect(waitOf(won().match)).toEqual({ kind: 'LAST_CALL', playerIds: new Set(['b']) });
    expect(won().refusalOf(challenge('a', 2))).toBe('NOT_YOUR_MOVE');
    for (const table of [won().callTime(), won().do({ type: 'Concede', playerId: 'b' })]) {
      expect(table.match.outcome).toMatchObject({ ending: 'PLAYED_OUT', winnerId: 'a' });
    }
    expect(won().do(challenge('b', 2)).callTime().match.outcome).toMatchObject({
      ending: 'CHALLENGE',
      winnerId: 'b',
    });
  });

  test('someone who concedes a level last call may still answer a challenge', () => {
    const table = word().play(...Array.from({ length: 198 }, () => '__'), 'CC', 'AA');
    table.do({ type: 'Concede', playerId: 'a' }).do(challenge('b', 200)).do(answer('a', 'cat'));
    expect(table.match.outcome).toMatchObject({ ending: 'CHALLENGE', winnerId: 'a' });
  });

  test('closing the last round twice does not end last call', () => {
    const table = new Table('WORD_RPS', ['a', 'b'], { closeEarly: false, settings: { target: 1 } });
    expect(table.play('ZA').callTime().refusalOf({ type: 'CallTime', round: 1, author })).toBe('WRONG_ROUND');
  });

  test.each([
    [['A.'], 'FORFEIT', 'a', false],
    [['AB', 'A.'], 'FORFEIT', 'a', true],
    [['AB'], 'DOUBLE_FORFEIT', null, false],
  ])('missing a deadline after %j', (rounds, ending, winnerId, rated) => {
    expect(
      word()
        .play(...rounds)
        .callTime().match.outcome,
    ).toMatchObject({ ending, winnerId, rated });
  });
});

test.each([
  [{ playerIds: ['a'] }, 'Word RPS is for 2 players, not 1.'],
  [{ playerIds: ['a', 'a'] }, 'A player is named twice.'],
  [{ settings: { target: 0 } }, 'The target is at least 1 point.'],
  [{ settings: { throws: 3 } }, 'Word RPS has no setting throws.'],
  [{ windowEndsAt: 0 }, 'The window must end in the future.'],
  [
    { game: 'DIPLOMATIC_RPS' as const, playerIds: Array.from({ length: 10_001 }, (_, n) => `${n}`) },
    'Diplomatic RPS is for 2 to 10,000 players, not 10,001.',
  ],
])('a set-up is refused with its cause (%#)', (setup, message) => {
  const checked = checkSetup({ matchId: 'm', game: 'WORD_RPS', playerIds: ['a', 'b'], ...setup }, 1);
  expect(checked).toMatchObject({ error: { message } });
});
