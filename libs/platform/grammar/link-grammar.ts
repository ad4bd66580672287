import { execFile } from 'node:child_process';
import { readSentence } from '@throwdown/word-rps';
import type { GrammarJudge, GrammarVerdict } from './judge';
import { hasSentenceReading } from './readings';

const ARGUMENTS = [
  'en',
  // Nothing may be skipped to force a parse.
  ...['-null=0', '-panic=0', '-timeout=2'],
  // List the words and links of every reading, since the first may be one that we do not allow.
  ...['-graphics=0', '-morphology=1', '-disjuncts=1', '-limit=1000', '-test=auto-next-linkage'],
];

/**
 * Every word must be used as it is spelled. A parser that was built with no speller does not know this setting:
 * it passes over such a command, but would exit on such an argument.
 */
const NO_GUESSES = '!spell=0';

/** A setting that changes nothing. The parser's reply to it marks the end of a report. */
const END_OF_TEXT = '!null=0';
const END_OF_REPORT = /^null set to 0$/m;

export interface LinkGrammarOptions {
  readonly program?: string;
  /** For one run of the program, which includes loading its dictionary. */
  readonly timeoutMs?: number;
}

/**
 * Link Grammar's `link-parser`, started afresh for each case: challenges are rare, and so no crash
 * outlives its case and there is nothing to close. Cases wait their turn, so there is one process at most.
 */
export class LinkGrammarJudge implements GrammarJudge {
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly options: LinkGrammarOptions = {}) {}

  async judge(sentence: string): Promise<GrammarVerdict> {
    const [verdict] = await this.judgeAll([sentence]);
    return verdict ?? failed('The parser gave no verdict.');
  }

  /** A verdict for each sentence, in order, from one run of the parser. */
  async judgeAll(sentences: readonly string[]): Promise<GrammarVerdict[]> {
    // Only letters and spaces are sent: a line that starts with `!` would be a command.
    const texts = sentences.map(readSentence);
    const input = texts.map((text) => `${text.ok ? spell(text.value) : ''}\n${END_OF_TEXT}\n`).join('');
    const run = this.queue.then(() => this.parse(`${NO_GUESSES}\n${input}`));
    this.queue = run;
    const output = await run;
    if (typeof output !== 'string') return sentences.map(() => output);

    // The first reply is to the same setting among the arguments.
    const reports = output.split(END_OF_REPORT).slice(1, -1);
    return texts.map((text, index) =>
      text.ok ? verdictOf(reports[index] ?? '', text.value.length) : failed(text.error.message),
    );
  }

  private parse(input: string): Promise<string | GrammarVerdict> {
    const { program = 'link-parser', timeoutMs = 20_000 } = this.options;
    const limits = { timeout: timeoutMs, killSignal: 'SIGKILL', maxBuffer: 64 * 2 ** 20 } as const;
    return new Promise<string | GrammarVerdict>((resolve) => {
      const child = execFile(program, ARGUMENTS, limits, (error, output) => {
        if (!error) resolve(output);
        else if (error.code === 'ENOENT') resolve({ kind: 'no-judge' });
        else if (error.killed) resolve(failed('The parser ran out of time.'));
        else resolve(failed(`The parser stopped (${error.signal ?? error.code}).`));
      });
      // A parser that has died breaks the pipe, and its exit is reported above.
      child.stdin?.on('error', () => undefined).end(input);
    }).catch((error: unknown) => failed(`The parser could not be started: ${String(error)}`));
  }
}

function spell(words: readonly string[]): string {
  return words.map((word) => (word === 'i' ? 'I' : word)).join(' ');
}

function verdictOf(report: string, length: number): GrammarVerdict {
  if (hasSentenceReading(report, length)) return { kind: 'accepted' };
  if (report.includes('Timer is expired')) return failed('The parser ran out of time.');
  if (/Found \d+ linkage|No complete linkages/.test(report)) return { kind: 'rejected' };
  return failed('The parser gave no verdict.');
}

function failed(reason: string): GrammarVerdict {
  return { kind: 'failed', reason };
}
