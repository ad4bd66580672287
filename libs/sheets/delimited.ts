import { Readable } from 'node:stream';
import { ok, refuse, type Result } from '@throwdown/kernel';
import { CsvError, parse } from 'csv-parse';
import { MAX_CELLS, TOO_MANY_CELLS } from './limits';
import { type Row, toRow } from './row';

/** How much a set of rows looks like what the caller is reading. */
export type Fitness = (rows: readonly Row[]) => number;

/** Lets other work run in the course of a long file. */
export interface Pacer {
  giveWay(): Promise<void>;
}

const LINES_PER_BLOCK = 200;
const SEPARATORS = ['\t', ';', '|', ','];
const SAMPLE = { lines: 500, characters: 200_000 };
const MARKDOWN_RULE = /^(?=.*--)[\s|:+=-]+$/;

/** Splits on the separator that fits best. If none fits at all, each line is one cell. */
export async function splitLines(
  lines: readonly string[],
  fitness: Fitness,
  pace?: Pacer,
): Promise<Result<Row[]>> {
  const declared = /^"?sep=(.)"?\s*$/i.exec(lines[0] ?? '')?.[1];
  if (declared) return split(['', ...lines.slice(1)], declared, pace);

  let characters = 0;
  const sample = lines
    .slice(0, SAMPLE.lines)
    .filter((line) => (characters += line.length) <= SAMPLE.characters);
  let best = { separator: '\0', fit: fitness(sample.map((line, index) => toRow([line], index))) };
  const unquoted = sample.map((line) => line.replace(/"[^"]*"/g, ''));
  for (const separator of SEPARATORS.filter((each) => unquoted.some((line) => line.includes(each)))) {
    // The sample may end inside a quoted cell.
    let rows = await split(sample, separator, pace);
    if (!rows.ok) rows = await split([...sample, '"'], separator, pace);
    const fit = rows.ok ? fitness(rows.value) : 0;
    if (fit > best.fit) best = { separator, fit };
  }
  return split(lines, best.separator, pace);
}

async function split(lines: readonly string[], separator: string, pace?: Pacer): Promise<Result<Row[]>> {
  if (lines.reduce((cells, line) => cells + line.split(separator).length, 0) > MAX_CELLS)
    return TOO_MANY_CELLS;
  const parser = parse({
    delimiter: separator,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
  });
  try {
    const rows: Row[] = [];
    for await (const typed of Readable.from(blocksOf(lines, separator)).pipe(parser)) {
      if (rows.push(toRow(typed as string[], rows.length)) % LINES_PER_BLOCK === 0) await pace?.giveWay();
    }
    return ok(rows);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = Number(error['records']) + 1;
    return refuse('FILE_UNREADABLE', `Row ${row} opens a quotation mark that is never closed.`);
  }
}

/** The text for the parser, a part at a time. */
function* blocksOf(lines: readonly string[], separator: string): Generator<string> {
  const edge = `[${separator.replace(/[\\\]^]/, '\\$&')}]`;
  const padded = new RegExp(`(?<=^|${edge}) *("(?:[^"]|"")*") *(?=${edge}|$)`, 'g');
  for (let start = 0; start < lines.length; start += LINES_PER_BLOCK) {
    const block = lines.slice(start, start + LINES_PER_BLOCK);
    const text = (separator === '|' ? block.map(withoutMarkdown) : block)
      .map((line) => (line.includes('"') ? line.replace(padded, '$1') : line))
      .join('\n');
    yield start === 0 ? text : `\n${text}`;
  }
}

function withoutMarkdown(line: string): string {
  if (MARKDOWN_RULE.test(line)) return '';
  return line
    .replace(/^\s*\|/, '')
    .replace(/(\*\*|~~|`)([^|]+?)\1/g, '$2')
    .replaceAll('\\_', '_');
}
