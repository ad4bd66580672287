import { pick, type Random } from '@throwdown/random';
import { anyHand, draw, payoff, turn, type Hand, type Odds, type Triple } from './hand';
import { History, type ClassicBot } from './history';

/** Makes a bot for one match. */
export type Entrant = (random: Random) => ClassicBot;

/** A sparring partner as a rule that is asked once a round. `setUp` runs once a match. */
export function partner(setUp: (random: Random) => (history: History) => number): Entrant {
  return (random) => {
    const history = new History();
    const rule = setUp(random);
    return { choose: () => turn(rule(history), 0), observe: (mine, theirs) => history.add(mine, theirs) };
  };
}

const hands = (length: number, random: Random): Hand[] => Array.from({ length }, () => anyHand(random));

export const biased = (odds: Odds): Entrant => partner((random) => () => draw(odds, random));

export const loop = (sequence: (random: Random) => readonly number[]): Entrant =>
  partner((random) => {
    const script = sequence(random);
    return ({ length }) => script[length % script.length] ?? 0;
  });

export const cycle = (period: number): Entrant => loop((random) => hands(period, random));

export const spelling = (text: string): Entrant =>
  loop(() => [...text].map((letter) => letter.charCodeAt(0)));

export const digits = (number: bigint): Entrant => loop(() => [...String(number)].map(Number));

/** Every run of `order` hands appears once a lap, which starves short-sighted counters. */
export const deBruijn = (order: number): Entrant =>
  loop(() => {
    const sequence: number[] = Array<number>(order).fill(0);
    const seen = new Set([sequence.join('')]);
    for (;;) {
      const stem = sequence.slice(1 - order).join('');
      const next = [2, 1, 0].find((hand) => !seen.has(stem + hand));
      if (next === undefined) return sequence.slice(0, 3 ** order);
      seen.add(stem + next);
      sequence.push(next);
    }
  });

export const reacting = (rule: (history: History) => number): Entrant => partner(() => rule);

/** Steps on from its last hand by an amount that depends on whether it lost, tied or won. */
export const byOutcome = (steps: readonly [Odds, Odds, Odds]): Entrant =>
  partner((random) => (history) => {
    const mine = history.ago('mine', 1);
    return mine + draw(steps[turn(payoff(mine, history.ago('theirs', 1)), 1)], random);
  });

/** A machine with hidden states, moved on by the opponent's hands. */
export const automaton = (size: number): Entrant =>
  partner((random) => {
    const states = Array.from({ length: size }, (_, index) => index);
    const moves = Array.from({ length: 3 * size }, () => pick(states, random));
    let state = 0;
    return (history) => (state = moves[3 * state + history.ago('theirs', 1)] ?? 0);
  });

/** Has its own random leaning after each run of `order` rounds. */
export const chain = (order: number, sharpness: number): Entrant =>
  partner((random) => {
    const leanings = new Map<string, Odds>();
    return ({ mine, theirs }) => {
      const key = `${mine.slice(-order).join('')}${theirs.at(-1)}`;
      const odds = leanings.get(key) ?? [random() ** sharpness, random() ** sharpness, random() ** sharpness];
      leanings.set(key, odds);
      return draw(odds, random);
    };
  });

/** Its bias wanders. */
export const drifting = (speed: number): Entrant =>
  partner((random) => {
    const leaning: Triple = [0, 0, 0];
    return () => {
      for (const hand of [0, 1, 2] as const) leaning[hand] = 0.99 * leaning[hand] + speed * (random() - 0.5);
      return draw([Math.exp(leaning[0]), Math.exp(leaning[1]), Math.exp(leaning[2])], random);
    };
  });

/** Deals from a shuffled pack with so many of each hand: the gambler's fallacy come true. */
export const dealing = (copies: number): Entrant =>
  partner((random) => {
    let pack: Triple = [0, 0, 0];
    return () => {
      if (pack.every((left) => left === 0)) pack = [copies, copies, copies];
      const hand = draw(pack, random);
      pack[hand] -= 1;
      return hand;
    };
  });

/** Lets one of several bots throw, while all of them watch. */
function team(members: readonly Entrant[], who: (random: Random) => (round: number) => number): Entrant {
  return (random) => {
    const bots = members.map((member) => member(random));
    const onDuty = who(random);
    let round = 0;
    return {
      choose: () => bots.map((bot) => bot.choose())[onDuty(round++) % bots.length] ?? 0,
      observe: (mine, theirs) => bots.forEach((bot) => bot.observe(mine, theirs)),
    };
  };
}

export const uniform: Entrant = partner((random) => () => anyHand(random));

export const noisy = (noise: number, entrant: Entrant): Entrant =>
  team([entrant, uniform], (random) => () => Number(random() < noise));

export const inShifts = (rounds: number, ...members: Entrant[]): Entrant =>
  team(members, () => (round) => Math.floor(round / rounds));

export const fickle = (chance: number, ...members: Entrant[]): Entrant =>
  team(members, (random) => {
    let current = 0;
    return () => (current = random() < chance ? Math.floor(random() * members.length) : current);
  });

/** Throws at random while its recent score is below `limit`. */
export const wary =
  (decay: number, limit: number, entrant: Entrant): Entrant =>
  (random) => {
    const bot = entrant(random);
    let form = 0;
    return {
      choose() {
        const hand = bot.choose();
        return form < limit ? anyHand(random) : hand;
      },
      observe(mine, theirs) {
        form = form * decay + payoff(mine, theirs);
        bot.observe(mine, theirs);
      },
    };
  };
