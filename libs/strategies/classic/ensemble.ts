import { bothHands, myHand, theirHand } from './context-model';
import { EVEN, peak, type Odds } from './hand';
import { derived, type Forecaster, type History } from './history';
import { HistoryMatcher } from './history-matcher';
import { BayesMixer, Calibrated, LogisticMixer } from './mixers';
import { bestReply, mySteps, reactions, rhythms, standardModels, tieBreaks, type Family } from './models';
import { SecondGuesser } from './second-guesser';

/**
 * A second-guessing opponent is predicted best by a panel like its own, and worst by one of everything.
 * These are the panels that the published bots suggest.
 */
const PANELS: readonly (readonly Family[])[] = [
  ['longMatches'],
  ['longMatches', 'frequency'],
  ['longMatches', 'recentMatches', 'frequency', 'recentFrequency'],
  ['frequency', 'chains'],
  ['recentChains', 'echoes'],
  ['longMatches', 'shortMatches', 'echoes'],
];
const PANEL_MEMORIES = [1, 0.95, 0.85];

/** Forecasts the opponent's next hand in layers: models, second-guessers over them, and mixers over both. */
export class Ensemble implements Forecaster {
  forecast: Odds = EVEN;
  /** In the order in which they must learn. */
  private readonly parts: Pick<Forecaster, 'learn'>[] = [];
  private readonly output: Forecaster;

  constructor() {
    const matchers = this.add([theirHand, myHand, bothHands].map((reading) => new HistoryMatcher(reading)));
    const theirs = standardModels('theirs', matchers);
    const mine = standardModels('mine', matchers);
    const steps = mySteps();
    const mirrors = this.add([...Object.values(mine).flat(), ...steps]);
    const counters = [...mine.frequency, ...mine.chains];
    const replies = this.add(
      [...counters, ...mine.recentChains, ...mine.blends, ...mine.weighers, ...steps].map(bestReply),
    );
    const habits = this.add([
      ...Object.values(theirs).flat(),
      ...reactions(),
      ...rhythms(),
      ...counters.map(tieBreaks),
    ]);

    const models = [...habits, ...mirrors, ...replies];
    const guessOf = new Map(models.map((model) => [model, derived(() => peak(model.forecast))]));
    const guesses = this.add([...guessOf.values()]);
    const panels = PANELS.map((families) =>
      families
        .flatMap((family) => [...theirs[family], ...mine[family]])
        .flatMap((model) => guessOf.get(model) ?? []),
    );

    const rivals = this.add(
      [guesses, ...panels].flatMap((panel) =>
        PANEL_MEMORIES.map((decay) => new SecondGuesser(panel, 'mine', decay)),
      ),
    );
    const allies = this.add(
      [guesses, ...panels.slice(1, 3)].flatMap((panel) =>
        PANEL_MEMORIES.map((decay) => new SecondGuesser(panel, 'theirs', decay)),
      ),
    );
    const higherRivals = this.add([1, 0.95].map((decay) => new SecondGuesser(rivals, 'mine', decay)));
    const guessers = [...rivals, ...allies, ...higherRivals];

    const steady = this.add([...guesses, ...guessers].map((guess) => new Calibrated(guess, 1, 0.5)));
    const quick = this.add([...guesses, ...guessers].map((guess) => new Calibrated(guess, 0.88, 0.3)));
    const experts = [...steady, ...quick, ...habits];
    const mixers = this.add([
      new BayesMixer([...steady, ...habits], 0.003),
      new BayesMixer(experts, 0.15),
      new LogisticMixer([...models, ...guessers], 0.005, 0.998),
    ]);
    this.output = new BayesMixer(mixers, 0.01);
  }

  learn(history: History): void {
    for (const part of this.parts) part.learn(history);
    this.output.learn(history);
    this.forecast = this.output.forecast;
  }

  private add<Part extends Pick<Forecaster, 'learn'>>(layer: Part[]): Part[] {
    this.parts.push(...layer);
    return layer;
  }
}
