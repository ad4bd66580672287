/** A game in which both choose at once. The row player gets the payoff, and the column player loses it. */
export interface Solution {
  readonly value: number;
  /** How often each plays each choice, so that the other can do no better than `value`. */
  readonly rows: number[];
  readonly columns: number[];
}

const TINY = 1e-12;

/** By the simplex method. `payoffs` are from 0 to 1, row by row. */
export function solveMatrix(payoffs: readonly number[], width: number): Solution {
  const height = payoffs.length / width;
  const stride = width + 1;
  // Each row ends in its bound, and the last row is the objective. Adding 1 keeps the game's value above zero.
  const table: number[] = [];
  for (let cell = 0; cell < payoffs.length; cell++) {
    table.push((payoffs[cell] as number) + 1);
    if (cell % width === width - 1) table.push(1);
  }
  for (let column = 0; column <= width; column++) table.push(column < width ? -1 : 0);
  const at = (row: number, column: number): number => table[row * stride + column] as number;
  // What each place stands for: a column's choice by its number, or a row's by its complement.
  const across: number[] = [];
  const down: number[] = [];
  for (let column = 0; column < width; column++) across.push(column);
  for (let row = 0; row < height; row++) down.push(~row);

  for (;;) {
    // Ties go to the lowest label, which is Bland's rule against cycling.
    let [row, column] = [-1, -1];
    for (let each = 0; each < width; each++)
      if (at(height, each) < -TINY && (column < 0 || isLower(across, each, column))) column = each;
    if (column < 0) break;
    let least = Infinity;
    for (let each = 0; each < height; each++) {
      if (at(each, column) <= TINY) continue;
      const ratio = at(each, width) / at(each, column);
      if (ratio < least - TINY || (ratio <= least + TINY && isLower(down, each, row)))
        [row, least] = [each, ratio];
    }
    pivot(table, stride, row, column);
    const leaving = down[row] as number;
    down[row] = across[column] as number;
    across[column] = leaving;
  }

  const scale = 1 / at(height, width);
  const [rows, columns] = [down.map(() => 0), across.map(() => 0)];
  across.forEach((label, column) => label < 0 && (rows[~label] = Math.max(0, at(height, column) * scale)));
  down.forEach((label, row) => label >= 0 && (columns[label] = Math.max(0, at(row, width) * scale)));
  return { value: scale - 1, rows, columns };
}

function isLower(labels: readonly number[], one: number, other: number): boolean {
  return (labels[one] as number) < (labels[other] as number);
}

function pivot(table: number[], stride: number, row: number, column: number): void {
  const start = row * stride;
  const inverse = 1 / (table[start + column] as number);
  table[start + column] = 1;
  for (let cell = 0; cell < stride; cell++) (table[start + cell] as number) *= inverse;
  for (let other = 0; other < table.length; other += stride) {
    if (other === start) continue;
    const factor = table[other + column] as number;
    table[other + column] = 0;
    for (let cell = 0; cell < stride; cell++)
      (table[other + cell] as number) -= factor * (table[start + cell] as number);
  }
}
