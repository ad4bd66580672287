export interface Patch {
  colour: string;
  /** Polygons in a square of 4 by 4. */
  shapes: [x: number, y: number][][];
}

const DARK = ['#b82414', '#17499c', '#075c4d', '#7a4a00', '#5b2a86', '#1b1916', '#9c1f5b'];
const LIGHT = ['#f5be55', '#9cc2ff', '#6fdcc0', '#ff8a75'];
const CREAM = '#fffdf8';

// What a cell of 1 by 1 can hold, as pairs of coordinates.
const PIECES = [
  [0, 0, 1, 0, 0, 1],
  [0, 0, 1, 0, 1, 1],
  [1, 0, 1, 1, 0, 1],
  [0, 0, 1, 1, 0, 1],
  [0.5, 0, 1, 0.5, 0.5, 1, 0, 0.5],
  [0, 1, 0.5, 0, 1, 1],
  [0, 0, 1, 0, 1, 1, 0, 1],
];

// The cells of the top left quarter. The others mirror it: turning it could make a hooked cross.
const CELLS = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
] as const;

function picker(seed: string): <Item>(items: readonly Item[]) => Item {
  let state = [...seed].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16_777_619), 1);
  return <Item>(items: readonly Item[]) => {
    state = Math.imul(state ^ (state >>> 15), 2_246_822_519) + 1;
    return items[(state >>> 8) % items.length] as Item;
  };
}

/** A player's picture, back to front: a quilt block that follows from their id alone. */
export function quiltOf(playerId: string): Patch[] {
  const pick = picker(playerId);
  const [ground, light] = [pick(DARK), pick(LIGHT)];
  const patches = CELLS.map(([left, top]): Patch => {
    const piece = pick(PIECES);
    const shape = piece.flatMap((x, at): Patch['shapes'][number] =>
      at % 2 === 0 ? [[left + x, top + (piece[at + 1] ?? 0)]] : [],
    );
    const shapes = CELLS.map(([across, down]) =>
      shape.map(([x, y]): [number, number] => [across ? 4 - x : x, down ? 4 - y : y]),
    );
    return {
      colour: left === top ? (left === 1 ? CREAM : light) : pick([light, light, CREAM, ground]),
      shapes,
    };
  });
  return [
    {
      colour: ground,
      shapes: [
        [
          [0, 0],
          [4, 0],
          [4, 4],
          [0, 4],
        ],
      ],
    },
    ...patches,
  ];
}
