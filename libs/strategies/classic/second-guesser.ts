import { EVEN, HANDS, turn, turned, type Hand, type Odds, type Triple } from './hand';
import type { Forecaster, History, Side } from './history';

interface Candidate {
  readonly source: Forecaster;
  guess: Odds;
  /** What playing against the guess would have won lately, for each rotation of it. */
  readonly scores: Triple;
}

/**
 * The idea of Dan Egnor's Iocaine Powder: take each forecast as it is, second-guessed and third-guessed,
 * and follow whichever would have won the most lately.
 */
export class SecondGuesser implements Forecaster {
  forecast: Odds = EVEN;
  private readonly candidates: Candidate[];

  constructor(
    sources: readonly Forecaster[],
    private readonly side: Side,
    private readonly decay: number,
  ) {
    this.candidates = sources.map((source) => ({ source, guess: EVEN, scores: [0, 0, 0] }));
  }

  learn(history: History): void {
    const thrown = history.ago(this.side, 1);
    const [before, after] = [turn(thrown, -1), turn(thrown, 1)];
    let best = 0;
    let rotation: Hand = 0;
    let leader = EVEN;
    for (const candidate of this.candidates) {
      const { guess, scores } = candidate;
      scores[0] = scores[0] * this.decay + guess[thrown] - guess[after];
      scores[1] = scores[1] * this.decay + guess[before] - guess[thrown];
      scores[2] = scores[2] * this.decay + guess[after] - guess[before];
      candidate.guess = candidate.source.forecast;
      if (candidate.guess === EVEN) continue;
      for (const steps of HANDS) {
        if (scores[steps] <= best) continue;
        best = scores[steps];
        rotation = steps;
        leader = candidate.guess;
      }
    }
    this.forecast = turned(leader, rotation);
  }
}
