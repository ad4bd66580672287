// These share no model with the predictor, so that beating them is more than recognizing itself.
import {
  anyHand,
  CERTAIN,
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

type View = 'mine' | 'theirs' | 'both';

function recent({ mine, theirs }: History, view: View, rounds: number): string {
  const tail = (hands: Hand[]): string => hands.slice(Math.max(0, hands.length - rounds)).join('');
  return `${rounds}:${view === 'theirs' ? '' : tail(mine)}/${view === 'mine' ? '' : tail(theirs)}`;
}

/** Counts of the opponent's next hand in the present context, for each order. */
function counter(view: View, orders: readonly number[], decay: number): (history: History) => Triple[] {
  const table = new Map<string, Triple>();
  let open: Triple[] = [];
  return (history) => {
    for (const counts of open) tally(counts, history.ago('theirs', 1), decay);
    return (open = orders.map((order) => {
      const key = recent(history, view, order);
      const counts = table.get(key) ?? [0, 0, 0];
      table.set(key, counts);
      return counts;
    }));
  };
}

const REPLIES = {
  likeliest: (counts: Odds): Odds => peak([counts[2], counts[0], counts[1]]),
  best: (counts: Odds): Odds => peak(payoffs(counts)),
  /** Settles ties the same way every time. */
  stubborn: (counts: Odds): Odds => CERTAIN[turn(counts.indexOf(Math.max(...counts)), 1)],
  sampled: (counts: Odds): Odds => [counts[2] + 0.1, counts[0] + 0.1, counts[1] + 0.1],
};

export const markov = (view: View, order: number, decay: number, reply: keyof typeof REPLIES): Entrant =>
  partner((random) => {
    const count = counter(view, [order], decay);
    return (history) => draw(REPLIES[reply](count(history)[0] ?? [0, 0, 0]), random);
  });

/** Blends Markov chains of several orders, trusting the longer ones more. */
export const blend = (view: View, orders: readonly number[], decay: number): Entrant =>
  partner((random) => {
    const count = counter(view, orders, decay);
    return (history) => {
      const sum: Triple = [0, 0, 0];
      count(history).forEach((counts, rank) => {
        for (const hand of HANDS)
          sum[hand] += ((rank + 1) * counts[hand]) / (1 + counts[0] + counts[1] + counts[2]);
      });
      return draw(REPLIES.best(sum), random);
    };
  });

/** Beats what followed the last time the latest rounds were played. */
export const matcher = (view: View, longest: number): Entrant =>
  partner((random) => {
    const sequels = new Map<string, Hand>();
    let keys: string[] = [];
    return (history) => {
      for (const key of keys) sequels.set(key, history.ago('theirs', 1));
      keys = Array.from({ length: longest }, (_, shorter) => recent(history, view, longest - shorter));
      return (sequels.get(keys.find((key) => sequels.has(key)) ?? '') ?? anyHand(random)) + 1;
    };
  });

/** Learns from its own winnings alone. */
export const reinforcer = (order: number, rate: number, exploring: number): Entrant =>
  partner((random) => {
    const table = new Map<string, Triple>();
    let values: Triple = [0, 0, 0];
    return (history) => {
      const mine = history.ago('mine', 1);
      values[mine] += rate * (payoff(mine, history.ago('theirs', 1)) - values[mine]);
      const key = recent(history, 'both', order);
      values = table.get(key) ?? [0, 0, 0];
      table.set(key, values);
      return random() < exploring ? anyHand(random) : draw(peak(values), random);
    };
  });

/** A linear classifier over the latest rounds. */
export const perceptron = (rounds: number): Entrant =>
  partner((random) => {
    const weights = Array.from({ length: 9 * rounds }, (): Triple => [0, 0, 0]);
    let active: Triple[] = [];
    let guess: Hand = 0;
    return (history) => {
      for (const weight of active) {
        weight[history.ago('theirs', 1)] += 1;
        weight[guess] -= 1;
      }
      active = weights.filter((_, index) => {
        const ago = 1 + Math.floor(index / 9);
        return index % 9 === 3 * history.ago('mine', ago) + history.ago('theirs', ago);
      });
      const sum = (hand: Hand): number => active.reduce((total, weight) => total + weight[hand], 0);
      guess = draw(peak([sum(0), sum(1), sum(2)]), random);
      return guess + 1;
    };
  });

/**
 * Runs its members from both seats, in three rotations each, and follows the one that has done best lately:
 * always, or with a `temperature`, more often than not.
 */
export const meta =
  (decay: number, temperature: number, ...members: Entrant[]): Entrant =>
  (random) => {
    const advisers = members.flatMap((member) =>
      [false, true].map((swapped) => ({
        bot: member(random),
        swapped,
        advice: 0,
        scores: [0, 0, 0] as Triple,
      })),
    );
    return {
      choose() {
        let [best, choice] = [0, anyHand(random)];
        for (const adviser of advisers) {
          adviser.advice = adviser.bot.choose();
          for (const steps of HANDS) {
            const score = adviser.scores[steps] - temperature * Math.log(-Math.log(random()));
            if (score > best) [best, choice] = [score, turn(adviser.advice, steps)];
          }
        }
        return choice;
      },
      observe(mine, theirs) {
        for (const { bot, swapped, advice, scores } of advisers) {
          for (const steps of HANDS)
            scores[steps] = scores[steps] * decay + payoff(turn(advice, steps), theirs);
          if (swapped) bot.observe(theirs, mine);
          else bot.observe(mine, theirs);
        }
      },
    };
  };
