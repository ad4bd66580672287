import fc from 'fast-check';
import { resultOf, Run, VOID } from '../fixtures/run';
import { playersOf, scoresOf, verdictOf } from '../stage/fixture';
import { advance, nextWake } from '../stage/progress';
import { fixtureName } from '../stage/rounds';
import { isInConflict } from '../stage/sources';
import { formatOf } from './formats';

const champions = ({ stage }: Run) => formatOf(stage).champions(stage);
const conflicts = ({ stage }: Run) =>
  stage.fixtures
    .filter((each) => isInConflict(stage, each))
    .map(({ sides }) => sides.join(''))
    .toArray();
const seating = ({ stage }: Run) =>
  stage.fixtures
    .filter((each) => verdictOf(stage, each).status === 'PLAYING')
    .map(({ sides, table }) => sides.join('') + table)
    .toArray();

describe('a double elimination', () => {
  const toTheFinal = () => new Run('DOUBLE_ELIMINATION', 'ABCD').play('A>D B>C A>B C>D C>B');

  test('names its fixtures', () => {
    const { stage } = new Run('DOUBLE_ELIMINATION', 'ABCDE');
    expect([...new Set(stage.fixtures.map((each) => fixtureName(stage, each)))]).toEqual([
      'Winners’ round 1',
      'Winners’ semi-finals',
      'Losers’ round 1',
      'Winners’ final',
      'Losers’ semi-final',
      'Losers’ final',
      'Grand final',
      'Grand final reset',
    ]);
  });

  test('has a reset exactly while the result of its final calls for one', () => {
    const run = toTheFinal().play('A>C');
    const final = run.fixture('AC');
    expect([run.stage.status, champions(run), run.table]).toEqual(['FINISHED', ['A'], '1A:4 2C:3 3B:2 4D:1']);

    expect(run.note(final, resultOf('C', '>', 'A')).playing).toEqual(['AC']);
    expect(champions(run.play('C>A'))).toEqual(['C']);

    expect(conflicts(run.note(final, resultOf('A', '>', 'C')))).toEqual(['AC']);
    run.do({ type: 'Replay', fixtureId: run.stage.fixtures.last().id });
    expect([run.stage.status, champions(run)]).toEqual(['FINISHED', ['A']]);
  });

  test('keeps or replays together the two matches that a corrected one leads to', () => {
    const corrected = () => new Run('DOUBLE_ELIMINATION', 'ABCD').play('A>D B>C D>A');
    const [kept, replayed] = [corrected(), corrected()];
    expect(conflicts(kept)).toEqual(['AB', 'DC']);
    kept.do({ type: 'Keep', fixtureId: kept.fixture('AB').id });
    expect([conflicts(kept), kept.playing]).toEqual([[], ['AB', 'DC']]);
    replayed.do({ type: 'Replay', fixtureId: replayed.fixture('DC').id });
    expect([conflicts(replayed), replayed.playing]).toEqual([[], ['DB', 'AC']]);
  });

  test('gives a walkover to a player whom a kept match has brought to both sides', () => {
    const run = new Run('DOUBLE_ELIMINATION', 'ABCDE');
    for (const playerId of 'AC') run.do({ type: 'Withdraw', playerId });
    // D's win is corrected after a walkover has taken D on to the winners' final.
    run.play('D>E B>C E>D');
    run.do({ type: 'Keep', fixtureId: run.fixture('DB').id }).play('D>B D>B');
    expect(run.fixture('DD').award.winnerId).toBe('D');
    expect([run.playing, run.stage.status, champions(run)]).toEqual([[], 'FINISHED', ['D']]);
  });

  test('sends nobody on from a double forfeit', () => {
    const run = new Run('DOUBLE_ELIMINATION', 'ABCD').play('AxD B>C');
    expect(run.playing).toEqual(['BC']);
    expect(champions(run.play('B>C'))).toEqual(['B']);
  });

  test('walks over a player who withdraws, in both brackets, until they are reinstated', () => {
    const run = new Run('DOUBLE_ELIMINATION', 'ABCD', { tableCount: 1 }).do({
      type: 'Withdraw',
      playerId: 'C',
    });
    expect(run.play('A>D').playing).toEqual(['AB']);
    expect(run.fixture('DC').award.winnerId).toBe('D');
    expect(run.do({ type: 'Reinstate', playerId: 'C' }).playing).toEqual(['BC']);
    expect(run.play('C>B A>C').playing).toEqual(['DB']);
  });
});

