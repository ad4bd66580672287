import { isUtf8 } from 'node:buffer';
import { detect } from 'chardet';
import iconv from 'iconv-lite';

export interface Decoded {
  readonly text: string;
  /** The encoding, if it had to be guessed. */
  readonly guessed?: string;
}

const BYTE_ORDER_MARKS = [
  ['fffe0000', 'utf-32le'],
  ['0000feff', 'utf-32be'],
  ['fffe', 'utf-16le'],
  ['feff', 'utf-16be'],
] as const;

const SAMPLE_BYTES = 64 * 1024;

export function decode(bytes: Buffer): Decoded {
  const start = bytes.toString('hex', 0, 4);
  const unicode =
    BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark))?.[1] ??
    unmarkedUtf16(bytes) ??
    (isUtf8(bytes) ? 'utf-8' : undefined);
  if (unicode) return { text: iconv.decode(bytes, unicode) };
  const guessed = guessCodePage(bytes.subarray(0, SAMPLE_BYTES));
  return { text: iconv.decode(bytes, guessed), guessed };
}

/** In UTF-16, every other byte of a separator, a digit or a Latin letter is zero. */
function unmarkedUtf16(bytes: Buffer): string | undefined {
  const sample = bytes.subarray(0, 1024);
  const zerosAt = (parity: number): number => sample.filter((byte, i) => !byte && i % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.abs(even - odd) <= sample.length / 8) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function guessCodePage(sample: Buffer): string {
  const latin = sample.toString('latin1').replaceAll('\xa0', ' ');
  // Other scripts come as whole words of high bytes, which is enough for chardet. A stray accent is not.
  if (/[\x80-\xff]{4}/.test(latin)) {
    const detected = detect(Buffer.from(latin.replace(/[!-?]|\b[A-Za-z]+\b(?![\x80-\xff])/g, ''), 'latin1'));
    if (detected && iconv.encodingExists(detected)) return detected;
  }
  // Excel saves one or the other. Read wrongly, accents turn into symbols and capitals inside words.
  const oddities = (encoding: string): number =>
    iconv
      .decode(sample, encoding)
      .match(/[^\p{ASCII}\p{L}\s‘’“”–—…]|\p{Ll}(?!\p{ASCII})\p{Lu}|\p{L}[‘“]\p{L}/gu)?.length ?? 0;
  return oddities('macintosh') < oddities('windows-1252') ? 'macintosh' : 'windows-1252';
}
