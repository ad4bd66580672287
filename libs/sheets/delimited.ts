import { ok, refuse, type Result } from '@throwdown/kernel';
import { CsvError, parse } from 'csv-parse/sync';
import { MAX_CELLS, TOO_MANY_CELLS } from './limits';
import { type Row, toRow } from './row';

/** How much a set of rows looks like what the caller is reading. */
export type Fitness = (rows: readonly Row[]) => number;

const SEPARATORS = ['\t', ';', '|', ','];
const SAMPLE = { lines: 500, characters: 200_000 };
const MARKDOWN_RULE = /^(?=.*--)[\s|:+=-]+$/;

/** Splits on the separator that fits best. If none fits at all, each line is one cell. */
export function splitLines(lines: readonly string[], fitness: Fitness): Result<Row[]> {
  const declared = /^"?sep=(.)"?\s*$/i.exec(lines[0] ?? '')?.[1];
  if (declared) return split(['', ...lines.slice(1)], declared);

  let characters = 0;
  const sample = lines
    .slice(0, SAMPLE.lines)
    .filter((line) => (characters += line.length) <= SAMPLE.characters);
  let best = { separator: '\0', fit: fitness(sample.map((line, index) => toRow([line], index))) };
  const unquoted = sample.map((line) => line.replace(/"[^"]*"/g, ''));
  for (const separator of SEPARATORS.filter((each) => unquoted.some((line) => line.includes(each)))) {
    // The sample may end inside a quoted cell.
    const rows = [sample, [...sample, '"']].map((each) => split(each, separator)).find((each) => each.ok);
    const fit = rows ? fitness(rows.value) : 0;
    if (fit > best.fit) best = { separator, fit };
  }
  return split(lines, best.separator);
}

function split(lines: readonly string[], separator: string): Result<Row[]> {
  if (lines.reduce((cells, line) => cells + line.split(separator).length, 0) > MAX_CELLS)
    return TOO_MANY_CELLS;
  const edge = `[${separator.replace(/[\\\]^]/, '\\$&')}]`;
  const padded = new RegExp(`(?<=^|${edge}) *("(?:[^"]|"")*") *(?=${edge}|$)`, 'g');
  const text = (separator === '|' ? lines.map(withoutMarkdown) : lines)
    .map((line) => (line.includes('"') ? line.replace(padded, '$1') : line))
    .join('\n');
  try {
    const options = { delimiter: separator, record_delimiter: '\n', relax_column_count: true };
    return ok(parse(text, { ...options, relax_quotes: true }).map(toRow));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = Number(error['records']) + 1;
    return refuse('FILE_UNREADABLE', `Row ${row} opens a quotation mark that is never closed.`);
  }
}

function withoutMarkdown(line: string): string {
  if (MARKDOWN_RULE.test(line)) return '';
  return line
    .replace(/^\s*\|/, '')
    .replace(/(\*\*|~~|`)([^|]+?)\1/g, '$2')
    .replaceAll('\\_', '_');
}
