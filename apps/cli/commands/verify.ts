import { open } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import type { Findings } from '@throwdown/verification';
import type { Command } from 'commander';
import { describeFailure } from '../failure';

const UNREADABLE = 2;

export function verify(program: Command): void {
  program
    .command('verify')
    .description(
      "check a league's commitments, results, ratings, draws, tables and champions from its public events",
    )
    .argument('<source>', "a league's address, or a file with one CloudEvent to a line; - is standard input")
    .option('--json', 'print the findings, with every rating and table, as JSON')
    .addHelpText(
      'after',
      '\nFor a private league, set THROWDOWN_TOKEN to a personal token of a member.\nExits 0 if all holds, 1 if something does not, and 2 if the events cannot be read.',
    )
    .action(async (source: string, { json }: { json?: boolean }) => {
      try {
        const findings = await check(source);
        console.log(json ? JSON.stringify(findings) : describe(findings, isAddress(source)));
        process.exitCode = findings.problem ? 1 : 0;
      } catch (error) {
        console.error(describeFailure(error));
        process.exitCode = UNREADABLE;
      }
    });
}

function isAddress(source: string): boolean {
  return /^https?:\/\//i.test(source);
}

async function check(source: string): Promise<Findings> {
  const { verifyLeague, verifySite } = await import('@throwdown/verification');
  if (isAddress(source)) return verifySite(source, process.env['THROWDOWN_TOKEN']);
  const input = source === '-' ? process.stdin : await openText(source);
  return verifyLeague(createInterface({ input, crlfDelay: Infinity }));
}

/** PowerShell saves what is redirected to a file as UTF-16. */
async function openText(path: string): Promise<NodeJS.ReadableStream> {
  const file = await open(path).catch((cause: NodeJS.ErrnoException) => {
    throw cause.code === 'ENOENT'
      ? new Error(`${path} is neither a file nor an address that starts with http.`, { cause })
      : cause;
  });
  const { buffer } = await file.read(Buffer.alloc(2), 0, 2, 0);
  return file.createReadStream({ start: 0, encoding: buffer.readUInt16LE() === 0xfeff ? 'utf16le' : 'utf8' });
}

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

function describe(
  { problem, events, matches, commitments, ratings, seasons }: Findings,
  compared: boolean,
): string {
  const stages = seasons.flatMap((season) => season.stages).length;
  const worked = compared ? 'are those that the site shows' : 'were worked out, and --json prints them';
  if (problem) return `Does not hold. ${problem.replace(/\p{Cc}/gu, '?')}`;
  return [
    `All holds in ${events} events.`,
    `  ${commitments} revealed throws are the ones last sealed.`,
    `  ${matches} matches come out the same when refereed again.`,
    `  ${ratings.length} ratings ${worked}.`,
    `  The draws and advancement of ${counted(stages, 'stage')} follow from the results.`,
    `  The tables and champions of ${counted(seasons.length, 'season')} ${worked}.`,
  ].join('\n');
}
