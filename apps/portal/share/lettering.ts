import { readFileSync } from 'node:fs';
import { type Font, type Glyph, parse } from 'opentype.js';
import type { Canvas, Polygon } from './canvas';

// Written out one by one, so that the build finds the files and copies them.
const FONTS = [
  new URL(
    '../../../node_modules/@fontsource/archivo-narrow/files/archivo-narrow-latin-700-normal.woff',
    import.meta.url,
  ),
  new URL(
    '../../../node_modules/@fontsource/archivo-narrow/files/archivo-narrow-latin-ext-700-normal.woff',
    import.meta.url,
  ),
  new URL(
    '../../../node_modules/@fontsource/archivo-narrow/files/archivo-narrow-vietnamese-700-normal.woff',
    import.meta.url,
  ),
  new URL(
    '../../../node_modules/@fontsource/roboto-condensed/files/roboto-condensed-cyrillic-700-normal.woff',
    import.meta.url,
  ),
  new URL(
    '../../../node_modules/@fontsource/roboto-condensed/files/roboto-condensed-cyrillic-ext-700-normal.woff',
    import.meta.url,
  ),
  new URL(
    '../../../node_modules/@fontsource/roboto-condensed/files/roboto-condensed-greek-700-normal.woff',
    import.meta.url,
  ),
].map((file) => parse(new Uint8Array(readFileSync(file)).buffer, { lowMemory: true }));

const CURVE_STEPS = [0.2, 0.4, 0.6, 0.8, 1];
const SMALLEST = 0.7;

const fontFor = (letter: string): Font | undefined => FONTS.find((font) => font.charToGlyphIndex(letter) > 0);

/** Emoji and other signs that the font lacks are left out, but a word cannot do without its letters. */
export function canLetter(text: string): boolean {
  return (text.normalize().match(/[\p{L}\p{N}]/gu) ?? []).every(fontFor);
}

/** Each glyph with where it starts, and the whole width, in ems. */
function layOut(text: string): { glyphs: { glyph: Glyph; at: number }[]; width: number } {
  const glyphs = [];
  let width = 0;
  let previous: { font: Font; glyph: Glyph } | undefined;
  for (const letter of text) {
    const font = fontFor(letter);
    if (!font) continue;
    const glyph = font.charToGlyph(letter);
    if (previous?.font === font) width += font.getKerningValue(previous.glyph, glyph) / font.unitsPerEm;
    glyphs.push({ glyph, at: width });
    width += (glyph.advanceWidth ?? 0) / font.unitsPerEm;
    previous = { font, glyph };
  }
  return { glyphs, width };
}

function outline(glyph: Glyph, x: number, y: number, size: number): Polygon[] {
  const polygons: [number, number][][] = [];
  for (const step of glyph.getPath(x, y, size).commands) {
    if (step.type === 'Z') continue;
    if (step.type === 'M') polygons.push([]);
    const polygon = polygons.at(-1) ?? [];
    const [fromX, fromY] = polygon.at(-1) ?? [0, 0];
    if (step.type !== 'Q') polygon.push([step.x, step.y]);
    else {
      for (const t of CURVE_STEPS) {
        const [a, b, c] = [(1 - t) ** 2, 2 * t * (1 - t), t ** 2];
        polygon.push([a * fromX + b * step.x1 + c * step.x, a * fromY + b * step.y1 + c * step.y]);
      }
    }
  }
  return polygons;
}

interface Setting {
  x: number;
  /** The baseline. */
  y: number;
  size: number;
  colour: string;
  /** Text that is wider is set smaller, and then cut. */
  room: number;
  /** The share of the text that lies left of `x`: 1 sets it flush right. */
  align?: number;
}

/** Writes one line, and gives its width. */
export function write(
  canvas: Canvas,
  text: string,
  { x, y, colour, room, align = 0, ...wanted }: Setting,
): number {
  const letters = [...text.normalize().replace(/\p{Cf}/gu, '')];
  let line = layOut(letters.join(''));
  const size = Math.max(Math.min(wanted.size, room / line.width), wanted.size * SMALLEST);
  while (line.width * size > room + 1 && letters.pop()) line = layOut(`${letters.join('')}…`);
  const start = x - align * line.width * size;
  for (const { glyph, at } of line.glyphs) canvas.fill(outline(glyph, start + at * size, y, size), colour);
  return line.width * size;
}
