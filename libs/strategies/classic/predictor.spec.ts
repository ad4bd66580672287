import { secureRandom, seededRandom } from '@throwdown/random';
import { anyHand, HOUSE_BOTS, payoff, playMatch, Predictor, turn, type ClassicBot } from '.';

const bot = (name: string): ClassicBot => HOUSE_BOTS.get(name)!(seededRandom(name));
const predictor = () => new Predictor(seededRandom('spec'));

it.each([
  ['constant', 20, 16],
  ['beat-last', 30, 20],
  ['cycle', 100, 70],
  // It settles ties at random, so about half its throws can be known.
  ['frequency', 100, 30],
  ['matcher', 300, 240],
  ['noisy-cycle', 300, 90],
  ['shifts', 300, 200],
  ['blend', 300, 200],
  ['meta-quick', 500, 100],
])('against %s, in %i throws, leads by at least %i', (name, throws, lead) => {
  expect(playMatch(predictor(), bot(name), throws)).toBeGreaterThanOrEqual(lead);
});

it('loses little even to an opponent who knows each of its plans', () => {
  // Two copies with opposite luck agree only when the predictor has a plan.
  const copies = [new Predictor(() => 0), new Predictor(() => 0.999)];
  const victim = predictor();
  let score = 0;
  for (let round = 0; round < 600; round++) {
    const [low, high] = copies.map((copy) => copy.choose());
    const likeliest = victim.forecast.indexOf(Math.max(...victim.forecast));
    // While the predictor sits out, it is coaxed back by being proved right.
    const theirs = low === high ? turn(low!, 1) : turn(likeliest, 0);
    const mine = victim.choose();
    if (low === high) score += payoff(mine, theirs);
    for (const each of [victim, ...copies]) each.observe(mine, theirs);
  }
  expect(score).toBeLessThan(-15);
  expect(score).toBeGreaterThan(-40);
});

it('can be rebuilt from the throws of a match', () => {
  const [kept, rebuilt, opponent] = [predictor(), new Predictor(secureRandom), bot('markov')];
  for (let round = 0; round < 60; round++) {
    const [mine, theirs] = [kept.choose(), opponent.choose()];
    for (const each of [kept, rebuilt]) each.observe(mine, theirs);
    opponent.observe(theirs, mine);
  }
  expect(rebuilt.forecast).toEqual(kept.forecast);
  expect(kept.forecast).not.toEqual(predictor().forecast);
});

it('opens with any hand', () => {
  const random = seededRandom('openings');
  expect(new Set(Array.from({ length: 20 }, () => new Predictor(random).choose()))).toEqual(
    new Set([0, 1, 2]),
  );
});

it.each([...HOUSE_BOTS.keys()])('%s throws only hands, and the same ones for a seed', (name) => {
  const play = () => {
    const [player, random] = [bot(name), seededRandom('opponent')];
    return Array.from({ length: 40 }, () => {
      const hand = player.choose();
      player.observe(hand, anyHand(random));
      return hand;
    }).join('');
  };
  expect(play()).toMatch(/^[012]{40}$/);
  expect(play()).toBe(play());
});
