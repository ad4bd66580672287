import { HANDS, type Hand } from '@throwdown/classic-strategies';
import { handOfLetter, SPACE } from '../letters';

/** Stands for all the fragments that can go on in the same ways. */
export type Node = number;

export interface Edge {
  readonly letter: string;
  readonly hand: Hand;
  readonly to: Node;
}

/** The start of a word. */
export const START: Node = 0;

/** The numbers of rounds over which a fragment's cost is known. */
export const SPANS = [1, 2, 3, 5, 8] as const;

/**
 * A vocabulary as the smallest automaton that spells it, in which a space leads back to the start. For each node it
 * knows what being there costs: the points lost over the next few rounds to someone who can always throw any hand.
 */
export class WordGraph {
  /** Each node's edges, three characters to an edge: its letter, and the two halves of the number that it leads to. */
  private readonly edges: string[] = [''];
  /** For each node, a figure for each of `SPANS`, which is 0 or less. */
  readonly costs: Float32Array;
  /** For each node and hand, the node that costs least to go to, or -1. */
  readonly best: Int32Array;

  /** The words must be in lower case and alphabetical order. */
  constructor(words: readonly string[]) {
    const known = new Map<string, Node>();
    const edgesOf = (from: number, to: number, length: number): string => {
      const codes: number[] = [];
      for (let start = from, end = from; start < to; start = end) {
        const letter = words[start]?.[length];
        while (end < to && words[end]?.[length] === letter) end++;
        const node = letter === undefined ? START : nodeOf(edgesOf(start, end, length + 1));
        codes.push((letter ?? SPACE).charCodeAt(0), node >> 15, node & 0x7fff);
      }
      return String.fromCharCode(...codes);
    };
    const nodeOf = (edges: string): Node => {
      if (!known.has(edges)) known.set(edges, this.edges.push(edges) - 1);
      return known.get(edges) as Node;
    };
    this.edges[START] = edgesOf(0, words.length, 0);

    this.costs = this.findCosts();
    this.best = new Int32Array(3 * this.edges.length).fill(-1);
    for (let node = 0; node < this.edges.length; node++)
      for (const { hand, to } of this.promising(node, 1)) this.best[3 * node + hand] = to;
  }

  edgesFrom(node: Node): Edge[] {
    const packed = this.edges[node] as string;
    const edges: Edge[] = [];
    for (let at = 0; at < packed.length; at += 3) {
      const letter = packed.charAt(at);
      const to = (packed.charCodeAt(at + 1) << 15) | packed.charCodeAt(at + 2);
      edges.push({ letter, hand: handOfLetter(letter), to });
    }
    return edges;
  }

  /** Null if none of its words starts so. */
  find(fragment: string): Node | null {
    let node: Node | undefined = START;
    for (const letter of fragment) {
      node = this.edgesFrom(node).find((edge) => edge.letter === letter)?.to;
      if (node === undefined) return null;
    }
    return node;
  }

  /** The few letters of each hand that cost least later. */
  promising(node: Node, most: number, edges = this.edgesFrom(node)): Edge[] {
    if (edges.length === 1) return edges;
    const sorted = edges.toSorted((a, b) => this.outlook(b.to) - this.outlook(a.to));
    return HANDS.flatMap((hand) => sorted.filter((edge) => edge.hand === hand).slice(0, most));
  }

  private outlook(node: Node): number {
    let sum = 0;
    for (let span = 0; span < SPANS.length; span++) sum += this.costs[node * SPANS.length + span] as number;
    return sum;
  }

  private findCosts(): Float32Array {
    const costs = new Float32Array(this.edges.length * SPANS.length);
    let later = new Float32Array(this.edges.length);
    for (let rounds = 1, span = 0; span < SPANS.length; rounds++) {
      const after = later;
      later = after.map((_, node) => {
        const best: [number, number, number] = [-Infinity, -Infinity, -Infinity];
        for (const { hand, to } of this.edgesFrom(node))
          best[hand] = Math.max(best[hand], after[to] as number);
        return roundCost(...best);
      });
      if (rounds !== SPANS[span]) continue;
      later.forEach((cost, node) => (costs[node * SPANS.length + span] = cost));
      span++;
    }
    return costs;
  }
}

/**
 * What a round is worth against a best reply, given what follows each hand. The best mix is one of seven: all three
 * evenly, one hand alone, or two hands with the one that beats the other thrown twice as often.
 */
function roundCost(rock: number, paper: number, scissors: number): number {
  const pairs = Math.max(2 * paper + rock, 2 * scissors + paper, 2 * rock + scissors);
  return Math.max((rock + paper + scissors) / 3, (pairs - 1) / 3, Math.max(rock, paper, scissors) - 1);
}