describe('a fixture that is opened again', () => {
  test('waits for the matches that its players have gone on to, and they begin no others', () => {
    const run = new Run('DOUBLE_ELIMINATION', 'ABCDEFGH').play('A>H D>E B>G C>F B>C G>F');
    run.note(run.fixture('AH'), VOID);
    expect([run.playing, nextWake(run.stage, run.now)]).toEqual([['AD', 'HE'], null]);
    expect(run.play('A>D').playing).toEqual(['HE', 'DG']);
    expect(run.play('E>H').playing).toContain('AH');
    expect(run.play('A>H').playing).toContain('AB');
  });

  test('starts at once if it is replayed', () => {
    const run = new Run('KNOCKOUT', 'ABCD').play('A>D B>C');
    const semiFinal = run.fixture('AD');
    expect(run.note(semiFinal, VOID).playing).toEqual(['AB']);
    expect(run.do({ type: 'Replay', fixtureId: semiFinal.id }).playing).toEqual(['AD']);
  });
});

test.each([
  ['DOUBLE_ELIMINATION', {}],
  ['DOUBLE_ELIMINATION', { bestOf: 3, tableCount: 2 }],
  ['KNOCKOUT', { thirdPlace: true, waitForRound: false }],
] as const)('a %s with %j never has anyone in two matches, whatever is changed, and ends', (format, more) => {
  const steps = fc.array(fc.tuple(fc.nat(13), fc.nat(), fc.boolean()), { maxLength: 50, size: 'max' });
  fc.assert(
    fc.property(fc.integer({ min: 4, max: 9 }), steps, (size, acts) => {
      const players = 'ABCDEFGHI'.slice(0, size);
      const run = new Run(format, players, more);
      const having = (status: string) =>
        run.stage.fixtures.filter((each) => verdictOf(run.stage, each).status === status);
      const attempt = (action) => run.decide(action).ok && run.do(action);
      for (const [kind, pick, upper] of acts) {
        const onOne = (among, act) => among.size > 0 && act(among.get(pick % among.size));
        const score = (how: string) => (fixture) =>
          run.note(fixture, resultOf(fixture.sides[0], how, fixture.sides[1]));
        const win = score(upper ? '>' : '<');
        const playerId = players[pick % size];
        const changes = [
          () => onOne(having('PLAYED'), win),
          () => onOne(having('PLAYED'), upper ? score('x') : (fixture) => run.note(fixture, VOID)),
          () =>
            onOne(
              run.stage.fixtures.filter((each) => isInConflict(run.stage, each)),
              ({ id }) => run.do({ type: upper ? 'Keep' : 'Replay', fixtureId: id }),
            ),
          () => attempt({ type: 'Reinstate', playerId }) || attempt({ type: 'Withdraw', playerId }),
        ];
        if (changes[kind]) changes[kind]();
        else onOne(having('PLAYING'), win);
        const busy = having('PLAYING').flatMap(({ sides }) => playersOf(sides));
        expect(busy.toSet().size).toBe(busy.size);
        // With every fixture looked at, none is left to pair or award. A spare reset would then open its round.
        const missed = advance({ ...run.stage, pending: run.stage.fixtures.keySeq().toSet() }, run.now);
        expect(missed.filter(({ type }) => type !== 'StageRoundOpened')).toEqual([]);
      }
      for (let next; (next = having('PLAYING').first());)
        run.note(next, resultOf(next.sides[0], '>', next.sides[1]));
      expect(run.stage.status).toBe('FINISHED');
      // Only a double forfeit or a withdrawal can leave a final with nobody to win it.
      if (acts.every(([kind, , upper]) => kind !== 3 && !(kind === 1 && upper)))
        expect(champions(run)).toHaveLength(1);
    }),
    { seed: 1, numRuns: 60 },
  );
});

