/** One word of one of the parser's readings: `my.ij` and the links it makes, such as `Wc-` and `Qd+`. */
interface ParsedWord {
  readonly word: string;
  readonly sense: string | undefined;
  readonly links: readonly string[];
}

const WORD_LINE = /^\s*(?<word>[^\s.]+)(?:\.(?<sense>\S+))?\s+-?\d+\.\d+\s+(?<links>\S.*)$/;

/** The parser files these under interjections too, but opening a sentence is their ordinary use. */
const CONJUNCTIONS = ['and', 'but', 'or', 'so', 'then', 'also'];
const PLAIN_INTERJECTIONS = ['yes', 'yeah', 'okay', 'oh', 'hey', 'hello', 'wow'];
const OPENERS = new Set([...CONJUNCTIONS, ...PLAIN_INTERJECTIONS]);

/**
 * Links that make a sentence of a bare phrase ("black cat"), of a verb that has lost its subject, or of a
 * clause turned round as in verse ("hard the test was").
 */
const NOT_PROSE = /^(hW[ag]|PFb)/;

/** The parser charges for each unusual construction. Everyday sentences stay well under this. */
const MAX_COST_PER_WORD = 1;

/** Whether any reading in the parser's report of a text of so many words is that of a whole sentence. */
export function hasSentenceReading(report: string, length: number): boolean {
  return report
    .split('cost vector')
    .slice(1)
    .filter((reading) => Number(/DIS= *(\S+)/.exec(reading)?.[1]) < MAX_COST_PER_WORD * Math.max(length, 3))
    .map(parseReading)
    .some((words) => words.length > 0 && !words.some(isFarFetched));
}

function parseReading(lines: string): ParsedWord[] {
  return lines.split('\n').flatMap((line) => {
    const { word, sense, links } = WORD_LINE.exec(line)?.groups ?? {};
    return word && links ? [{ word, sense, links: links.trim().split(' ') }] : [];
  });
}

/**
 * Only punctuation turns an ordinary word into an interjection ("My, is cat food dear!") or a letter into
 * a label, and a thrown text has none. The parser forgives the missing comma; the game cannot.
 */
function isFarFetched({ word, sense, links }: ParsedWord): boolean {
  if (sense === 'ij') return !OPENERS.has(word);
  return sense === 'id' || links.some((link) => NOT_PROSE.test(link));
}
