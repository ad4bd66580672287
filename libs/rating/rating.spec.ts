import fc from 'fast-check';
import Reference from 'fraction.js';
import { afterIdling, afterPeriod } from './glicko2';
import {
  add,
  type Entry,
  entriesOf,
  formatFraction,
  fraction,
  rate,
  type RatedMatch,
  toNumber,
  ZERO,
} from './index';

const WEEK = 7 * 24 * 3600 * 1000;

describe('fractions', () => {
  it('add up as fraction.js adds them', () => {
    const term = fc.tuple(fc.integer({ min: -9999, max: 9999 }), fc.integer({ min: 1, max: 9999 }));
    fc.assert(
      fc.property(fc.array(fc.array(term)), (groups) => {
        const ours = groups.map((terms) => terms.map(([n, d]) => fraction(n, d)).reduce(add, ZERO));
        const theirs = groups.flat().reduce((sum, [n, d]) => sum.add(n, d), new Reference(0));
        expect(formatFraction(ours.reduce(add, ZERO))).toBe(theirs.toFraction());
      }),
      { seed: 1 },
    );
  });

  it('become numbers even when their parts cannot', () => {
    expect(toNumber(fraction(2231, 336))).toBe(2231 / 336);
    expect(toNumber({ numerator: -(10n ** 400n) - 1n, denominator: 4n * 10n ** 400n })).toBe(-0.25);
  });
});

describe('antes and dividends', () => {
  /** A game in which so many go out in each round, and `left` stay in. */
  function game(outs: number[], left: number): RatedMatch {
    const playerIds = Array.from({ length: outs.reduce((a, b) => a + b, left) }, (_, i) => `p${i}`);
    const remaining = [...playerIds];
    const rounds = outs.map((n, at) => ({
      at,
      eliminated: remaining.splice(0, n),
      survivors: remaining.length,
    }));
    const terms = { matchId: 'm', game: 'DIPLOMATIC_RPS', system: 'ANTES', rated: true } as const;
    return { ...terms, playerIds, position: 1, rounds, leaving: [], outcome: null, endedAt: null };
  }

  it('pay Palisades as published', () => {
    const changes = entriesOf(game([3, 9, 1, 5], 1)).map((entry) => formatFraction(entry.exactChange!));
    expect([...new Set(changes)]).toEqual(['-1', '-13/16', '53/112', '215/336', '2231/336']);
  });

  it('sum to zero, finished or not', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(30)), fc.integer({ min: 1, max: 9 }), (outs, left) => {
        const changes = entriesOf(game(outs, left)).map((entry) => entry.exactChange!);
        expect(changes.reduce(add, ZERO)).toEqual(ZERO);
      }),
      { seed: 1 },
    );
  });
});

describe('Glicko-2', () => {
  const rating = (value: number, deviation: number) => ({ value, deviation, volatility: 0.06 });
  const match = (position: number, winner: string, loser: string): Entry[] => {
    const shared = { matchId: `m${position}`, at: position * WEEK, position, exactChange: null };
    return [
      { ...shared, playerId: winner, result: 'WIN' },
      { ...shared, playerId: loser, result: 'LOSS' },
    ];
  };

  it("agrees with Glickman's worked example", () => {
    const after = afterPeriod(rating(1500, 200), [
      { opponent: rating(1400, 30), score: 1 },
      { opponent: rating(1550, 100), score: 0 },
      { opponent: rating(1700, 300), score: 0 },
    ]);
    expect(Math.abs(after.value - 1464.06)).toBeLessThan(0.02);
    expect(after.deviation).toBeCloseTo(151.52, 2);
    expect(after.volatility).toBeCloseTo(0.05999, 4);
  });

  it("widens the deviation with idle time, up to a newcomer's", () => {
    expect(afterIdling(rating(1500, 50), 52 * WEEK).deviation).toBeCloseTo(90.27, 2);
    expect(afterIdling(rating(1500, 50), 5200 * WEEK).deviation).toBe(350);
  });

  it('rates both players against what the other had before', () => {
    const values = rate(match(1, 'a', 'b')).map((point) => point.value.toFixed(2));
    expect(values).toEqual(['1662.31', '1337.69']);
  });

  it('goes by when matches were played, and can carry on from any point', () => {
    const [first, second, third] = [match(1, 'a', 'b'), match(2, 'b', 'c'), match(3, 'c', 'a')];
    const whole = rate([...first, ...second, ...third]);
    expect(rate([...third, ...first, ...second])).toEqual(whole);
    expect(rate([...second, ...third], rate(first))).toEqual(whole.slice(2));
  });
});
