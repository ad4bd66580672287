import type { Reading } from './context-model';
import { CERTAIN, EVEN, oddsFrom, type Odds, type Triple } from './hand';
import { derived, type Forecaster, type History, type Side } from './history';

/** How far back a match is sought. It bounds the cost of a throw, however long the match. */
const REACH = 1000;
const LONGEST = 24;

/** Finds the earlier moments that the latest rounds repeat. */
export class HistoryMatcher {
  private readonly symbols: number[] = [];
  /** For each distance back, how many of the latest rounds are the same there. */
  private readonly runs = new Uint8Array(REACH + 1);
  /** For each length, the nearest distance at which so many rounds match. */
  private readonly nearest: number[] = [];
  /** Every distance at which the match is longest, nearest first. */
  private longest: number[] = [];

  constructor(private readonly reading: Reading) {}

  learn(history: History): void {
    const { symbols, runs, nearest } = this;
    const symbol = this.reading(history, 1);
    const reach = Math.min(symbols.length, REACH);
    nearest.length = 0;
    this.longest = [];
    for (let distance = 1; distance <= reach; distance++) {
      const same = symbols[symbols.length - distance] === symbol;
      const run = same ? Math.min((runs[distance] ?? 0) + 1, LONGEST) : 0;
      runs[distance] = run;
      if (run === 0 || run < nearest.length) continue;
      if (run > nearest.length) this.longest = [];
      while (nearest.length < run) nearest.push(distance);
      this.longest.push(distance);
    }
    symbols.push(symbol);
  }

  /** Expects what followed the latest of the longest matches, looking at no more than `rounds` rounds. */
  latest(side: Side, rounds = LONGEST): Forecaster {
    return derived((history) =>
      after(history, side, this.nearest[Math.min(rounds, this.nearest.length) - 1]),
    );
  }

  /** The same, for a player who remembers only so many rounds. */
  within(side: Side, rounds: number): Forecaster {
    return derived((history) =>
      after(
        history,
        side,
        this.nearest.findLast((distance) => distance <= rounds),
      ),
    );
  }

  earliest(side: Side): Forecaster {
    return derived((history) => after(history, side, this.longest.at(-1)));
  }

  /** Lets every earlier moment vote, `base` times as heavily for each round that it matches. */
  poll(side: Side, base: number): Forecaster {
    const weights = Float64Array.from({ length: LONGEST + 1 }, (_, run) => base ** Math.min(run, 10));
    return derived((history) => {
      const hands = history[side];
      const votes: Triple = [0, 0, 0];
      for (let distance = Math.min(hands.length - 1, REACH); distance > 0; distance--) {
        votes[hands[hands.length - distance] ?? 0] += weights[this.runs[distance] ?? 0] ?? 0;
      }
      return oddsFrom(votes, base);
    });
  }

  /** Expects what followed most of the longest matches. */
  vote(side: Side): Forecaster {
    return derived((history) => {
      const votes: Triple = [0, 0, 0];
      for (const distance of this.longest) votes[history.ago(side, distance)] += 1;
      return oddsFrom(votes, 0.4);
    });
  }
}

function after(history: History, side: Side, distance: number | undefined): Odds {
  return distance === undefined ? EVEN : CERTAIN[history.ago(side, distance)];
}
