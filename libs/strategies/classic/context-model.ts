import { EVEN, oddsFrom, tally, turn, turned, type Hand, type Odds, type Triple } from './hand';
import type { Forecaster, History, Side } from './history';

/** Reads a round as one of at most nine symbols. */
export type Reading = (history: History, ago: number) => number;

export const theirHand: Reading = (history, ago) => history.ago('theirs', ago);
export const myHand: Reading = (history, ago) => history.ago('mine', ago);
export const bothHands: Reading = (history, ago) => 3 * myHand(history, ago) + theirHand(history, ago);
export const outcome: Reading = (history, ago) => turn(myHand(history, ago), -theirHand(history, ago));
export const theirStep: Reading = (history, ago) =>
  turn(theirHand(history, ago), -theirHand(history, ago + 1));
export const myStep: Reading = (history, ago) => turn(myHand(history, ago), -myHand(history, ago + 1));
export const outcomeAndStep: Reading = (history, ago) => 3 * outcome(history, ago) + theirStep(history, ago);

/** Names the situation that the next round is played in. */
export type Context = (history: History) => number;

export function last(rounds: number, reading: Reading): Context {
  return (history) => {
    let key = 0;
    for (let ago = 1; ago <= rounds; ago++) key = 9 * key + reading(history, ago);
    return key;
  };
}

export interface ContextOptions {
  readonly side: Side;
  readonly context: Context;
  /** How much of a count is left each time its context comes round again. */
  readonly decay?: number;
  /** Count steps from this hand, so that "repeats a winner" is one habit to learn and not three. */
  readonly anchor?: (history: History) => number;
}

/** Counts what one side threw in each context. */
export class ContextModel implements Forecaster {
  forecast: Odds = EVEN;
  private readonly table = new Map<number, Triple>();
  private counts: Triple = [0, 0, 0];
  private anchor: Hand = 0;

  constructor(private readonly options: ContextOptions) {}

  learn(history: History): void {
    const { side, context, decay = 1, anchor } = this.options;
    tally(this.counts, turn(history.ago(side, 1), -this.anchor), decay);

    const key = context(history);
    const known = this.table.get(key);
    this.counts = known ?? [0, 0, 0];
    if (!known) this.table.set(key, this.counts);
    this.anchor = anchor ? turn(anchor(history), 0) : 0;
    this.forecast = turned(oddsFrom(this.counts, 0.7), this.anchor);
  }
}

/** Counts what one side threw in the latest rounds. */
export class WindowModel implements Forecaster {
  forecast: Odds = EVEN;
  private readonly counts: Triple = [0, 0, 0];

  constructor(
    private readonly side: Side,
    private readonly rounds: number,
  ) {}

  learn(history: History): void {
    this.counts[history.ago(this.side, 1)] += 1;
    if (history.length > this.rounds) this.counts[history.ago(this.side, this.rounds + 1)] -= 1;
    this.forecast = oddsFrom(this.counts, 0.7);
  }
}
