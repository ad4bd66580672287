import { EVEN, oddsFrom, turn, type Hand, type Odds, type Triple } from './hand';
import type { Forecaster, History } from './history';

/** Learns how the opponent's hand stands to a forecaster's guess: the same, a step on, or a step back. */
export class Calibrated implements Forecaster {
  forecast: Odds = EVEN;
  private guess: Odds = EVEN;
  private readonly steps: Triple = [0, 0, 0];

  constructor(
    private readonly source: Forecaster,
    private readonly decay: number,
    private readonly prior: number,
  ) {}

  learn(history: History): void {
    const { steps, decay, prior } = this;
    const thrown = history.ago('theirs', 1);
    if (this.guess !== EVEN) {
      steps[0] = steps[0] * decay + this.guess[thrown];
      steps[1] = steps[1] * decay + this.guess[turn(thrown, -1)];
      steps[2] = steps[2] * decay + this.guess[turn(thrown, 1)];
    }
    const guess = (this.guess = this.source.forecast);
    const total = steps[0] + steps[1] + steps[2] + 3 * prior;
    this.forecast = [
      (prior + steps[0] * guess[0] + steps[1] * guess[2] + steps[2] * guess[1]) / total,
      (prior + steps[0] * guess[1] + steps[1] * guess[0] + steps[2] * guess[2]) / total,
      (prior + steps[0] * guess[2] + steps[1] * guess[1] + steps[2] * guess[0]) / total,
    ];
  }
}

/**
 * Weighs forecasters by how likely they made what happened, which finds the one right model within a few
 * throws. A share of the weight is dealt out afresh each round (Herbster and Warmuth's fixed share), so
 * it notices as quickly when the opponent changes.
 */
export class BayesMixer implements Forecaster {
  forecast: Odds = EVEN;
  private readonly experts: { readonly source: Forecaster; said: Odds; weight: number }[];

  constructor(
    sources: readonly Forecaster[],
    private readonly share: number,
  ) {
    this.experts = sources.map((source) => ({ source, said: EVEN, weight: 1 / sources.length }));
  }

  learn(history: History): void {
    const thrown = history.ago('theirs', 1);
    const kept = (1 - this.share) / this.forecast[thrown];
    const dealt = this.share / this.experts.length;
    const mixed: Triple = [0, 0, 0];
    for (const expert of this.experts) {
      const weight = (expert.weight = expert.weight * expert.said[thrown] * kept + dealt);
      const said = (expert.said = expert.source.forecast);
      mixed[0] += weight * said[0];
      mixed[1] += weight * said[1];
      mixed[2] += weight * said[2];
    }
    this.forecast = oddsFrom(mixed, 0);
  }
}

interface Input {
  readonly source: Forecaster;
  said: Odds;
  /** The weight of the forecast as it is, and of its second guess against its third. */
  direct: number;
  rotated: number;
}

/**
 * Context mixing, as in the PAQ compressors: a softmax over a weighted sum of forecasts, trained by
 * gradient descent. It adds up weak hints that no single model could win with.
 */
export class LogisticMixer implements Forecaster {
  forecast: Odds = EVEN;
  private readonly inputs: Input[];

  constructor(
    sources: readonly Forecaster[],
    private readonly rate: number,
    private readonly decay: number,
  ) {
    this.inputs = sources.map((source) => ({ source, said: EVEN, direct: 0, rotated: 0 }));
  }

  learn(history: History): void {
    const thrown = history.ago('theirs', 1);
    const error = (hand: Hand): number => this.rate * (Number(hand === thrown) - this.forecast[hand]);
    const [rock, paper, scissors] = [error(0), error(1), error(2)];
    const sums: Triple = [0, 0, 0];
    for (const input of this.inputs) {
      const old = input.said;
      const along = rock * old[0] + paper * old[1] + scissors * old[2];
      const across = rock * (old[2] - old[1]) + paper * (old[0] - old[2]) + scissors * (old[1] - old[0]);
      const direct = (input.direct = input.direct * this.decay + along);
      const rotated = (input.rotated = input.rotated * this.decay + across / 3);
      const said = (input.said = input.source.forecast);
      sums[0] += direct * said[0] + rotated * (said[2] - said[1]);
      sums[1] += direct * said[1] + rotated * (said[0] - said[2]);
      sums[2] += direct * said[2] + rotated * (said[1] - said[0]);
    }
    const most = Math.max(...sums);
    this.forecast = oddsFrom(
      [Math.exp(sums[0] - most), Math.exp(sums[1] - most), Math.exp(sums[2] - most)],
      1e-3,
    );
  }
}
