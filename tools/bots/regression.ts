import {
  cellOf,
  chanceAtHorizon,
  MOST_NEED,
  type Position,
  SPANS,
  type Weights,
  type WordGraph,
} from '@throwdown/word-strategies';

export interface Sample {
  readonly position: Position;
  readonly chance: number;
}

const SIZE = 1 + 2 * SPANS.length;
/** Holds the weights of a cell with few samples near zero. */
const RIDGE = 0.05;
const NEWTON_STEPS = 10;
/** A full step overshoots where the chances are near 0 or 1. */
const LONGEST_STEP = 0.5;

export const NO_WEIGHTS: Weights = Array.from({ length: MOST_NEED ** 2 }, () => Array<number>(SIZE).fill(0));

function inputsOf({ costs }: WordGraph, { mine, theirs }: Position): number[] {
  const costsOf = (node: number): Float32Array =>
    costs.subarray(node * SPANS.length, (node + 1) * SPANS.length);
  return [1, ...costsOf(mine), ...costsOf(theirs)];
}

/** Gauss-Jordan elimination. Each row ends in its right-hand side, and the matrix is positive definite. */
function solve(rows: number[][]): number[] {
  rows.forEach((pivot, at) => {
    for (const row of rows) {
      const factor = row === pivot ? 0 : (row[at] as number) / (pivot[at] as number);
      pivot.forEach((cell, column) => ((row[column] as number) -= factor * cell));
    }
  });
  return rows.map((row, at) => (row[SIZE] as number) / (row[at] as number));
}

/** The weights that best give these chances: a logistic regression for each score, by Newton's method. */
export function fitWeights(graph: WordGraph, samples: readonly Sample[]): Weights {
  let weights = NO_WEIGHTS;
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const systems = weights.map((cell) =>
      cell.map((weight, at) => [...cell.map((_, column) => (column === at ? RIDGE : 0)), -RIDGE * weight]),
    );
    for (const { position, chance } of samples) {
      const guess = chanceAtHorizon(graph, weights, position);
      const inputs = inputsOf(graph, position);
      systems[cellOf(position)]?.forEach((row, at) => {
        const input = inputs[at] as number;
        for (let column = 0; column < SIZE; column++)
          (row[column] as number) += guess * (1 - guess) * input * (inputs[column] as number);
        (row[SIZE] as number) += (chance - guess) * input;
      });
    }
    weights = weights.map((cell, index) => {
      const change = solve(systems[index] as number[][]);
      const part = Math.min(1, LONGEST_STEP / Math.max(...change.map(Math.abs)));
      return cell.map((weight, at) => weight + part * (change[at] as number));
    });
  }
  return weights;
}
