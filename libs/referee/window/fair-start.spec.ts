import { MINUTE } from '@throwdown/kernel';
import fc from 'fast-check';
import { isOver, matchDecider, waitOf } from '..';
import { author, Table } from '../fixtures/table';

const time = (text: string): number => Date.parse(`${text}Z`);
const CLOSES = '2027-01-11T00:00';
const ready = (playerId: string) => ({ type: 'Ready', playerId }) as const;
const unready = (playerId: string) => ({ type: 'Unready', playerId }) as const;
// Every table starts on Monday 4 January 2027 at 08:00.
const fixture = (): Table =>
  new Table('CLASSIC_RPS', ['a', 'b'], {
    timing: { kind: 'PER_THROW', seconds: 60 },
    windowEndsAt: time(CLOSES),
  });
const begun = (table = fixture()): Table => table.do(ready('a')).do(ready('b'));

test('a missed first throw sends both back to waiting, and what was sealed never counts', () => {
  const table = begun().play('R.').expire();
  expect([waitOf(table.match)?.kind, table.deadline, table.match.sealed.size]).toEqual(['READY', CLOSES, 0]);
  expect(waitOf(table.do(ready('b')).match)?.kind).toBe('READY');
  expect(table.do(ready('a')).play('.R', 'P.', 'PR').match.outcome).toMatchObject({
    winnerId: 'a',
    rated: true,
  });
});

test('a missed second throw is a forfeit', () => {
  expect(begun().play('RR', 'R.').expire().match.outcome).toMatchObject({ ending: 'FORFEIT', winnerId: 'a' });
});

test('whoever missed it cannot get a draw by coming when the other is away', () => {
  const table = begun().play('R.').expire().at('2027-01-10T03:00').do(ready('b'));
  expect(table.expire().match.outcome).toMatchObject({ ending: 'FORFEIT', winnerId: 'a', rated: false });
});

test('a miss each, or one by both, is a draw', () => {
  expect(begun(begun().play('R.').expire()).play('.R').expire().expire().match.outcome?.ending).toBe(
    'ABANDONED',
  );
  expect(begun().expire().expire().match.outcome?.ending).toBe('ABANDONED');
});

test('a miss after the window has ended gives no more time', () => {
  const table = begun(fixture().at('2027-01-10T23:59:30')).play('.R').expire();
  expect(table.match.outcome).toMatchObject({ ending: 'FORFEIT', winnerId: 'b' });
});

test('readiness that is taken back starts nothing, and counts as coming only after five minutes', () => {
  const after = (minute: string): Table =>
    fixture().do(ready('a')).at(`2027-01-04T08:${minute}`).do(unready('a')).do(ready('b'));
  expect(waitOf(after('04').match)?.kind).toBe('READY');
  expect(after('04').expire().match.outcome?.winnerId).toBe('b');
  expect(after('05').expire().match.outcome?.ending).toBe('ABANDONED');
  expect(begun().refusalOf(unready('a'))).toBe('ALREADY_BEGUN');
});

test('a window that is paused, extended or moved during the first throw is the one that they go back to', () => {
  expect(
    begun()
      .do({ type: 'Extend', to: { seconds: 86_400 }, from: null, author })
      .expire().deadline,
  ).toBe('2027-01-12T00:00');
  expect(
    begun()
      .do({ type: 'Pause', until: time('2027-01-06T08:00'), author })
      .expire().deadline,
  ).toBe('2027-01-13T00:00');
  const moved = begun().do({ type: 'MoveWindow', opensAt: 0, closesAt: time('2027-01-20T00:00'), author });
  expect([moved.deadline, moved.expire().deadline]).toEqual(['2027-01-04T08:01', '2027-01-20T00:00']);
});

test('a match that began without the rule keeps the forfeit', () => {
  const table = fixture();
  const stored = table.events.map((event) => ({ ...event, data: { ...event.data, fairStart: undefined } }));
  table.state = stored.reduce((state, event) => matchDecider.evolve(state, event, table.now), null);
  expect(begun(table).play('R.').expire().match.outcome).toMatchObject({ ending: 'FORFEIT', winnerId: 'a' });
});

test('nothing that an opponent does in a window beats one who came and always throws, or ends it early', () => {
  const step = fc.tuple(fc.constantFrom('a comes', 'b comes', 'b leaves'), fc.integer({ min: 0, max: 40 }));
  const winners = new Set();
  fc.assert(
    fc.property(fc.array(step, { maxLength: 30 }), (steps) => {
      const table = fixture().do(ready('a'));
      let stalled = false;
      for (const [act, minutes] of steps) {
        table.now += minutes * MINUTE;
        table.do(act === 'b leaves' ? unready('b') : ready(act.charAt(0)));
        if (waitOf(table.match)?.kind === 'THROW') {
          table.play('R.').expire();
          stalled = true;
        }
        expect([isOver(table.match), table.deadline]).toEqual([false, CLOSES]);
      }
      const { outcome } = table.expire().match;
      expect(stalled ? ['a'] : ['a', null]).toContain(outcome?.winnerId);
      expect(['FORFEIT', 'ABANDONED']).toContain(outcome?.ending);
      expect(table.events.map(({ type }) => type)).not.toContain('ThrowRevealed');
      winners.add(outcome?.winnerId);
    }),
    { seed: 1999, numRuns: 200 },
  );
  expect(winners.size).toBe(2);
});
