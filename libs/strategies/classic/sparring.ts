import type { Random } from '@throwdown/random';
import { payoff } from './hand';
import type { ClassicBot } from './history';
import { Predictor } from './predictor';
import { blend, markov, matcher, meta, perceptron, reinforcer } from './learning-partners';
import {
  automaton,
  biased,
  byOutcome,
  chain,
  cycle,
  dealing,
  deBruijn,
  digits,
  drifting,
  fickle,
  inShifts,
  loop,
  noisy,
  reacting,
  spelling,
  uniform,
  wary,
  type Entrant,
} from './scripted-partners';
import {
  council,
  leveller,
  naiveBayes,
  neighbours,
  portfolio,
  regression,
  sceptic,
  stepCounter,
} from './studying-partners';

const beatLast = reacting((history) => history.ago('theirs', 1) + 1);
const frequency = markov('theirs', 0, 1, 'likeliest');
const matchers = [matcher('theirs', 8), matcher('mine', 8), matcher('both', 6)];

/** The partners that the predictor's settings were chosen on. */
export const TUNING_PARTNERS: Readonly<Record<string, Entrant>> = {
  random: uniform,
  constant: cycle(1),
  biased: biased([0.45, 0.3, 0.25]),
  cycle: cycle(11),
  'noisy-cycle': noisy(0.5, cycle(5)),
  'de-bruijn': deBruijn(5),
  prose: spelling(
    'A league is a promise that the same people will meet again next week, and that somebody will have kept the score. ' +
      'The game itself takes three seconds and needs no board, so all of the work lies in remembering who threw what, ' +
      'who was late, who argued about a word, and who has not yet been told that they are out of the running this year.',
  ),
  digits: digits(7n ** 1200n),
  'beat-last': beatLast,
  'noisy-echo': noisy(
    0.6,
    reacting((history) => history.ago('theirs', 2)),
  ),
  'win-stay': byOutcome([
    [1, 3, 2],
    [1, 1, 1],
    [3, 1, 1],
  ]),
  restless: byOutcome([
    [1, 2, 2],
    [1, 2, 2],
    [1, 2, 2],
  ]),
  automaton: automaton(9),
  chain: chain(2, 2),
  drifting: drifting(0.3),
  dealer: dealing(4),
  'part-timer': inShifts(1, uniform, uniform, beatLast),
  shifts: inShifts(60, cycle(3), beatLast, biased([1, 4, 1]), frequency),
  fickle: fickle(0.05, cycle(1), cycle(2), beatLast, uniform, matcher('theirs', 3)),
  frequency,
  'fading-frequency': markov('theirs', 0, 0.9, 'best'),
  'sampled-markov': markov('theirs', 1, 0.95, 'sampled'),
  markov: markov('theirs', 2, 1, 'best'),
  'stubborn-markov': markov('theirs', 3, 1, 'stubborn'),
  'wary-markov': wary(0.97, -3, markov('both', 1, 0.97, 'likeliest')),
  blend: blend('both', [0, 1, 2, 3], 1),
  'fading-blend': blend('theirs', [1, 2, 3, 4], 0.9),
  matcher: matcher('both', 10),
  'noisy-matcher': noisy(0.3, matcher('theirs', 6)),
  reinforcer: reinforcer(1, 0.2, 0.1),
  perceptron: perceptron(4),
  'meta-patient': meta(1, 0, frequency, ...matchers),
  'meta-quick': meta(0.85, 0, frequency, beatLast, ...matchers),
  'meta-soft': meta(0.97, 1, markov('both', 1, 0.9, 'best'), markov('theirs', 2, 1, 'best'), beatLast),
  'meta-meta': meta(
    0.98,
    0,
    meta(0.9, 0, frequency, matcher('both', 5)),
    meta(0.99, 0, beatLast, matcher('theirs', 5)),
  ),
  'step-counter': stepCounter(1),
  'wary-steps': wary(0.99, -8, stepCounter(0.95)),
  'naive-bayes': naiveBayes(3),
  neighbours: neighbours(300, 3),
  sceptic: sceptic(4, 1),
  regression: regression(3, 0.1),
  leveller: leveller(0.6),
  council: council(0.95, frequency, beatLast, stepCounter(0.9), ...matchers),
  portfolio: portfolio(
    0.97,
    uniform,
    frequency,
    beatLast,
    markov('theirs', 1, 1, 'best'),
    markov('both', 1, 1, 'best'),
    matcher('theirs', 12),
  ),
  'meta-counters': meta(
    0.97,
    0,
    markov('theirs', 0, 0.9, 'stubborn'),
    markov('theirs', 1, 1, 'stubborn'),
    markov('theirs', 2, 1, 'stubborn'),
    markov('both', 1, 1, 'stubborn'),
  ),
  'meta-horizons': portfolio(
    1,
    ...[1, 0.99, 0.9, 0.7].map((decay) =>
      meta(decay, 0, uniform, frequency, markov('theirs', 0, 0.8, 'stubborn'), ...matchers),
    ),
  ),
};

