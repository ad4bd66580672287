import { unwrap } from '@throwdown/kernel';
import fc from 'fast-check';
import Fraction from 'fraction.js';
import { anteChangeOf, currentRound, gridOf, isOver, refereeGrid, waitOf } from '.';
import { lexicon, Table } from './fixtures/table';

const runs = { seed: 1999, numRuns: 100 };
const act = fc.constantFrom(...'RRRPPPSSS', 'nothing', 'concede');
const game = fc
  .integer({ min: 2, max: 12 })
  .chain((players) => fc.array(fc.array(act, { minLength: players, maxLength: players }), { minLength: 1 }));

function played(rounds: string[][], order: (ids: string[]) => string[] = (ids) => ids): Table {
  const ids = (rounds[0] ?? []).map((_, seat) => `p${seat}`);
  const table = new Table('DIPLOMATIC_RPS', ids);
  for (const acts of rounds) {
    const round = currentRound(table.match);
    for (const playerId of order(ids.filter((id) => waitOf(table.match)?.playerIds.has(id)))) {
      const done = acts[ids.indexOf(playerId)] ?? 'nothing';
      if (done === 'concede') table.do({ type: 'Concede', playerId });
      else if (done !== 'nothing') table.do(table.throwing(playerId, done));
    }
    if (!isOver(table.match) && currentRound(table.match) === round) table.callTime();
  }
  return table;
}

test('every game sums to zero, and those who go out together change alike', () => {
  fc.assert(
    fc.property(game, (rounds) => {
      const { match } = played(rounds);
      const byRound = new Map<number | undefined, string>();
      let sum = new Fraction(0);
      for (const id of match.terms.playerIds) {
        const change = anteChangeOf(match, id) ?? new Fraction(1);
        const out = match.eliminations.get(id)?.round;
        expect(change.toFraction()).toBe(byRound.get(out) ?? change.toFraction());
        byRound.set(out, change.toFraction());
        sum = sum.add(change);
      }
      expect(sum.toFraction()).toBe('0');
    }),
    runs,
  );
});

test('the order in which throws arrive changes nothing', () => {
  const afterThrows = ({ events }: Table) =>
    events.filter(({ type }) => type !== 'ThrowSealed' && type !== 'PlayerConceded');
  fc.assert(
    fc.property(game, fc.nat(), (rounds, seed) => {
      const shuffled = (ids: string[]): string[] =>
        fc.sample(fc.shuffledSubarray(ids, { minLength: ids.length }), { seed, numRuns: 1 }).flat();
      expect(afterThrows(played(rounds, shuffled))).toEqual(afterThrows(played(rounds)));
    }),
    runs,
  );
});

test('the grid of a game played online referees to the same game', () => {
  fc.assert(
    fc.property(game, (rounds) => {
      const { match } = played(rounds);
      const again = unwrap(
        refereeGrid({ ...match.terms, rows: gridOf(match), lexicon, startedAt: 0, endedAt: 0 }),
      );
      expect(again.match.eliminations.toObject()).toEqual(match.eliminations.toObject());
      expect(again.match.outcome).toEqual(match.outcome);
    }),
    runs,
  );
});

test('10,000 players are named in well under 1 MB, and a throw among them copies nothing', () => {
  const ids = Array.from({ length: 10_000 }, (_, n) => `${n}`.padStart(16, '0'));
  const table = new Table('DIPLOMATIC_RPS', ids);
  expect(JSON.stringify(table.events[0]).length).toBeLessThan(200_000);

  const before = table.match;
  const { match } = table.play('R');
  const changed = Object.entries(match).filter(([key, value]) => value !== Reflect.get(before, key));
  expect(changed.map(([key]) => key)).toEqual(['sealed']);
});
