import { EVEN, HANDS, payoffs, type Odds } from '@throwdown/classic-strategies';
import type { Reading } from './reading';

const GRID = 12;
/** What being hard to guess is worth. It also keeps two equal bots from tying for ever. */
const VARIETY = 0.08;

/** Every way to share the odds among the three classes, in twelfths. */
const MIXES = Array.from({ length: (GRID + 1) ** 2 }, (_, cell): Odds => {
  const [rock, paper] = [cell % (GRID + 1), Math.floor(cell / (GRID + 1))];
  return [rock / GRID, paper / GRID, (GRID - rock - paper) / GRID];
}).filter((mix) => mix[2] >= 0);

/**
 * How often to throw each class: a restricted Nash response (Johanson, Zinkevich and Bowling), which
 * plays against the reading as far as it is trusted and against the opponent's best reply otherwise.
 * `later` is what each class is worth after this round, or -Infinity where it cannot be thrown.
 */
export function bestMix({ legal, odds, trust }: Reading, later: Odds): Odds {
  const expected = payoffs(odds);
  let best = { mix: EVEN, worth: -Infinity };
  for (const mix of MIXES) {
    const replies = payoffs(mix);
    let [worth, bestReply] = [0, -1];
    for (const hand of HANDS) {
      if (legal[hand] > 0) bestReply = Math.max(bestReply, replies[hand]);
      if (mix[hand] > 0)
        worth += mix[hand] * (trust * expected[hand] + later[hand] - VARIETY * Math.log(mix[hand]));
    }
    worth -= (1 - trust) * bestReply;
    if (worth > best.worth) best = { mix, worth };
  }
  return best.mix;
}
