// Learners that weigh evidence, rather than count one context. They too share no model with the predictor.
import {
  anyHand,
  draw,
  HANDS,
  payoff,
  payoffs,
  peak,
  tally,
  turn,
  type Hand,
  type Odds,
  type Triple,
} from './hand';
import type { History } from './history';
import { partner, type Entrant } from './scripted-partners';

const firstOf = (scores: Odds): number => scores.indexOf(Math.max(...scores));
const roundAt = (history: History, ago: number): number =>
  3 * history.ago('mine', ago) + history.ago('theirs', ago);

/** Counts how far the opponent steps from one hand to the next. */
export const stepCounter = (decay: number): Entrant =>
  partner(() => {
    const steps: Triple = [0, 0, 0];
    return (history) => {
      const latest = history.ago('theirs', 1);
      tally(steps, turn(latest, -history.ago('theirs', 2)), decay);
      return latest + firstOf(steps) + 1;
    };
  });

/** Takes each of the latest rounds as evidence of its own. */
export const naiveBayes = (rounds: number): Entrant =>
  partner(() => {
    const table = Array.from({ length: 9 * rounds }, (): Triple => [1, 1, 1]);
    let active: Triple[] = [];
    return (history) => {
      for (const counts of active) tally(counts, history.ago('theirs', 1), 1);
      active = table.filter((_, index) => index % 9 === roundAt(history, 1 + Math.floor(index / 9)));
      const likelihood = (hand: Hand): number =>
        active.reduce((product, counts) => product * counts[hand], 1);
      return firstOf(payoffs([likelihood(0), likelihood(1), likelihood(2)]));
    };
  });

/** Every earlier moment votes, the more heavily the longer it matches the present. */
export const neighbours = (reach: number, base: number): Entrant =>
  partner(() => (history) => {
    const votes: Triple = [0, 0, 0];
    for (let distance = 1; distance < Math.min(history.length, reach); distance++) {
      let run = 0;
      while (run < 8 && history.ago('theirs', run + 1) === history.ago('theirs', distance + run + 1)) run++;
      votes[history.ago('theirs', distance)] += base ** run;
    }
    return firstOf(votes) + 1;
  });

/** Backs off from its longest context to the first that has a clear favourite, and else throws at random. */
export const sceptic = (longest: number, margin: number): Entrant =>
  partner((random) => {
    const table = new Map<string, Triple>();
    let open: Triple[] = [];
    return (history) => {
      for (const counts of open) tally(counts, history.ago('theirs', 1), 1);
      open = Array.from({ length: longest + 1 }, (_, shorter) => {
        const key = history.theirs.slice(Math.max(0, history.length - longest + shorter)).join('');
        const counts = table.get(key) ?? [0, 0, 0];
        table.set(key, counts);
        return counts;
      });
      const clear = open.find(
        (counts) => Math.max(...payoffs(counts)) > margin * Math.sqrt(counts[0] + counts[1] + counts[2]),
      );
      return clear ? firstOf(payoffs(clear)) : anyHand(random);
    };
  });

/** Softmax regression on the latest rounds, with a weight for each hand of each side. */
export const regression = (rounds: number, rate: number): Entrant =>
  partner((random) => {
    const weights = Array.from({ length: 6 * rounds }, (): Triple => [
      random() / 9,
      random() / 9,
      random() / 9,
    ]);
    let active: Triple[] = [];
    let odds: Triple = [1, 1, 1];
    return (history) => {
      const total = odds[0] + odds[1] + odds[2];
      for (const weight of active) {
        for (const hand of HANDS)
          weight[hand] += rate * (Number(hand === history.ago('theirs', 1)) - odds[hand] / total);
      }
      active = weights.filter(
        (_, index) => index % 3 === history.ago(index % 6 < 3 ? 'mine' : 'theirs', 1 + Math.floor(index / 6)),
      );
      const strength = (hand: Hand): number =>
        Math.exp(active.reduce((sum, weight) => sum + weight[hand], 0));
      odds = [strength(0), strength(1), strength(2)];
      return firstOf(payoffs(odds));
    };
  });

/** Evens out its own throws, most of the time. */
export const leveller = (zeal: number): Entrant =>
  partner((random) => {
    const owed: Triple = [0, 0, 0];
    return (history) => {
      owed[history.ago('mine', 1)] -= 1;
      return random() < zeal ? draw(peak(owed), random) : anyHand(random);
    };
  });

/** Lets its members vote, each in three rotations, by how well they have done lately. */
export const council =
  (decay: number, ...members: Entrant[]): Entrant =>
  (random) => {
    const advisers = members.map((member) => ({
      bot: member(random),
      advice: 0,
      scores: [0, 0, 0] as Triple,
    }));
    return {
      choose() {
        const votes: Triple = [0, 0, 0];
        for (const adviser of advisers) {
          adviser.advice = adviser.bot.choose();
          for (const steps of HANDS) votes[turn(adviser.advice, steps)] += Math.max(0, adviser.scores[steps]);
        }
        return draw(peak(votes), random);
      },
      observe(mine, theirs) {
        for (const { bot, advice, scores } of advisers) {
          for (const steps of HANDS)
            scores[steps] = scores[steps] * decay + payoff(turn(advice, steps), theirs);
          bot.observe(mine, theirs);
        }
      },
    };
  };

/** Trusts whichever member has won the most, as it is: nothing is second-guessed. */
export const portfolio =
  (decay: number, ...members: Entrant[]): Entrant =>
  (random) => {
    const advisers = members.map((member) => ({ bot: member(random), advice: 0 as Hand, score: 0 }));
    return {
      choose() {
        for (const adviser of advisers) adviser.advice = adviser.bot.choose();
        return advisers.reduce((best, adviser) => (adviser.score > best.score ? adviser : best)).advice;
      },
      observe(mine, theirs) {
        for (const adviser of advisers) {
          adviser.score = adviser.score * decay + payoff(adviser.advice, theirs);
          adviser.bot.observe(mine, theirs);
        }
      },
    };
  };
