import type { Hand } from '@throwdown/classic-strategies';
import { chanceAtHorizon, type Position, type Weights } from './horizon';
import { solveMatrix } from './matrix-game';
import type { Edge, WordGraph } from './word-graph';

/** How many letters of each hand are weighed for this round. In later rounds, only the one that costs least is. */
const CANDIDATES = 3;

export type Mix = readonly (Edge & { readonly odds: number })[];

export interface Analysis {
  /** My chance of winning, if both play as the engine would. */
  readonly chance: number;
  readonly mine: Mix;
  readonly theirs: Mix;
}

type Throw = Pick<Edge, 'hand' | 'to'>;

/** 1 if my hand wins, -1 if it loses, and 0 for a tie. */
export const marginOf = (mine: Hand, theirs: Hand): number => ((4 + mine - theirs) % 3) - 1;

export function after({ myNeed, theirNeed }: Position, mine: Throw, theirs: Throw): Position {
  const margin = marginOf(mine.hand, theirs.hand);
  return {
    mine: mine.to,
    theirs: theirs.to,
    myNeed: margin === 1 ? myNeed - 1 : myNeed,
    theirNeed: margin === -1 ? theirNeed - 1 : theirNeed,
  };
}

function mixOf(edges: readonly Edge[], odds: readonly number[]): Mix {
  return edges.map((edge, at) => ({ ...edge, odds: odds[at] as number })).filter((each) => each.odds > 1e-9);
}

/** Solves each round as a game in which both throw at once, a few rounds deep. Nobody bluffs: a bluff loses to a challenge. */
export class Engine {
  constructor(
    readonly graph: WordGraph,
    readonly weights: Weights,
    readonly depth = 3,
  ) {}

  /** `letters` are those that I may throw. */
  analyse(position: Position, letters = this.graph.edgesFrom(position.mine)): Analysis {
    const mine = this.graph.promising(position.mine, CANDIDATES, letters);
    const theirs = this.graph.promising(position.theirs, CANDIDATES);
    const { value, rows, columns } = solveMatrix(
      this.payoffs(position, mine, theirs, this.depth),
      theirs.length,
    );
    return { chance: value, mine: mixOf(mine, rows), theirs: mixOf(theirs, columns) };
  }

  /** My chance if I throw this letter, and they draw theirs from a mix. */
  chanceWith(position: Position, letter: Edge, theirs: Mix): number {
    const chances = this.payoffs(position, [letter], theirs, this.depth);
    return theirs.reduce((sum, { odds }, at) => sum + odds * (chances[at] as number), 0);
  }

  private payoffs(
    position: Position,
    mine: readonly Throw[],
    theirs: readonly Throw[],
    depth: number,
  ): number[] {
    const chances: number[] = [];
    for (const my of mine)
      for (const their of theirs) chances.push(this.chance(after(position, my, their), depth - 1));
    return chances;
  }

  private chance(position: Position, depth: number): number {
    if (position.myNeed === 0) return 1;
    if (position.theirNeed === 0) return 0;
    if (depth === 0) return chanceAtHorizon(this.graph, this.weights, position);
    const theirs = this.bestThrows(position.theirs);
    return solveMatrix(this.payoffs(position, this.bestThrows(position.mine), theirs, depth), theirs.length)
      .value;
  }

  private bestThrows(node: number): Throw[] {
    const throws: Throw[] = [];
    for (let hand = 0; hand < 3; hand++) {
      const to = this.graph.best[3 * node + hand] as number;
      if (to >= 0) throws.push({ hand: hand as Hand, to });
    }
    return throws;
  }
}
