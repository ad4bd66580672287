import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import type { GameId } from '@throwdown/kernel';
import type { RecordOptions, Scorecard } from '@throwdown/records';
import { type Command, Option } from 'commander';

interface ScoreOptions {
  readonly json?: boolean;
  readonly game?: keyof typeof GAMES;
  readonly dateOrder?: keyof typeof DATE_ORDERS;
  readonly encoding?: string;
}

const GAMES = { diplomatic: 'DIPLOMATIC_RPS', word: 'WORD_RPS', classic: 'CLASSIC_RPS' } satisfies Record<
  string,
  GameId
>;
const DATE_ORDERS = { 'month-first': 'MONTH_FIRST', 'day-first': 'DAY_FIRST' } as const;
const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You may not read this file.',
};

export function score(program: Command): void {
  program
    .command('score')
    .description('referee recorded games, with no server')
    .argument('<file...>', 'a grid of players by rounds, as text, CSV, TSV or xlsx; - is standard input')
    .option('--json', 'print one line of JSON for each file')
    .option('--encoding <name>', 'the encoding of text files that are not Unicode, such as windows-1250')
    .addOption(
      new Option('--game <game>', 'the game, where the record does not show it').choices(Object.keys(GAMES)),
    )
    .addOption(
      new Option('--date-order <order>', 'how to read a date such as 7/2/99').choices(
        Object.keys(DATE_ORDERS),
      ),
    )
    .action(async (files: string[], { json, game, dateOrder, encoding }: ScoreOptions) => {
      const options = { game: game && GAMES[game], dateOrder: dateOrder && DATE_ORDERS[dateOrder], encoding };
      for (const file of files) {
        const card = await scoreFile(file, options);
        if ('error' in card) {
          console.error(printable(`${file}: ${card.error.message}`));
          process.exitCode = 1;
        }
        // A refused file gets its line too, so that lines and files stay in step.
        if (json) console.log(JSON.stringify({ ...card, file }));
        else if (!('error' in card)) console.log(describe(card, file).map(printable).join('\n'));
      }
    });
}

async function scoreFile(
  file: string,
  options: RecordOptions,
): Promise<Scorecard | { error: { code: string; message: string } }> {
  const { loadDictionary } = await import('@throwdown/dictionary');
  const { readRecord, scoreRecord } = await import('@throwdown/records');
  const { MAX_BYTES } = await import('@throwdown/sheets');
  let bytes: Buffer;
  try {
    // One byte over the limit is enough to refuse it.
    bytes = await buffer(createReadStream(file, { fd: file === '-' ? 0 : undefined, end: MAX_BYTES }));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return { error: { code: 'FILE_UNREADABLE', message: FILE_FAULTS[code] ?? message } };
  }
  const record = await readRecord(bytes, options);
  const card = record.ok ? scoreRecord(record.value, loadDictionary()) : record;
  return card.ok ? card.value : { error: card.error };
}

function describe(card: Scorecard, file: string): string[] {
  const days = card.startedOn === card.endedOn ? card.startedOn : `${card.startedOn} to ${card.endedOn}`;
  const game = `${card.game[0]}${card.game.slice(1, -4).toLowerCase()} RPS`;
  const how = card.ending === 'PLAYED_OUT' ? '' : ` (${card.ending?.toLowerCase().replace('_', ' ')})`;
  const figures = Object.entries(card.changes ?? card.points ?? {});
  const width = figures.reduce((widest, [name]) => Math.max(widest, name.length), 0);
  return [
    `${card.title ?? file}: ${[game, days, !card.rated && 'unrated'].filter(Boolean).join(', ')}`,
    ...(card.rounds ?? []).map(
      ({ dividend, eliminated }, index) =>
        `  Round ${index + 1}: dividend ${dividend}; out: ${eliminated.join(', ') || 'nobody'}`,
    ),
    card.finished ? `  Winner: ${card.winner ?? 'nobody'}${how}` : '  Unfinished',
    card.changes ? '  Rating changes:' : '  Points:',
    ...figures.map(([name, figure]) => `    ${name.padEnd(width)}  ${figure}`),
    ...card.warnings.map((warning) => `  Warning: ${warning}`),
    '',
  ];
}

/** A file's name could hold codes that a terminal would obey. */
function printable(line: string): string {
  return line.replace(/\p{Cc}/gu, '?');
}
