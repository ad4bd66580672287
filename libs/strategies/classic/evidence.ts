import { bothHands, ContextModel } from './context-model';
import { EVEN, HANDS, oddsFrom, type Odds, type Triple } from './hand';
import { derived, type Forecaster, type History, type Side } from './history';

/** Multiplies what each of the latest rounds says on its own (naive Bayes), so it learns long before a chain does. */
export function separateRounds(side: Side, rounds: number): Forecaster {
  const models = Array.from(
    { length: rounds },
    (_, back) => new ContextModel({ side, context: (history) => bothHands(history, back + 1) }),
  );
  return derived((history) => {
    const product: Triple = [1, 1, 1];
    for (const model of models) {
      model.learn(history);
      for (const hand of HANDS) product[hand] *= model.forecast[hand];
    }
    return oddsFrom(product, 0);
  });
}

/** Softmax regression on the latest hands. Of ourselves, it stands in for any opponent who learns by gradient. */
export class Regression implements Forecaster {
  forecast: Odds = EVEN;
  private readonly inputs: {
    readonly side: Side;
    readonly ago: number;
    readonly weights: readonly [Triple, Triple, Triple];
  }[] = [];
  private active: Triple[] = [];

  constructor(
    private readonly side: Side,
    rounds: number,
    private readonly rate: number,
  ) {
    const zero = (): Triple => [0, 0, 0];
    for (let ago = 1; ago <= rounds; ago++) {
      for (const seen of ['mine', 'theirs'] as const)
        this.inputs.push({ side: seen, ago, weights: [zero(), zero(), zero()] });
    }
  }

  learn(history: History): void {
    const thrown = history.ago(this.side, 1);
    for (const weights of this.active) {
      for (const hand of HANDS) weights[hand] += this.rate * (Number(hand === thrown) - this.forecast[hand]);
    }
    this.active = this.inputs.map(({ side, ago, weights }) => weights[history.ago(side, ago)]);
    const sums: Triple = [0, 0, 0];
    for (const weights of this.active) {
      for (const hand of HANDS) sums[hand] += weights[hand];
    }
    this.forecast = oddsFrom([Math.exp(sums[0]), Math.exp(sums[1]), Math.exp(sums[2])], 0);
  }
}
