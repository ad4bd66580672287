import type { ClassicBot, Entrant, Hand } from '@throwdown/classic-strategies';
import type { Random } from '@throwdown/random';

/** Why a contestant gave no throw, such as "exited with status 1". */
export interface Forfeit {
  readonly forfeit: string;
}

export interface Contestant {
  readonly name: string;
  /** Begins a match, and gives its first throw. */
  begin(random: Random): Promise<Hand | Forfeit>;
  /** Gives the next throw, after a round in which it threw `mine`. */
  next(mine: Hand, theirs: Hand): Promise<Hand | Forfeit>;
}

export function houseContestant(name: string, entrant: Entrant): Contestant {
  let bot: ClassicBot;
  return {
    name,
    async begin(random) {
      bot = entrant(random);
      return bot.choose();
    },
    async next(mine, theirs) {
      bot.observe(mine, theirs);
      return bot.choose();
    },
  };
}