describe('a third-place match', () => {
  test('separates the losers of the semi-finals, below the runner-up', () => {
    const run = new Run('KNOCKOUT', 'ABCD', { thirdPlace: true }).play('A>D C>B');
    expect(run.playing).toEqual(['DB', 'AC']);
    expect([run.play('C>A D>B').table, champions(run)]).toEqual(['1C:2 2A:1 3D:0.5 4B:0', ['C']]);
  });

  test('is played again if a semi-final is', () => {
    const run = new Run('KNOCKOUT', 'ABCD', { thirdPlace: true }).play('A>D C>B');
    run.do({ type: 'Replay', fixtureId: run.fixture('AD').id });
    expect([run.playing, run.play('D>A').playing]).toEqual([['AD'], ['AB', 'DC']]);
  });

  test('is a walkover after a double forfeit', () => {
    const run = new Run('KNOCKOUT', 'ABCD', { thirdPlace: true }).play('AxD C>B');
    expect(run.table).toBe('1C:2 2B:0.5 3A:0 3D:0');
  });
});

describe('a best of several', () => {
  test('ends when one side has most of them, and a first draw is played again', () => {
    const run = new Run('KNOCKOUT', 'AB', { bestOf: 3 }).play('B>A A=B A>B');
    expect([run.playing, scoresOf(run.stage, run.fixture('AB'))]).toEqual([['AB'], [1, 1]]);
    expect([champions(run.play('B>A')), scoresOf(run.stage, run.fixture('AB'))]).toEqual([['B'], [1, 2]]);
  });

  test('is lost whole by a forfeit', () => {
    const run = new Run('KNOCKOUT', 'AB', { bestOf: 5 }).play('A>B');
    run.note(run.fixture('AB'), { ...resultOf('B', '>', 'A'), forfeit: true });
    expect([champions(run), scoresOf(run.stage, run.fixture('AB'))]).toEqual([['B'], [1, 3]]);
  });

  test('has rules that count from the first round or back from the final', () => {
    const roundRules = [
      { fromRound: -1, bestOf: 5, target: null },
      { fromRound: 2, bestOf: 3, target: 4 },
    ];
    const { fixtures } = new Run('DOUBLE_ELIMINATION', 'ABC', { roundRules }).stage;
    expect(fixtures.map(({ bestOf, target }) => `${bestOf ?? 1}/${target ?? '-'}`).join(' ')).toBe(
      '1/- 1/- 3/4 3/4 5/4 5/4',
    );
  });
});

describe('the room', () => {
  test('one slow match holds up the others only if the stage waits for its rounds', () => {
    const after = (more) => new Run('KNOCKOUT', 'ABCDEFGH', more).play('A>H D>E').playing;
    expect([after({}), after({ waitForRound: false })]).toEqual([
      ['BG', 'CF'],
      ['BG', 'CF', 'AD'],
    ]);
  });

  test('a match waits for a table, and a best of several keeps its own', () => {
    const run = new Run('KNOCKOUT', 'ABCDEFGH', { tableCount: 2, bestOf: 3 });
    expect([seating(run), nextWake(run.stage, run.now)]).toEqual([['AH1', 'DE2'], null]);
    expect(seating(run.play('D>E'))).toEqual(['AH1', 'DE2']);
    expect(seating(run.play('D>E'))).toEqual(['AH1', 'BG2']);
    expect(seating(run.do({ type: 'SetTables', tableCount: 3 }))).toEqual(['AH1', 'BG2', 'CF3']);
  });
});
