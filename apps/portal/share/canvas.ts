import { promisify } from 'node:util';
import { crc32, deflate } from 'node:zlib';

export type Polygon = readonly (readonly [x: number, y: number])[];

/** How many lines are sampled in each row of pixels. Along a line, coverage is exact. */
const SAMPLES = 4;
const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');

/** Where a horizontal line crosses the polygons' edges, from the left, and which way each edge runs. */
function crossings(polygons: readonly Polygon[], y: number): [x: number, turn: number][] {
  const found: [number, number][] = [];
  for (const polygon of polygons) {
    let from = polygon.at(-1);
    for (const to of polygon) {
      if (from && from[1] <= y !== to[1] <= y) {
        const x = from[0] + ((y - from[1]) * (to[0] - from[0])) / (to[1] - from[1]);
        found.push([x, Math.sign(to[1] - from[1])]);
      }
      from = to;
    }
  }
  return found.sort(([a], [b]) => a - b);
}

function chunk(type: string, data: Buffer): Buffer {
  const bytes = Buffer.alloc(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4);
  data.copy(bytes, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** Fills polygons, and nothing else. An SVG renderer takes 100 MB of memory, which a small site does not have. */
export class Canvas {
  /** As a PNG holds them: each row is a zero, and then red, green and blue for each pixel. */
  private readonly rows: Buffer;
  private readonly stride: number;
  private readonly cover: Float32Array;

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {
    this.stride = 1 + 3 * width;
    this.rows = Buffer.alloc(this.stride * height);
    this.cover = new Float32Array(width);
  }

  /** All in whole pixels, within the canvas. Colours are `#rrggbb`. */
  box(x: number, y: number, width: number, height: number, colour: string): void {
    for (let start = y * this.stride + 1 + 3 * x, row = 0; row < height; row++, start += this.stride)
      this.rows.fill(colour.slice(1), start, start + 3 * width, 'hex');
  }

  /** A polygon that runs the other way round from the one it lies in is a hole. */
  fill(polygons: readonly Polygon[], colour: string): void {
    const { rows, cover } = this;
    const channels = Buffer.from(colour.slice(1), 'hex');
    const span = (axis: 0 | 1, size: number): [number, number] => {
      const values = polygons.flat().map((point) => point[axis]);
      return [Math.max(0, Math.floor(Math.min(...values))), Math.min(size, Math.ceil(Math.max(...values)))];
    };
    const [[left, right], [top, bottom]] = [span(0, this.width), span(1, this.height)];
    for (let y = top; y < bottom; y++) {
      cover.fill(0, left, right);
      for (let sample = 0; sample < SAMPLES; sample++) {
        let [winding, from] = [0, 0];
        for (const [to, turn] of crossings(polygons, y + (sample + 0.5) / SAMPLES)) {
          for (let x = Math.max(left, Math.floor(from)); winding !== 0 && x < Math.min(to, right); x++)
            cover[x] = (cover[x] ?? 0) + (Math.min(to, x + 1) - Math.max(from, x)) / SAMPLES;
          winding += turn;
          from = to;
        }
      }
      for (let x = left; x < right; x++) {
        const share = cover[x] ?? 0;
        for (let channel = 0, at = y * this.stride + 1 + 3 * x; share > 0 && channel < 3; channel++, at++)
          rows[at] = Math.round((rows[at] ?? 0) * (1 - share) + (channels[channel] ?? 0) * share);
      }
    }
  }

  async png(): Promise<Buffer> {
    // After the size: 8 bits for each of three channels.
    const head = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]);
    head.writeUInt32BE(this.width);
    head.writeUInt32BE(this.height, 4);
    const pixels = await promisify(deflate)(this.rows);
    return Buffer.concat([
      SIGNATURE,
      chunk('IHDR', head),
      chunk('IDAT', pixels),
      chunk('IEND', Buffer.alloc(0)),
    ]);
  }
}
