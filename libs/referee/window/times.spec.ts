import { MINUTE } from '@throwdown/kernel';
import fc from 'fast-check';
import { openProposal, waitOf } from '..';
import { author, Table } from '../fixtures/table';

const time = (text: string): number => Date.parse(`2027-01-${text}Z`);
const AT = time('06T19:00');
const ready = (playerId: string) => ({ type: 'Ready', playerId }) as const;
const propose = (playerId: string, at = AT) => ({ type: 'ProposeTime', playerId, at }) as const;
const accept = (playerId: string, at = AT) => ({ type: 'AcceptTime', playerId, at }) as const;
// Every table starts on Monday 4 January 2027 at 08:00.
const fixture = (): Table =>
  new Table('CLASSIC_RPS', ['a', 'b'], {
    timing: { kind: 'PER_THROW', seconds: 60 },
    windowEndsAt: time('11T00:00'),
  });
const agreed = (): Table => fixture().do(propose('a')).do(accept('b'));
const agreedAt = ({ match }: Table): number | undefined => match.meeting?.agreed?.at;

test('a time is agreed by the other player, and only as it was last proposed', () => {
  const table = fixture().do(propose('a'));
  expect(table.refusalOf(accept('a'))).toBe('NOT_PROPOSED');
  table.do(propose('b', time('07T19:00')));
  expect([table.refusalOf(accept('a')), table.refusalOf(accept('b'))]).toEqual([
    'NOT_PROPOSED',
    'NOT_PROPOSED',
  ]);
  expect(agreedAt(table.do(accept('a', time('07T19:00'))))).toBe(time('07T19:00'));
  expect(agreedAt(fixture().do(propose('a')).do(propose('b')))).toBe(AT);
});

test('a time must be ahead, and leave room in the window', () => {
  const refusals = ['04T08:00', '10T23:45', '10T23:46'].map((at) =>
    fixture().refusalOf(propose('a', time(at))),
  );
  expect(refusals).toEqual(['INVALID_TIME', null, 'INVALID_TIME']);
  const late = fixture().do(propose('a')).at('2027-01-06T19:01');
  expect([openProposal(late.match, late.now), late.refusalOf(accept('b'))]).toEqual([null, 'INVALID_TIME']);
});

test('one player cannot undo an agreed time', () => {
  expect(
    agreedAt(
      agreed()
        .do(propose('b', time('08T19:00')))
        .do({ type: 'DeclineTime', playerId: 'b' }),
    ),
  ).toBe(AT);
});

test('one who kept the agreed time beats one who came at another, even after agreeing again', () => {
  const stoodUp = (): Table =>
    agreed().at('2027-01-06T18:50').do(ready('a')).at('2027-01-07T03:00').do(ready('b'));
  expect(stoodUp().expire().match.outcome).toMatchObject({ ending: 'FORFEIT', winnerId: 'a' });
  const again = stoodUp()
    .do(propose('b', time('08T19:00')))
    .do(accept('a', time('08T19:00')));
  expect(again.expire().match.outcome?.winnerId).toBe('a');
});

test('missing the first throw at the agreed time is not made good by being ready again', () => {
  const table = agreed().at('2027-01-06T19:00').do(ready('a')).do(ready('b')).play('R.').expire();
  expect(table.do(ready('b')).expire().match.outcome?.winnerId).toBe('a');
});

test('an agreed time outlasts an extension, but not a pause over it or a window that leaves it', () => {
  const move = (opensAt: string) =>
    ({ type: 'MoveWindow', opensAt: time(opensAt), closesAt: time('20T00:00'), author }) as const;
  const pause = (until: string) => ({ type: 'Pause', until: time(until), author }) as const;
  const actions = [move('04T00:00'), pause('05T08:00'), move('13T00:00'), pause('07T08:00')];
  expect(actions.map((action) => agreedAt(agreed().do(action)))).toEqual([AT, AT, undefined, undefined]);

  const paused = fixture().do(pause('09T08:00'));
  expect(paused.refusalOf(propose('a'))).toBe('INVALID_TIME');
  paused.do(propose('a', time('14T19:00'))).do(accept('b', time('14T19:00')));
  expect(agreedAt(paused.do({ type: 'Resume', author }))).toBeUndefined();
});

test('more time is asked for once at a time, and moves the window only when granted', () => {
  const ask = (days: number) => ({ type: 'AskForTime', playerId: 'a', days }) as const;
  const answer = (grant: boolean) => ({ type: 'AnswerTimeRequest', grant, author }) as const;
  const table = fixture().do(ask(3)).do(ask(3));
  expect([ask(4), ask(15)].map((each) => table.refusalOf(each))).toEqual(['ALREADY_ASKED', 'OUT_OF_RANGE']);
  expect(table.do(answer(false)).deadline).toBe('2027-01-11T00:00');
  expect(table.do(ask(2)).do(answer(true)).deadline).toBe('2027-01-13T00:00');
  expect(table.refusalOf(answer(true))).toBe('NOT_ASKED');
});

test('one who is there for the agreed time plays or wins, however the other comes and goes', () => {
  const move = fc.tuple(
    fc.integer({ min: -40, max: 40 }),
    fc.constantFrom('Ready', 'Unready'),
    fc.constant('b'),
  );
  const endings = new Set();
  fc.assert(
    fc.property(fc.integer({ min: -15, max: 10 }), fc.array(move, { maxLength: 6 }), (arrival, moves) => {
      const table = agreed();
      for (const [minutes, type, playerId] of [...moves, [arrival, 'Ready', 'a']].sort(([a], [b]) => a - b)) {
        table.now = AT + minutes * MINUTE;
        if (waitOf(table.match)?.kind === 'READY') table.do({ type, playerId });
      }
      endings.add(waitOf(table.match)?.kind === 'THROW' ? 'played' : table.expire().match.outcome?.winnerId);
    }),
    { seed: 1999, numRuns: 300 },
  );
  expect(endings).toEqual(new Set(['played', 'a']));
});
