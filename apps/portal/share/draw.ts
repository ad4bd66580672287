import { quiltOf } from '@/player/quilt';
import { handOf } from '@/ui/hand';
import { Canvas } from './canvas';
import type { Card, CardRow } from './cards';
import { canLetter, write } from './lettering';

const [WIDTH, HEIGHT, MARGIN] = [1200, 630, 60];
const ROOM = WIDTH - 2 * MARGIN;
const [ROWS_TOP, ROWS_HEIGHT, TALLEST_ROW] = [250, 350, 160];

// The light theme of styles/tokens.css.
const [PAGE, INK, SOFT, RULE, RED] = ['#f7f3ea', '#1b1916', '#5d574c', '#d9d1bf', '#b82414'];
const TILES = {
  ROCK: ['#f9dc9c', '#7a4a00'],
  PAPER: ['#cfe0fa', '#17499c'],
  SCISSORS: ['#bde8d8', '#075c4d'],
} as const;
const TILE = 52;

// One serves for all, since the easel draws one picture at a time. New ones would pile up until they were collected.
const canvas = new Canvas(WIDTH, HEIGHT);

/** A name in a script that the fonts lack is left to its avatar, and to the words beside the picture. */
const lettered = (text: string, otherwise = ''): string => (canLetter(text) ? text : otherwise);

function avatar(playerId: string, left: number, top: number, size: number): void {
  for (const { colour, shapes } of quiltOf(playerId)) {
    const scaled = shapes.map((shape) =>
      shape.map(([x, y]) => [left + (x * size) / 4, top + (y * size) / 4] as const),
    );
    canvas.fill(scaled, colour);
  }
}

function tiles(letters: string, right: number, top: number): void {
  for (const [index, letter] of [...letters].entries()) {
    const [wash, colour] = TILES[handOf(letter)];
    const left = right - (letters.length - index) * TILE;
    canvas.box(left, top, TILE - 4, 60, wash);
    write(canvas, letter, { x: left + TILE / 2 - 2, y: top + 45, size: 44, colour, room: TILE, align: 0.5 });
  }
}

function row(shown: CardRow, top: number, height: number): void {
  const { rank, playerId, name, letters = '', figure, faint } = shown;
  const size = Math.min(Math.round(height * 0.64), 76);
  const middle = top + Math.round(height / 2);
  const line = { y: middle + size * 0.35, size, colour: faint ? SOFT : INK };
  canvas.box(MARGIN, top, ROOM, 2, RULE);
  let left = MARGIN;
  if (rank) {
    write(canvas, String(rank), { ...line, x: left, colour: SOFT, room: size });
    left += size;
  }
  if (playerId) {
    const side = 4 * Math.round(height * 0.18);
    avatar(playerId, left, middle - side / 2 + 1, side);
    left += side + 22;
  }
  const width = write(canvas, figure, { ...line, x: WIDTH - MARGIN, room: ROOM / 2, align: 1 });
  const right = WIDTH - MARGIN - Math.max(Math.ceil(width) + 30, 110);
  tiles(letters, right, middle - 30);
  write(canvas, lettered(name), { ...line, x: left, room: right - left - letters.length * TILE - 20 });
}

/** A card as a PNG. */
export async function draw({ league, kicker, title, playerId, rows }: Card): Promise<Buffer> {
  canvas.box(0, 0, WIDTH, HEIGHT, PAGE);
  canvas.box(0, 0, WIDTH, 76, INK);
  canvas.box(0, 76, WIDTH, 6, RED);
  write(canvas, lettered(league, 'Throwdown').toUpperCase(), {
    x: MARGIN,
    y: 53,
    size: 40,
    colour: PAGE,
    room: ROOM,
  });

  if (playerId) avatar(playerId, MARGIN, 108, 120);
  const x = playerId ? MARGIN + 144 : MARGIN;
  const room = WIDTH - MARGIN - x;
  if (canLetter(title))
    write(canvas, lettered(kicker).toUpperCase(), { x, y: 138, size: 30, colour: RED, room });
  write(canvas, lettered(title, lettered(kicker)), { x, y: 220, size: 84, colour: INK, room });

  const height = Math.min(Math.floor(ROWS_HEIGHT / rows.length), TALLEST_ROW);
  for (const [index, each] of rows.entries()) row(each, ROWS_TOP + index * height, height);
  return canvas.png();
}