/** Partners that no setting was chosen on. Keep it so, or their figures stop meaning anything. */
export const HELD_OUT_PARTNERS: Readonly<Record<string, Entrant>> = {
  'faint-bias': biased([0.31, 0.31, 0.38]),
  'long-cycle': noisy(0.1, cycle(47)),
  'short-de-bruijn': deBruijn(3),
  'bit-count': loop(() => Array.from({ length: 1024 }, (_, n) => n.toString(2).replaceAll('0', '').length)),
  'growing-runs': reacting(({ length }) => Math.floor(Math.sqrt(2 * length))),
  'three-back': noisy(
    0.3,
    reacting((history) => history.ago('theirs', 3) - history.ago('mine', 1)),
  ),
  'sore-loser': byOutcome([
    [0, 1, 4],
    [2, 1, 1],
    [1, 1, 1],
  ]),
  'big-automaton': automaton(24),
  'deep-chain': chain(3, 4),
  'fast-drift': drifting(0.7),
  'big-dealer': dealing(15),
  'rare-tell': noisy(0.85, beatLast),
  'short-shifts': inShifts(
    17,
    cycle(1),
    reacting((history) => history.ago('theirs', 1)),
    cycle(4),
  ),
  'fickle-learner': fickle(0.02, perceptron(2), markov('mine', 1, 0.9, 'best'), drifting(0.5)),
  'deep-markov': markov('theirs', 4, 0.8, 'likeliest'),
  'self-matcher': matcher('mine', 5),
  'wary-blend': wary(0.99, -5, blend('both', [1, 2], 0.95)),
  bandit: reinforcer(0, 0.3, 0.2),
  'deep-reinforcer': reinforcer(2, 0.5, 0.05),
  'long-perceptron': perceptron(10),
  'meta-learners': meta(0.95, 0, perceptron(3), blend('theirs', [0, 1, 2], 0.95), reinforcer(1, 0.3, 0)),
  'meta-wary': wary(0.95, -2, meta(0.93, 0.3, frequency, ...matchers)),
};

/** Every bot that the arena can be asked for. The names are public. */
export const HOUSE_BOTS: ReadonlyMap<string, Entrant> = new Map(
  Object.entries({
    predictor: (random: Random) => new Predictor(random),
    ...TUNING_PARTNERS,
    ...HELD_OUT_PARTNERS,
  }),
);

/** The first bot's wins less its losses. */
export function playMatch(one: ClassicBot, other: ClassicBot, throws: number): number {
  let score = 0;
  for (let round = 0; round < throws; round++) {
    const [first, second] = [one.choose(), other.choose()];
    score += payoff(first, second);
    one.observe(first, second);
    other.observe(second, first);
  }
  return score;
}
