import {
  bothHands,
  ContextModel,
  last,
  myHand,
  myStep,
  outcome,
  outcomeAndStep,
  theirHand,
  theirStep,
  WindowModel,
  type Context,
  type Reading,
} from './context-model';
import { Regression, separateRounds } from './evidence';
import { CERTAIN, HANDS, payoffs, peak, type Triple } from './hand';
import { derived, type Forecaster, type History, type Side } from './history';
import type { HistoryMatcher } from './history-matcher';

const always: Context = () => 0;
const latest = (reading: Reading) => (history: History) => reading(history, 1);
const orders = (reading: Reading, ...lengths: number[]): Context[] => lengths.map((n) => last(n, reading));
const ownHand = (side: Side): Reading => (side === 'theirs' ? theirHand : myHand);

export type Family =
  | 'frequency'
  | 'recentFrequency'
  | 'echoes'
  | 'chains'
  | 'recentChains'
  | 'blends'
  | 'longMatches'
  | 'shortMatches'
  | 'recentMatches'
  | 'otherMatches'
  | 'weighers';

/**
 * The well-known ways to forecast one side. Of the opponent, they model habits. Of ourselves, they model
 * what an opponent who studies us is expecting.
 */
export function standardModels(
  side: Side,
  matchers: readonly HistoryMatcher[],
): Record<Family, Forecaster[]> {
  const [own, other] = [ownHand(side), ownHand(side === 'mine' ? 'theirs' : 'mine')];
  const count = (contexts: Context[], decay = 1): Forecaster[] =>
    contexts.map((context) => new ContextModel({ side, context, decay }));
  return {
    frequency: count([always]),
    recentFrequency: [
      ...[0.98, 0.93, 0.8].flatMap((decay) => count([always], decay)),
      ...[5, 10, 20, 100].map((rounds) => new WindowModel(side, rounds)),
    ],
    echoes: [1, 2, 3, 4, 5].map((ago) => derived((history) => CERTAIN[history.ago(side, ago)])),
    chains: count([...orders(own, 1, 2, 3, 4, 5), ...orders(other, 1, 2, 3), ...orders(bothHands, 1, 2, 3)]),
    recentChains: count([...orders(own, 1, 2), ...orders(other, 1), ...orders(bothHands, 1, 2)], 0.85),
    blends: [own, bothHands].flatMap((reading) =>
      [1, 0.9].map((decay) => blend(count(orders(reading, 0, 1, 2, 3), decay))),
    ),
    longMatches: matchers.map((matcher) => matcher.latest(side)),
    shortMatches: matchers.flatMap((matcher) => [matcher.latest(side, 2), matcher.latest(side, 4)]),
    recentMatches: matchers.flatMap((matcher) => [matcher.within(side, 10), matcher.within(side, 100)]),
    otherMatches: matchers.flatMap((matcher) => [matcher.earliest(side), matcher.vote(side)]),
    weighers: [
      new Regression(side, 2, 0.15),
      new Regression(side, 5, 0.06),
      ...[2, 4].map((rounds) => separateRounds(side, rounds)),
      ...matchers.flatMap((matcher) => [matcher.poll(side, 2), matcher.poll(side, 4)]),
    ],
  };
}

/** Trusts each model more than the one before. */
function blend(models: readonly Forecaster[]): Forecaster {
  const total = (models.length * (models.length + 1)) / 2;
  return derived((history) => {
    const sum: Triple = [0, 0, 0];
    models.forEach((model, rank) => {
      model.learn(history);
      for (const hand of HANDS) sum[hand] += ((rank + 1) / total) * model.forecast[hand];
    });
    return sum;
  });
}

/** Habits that are the same whichever hand they start from, such as "change after a loss". */
export function reactions(): Forecaster[] {
  const from = (anchor: Context, contexts: Context[], decay = 1): Forecaster[] =>
    contexts.map((context) => new ContextModel({ side: 'theirs', context, anchor, decay }));
  const sums: Context[] = [
    (history) => myHand(history, 1) + theirHand(history, 1),
    (history) => theirHand(history, 1) + theirHand(history, 2),
    (history) => myHand(history, 1) + myHand(history, 2),
  ];
  return [
    ...from(latest(theirHand), [
      ...orders(outcome, 0, 1),
      ...orders(theirStep, 1, 2, 3),
      ...orders(outcomeAndStep, 1, 2),
    ]),
    ...from(latest(theirHand), orders(outcome, 0, 1), 0.9),
    ...from(latest(myHand), [...orders(myStep, 0, 1, 2), last(2, outcome)]),
    ...sums.flatMap((sum) => from(sum, [always], 0.97)),
    ...from(
      always,
      [2, 3].map((ago) => (history) => bothHands(history, ago)),
    ),
  ];
}

/** What an opponent expects who studies how we step from one hand to the next. */
export function mySteps(): Forecaster[] {
  const from = (context: Context, decay = 1): Forecaster =>
    new ContextModel({ side: 'mine', context, anchor: latest(myHand), decay });
  return [
    from(always, 0.93),
    ...[...orders(myStep, 0, 1, 2), last(1, outcome)].map((context) => from(context)),
  ];
}

/** Habits that keep time. */
export function rhythms(): Forecaster[] {
  const onBeat = (period: number, anchor?: Context): Forecaster =>
    new ContextModel({ side: 'theirs', context: (history) => history.length % period, anchor });
  return [
    ...[2, 3, 4, 5, 6, 7].map((period) => onBeat(period)),
    ...[2, 3].flatMap((period) => [onBeat(period, latest(theirHand)), onBeat(period, latest(myHand))]),
  ];
}

/** A careful opponent plays for the best payoff, which is not always what beats our likeliest hand. */
export function bestReply(model: Forecaster): Forecaster {
  return derived(() => peak(payoffs(model.forecast)));
}

/** Learns what the opponent does for each guess of a model, ties included: programs break them by habit. */
export function tieBreaks(model: Forecaster): Forecaster {
  const context = (): number => {
    const [rock, paper, scissors] = peak(model.forecast);
    return Math.sign(rock) + 2 * Math.sign(paper) + 4 * Math.sign(scissors);
  };
  return new ContextModel({ side: 'theirs', context });
}
