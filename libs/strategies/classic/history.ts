import { EVEN, type Hand, type Odds } from './hand';

export type Side = 'mine' | 'theirs';

/** The closed rounds of a match, from one player's seat. */
export class History {
  readonly mine: Hand[] = [];
  readonly theirs: Hand[] = [];

  get length(): number {
    return this.mine.length;
  }

  add(mine: Hand, theirs: Hand): void {
    this.mine.push(mine);
    this.theirs.push(theirs);
  }

  /** The hand thrown `rounds` ago, where 1 is the latest. Before the match everyone threw rock. */
  ago(side: Side, rounds: number): Hand {
    const hands = side === 'mine' ? this.mine : this.theirs;
    return rounds > hands.length ? 0 : (hands[hands.length - rounds] ?? 0);
  }
}

/** Anything that has an opinion of one side's next hand. */
export interface Forecaster {
  readonly forecast: Odds;
  /** Takes in the latest round and renews the forecast. What it builds on must have learned first. */
  learn(history: History): void;
}

class Derived implements Forecaster {
  forecast: Odds = EVEN;

  constructor(private readonly expect: (history: History) => Odds) {}

  learn(history: History): void {
    this.forecast = this.expect(history);
  }
}

/** A forecaster that is worked out from the history, or from other forecasters, each round. */
export function derived(expect: (history: History) => Odds): Forecaster {
  return new Derived(expect);
}

/** A player of classic RPS. It is told every closed round, including what it threw itself. */
export interface ClassicBot {
  choose(): Hand;
  observe(mine: Hand, theirs: Hand): void;
}
